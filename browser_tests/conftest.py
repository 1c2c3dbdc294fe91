import pytest
from playwright.sync_api import expect, sync_playwright

from browser_tests.hosts import NativeHost, StaticHost
from browser_tests.visitor import LAPTOP, PATIENCE, Visitor, launch

pytest.register_assert_rewrite("browser_tests.paper")
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session", params=[NativeHost, StaticHost], ids=["native", "static"])
def host(request):
    host = request.param()
    yield host
    host.stop()


@pytest.fixture(scope="session")
def regular(browser, host):
    visitor = Visitor(browser, host)
    yield visitor
    visitor.context.close()


@pytest.fixture
def user(regular):
    """One tab serves most tests, because the static page's engine takes seconds to start."""
    regular.faults.clear()
    regular.page.set_viewport_size(LAPTOP)
    regular.go()
    if regular.button("OK").count():
        regular.button("OK").click()
    yield regular
    assert regular.faults == []


@pytest.fixture
def newcomer(browser):
    """Make visitors whose browsers have kept nothing."""
    visitors = []

    def arrive(host, **settings):
        visitors.append(Visitor(browser, host, **settings))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
