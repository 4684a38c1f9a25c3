"""A match gives its own totals however it is written, and no figure in it is ever ignored."""

import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopa_cli import check_text
from scopa_cli.transcript.documents import documents_in
from scopa_cli.transcript.games import read_document
from scopa_cli.transcript.model import Overrides
from tests.making import codes, seeds
from tests.transcript.jottings.layouts import LANGUAGES, NOTES, SHEETS, Match, written

every_layout = pytest.mark.parametrize("layout", [*NOTES, *SHEETS], ids=lambda each: each.__name__)
every_language = pytest.mark.parametrize("language", LANGUAGES)
side_counts = st.sampled_from([2, 2, 3])


def plain(text):
    return text.replace("{", "").replace("}", "")


@every_layout
@every_language
@settings(max_examples=6)
@given(rng=seeds, sides=side_counts)
def test_a_match_gives_its_own_totals(layout, language, rng, sides):
    match = Match.simulated(rng, LANGUAGES[language], sides)
    for separator in ",;\t" if layout in SHEETS else " ":
        name, text = written(match, layout, separator)
        [report] = check_text(plain(text), name=name)
        if layout.__name__.startswith("unlabelled") and report["findings"]:
            assert_the_doubt_is_told(report, match)
            continue
        assert (report["totals"], report["findings"]) == (list(match.totals), []), plain(text)
        assert sorted(report["sides"]) == sorted(match.names)
        assert len(report["deals"]) == len(match.deals)
        assert report["rules"].get("target", 11) == match.target


def assert_the_doubt_is_told(report, match):
    """Figures without a label may fit both readings, or a sum, but never pass as the wrong one."""
    messages = " ".join(finding["message"] for finding in report["findings"])
    if report["verdict"] == "unreadable":
        assert re.search("points or running totals|a deal or the total|sum or the diff", messages)
    elif report["totals"] != list(match.totals):
        assert "other-reading" in codes(report)
        assert plain(match.named(match.totals)) in messages


def what_is_read(name, text):
    """All that a verdict could rest on, and whether anything is said against it."""
    [document] = documents_in(io.BytesIO(text.encode()), name)
    [read] = read_document(document, Overrides())
    game = read.transcript
    if game is None:
        return None
    deals = [deal._replace(note=None) for deal in game.deals]
    return game.start, deals, game.totals, [finding.kind for finding in read.findings]


@every_layout
@settings(max_examples=15)
@given(rng=seeds, sides=side_counts)
def test_a_changed_figure_is_never_ignored(layout, rng, sides):
    match = Match.simulated(rng, rng.choice(list(LANGUAGES.values())), sides)
    name, text = written(match, layout, rng.choice(",;\t"))
    figures = list(re.finditer(r"{(\d+)}", text))
    before = what_is_read(name, plain(text))
    for figure in rng.sample(figures, min(3, len(figures))) if before else ():
        other = rng.choice([n for n in range(int(figure[1]) + 4) if n != int(figure[1])][-5:])
        changed = plain(f"{text[: figure.start()]}{other}{text[figure.end() :]}")
        assert what_is_read(name, changed) != before, changed


@pytest.mark.parametrize(
    "layout",
    [
        each
        for each in (*NOTES, *SHEETS)
        if re.search("^pad|beside|each_row|each_col|for_each_side|brackets|block", each.__name__)
    ],
    ids=lambda each: each.__name__,
)
@settings(max_examples=10)
@given(rng=seeds)
def test_a_wrong_last_total_is_a_finding_at_its_line(layout, rng):
    match = Match.simulated(rng, rng.choice(list(LANGUAGES.values())), 2)
    name, text = written(match, layout, ",")
    *_, last = re.finditer(r"{(\d+)}", text)
    changed = plain(f"{text[: last.start()]}{int(last[1]) + 1}{text[last.end() :]}")
    [report] = check_text(changed, name=name)
    finding = next(each for each in report["findings"] if each["severity"] == "error")
    assert finding["code"] in ("wrong-match-total", "wrong-total"), changed
    assert finding["line"] == text.count("\n", 0, last.start()) + 1
