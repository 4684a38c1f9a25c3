import pytest
import yaml

from scopa_cli.analysis.questions import audit_text
from scopa_cli.transcript.yaml_format.writer import as_yaml
from tests.making import FIXTURES
from tests.transcript.test_schemas import EVERY_KEY, TRANSCRIPT

TEXTS = {path.stem: path.read_text("utf-8") for path in sorted(FIXTURES.glob("*.yaml"))}
TEXTS["every key"] = EVERY_KEY
TEXTS["odd"] = """
players: ['No', 'x-1: b']
deals:
  - {from: unknown, table: Jd 8d ??, plays: [{card: Qs, takes: '??', x-at: [1, {a: '2'}]}, '??']}
  - {hands: {'No': ['', 2d 3d]}, piles: {'No': []}, x-photo: a.jpg, counts: {'No': {primiera: 7d}}}
  - {}
""".replace("Jd 8d ??", "'Jd 8d ??'")


def meaning(game):
    def plain(deal):
        plays = (play._replace(move=play.move[:5]) for play in deal.plays)
        return deal._replace(plays=tuple(plays), table=deal.table and deal.table[:4])

    return game._replace(place_of=None, deals=tuple(map(plain, game.deals)))


@pytest.mark.parametrize("name", TEXTS)
def test_what_is_written_is_canonical_and_reads_back_the_same(name):
    game = audit_text(TEXTS[name]).game
    TRANSCRIPT.validate(yaml.safe_load(as_yaml(game)))
    assert meaning(audit_text(as_yaml(game)).game) == meaning(game)


def test_a_jack_stays_a_jack():
    assert 'table: "Jd 8d ??"' in as_yaml(audit_text(TEXTS["odd"]).game)
