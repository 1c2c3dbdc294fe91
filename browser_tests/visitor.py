"""Someone using the page in Chromium."""

import base64
import json
import os
import re
import shutil
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser, BrowserContext, Locator, Playwright, expect

PATIENCE = int(os.environ.get("PATIENCE", 120)) * 1000  # milliseconds. Set fewer seconds to see a failure sooner
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 360, "height": 740}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_REFUSED = re.compile(r"status of (409|422)")  # Chromium logs these, though they are the service's ordinary answers

DRAWN = """async (patience) => {
  const { session, settled } = await import(new URL("js/session.js", location.href));
  for (const end = Date.now() + patience; Date.now() < end; await new Promise((go) => setTimeout(go, 5))) {
    if (!(await Promise.race([settled().then(() => true), new Promise((go) => setTimeout(go, 500))]))) continue;
    const { dataset, ariaLabel, offsetWidth } = document.getElementById("page");
    const facts = session.view?.pages[ariaLabel.match(/\\d+/)?.[0] - 1];
    if (facts && offsetWidth && dataset.shows?.startsWith(facts.key)) return facts.key;
  }
  throw new Error(`No page was drawn. ${document.getElementById("messages").innerText}`);
}"""
DROP = """([name, data]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def launch(playwright: Playwright) -> Browser:
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise RuntimeError("Chromium is not on the PATH. On Debian: apt-get install chromium")
    return playwright.chromium.launch(executable_path=program, args=[*_QUIET, "--disable-gpu"])


class Visitor:
    """`faults` gathers every error, breach of the security policy and request to another origin."""

    def __init__(self, browser: Browser, host, locale: str = "en-GB", **settings) -> None:
        self.host, self.faults = host, []
        self.context: BrowserContext = browser.new_context(viewport=LAPTOP, locale=locale, **settings)
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(
            "addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective))"
        )
        self.context.on("console", self._hear)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("request", self._see)
        self.new_tab()

    def _hear(self, message) -> None:
        if (message.type == "error" and not _REFUSED.search(message.text)) or "Traceback" in message.text:
            self.faults.append(message.text)

    def _see(self, request) -> None:
        # The chrome addresses are Chromium's own PDF viewer.
        if not request.url.startswith((self.host.address, "blob:", "chrome-extension:", "chrome:")):
            self.faults.append(f"A request to {request.url}")

    def new_tab(self) -> None:
        self.page = self.context.new_page()
        self.notices = self.page.locator("#notices")

    def go(self, fragment: str = "foyer") -> None:
        self.page.goto(f"{self.host.address}#{fragment}")

    def open(self, game: str = "snakes", **options: object) -> None:
        """Follow a link to the kit whose seed is "friday"."""
        self.go(urlencode({"game": game, "seed": "friday"} | options, doseq=True))
        expect(self.page).to_have_url(re.compile("#kit/"))
        self.drawn()

    def drawn(self) -> str:
        """Wait until the page in view shows every change, and give a key to what it shows."""
        return self.page.evaluate(DRAWN, PATIENCE)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, name: str) -> Locator:
        """Find an option's field by its name, or a value's by its path."""
        return self.page.locator(f'[id="field-{name}"]')

    def fault(self, name: str) -> Locator:
        return self.field(f"{name}-fault")

    def enter(self, field: Locator, text: str) -> None:
        field.fill(text)
        field.blur()
        self.drawn()

    def unfold(self, title: str) -> None:
        self.page.locator("summary:visible", has_text=title).click()

    def turn_to(self, title: str) -> None:
        self.page.locator(f'#thumbs button[title*="{title}"]').first.click()
        self.drawn()

    def click_part(self, title: str = "Boarding passes", part: str = "cast/1") -> None:
        self.turn_to(title)
        # The corner is clear of the smaller spots that lie on this one.
        self.page.locator(f'.spot[data-part="{part}"]').first.click(position={"x": 4, "y": 4})
        expect(self.field(f"{part}/name")).to_be_visible()

    def drop(self, file: Path) -> None:
        self.page.evaluate(DROP, [file.name, base64.b64encode(file.read_bytes()).decode()])

    def download(self, name: str) -> bytes:
        with self.page.expect_download() as download:
            self.button(name).click()
        return download.value.path().read_bytes()

    def _from_dialog(self, opener: str, name: str) -> bytes:
        self.button(opener).click()
        data = self.download(name)
        self.button("Close").click()
        return data

    def pdf(self) -> bytes:
        return self._from_dialog("Print", "Download the PDF")

    def kit_file(self) -> bytes:
        return self._from_dialog("Save", "Download kit.json")

    def kit(self) -> dict:
        self.drawn()
        return json.loads(self.kit_file())
