"""The page's size and waits: python -m tests.benchmarks.web [--runtime PATH]

Times are of the processor, as Linux counts them for each thread. It needs Chromium and playwright.
"""

import argparse
import json
import re
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from scopa_cli.engine.cards import name_of
from scopa_cli.engine.rules import STANDARD
from scopa_cli.simulate.games import play_game, written_down
from scopa_cli.transcript.yaml_format.writer import as_yaml
from scopa_cli.web.export.exporting import export
from tests.chromium import chromium
from tests.making import TWO
from tests.web.browser.phone import UPRIGHT, card_name
from tests.web.hosts import hosting, serving

ROUNDS, LONG_TARGET, LAST_PLAYS = 5, 31, 12
# It does the tapping in the page, since playwright's own search for a button would be counted too.
TAP = """async (selector) => {
    const until = async (test, deadline = Date.now() + 60000) => {
        while (!test() && Date.now() < deadline) await new Promise(go => setTimeout(go, 25));
    };
    await until(() => document.querySelector(selector));
    document.querySelector(selector).click();
    await new Promise(go => setTimeout(go));
    await until(() => document.body.ariaBusy === "false");
    await new Promise(go => requestAnimationFrame(() => setTimeout(go)));
}"""


class Spent(NamedTuple):
    """Seconds of the referee, which is the server or the worker's thread, and with the page's."""

    referee: float
    whole: float


class Meter:
    """A new phone, and the processor time that is spent on it."""

    def __init__(self, browser, server=None):
        self.system, self.server = browser.new_browser_cdp_session(), server
        self.context = browser.new_context(viewport=UPRIGHT, service_workers="block")
        self.page = self.context.new_page()
        # A new window is busy for a while by itself.
        self.page.wait_for_timeout(2000)

    def _by_thread(self):
        processes = self.system.send("SystemInfo.getProcessInfo")["processInfo"]
        pages = [each["id"] for each in processes if each["type"] == "renderer"]
        spent = Counter()
        for process in filter(None, [self.server, *pages]):
            for thread in Path(f"/proc/{process}/task").glob("*"):
                with suppress(OSError):
                    is_worker = (thread / "comm").read_text().startswith("DedicatedWorker")
                    nanoseconds = int((thread / "schedstat").read_text().split()[0])
                    spent[thread, is_worker or process == self.server] = nanoseconds / 1e9
        return spent

    def tap(self, *selectors):
        return self.of(lambda: [self.page.evaluate(TAP, selector) for selector in selectors])

    def of(self, action):
        before = self._by_thread()
        action()
        spent = self._by_thread() - before
        referee = sum(seconds for (_, is_referee), seconds in spent.items() if is_referee)
        return Spent(referee, spent.total())


def face(card):
    return f'.face:enabled:has([aria-label="{card_name(card)}"])'


def job(name):
    return f"[data-tap*='\"{name}\"']:not(.game)"


def first_screen(browser, url):
    """The bytes that have come when it shows, from a host that compresses nothing."""
    with browser.new_context(viewport=UPRIGHT, service_workers="block") as context:
        page, sizes = context.new_page(), []
        # The referee's own files never come.
        context.route(re.compile(r"/runtime-|\.bin$"), lambda route: route.abort())
        page.on("response", lambda response: sizes.append(response.headers["content-length"]))
        page.goto(url)
        page.wait_for_selector(".tiles")
        return sum(map(int, sizes))


def first_ruling(browser, url):
    """What the download takes, with decompressing, and then all up to the ruling.

    The browser has never seen the site. The loader is held back until the rest has come.
    """
    meter, held = Meter(browser), []
    meter.context.route("**/pyodide.js", lambda route: held.append(route))

    def download():
        meter.page.goto(url)
        meter.page.wait_for_selector("progress[value='0.9']")
        meter.page.wait_for_timeout(500)

    def rule():
        held[0].continue_()
        taps = [job("capture"), *map(face, ["7d", "3c", "4b", "9s"]), ".done", face("7s")]
        meter.tap(*taps, ".choices :has(.card)")

    spent = meter.of(download), meter.of(rule)
    assert meter.page.inner_text("article p").startswith("That play is allowed")
    meter.context.close()
    return spent


def last_plays(browser, url, server, game):
    """Each of the last plays of a long match, which is opened from the browser's storage."""
    *earlier, deal = game.deals
    begun = game._replace(deals=(*earlier, deal._replace(plays=deal.plays[:-LAST_PLAYS])))
    stored = {
        "job": "record",
        "transcript": as_yaml(begun),
        "title": "",
        "summary": "",
        "updated": 1,
    }
    meter = Meter(browser, server)
    meter.context.add_init_script(
        f'localStorage["scopa.game.1"] = {json.dumps(json.dumps(stored))}'
    )
    meter.page.goto(url)
    meter.tap(".game")
    waits = []
    for play in deal.plays[-LAST_PLAYS:]:
        meter.page.wait_for_timeout(300)
        waits.append(meter.tap(face(name_of(play.move.card))))
        if not meter.page.query_selector(".face, .verdict"):
            waits.append(meter.tap(".choices button"))
    meter.context.close()
    return waits


def kept_score(browser, url, server):
    """Each answer of a match to 31, in which each deal is won 3-2."""
    meter = Meter(browser, server)
    table = json.dumps({"table": {"pack": "italian", "rules": [f"target={LONG_TARGET}"]}})
    meter.context.add_init_script(f'localStorage["scopa.preferences"] = {json.dumps(table)}')
    meter.page.goto(url)
    meter.tap(job("score"), ".done")
    waits = []
    while not meter.page.query_selector(".verdict"):
        # The last is a scopa for the first side.
        for row, choice in enumerate((1, 2, 1, 2, 2), 2):
            waits.append(meter.tap(f".point-row:nth-child({row}) > div > :nth-child({choice})"))
    meter.context.close()
    return waits


def long_match():
    rules = STANDARD.changed({"target": LONG_TARGET})
    game = written_down(play_game(TWO, rules, Random(3)))
    return game._replace(winner=None, deals=tuple(deal._replace(score=None) for deal in game.deals))


def in_short(waits):
    referee, whole = zip(*waits, strict=True)
    return (
        f"referee {median(referee):.3f} s, worst {max(referee):.3f}; "
        f"with the page {median(whole):.3f} s, worst {max(whole):.3f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runtime", type=Path)
    game, rows = long_match(), {}
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        site = Path(folder, "scopa")
        print(f"export: {export(site, parser.parse_args().runtime).compressed_bytes / 1e6:.2f} MB")
        with serving() as served, hosting(site) as exported:
            print(f"the first screen: {first_screen(browser, exported) / 1e3:.0f} kB")
            downloads, starts = zip(
                *(first_ruling(browser, exported) for _ in range(ROUNDS)), strict=True
            )
            print(f"the download: {in_short(downloads)}\nthen a first ruling: {in_short(starts)}")
            for url, server in ((served.url, served.process.pid), (exported, None)):
                plays = [last_plays(browser, url, server, game) for _ in range(ROUNDS)]
                for name, waits in {
                    f"a play in deal {len(game.deals)}": [w for some in plays for w in some[:-1]],
                    "the last play of that match": [some[-1] for some in plays],
                    "an answer in keeping score": kept_score(browser, url, server),
                }.items():
                    rows.setdefault(name, []).append(waits)
    for name, (here, there) in rows.items():
        ratio = sum(wait.referee for wait in there) / sum(wait.referee for wait in here)
        print(f"{name}, {len(here)} times, exported against served: {ratio:.2f}")
        print(f"  served: {in_short(here)}\n  exported: {in_short(there)}")


if __name__ == "__main__":
    main()
