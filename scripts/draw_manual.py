"""Redraw docs/pictures, by following the manual's two walk-throughs in Chromium."""

import io
import tempfile
import zipfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from browser_tests.hosts import ROOT, NativeHost
from browser_tests.visitor import PATIENCE, Visitor, launch
from scripts.collage import WIDTH, beside, in_a_row, page_with, scaled
from scripts.draw_pictures import first_pages

PICTURES = ROOT / "docs" / "pictures"
WEEKEND = ROOT / "tests" / "data" / "sign-ups" / "weekend.csv"
WINDOW = {"width": 1366, "height": 860}
NAMES = ("Ada", "Ben", "Cleo", "Dev")

# The thumbnails are drawn last, and the foyer's pictures and fonts arrive after its text.
_FINISHED = """async () => {
  const { session } = await import(new URL("js/session.js", location.href));
  const inSight = (canvas) => {
    const { width, top, bottom } = canvas.getBoundingClientRect();
    return width && bottom > 0 && top < innerHeight;
  };
  const drawn = (canvas, n) => !inSight(canvas) || canvas.dataset.shows?.startsWith(session.view.pages[n].key);
  for (const end = Date.now() + 120000; ![...document.querySelectorAll("#thumbs canvas")].every(drawn); ) {
    if (Date.now() > end) throw new Error("The thumbnails were not drawn.");
    await new Promise((go) => setTimeout(go, 50));
  }
  await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  document.activeElement.blur();
  for (const pane of document.querySelectorAll(".panel, .pane")) pane.scrollTo(0, 0);
}"""


def screenshot(user: Visitor, of: str = "") -> Image.Image:
    """Photograph the window, or only the band of it that holds the element that a selector names."""
    user.page.mouse.move(0, 0)
    user.page.evaluate(_FINISHED)
    clip = None
    if of:
        x, y, width, height = map(user.page.locator(of).bounding_box().get, ("x", "y", "width", "height"))
        clip = {"x": 0, "y": y - 16, "width": 2 * x + width, "height": height + 32}
    return Image.open(io.BytesIO(user.page.screenshot(animations="disabled", clip=clip))).convert("RGB")


def save(name: str, image: Image.Image) -> None:
    scaled(image, min(1, WIDTH / image.width)).save(PICTURES / f"{name}.webp", quality=75, method=6)


def game_night(user: Visitor) -> None:
    user.go()
    expect(user.page.locator(".poster")).to_have_count(3)
    save("night-games", foyer := screenshot(user))

    user.button("Make a kit for Snakes on a Plane").click()
    user.drawn()
    user.unfold("Game options")
    user.enter(user.field("seed"), "friday")
    user.unfold("Game options")
    user.field("players").select_option(str(len(NAMES)))
    for number, name in enumerate(NAMES, 1):
        user.enter(user.page.get_by_label(f"Player {number}", exact=True), name)
    save("night-table", screenshot(user))

    user.click_part()
    user.enter(user.field("cast/1/occupation"), "Wedding singer")
    save("night-change", screenshot(user))

    user.button("Print").click()
    save("night-print", screenshot(user, of="#dialog"))
    pdf = user.download("Download the PDF")
    user.button("Close").click()
    manifest, rules, ada = (page_with(pdf, words) for words in ("PASSENGER MANIFEST", "SAFETY ON BOARD", "NAME TENT"))
    save("night-paper", in_a_row([manifest, rules, ada]))

    others = [first_pages("air-force-one", 144)["location-deck"], first_pages("slashfest", 144)["characters"]]
    save("matinee", beside(foyer, [*others, ada]))


def convention(user: Visitor, folder: Path) -> None:
    saturday = [row for row in WEEKEND.read_text("utf-8").splitlines() if ",Sun " not in row]
    (sheet := folder / "sign-ups.csv").write_text("\n".join(saturday), "utf-8")
    user.go()
    user.button("Run a convention").click()
    expect(user.button("Choose a file")).to_be_visible()
    user.drop(sheet)
    expect(user.button("Seat everyone")).to_be_visible()
    save("convention-sheet", screenshot(user))

    user.button("Tables and seats").click()
    user.field("event-event").fill("Spring Meet")
    user.button("Close").click()
    user.button("Seat everyone").click()
    expect(user.page.locator("#event-title")).to_have_text("Spring Meet")
    expect(user.page.locator('[data-code="A1"]')).to_be_visible()
    save("convention-schedule", screenshot(user))

    user.button("Options").click()
    user.field("event-seed").fill("spring")
    user.button("Close").click()
    user.button("Print").click()
    shop = zipfile.ZipFile(io.BytesIO(user.download("Copy-shop files")))
    save("convention-print", screenshot(user, of="#dialog"))
    desk, tickets = user.download("Desk pages"), user.download("Tickets")
    user.button("Close").click()
    paper = shop.read("copy-shop/paper-single-sided.pdf")
    pages = ((desk, "Ada Quill"), (tickets, "Ada Quill"), (paper, "RUN SHEET"), (paper, "Tap it, lift it"))
    save("convention-paper", in_a_row([page_with(pdf, words) for pdf, words in pages]))

    user.button("Add a person").click()
    user.field("newcomer").fill("Mina Patel")
    user.button("Add").click()
    user.button("Print").click()
    user.button("Only the changes").click()
    expect(user.button("Pages to reprint")).to_be_visible()
    save("convention-changes", screenshot(user, of="#dialog"))


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    expect.set_options(timeout=PATIENCE)
    host = NativeHost()
    try:
        with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
            user = Visitor(launch(playwright), host, device_scale_factor=2)
            user.page.set_viewport_size(WINDOW)
            game_night(user)
            convention(user, Path(folder))
    finally:
        host.stop()
    if user.faults:
        raise SystemExit("\n".join(["The page reported these faults:", *user.faults]))


if __name__ == "__main__":
    main()
