"""Each example shows the one thing that it says it does."""

import pytest
import yaml

from scopa_cli.engine.rules import STANDARD
from tests import oracle
from tests.making import FIXTURES, check, codes, fixture

FINDINGS = {
    "best-cards": ["wrong-primiera"],
    "card-not-on-table": ["card-not-on-table"],
    "counts-dispute": ["wrong-primiera", "wrong-winner"],
    "dropped-line": ["missing-play"],
    "french-notes": ["last-play-scopa", "incomplete-deal"],
    "house-rule": ["sum-over-match", "sum-over-match"],
    "missed-capture": ["missed-capture"],
    "mistyped-card": ["duplicate-card"],
    "pile-dispute": ["wrong-primiera"],
    "sum-over-match": ["sum-over-match"],
    "wrong-primiera": ["wrong-primiera", "wrong-winner"],
    "wrong-sum": ["wrong-sum"],
}
NAMES = sorted(path.stem for path in FIXTURES.glob("*.yaml"))


@pytest.mark.parametrize("name", NAMES)
def test_an_example_has_just_its_findings(scopa, name):
    assert scopa("example", name).out == fixture(name)
    assert "# A made-up example." in fixture(name)
    assert codes(check(fixture(name))) == FINDINGS.get(name, [])


@pytest.mark.parametrize(
    "name", sorted(set(NAMES) - FINDINGS.keys() - {"unknown-cards", "score-sheet"})
)
def test_the_oracle_agrees_with_the_score_written_in_a_clean_example(name):
    game = yaml.safe_load(fixture(name))
    for deal in (deal for deal in game["deals"] if "plays" in deal):
        sides, plays = len(deal["score"]), []
        for [(player, move)] in map(dict.items, deal["plays"]):
            card, *takes = (word for word in move.split() if word not in ("x", "scopa"))
            plays.append((game["players"].index(player) % sides, card, takes))
        piles, scope = oracle.play_out(deal["table"].split(), plays, sides, STANDARD)
        assert oracle.points(piles, scope, STANDARD) == list(deal["score"].values())
