"""Every kind of finding can be put into words, in every language."""

import re
from typing import Any, get_args, get_type_hints

import pytest

from scopa_cli.findings import Facts, Finding, Place
from scopa_cli.kinds import CATEGORY_CODES, Kind
from scopa_cli.render.findings.messages import headline, help_for
from scopa_cli.render.findings.refusals import REFUSALS
from scopa_cli.render.findings.wording import HEADLINES
from scopa_cli.render.language.voice import LANGUAGES, Voice
from tests.making import TWO

EXAMPLES = {
    Any: None,
    int: 1,
    int | None: 0,
    bool: True,
    str: "cards",
    str | None: None,
    tuple[int, ...]: (1, 0),
    tuple[str, ...]: ("cards",),
    tuple[int | None, ...]: (1, 0),
    tuple[int | None, ...] | None: (0, 1),
    tuple[tuple[str, ...], tuple[int, ...]]: (("Anna", "Bruno"), (3, 1)),
}
FACTS = {name: EXAMPLES[kind] for name, kind in get_type_hints(Facts).items()}
OF_A_GAME = ("side", "winner", "dealer", "due", "claims", "points")
BY_CATEGORY = {"wrong-count", "wrong-count:too-few", "wrong-count:too-many", "impossible-count:sum"}
WORDED = HEADLINES.keys() | REFUSALS.keys() | set(CATEGORY_CODES.values()) | BY_CATEGORY


def test_every_kind_has_words_but_for_codes_that_only_have_cases():
    assert set(get_args(Kind)) - WORDED == {"bad-structure"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_template_is_filled(language):
    for kind in sorted(WORDED):
        # What cannot be read has no seating, and so names no side.
        facts = {n: v for n, v in FACTS.items() if kind not in REFUSALS or n not in OF_A_GAME}
        finding, voice = Finding(kind, Place(), facts), Voice(language)
        named = headline(finding._replace(player="Anna"), voice, TWO)
        for text in (named, headline(finding, voice, TWO), help_for(finding, voice)):
            assert text and not re.search(r"\{\w+\}", text), kind
