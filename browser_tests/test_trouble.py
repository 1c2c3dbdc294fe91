"""No network, a failed download, a crashed worker and a stopped server."""

import pytest
from playwright.sync_api import expect

from browser_tests.hosts import NativeHost, StaticHost
from browser_tests.paper import text_of
from browser_tests.test_files import installed_font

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


def forgive(user, words):
    user.faults[:] = [fault for fault in user.faults if words not in fault]


@pytest.mark.parametrize("updated", [False, True], ids=["as it was", "after an update"])
def test_one_visit_to_the_foyer_is_enough_to_work_offline(newcomer, site, updated):
    user = newcomer(site)
    user.go()
    expect(user.page.locator("#keep-offline")).to_be_visible()
    assert not [address for address, _ in site.sent if "letter" in address or "harfbuzz" in address]
    if updated:
        site.updated = True
        (cache,) = user.page.evaluate(_UPDATE)
        assert "updated" in cache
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
    expect(user.fault("paper")).to_contain_text("download failed")
    user.page.get_by_label("Player 1").fill("Bartholomew")
    assert "bartholomew" in text_of(user.pdf())
    expect(user.field("paper")).to_have_value("a4")
    forgive(user, "net::ERR")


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
    expect(user.page.locator("#setup")).to_contain_text("is in use")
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
    expect(user.page.locator("#setup")).to_contain_text("is in use")
    saved = user.kit_file()
    assert server.stop() == 0
    user.page.get_by_label("Player 1").fill("Wilhelmina")
    expect(user.notices).to_contain_text("matinee open")
    assert user.kit_file() == saved
    server.start()
    user.button("Try again").click()
    assert "wilhelmina" in text_of(user.pdf())
    forgive(user, "net::ERR")
