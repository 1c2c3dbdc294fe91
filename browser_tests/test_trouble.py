"""No network, a failed download, a crashed worker and a stopped server."""

import zipfile

import pytest
from playwright.sync_api import expect

from browser_tests.hosts import ROOT, NativeHost, StaticHost
from browser_tests.paper import text_of
from browser_tests.test_files import EVENT, installed_font
from scripts.build_site import write_site

_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => {
    installing.onstatechange = () => ["activated", "redundant"].includes(installing.state) && resolve();
  });
  return caches.keys();
}"""


@pytest.fixture
def site():
    host = StaticHost()
    yield host
    host.stop()


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """A real second build, in which the parts that hold Matinee's own code have new names."""
    folder, wheel = tmp_path_factory.mktemp("next"), next((ROOT / "dist").glob("*.whl"))
    with zipfile.ZipFile(wheel) as old, zipfile.ZipFile(folder / wheel.name, "w") as new:
        for name in old.namelist():
            is_ours = name.startswith("matinee/") and name.endswith("__init__.py")
            new.writestr(name, old.read(name) + (b"\nNEWER = True\n" if is_ours else b""))
    write_site(folder / wheel.name, folder / "site")
    return folder / "site"


def forgive(user, words):
    user.faults[:] = [fault for fault in user.faults if words not in fault]


@pytest.mark.parametrize("updated", [False, True], ids=["as it was", "after an update"])
def test_one_visit_to_the_foyer_is_enough_to_work_offline(newcomer, site, next_build, updated):
    user = newcomer(site)
    user.go()
    expect(user.page.locator("#keep-offline")).to_be_visible()
    assert not [address for address, _ in site.sent if "letter" in address or "harfbuzz" in address]
    if updated:
        site.folder = next_build
        assert len(user.page.evaluate(_UPDATE)) == 2  # the open page keeps its own
    site.stop()
    user.context.new_cdp_session(user.page).send("Network.clearBrowserCache")
    user.page.close()
    user.new_tab()
    user.go()
    user.page.get_by_label("Make a kit for Slash").click()
    user.page.get_by_label("Player 1").fill("Wilhelmina")
    assert "wilhelmina" in text_of(user.pdf())

    # A paper that was never fetched can't be had, and that must not hold up the kit.
    user.field("paper").select_option("a3")
    expect(user.fault("paper")).to_contain_text("download, which failed")
    user.page.get_by_label("Player 1").fill("Bartholomew")
    assert "bartholomew" in text_of(user.pdf())
    expect(user.field("paper")).to_have_value("a3")

    # Nor must it hold up the next kit, which starts on the same paper.
    user.go()
    user.page.get_by_label("Make a kit for Snakes").click()
    expect(user.page.locator("#waiting")).to_contain_text("download, which failed")
    user.field("paper").select_option("a4")
    user.drawn()
    forgive(user, "net::ERR")


@pytest.mark.parametrize("stays_open", [False, True], ids=["a returning visitor", "a page left open"])
def test_an_event_opens_after_a_new_version_is_published(newcomer, site, next_build, stays_open):
    user = newcomer(site)
    user.open(names=["Keeper"])
    user.go()
    expect(user.page.locator("#keep-offline")).to_be_visible()
    site.folder, site.late = next_build, "sw.js"  # so the old service worker is still in charge
    if not stays_open:
        user.page.close()
        user.new_tab()
        user.go()
    expect(user.page.get_by_role("link", name="Keeper")).to_be_visible()
    user.drop(EVENT)
    expect(user.page.locator("#event-schedule")).to_contain_text("Snakes")
    expect(user.page.locator("#event-offline")).to_be_visible()
    forgive(user, "404")


def test_a_failed_download_and_a_crashed_worker_are_survived(newcomer, site):
    user, font = newcomer(site), installed_font("Noto Sans Hebrew")
    site.cut_short = "engine/core"
    user.go()
    user.page.get_by_label("Make a kit for Snakes").click()
    user.page.get_by_label("Player 1").fill("Wilhelmina")
    expect(user.notices).to_contain_text("download failed")
    site.cut_short = ""
    user.button("Try again").click()
    user.drawn()
    user.drop(font)
    expect(user.page.locator("#setup")).to_contain_text("In use")
    before = user.pdf()
    assert "wilhelmina" in text_of(before)

    # It dies in the middle of a call, as it would for want of memory.
    user.page.workers[-1].evaluate("() => { self.onmessage = () => { throw new Error('crash'); }; }")
    user.button("Next page").click()
    expect(user.notices).to_contain_text("has stopped")
    user.button("Try again").click()
    assert user.pdf() == before
    forgive(user, "crash")
    forgive(user, "net::ERR")

    user.go()
    user.page.locator("#keep-offline").click()
    expect(user.notices).to_contain_text("with no network")
    site.stop()
    user.open(paper="a3")
    expect(user.field("paper")).to_have_value("a3")


def test_a_stopped_server_is_survived(newcomer, request):
    server = NativeHost()
    request.addfinalizer(server.stop)
    user = newcomer(server)
    user.open()
    user.drop(installed_font("Noto Sans Hebrew"))
    expect(user.page.locator("#setup")).to_contain_text("In use")
    saved = user.kit_file()
    assert server.stop() == 0
    user.page.get_by_label("Player 1").fill("Wilhelmina")
    expect(user.notices).to_contain_text("matinee open")
    assert user.kit_file() == saved
    server.start()
    user.button("Try again").click()
    assert "wilhelmina" in text_of(user.pdf())
    forgive(user, "net::ERR")
