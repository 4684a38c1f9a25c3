"""Many stored games: python -m tests.benchmarks.shelf [--runtime PATH]

Times are by the clock, from the tap to the screen. It needs Chromium and playwright.
"""

import argparse
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from scopa_cli.engine.rules import STANDARD
from scopa_cli.engine.seating import seat_players
from scopa_cli.simulate.games import play_game, written_down
from scopa_cli.transcript.model import Deal
from scopa_cli.transcript.yaml_format.writer import as_yaml
from scopa_cli.web.export.exporting import export
from tests.benchmarks.web import TAP, job
from tests.chromium import chromium
from tests.web.browser.phone import phone_at
from tests.web.hosts import hosting, serving

FEW, MANY, ROUNDS = 50, 500, 3
PLAYERS = "Ada Bea Ciro Dina Eva Fio Gino Ida Leo Mia Nino Ugo".split()


def season(count):
    """Matches to 11. One in five has every play, and the others are kept scores."""
    rng, games = Random(1), []
    for number in range(count):
        game = written_down(play_game(seat_players(rng.sample(PLAYERS, 2)), STANDARD, rng))
        if number % 5:
            deals = (Deal(score=deal.score) for deal in game.deals if not deal.redeal)
            game = game._replace(deals=tuple(deals))
        games.append(f"---\n{as_yaml(game)}")
    return "".join(games).encode()


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def one_round(browser, url, count, data):
    with phone_at(browser, url, service_workers="block") as phone:
        page, times = phone.page, {}
        phone.tap("Learn")
        phone.back()

        def restore():
            page.set_input_files("#restore", {"name": "a.yaml", "mimeType": "", "buffer": data})
            page.wait_for_selector("dialog[open]", timeout=300_000)

        times["opened from a file"] = seconds(restore)
        assert phone.text("dialog > p") == f"Games added: {count}."
        page.evaluate(TAP, "dialog[open] button")
        times["added up"] = seconds(lambda: page.evaluate(TAP, job("stats")))
        assert f"Games counted: {count}." in phone.text()
        listing = "document.getElementById('home').click()"
        times["listed"] = seconds(lambda: [page.evaluate(listing), page.evaluate(TAP, "#shelf")])
        assert page.locator(".game").count() == count
        saving = "[data-tap*=saveAll]"
        times["saved"] = seconds(lambda: phone.download(lambda: page.evaluate(TAP, saving)).path())
        return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runtime", type=Path)
    seasons = {count: season(count) for count in (FEW, MANY)}
    print(f"{MANY} games: {len(seasons[MANY]) / 1e3:.0f} kB")
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        export(site := Path(folder, "scopa"), parser.parse_args().runtime)
        with serving() as served, hosting(site) as exported:
            for way, url in {"served": served.url, "exported": exported}.items():
                few, many = (
                    [one_round(browser, url, count, data) for _ in range(ROUNDS)]
                    for count, data in seasons.items()
                )
                for step in many[0]:
                    less, more = (median(each[step] for each in some) for some in (few, many))
                    print(f"{way}, {step}: {more:.2f} s, {more / less:.1f} times that of {FEW}")


if __name__ == "__main__":
    main()
