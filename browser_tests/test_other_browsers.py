"""The main journeys on the static site, in Firefox and in WebKit, which is Safari's engine."""

import base64
import json
import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from browser_tests.hosts import StaticHost
from browser_tests.paper import assert_same_pages, command_line_kit, text_of
from browser_tests.test_files import EVENT
from browser_tests.visitor import DROP, PATIENCE

DRAWN = '#stage[aria-busy="false"] #page[data-shows]'
# WebDriver has no way to fetch a download, so each file is noted as the page hands it over.
_NOTE_DOWNLOADS = """
const blobs = new Map(), address = URL.createObjectURL;
URL.createObjectURL = (blob) => { const made = address(blob); blobs.set(made, blob); return made; };
HTMLAnchorElement.prototype.click = function () {
  const reader = new FileReader();
  reader.onload = () => { window.downloaded = reader.result.split(",")[1]; };
  reader.readAsDataURL(blobs.get(this.href));
};"""


def program(name):
    found = shutil.which(name)
    assert found, f"{name} is not on the PATH. .ci/run shows how to install it."
    return found


def firefox(request):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(request):
    screen = subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE
    )
    request.addfinalizer(lambda: (screen.terminate(), screen.communicate()))
    setting = {"DISPLAY": f":{int(screen.stdout.readline())}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | setting)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Tourist:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address
        self.until = WebDriverWait(driver, PATIENCE / 1000, 0.1, [WebDriverException]).until
        driver.set_script_timeout(PATIENCE / 500)
        driver.set_window_size(1366, 850)

    def go(self, fragment=""):
        self.driver.get("about:blank")
        self.driver.get(self.address + fragment)
        self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, ".poster, #studio:not([hidden])"))

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def find(self, css):
        return self.until(lambda driver: next(filter(_is_shown, driver.find_elements(By.CSS_SELECTOR, css)), None))

    def press(self, words):
        path = f'//button[normalize-space()="{words}" or @aria-label="{words}"]'
        self.until(lambda driver: next(filter(_is_shown, driver.find_elements(By.XPATH, path)), None)).click()

    def download(self, words):
        self.driver.execute_script(f"window.downloaded = null; {_NOTE_DOWNLOADS}")
        self.press(words)
        return base64.b64decode(self.until(lambda driver: driver.execute_script("return window.downloaded")))


def _is_shown(element):
    return element.is_displayed()


@pytest.fixture(scope="module", params=[firefox, webkit])
def tourist(request):
    site, driver = StaticHost(), request.param(request)
    yield Tourist(driver, site.address)
    driver.quit()
    site.stop()


def test_a_link_gives_the_command_lines_pages_as_a_download(tourist, tmp_path):
    tourist.go("#game=slashfest&seed=friday")
    tourist.find(DRAWN)
    tourist.press("Print")
    pdf = tourist.download("Download the PDF")
    assert "print now" not in tourist.find("dialog").text.casefold()
    assert_same_pages(pdf, command_line_kit(tmp_path, "slashfest") / "kit.pdf")


def test_a_kit_is_made_changed_kept_and_saved(tourist):
    tourist.go()
    tourist.press("Make a kit for Snakes on a Plane")
    tourist.find('[aria-label="Player 1"]').send_keys("Wilhelmina")
    tourist.find(DRAWN)
    tourist.press("Change the story")
    tourist.find('[id="part-cast/1"]').click()
    tourist.find('[id="field-cast/1/name"]').send_keys(" Tuba")
    tourist.driver.refresh()
    tourist.find(DRAWN)
    tourist.press("Save")
    passenger = json.loads(tourist.download("Download kit.json"))["rolled"]["cast"][0]
    assert (passenger["player"], "Tuba" in passenger["name"]) == ("Wilhelmina", True)
    tourist.press("Close")
    tourist.press("Undo")
    tourist.press("Print")
    text = text_of(tourist.download("Download the PDF"))
    assert ("wilhelmina" in text, passenger["name"].casefold() in text) == (True, False)


def test_an_event_is_opened_and_printed(tourist):
    tourist.go()
    tourist.run(DROP, [EVENT.name, base64.b64encode(EVENT.read_bytes()).decode()])
    tourist.find('#event-schedule [data-code="A1"]')
    tourist.press("Print")
    tourist.press("The whole pack")
    assert "snakes on a plane" in text_of(tourist.download("Tickets"))
