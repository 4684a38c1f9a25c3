"""Writes a simulated match as people would, in each layout and language.

Every figure of the game is written between braces, so that a test can change one.
"""

from itertools import accumulate
from typing import NamedTuple

from scopa_cli.engine.rules import STANDARD
from scopa_cli.engine.seating import seat_players
from scopa_cli.simulate.games import play_game

POINTS = ("cards", "coins", "settebello", "primiera")


class Words(NamedTuple):
    names: tuple[str, ...]
    title: str
    deal: str
    versus: str
    total: str
    running: str
    points: str
    player: str
    wins: str
    tie: str
    nothing: str
    yes: str
    categories: tuple[str, ...]
    scopa: str
    scope: str


LANGUAGES = {
    "en": Words(
        *(("Ruth", "Uncle Ned", "May"), "Scopa on the porch 14/6, playing to {}", "Hand", "vs"),
        *("Total", "running total", "Points", "Player", "wins", "tied", "nothing", "yes"),
        *(("cards", "coins", "seven of coins", "prime"), "sweep", "sweeps"),
    ),
    "it": Words(
        *(("Niccolò", "Zia Pia", "Dom"), "Scopa al bar, si gioca a {}", "Mano", "contro"),
        *("Totale", "progressivo", "Punti", "Giocatore", "vince", "pari", "niente", "sì"),
        *(("carte", "ori", "7bello", "settanta"), "scopa", "scope"),
    ),
    "fi": Words(
        *(("Väinö", "Anna-Liisa", "Touko"), "Mökillä 3.8. {} pisteeseen", "Jako", "vastaan"),
        *("Yht.", "juokseva", "Pisteet", "Pelaaja", "voitti", "tasan", "ei mitään", "kyllä"),
        *(("kortit", "ruudut", "ruutuseiska", "primiera"), "scopa", "scopat"),
    ),
}


class Match(NamedTuple):
    """`deals` has each deal's points by category and side."""

    words: Words
    target: int
    deals: list[dict[str, tuple[int, ...]]]

    @classmethod
    def simulated(cls, rng, words, sides):
        target = rng.choice([11, 11, 16, 21])
        game = play_game(seat_players(words.names[:sides]), STANDARD._replace(target=target), rng)
        deals = [claims for claims in game.claims if claims]
        return cls(words, target, deals[: rng.choice([None, None, -1])] or deals)

    @property
    def names(self):
        return self.words.names[: len(self.deals[0]["cards"])]

    @property
    def points(self):
        return [tuple(map(sum, zip(*deal.values(), strict=True))) for deal in self.deals]

    @property
    def running(self):
        return list(accumulate(self.points, lambda a, b: tuple(map(sum, zip(a, b, strict=True)))))

    @property
    def totals(self):
        return self.running[-1]

    def named(self, figures, gap=", "):
        return gap.join(f"{name} {{{n}}}" for name, n in zip(self.names, figures, strict=True))

    def holder(self, deal, category):
        return self.names[deal[category].index(1)] if any(deal[category]) else self.words.tie


def marked(figures):
    return [f"{{{figure}}}" for figure in figures]


def label(match, number):
    return f"{match.words.deal} {number}"


# Notes


def pad(match):
    rows = ["   ".join(marked(points)) for points in match.points]
    return [
        "   ".join(match.names),
        *rows,
        "-" * 9,
        f"{match.words.total} " + "   ".join(marked(match.totals)),
    ]


def dashes(match):
    rows = ["-".join(marked(points)) for points in match.points]
    return [f" {match.words.versus} ".join(match.names), match.words.points, *rows]


def running_dashes(match):
    rows = [" – ".join(marked(totals)) for totals in match.running]
    return [" / ".join(match.names), f"({match.words.running})", *rows]


def names_beside_figures(match):
    return [
        f"{label(match, n)}: {match.named(points)}" for n, points in enumerate(match.points, 1)
    ] + [f"{match.words.total}: {match.named(match.totals)}"]


def totals_in_brackets(match):
    return [
        f"{n}) {match.named(points, ' ')} ({'-'.join(marked(totals))})"
        for n, (points, totals) in enumerate(zip(match.points, match.running, strict=True), 1)
    ]


def a_row_for_each_side(match):
    columns = zip(match.names, zip(*match.points, strict=True), match.totals, strict=True)
    return [f"{name}: {' + '.join(marked(own))} = {{{total}}}" for name, own, total in columns]


def hauls(match):
    words, lines = match.words, []
    for number, (deal, points) in enumerate(zip(match.deals, match.points, strict=True), 1):
        lines += ["", label(match, number)]
        for side, name in enumerate(match.names):
            items = [w for w, c in zip(words.categories, POINTS, strict=True) if deal[c][side]]
            items += [f"{{{deal['scope'][side]}}} {words.scope}"] * bool(deal["scope"][side])
            lines.append(
                f"{name}: {', '.join(items)} = {{{points[side]}}}"
                if items
                else f"{name}: {words.nothing}"
            )
    return lines


def hauls_without_labels(match):
    return [line.partition(" = ")[0] for line in hauls(match) if ": " in line]


def winners_by_category(match):
    words, lines = match.words, [f" {match.words.versus} ".join(match.names)]
    for deal in match.deals:
        lines += [
            f"{w}: {match.holder(deal, c)}" for w, c in zip(words.categories, POINTS, strict=True)
        ]
        lines += [f"{words.scope}: {'-'.join(marked(deal['scope']))}", ""]
    return lines


def unlabelled_points(match):
    return [match.named(points, "  ") for points in match.points]


def unlabelled_running(match):
    return [match.named(totals, "  ") for totals in match.running]


# Sheets


def a_deal_in_each_row(match):
    rows = ([n, *marked(points)] for n, points in enumerate(match.points, 1))
    return [[match.words.deal, *match.names], *rows, [match.words.total, *marked(match.totals)]]


def a_deal_in_each_column(match):
    heading, *rows = zip(*a_deal_in_each_row(match), strict=True)
    return [[match.words.player, *(label(match, n) for n in heading[1:-1]), heading[-1]], *rows]


def points_beside_totals(match):
    heading = [cell for name in match.names for cell in (name, match.words.running)]
    pairs = (zip(*both, strict=True) for both in zip(match.points, match.running, strict=True))
    return [
        ["#", *heading],
        *([n, *marked(f for pair in row for f in pair)] for n, row in enumerate(pairs, 1)),
    ]


def a_row_for_each_deal_and_side(match):
    words = match.words
    rows = (
        ["" if side else n, name, *(f"{{{figures[side]}}}" for figures in deal.values())]
        for n, deal in enumerate(match.deals, 1)
        for side, name in enumerate(match.names)
    )
    return [[words.deal, words.player, *words.categories, words.scope], *rows]


def ticks_under_merged_names(match):
    words = match.words
    upper = ["", *(cell for name in match.names for cell in (name, *[""] * 5))]
    lower = [words.deal, *[*words.categories, words.scope, words.total] * len(match.names)]
    rows = []
    for number, (deal, points) in enumerate(zip(match.deals, match.points, strict=True), 1):
        rows.append([number])
        for side in range(len(match.names)):
            rows[-1] += [words.yes * deal[category][side] for category in POINTS]
            rows[-1] += marked([deal["scope"][side], points[side]])
    return [upper, lower, *rows]


def winners_under_categories(match):
    words = match.words
    rows = (
        [n, *(match.holder(deal, category) for category in POINTS), *marked(deal["scope"])]
        for n, deal in enumerate(match.deals, 1)
    )
    return [[words.deal, *words.categories, *(f"{words.scope} {n}" for n in match.names)], *rows]


def a_block_for_each_deal(match):
    words, rows = match.words, []
    for number, (deal, totals) in enumerate(zip(match.deals, match.running, strict=True), 1):
        rows.append([label(match, number), *match.names])
        named = zip((*words.categories, words.scope), deal.values(), strict=True)
        rows += [[word, *marked(figures)] for word, figures in named]
        rows += [[words.total, *marked(totals)], []]
    return rows


def unlabelled_columns(match):
    return [match.names, *map(marked, match.points)]


def unlabelled_running_columns(match):
    return [match.names, *map(marked, match.running)]


NOTES = (
    *(pad, dashes, running_dashes, names_beside_figures, totals_in_brackets, a_row_for_each_side),
    *(hauls, hauls_without_labels, winners_by_category, unlabelled_points, unlabelled_running),
)
SHEETS = (
    *(a_deal_in_each_row, a_deal_in_each_column, points_beside_totals, a_block_for_each_deal),
    *(a_row_for_each_deal_and_side, ticks_under_merged_names, winners_under_categories),
    *(unlabelled_columns, unlabelled_running_columns),
)


def written(match, layout, separator):
    """The file's name, and its text with the figures still in braces."""
    title = match.words.title.format(match.target)
    if layout in NOTES:
        return "game.txt", "\n".join([title, *layout(match)])
    rows = [[f'"{title}"'], *layout(match)]
    return "game.csv", "\n".join(separator.join(map(str, row)) for row in rows)
