"""Clutter never changes a result, and no line of a list is passed over in silence."""

import io
import re

import pytest
from hypothesis import given, settings

from scopa_cli import check_text
from scopa_cli.analysis.examine import Brief, examine
from scopa_cli.analysis.standings.results import Results
from scopa_cli.transcript.documents import documents_in
from tests.making import codes, seeds
from tests.transcript.jottings.layouts import LANGUAGES, NOTES, SHEETS, Match, written

# All made up. `{}` is one of the sides.
REMARKS = (
    *("{} made the tea", "4 biscuits left", "second time today", "flat 9, ring 2 times"),
    *("{} owes the kitty 3", "back at 8", "{} is cross", "rain again", "new pack, 6 quid"),
    *("pizza per 4", "{} bara sempre", "pausa sigaretta", "domani alle 9", "1 litro di rosso"),
    *("sauna 80 astetta", "{} keittää kahvit", "2 tunnin tauko", "Hyvää Joulua", "Bus 14"),
    *("gate 12, buy 2 lemons", "Shelf 11, take 3 cups", "3 beers so far"),
    *("2 against 2 next week", "{} lost a button", "ring 555 0100"),
)
ASIDES = (
    "(ugh)",
    "- unlucky",
    "wow",
    "(after 3 biscuits)",
    "!",
    "mamma mia",
    ", onneksi",
    "😅",
    "(at last)",
)
COLUMNS = (("Birre", 0, 3), ("Tempo", 4, 15), ("Mood", 1, 5), ("Kahvit", 0, 1), ("Seat", 1, 2))


def with_a_slip(lines, names, rng):
    name = rng.choice([name for name in names if len(name) > 3])
    places = [at for at, line in enumerate(lines) if name in line][2:]
    if places:
        at = rng.choice(places)
        lines[at] = lines[at].replace(name, name[:3] + name[2:], 1)


def cluttered_note(lines, names, rng):
    at = rng.randrange(len(lines) + 1)
    match rng.randrange(4):
        case 0 if at < len(lines) and re.search(r"\d$", lines[at]):
            lines[at] += f" {rng.choice(ASIDES)}"
        case 1:
            with_a_slip(lines, names, rng)
        case _:
            lines.insert(at, rng.choice(REMARKS).format(rng.choice(names)))


def cluttered_sheet(lines, names, rng):
    remark = f'"{rng.choice(REMARKS).format(rng.choice(names))}"'
    width = max(line.count(";") for line in lines)
    lines[1:] = [line + ";" * (width - line.count(";")) for line in lines[1:]]
    heading, least, most = rng.choice(COLUMNS)
    match rng.randrange(4):
        case 0:
            lines[rng.randrange(1, len(lines))] += f";;{remark}"
        case 1:
            lines.insert(rng.randrange(len(lines) + 1), remark)
        case 2:
            with_a_slip(lines, names, rng)
        case _:
            lines[1] += f";{heading}"
            lines[2:] = [
                f"{row};{rng.randint(least, most)}" if row.strip(";") else row for row in lines[2:]
            ]


@pytest.mark.parametrize("layout", [*NOTES, *SHEETS], ids=lambda each: each.__name__)
@settings(max_examples=25)
@given(rng=seeds)
def test_clutter_never_changes_a_result(layout, rng):
    match = Match.simulated(rng, rng.choice(list(LANGUAGES.values())), 2)
    name, text = written(match, layout, ";")
    lines = re.sub("[{}]", "", text).split("\n")
    [clean] = check_text("\n".join(lines), name=name)
    if clean["findings"]:
        return
    (cluttered_note if layout in NOTES else cluttered_sheet)(lines, match.names, rng)
    text = "\n".join(lines)
    report, *more = check_text(text, name=name)
    assert not more, text
    if report["verdict"] == "unreadable":
        return
    assert report["verdict"] != "invalid", text
    # Small figures under a heading of their own cannot be told from a third player's.
    others = set(report["sides"]) - set(match.names)
    assert others <= {heading for heading, *_ in COLUMNS}, text
    bounds = zip(report["totals"], report["totals_at_most"], strict=True)
    bounds = dict(zip(report["sides"], bounds, strict=True))
    if all(least == most for least, most in bounds.values()) and "other-reading" not in codes(
        report
    ):
        assert report["winner"] == clean["winner"], text
    else:
        assert "unread-text" in codes(report) or "other-reading" in codes(report), text
        assert report["winner"] in (None, clean["winner"]), text
    for side, total in zip(match.names, match.totals, strict=True):
        assert bounds[side][0] <= total <= bounds[side][1], text


SIDES = ("Ada", "Ugo", "Zia Pia", "Rossi & Neri", "Eero")
ROWS = {
    "notes": ("{a} {m} {b} {n}", "{a} - {b} {m}-{n}", "{a} {m} - {n} {b}", "{a} v {b}: {m} a {n}"),
    "sheet": ("{a},{m},{b},{n}", "{a},{b},{m}-{n}", "9/3/2025,{a},{b},{m},{n}"),
}
WORDS = (
    *(*SIDES, *SIDES, "Zoe", "11", "7", "12", "0", "11-7", "9-9", "eleven", "due", "-", ",", ":"),
    *("vs", "beat", "lost", "to", "drew", "with", "pari", "wins", "su", "forfeit", "annullata"),
    *("bye", "and", "(", ")", "great", "poi", "lol", "scope", "total", "?", "w/o", "voitti"),
)


def league(rng, form):
    row = rng.choice(ROWS[form])
    for _ in range(rng.randint(4, 7)):
        a, b = rng.sample(SIDES, 2)
        m, n = rng.sample([rng.randint(11, 14), rng.randint(0, 10)], 2)
        yield row.format(a=a, b=b, m=m, n=n), {a: m, b: n}


@pytest.mark.parametrize("form", ROWS)
@settings(max_examples=300)
@given(rng=seeds)
def test_every_match_is_counted_or_named_whatever_line_is_put_in(form, rng):
    rows, totals = map(list, zip(*league(rng, form), strict=True))
    if len({frozenset(each) for each in totals}) < 3:
        return
    words = [*rng.choice(totals), *rng.choices(WORDS, k=rng.randint(0, 4))]
    rng.shuffle(words)
    at = rng.randint(0, len(rows))
    rows.insert(at, " ".join(words))
    text = "\n".join(rows)
    documents = documents_in(io.BytesIO(text.encode()), "-", form)
    reports = [report for document in documents for report in examine(document, Brief())]
    own = [report for report in reports if report.source.line != at + 1]
    assert all(report.transcript for report in own), text
    assert [dict(zip(r.game.seating.sides, r.game.totals, strict=True)) for r in own] == totals, (
        text
    )
    results = Results()
    for report in reports:
        results.add(report)
    matches = (
        *results.left_out,
        *results.byes,
        *(m for all in results.counted.values() for m in all),
    )
    lines = {match.where.line for match in matches}
    lines |= {finding.place.line for report in reports for finding in report.findings}
    assert lines == set(range(1, len(rows) + 1)), text
