import yaml
from hypothesis import given

from scopa_cli.engine.cards import name_of, names_in
from tests import oracle
from tests.making import Written, seeds, setups


@given(seeds, setups())
def test_the_player_plays_legally(rng, table):
    for play in Written(rng, *table).deal.plays:
        assert oracle.is_legal(
            names_in(play.table), name_of(play.card), names_in(play.takes), table[1]
        )


def test_the_same_seed_gives_the_same_bytes(scopa):
    three = scopa("simulate", "--games", 3, "--seed", 7, "--faults", 0.5).out
    assert scopa("simulate", "--games", 5, "--seed", 7, "--faults", 0.5).out.startswith(three)
    assert scopa("simulate", "--games", 3, "--seed", 8, "--faults", 0.5).out != three


def test_scopone_is_for_four_unless_told(scopa):
    assert len(yaml.safe_load(scopa("simulate", "--rules", "scopone").out)["players"]) == 4
    run = scopa("simulate", "--rules", "scopone", "--players", 3)
    assert (run.status, run.out) == (2, "") and "do not deal out to 3 players" in run.words
