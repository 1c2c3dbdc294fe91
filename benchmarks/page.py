"""Time both forms of the browser page in Chromium. Run `make site`, then `python -m benchmarks.page`."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.seating import crowd
from browser_tests.hosts import ROOT, NativeHost, StaticHost
from browser_tests.visitor import DRAWN, PATIENCE, Visitor, launch

RUNS = 5
PARTS = {"snakes": "cast/1", "slashfest": "players/1/characters/1", "air-force-one": "cast/star"}
_WATCH_TASKS = """window.longest = 0;
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
}).observe({ type: "longtask" });"""
# The page holds the stopwatch, so that driving the browser is not counted. An edit counts from leaving its field.
_TIME = f"""async (element, text) => {{
  const start = performance.now();
  if (text) {{
    element.value = text;
    for (const kind of ["input", "change"]) element.dispatchEvent(new Event(kind));
  }} else element.click();
  const shown = await ({DRAWN})({PATIENCE});
  return [(performance.now() - start) / 1000, shown];
}}"""
_MOVE = """async () => {
  const [from, to] = ["A1", "A2"].map((code) => document.querySelector(`[data-code=${code}] li:last-child`));
  const checked = new Promise((go) => addEventListener("schedule-changed", go, { once: true }));
  const start = performance.now();
  from.dispatchEvent(new DragEvent("dragstart"));
  to.firstChild.dispatchEvent(new DragEvent("drop"));
  await new Promise(requestAnimationFrame);
  const shown = performance.now();
  await checked;
  return [(shown - start) / 1000, (performance.now() - start) / 1000];
}"""
_IDLE = 'async () => (await import(new URL("js/engine.js", location.href))).idle()'


def redraw(user: Visitor, target, text: str = "") -> float:
    before = user.drawn()
    user.page.evaluate(_IDLE)  # the thumbnails are drawn while a user reads the page
    seconds, after = target.evaluate(_TIME, text)
    if after == before:
        raise RuntimeError("The page in view did not change, so there was nothing to time.")
    return seconds


def measure(user: Visitor) -> None:
    user.context.add_init_script(_WATCH_TASKS)
    start = time.perf_counter()
    user.go()
    user.page.get_by_label("Make a kit for Snakes").click()
    user.drawn()
    print(f"  first kit in {time.perf_counter() - start:.1f} s")
    if not user.host.native:
        print(
            f"  {sum(size for _, size in user.host.sent) / 1e6:.2f} MB fetched by then, with no compression by the host"
        )
    for game, part in PARTS.items():
        user.open(game)
        user.button("Change the story").click()
        user.page.locator(f'[id="part-{part}"]').dispatch_event("click")  # it may be tucked away
        expect(user.page.locator(".spot.chosen")).to_be_visible()
        rerolls = [redraw(user, user.button("Roll again")) for _ in range(RUNS)]
        edits = [redraw(user, user.field(f"{part}/name"), f"Ann Lee{'e' * run}") for run in range(RUNS)]
        print(f"  {game}: reroll {statistics.median(rerolls):.2f} s, edit {statistics.median(edits):.2f} s")
    longest = user.page.evaluate("longest")
    print(f"  longest task on the main thread: {f'{longest:.0f}' if longest else 'under 50'} ms")


def measure_event(user: Visitor) -> None:
    user.go("event")
    expect(user.button("Choose a file")).to_be_visible()
    user.drop(ROOT / "tests" / "data" / "sign-ups" / "weekend.csv")
    user.button("Seat everyone").click()
    expect(user.page.locator('[data-code="A2"]')).to_be_visible()
    shown, checked = zip(*(user.page.evaluate(_MOVE) for _ in range(RUNS)), strict=True)
    print(f"  weekend: a move shows in {statistics.median(shown):.2f} s, checked in {statistics.median(checked):.2f} s")
    start = time.perf_counter()
    user.button("Print").click()
    expect(user.button("Copy-shop files")).to_be_visible()
    print(f"  weekend: built in {time.perf_counter() - start:.1f} s")


def measure_a_crowd(user: Visitor) -> None:
    rows = [
        f"{each.name},{each.slot},{each.game or ''},{next(iter(each.fallbacks), '')}"
        for each in crowd(500, parties=False)
    ]
    user.go()
    user.go("event")
    expect(user.button("Choose a file")).to_be_visible()
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "crowd.csv")).write_text("\n".join(["Name,Slot,First choice,Second choice", *rows]))
        user.drop(file)
    user.button("Seat everyone").click()
    expect(user.page.locator('[data-code="F2"]')).to_be_visible()
    checked = statistics.median(user.page.evaluate(_MOVE)[1] for _ in range(RUNS))
    print(f"  500 people in 1,500 seats: a move is checked in {checked:.2f} s  [target: 0.3]")


def main() -> None:
    print(f"Median of {RUNS} runs on {os.cpu_count()} cores, with a load average of {os.getloadavg()[0]:.1f}")
    print("Targets: 16.5 MB and 10 s to the first kit; a redraw in 0.6 s, or 0.4 s natively; the weekend in 30 s")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        for title, kind in (("The static site", StaticHost), ("matinee open", NativeHost)):
            print(title, flush=True)
            host, browser = kind(), launch(playwright)
            try:
                measure(user := Visitor(browser, host))
                measure_event(user)
                measure_a_crowd(user)
            finally:
                browser.close()
                host.stop()


if __name__ == "__main__":
    main()
