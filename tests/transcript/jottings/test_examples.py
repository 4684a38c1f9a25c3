"""Notes and sheets as different people might write them."""

import re
from pathlib import Path

import pytest

from scopa_cli import check_text
from tests.making import codes

_, *EXAMPLES = Path(__file__).with_name("examples.txt").read_text("utf-8").split("\n@@ ")
HEADING = re.compile(r"(notes|sheet): (.*?)(?: \((.*)\))?")


def parts_of(example):
    heading, _, text = example.partition("\n")
    return *HEADING.fullmatch(heading).groups(default=""), text


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.partition("\n")[0])
def test_an_example_gives_its_totals(example):
    form, totals, warnings, text = parts_of(example)
    [report] = check_text(text, form=form)
    assert ", ".join(sorted(set(codes(report)))) == warnings
    pairs = zip(report["sides"], report["totals"], strict=True)
    assert ", ".join(f"{side} {total}" for side, total in pairs) == totals


def test_each_example_converts_to_a_transcript_that_says_the_same(scopa):
    for form, _, _, text in map(parts_of, EXAMPLES):
        [before] = check_text(text, form=form)
        [after] = check_text(scopa("convert", "-", "--as", form, stdin=text).out)
        for field in ("verdict", "sides", "totals", "winner", "deals", "rules"):
            assert after[field] == before[field], text
