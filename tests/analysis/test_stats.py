import csv
import io
import json

from tests.audit.score.test_evidence import PILES

ARCHIVE = f"""
players: [Anna, Bruno]
start: {{Anna: 8}}
deals:
  - {{{PILES}, score: {{Anna: {{coins: 1, scope: 1}}}}}}
---
players: [ANNA, "=1+1"]
deals:
  - from: unknown
    table: 7c 3b 4b
    plays: ['=1+1: 7s x 3b 4b', 'Anna: 2c']
    piles: {{"=1+1": 7s 3b 4b}}
---
players: [Anna, Bruno]
deals: [{{score: {{Anna: 3, Bruno: 1}}}}]
---
players: [Anna, Bruno]
deals: [{{}}]
---
players: [Anna]
"""


def test_standings_count_computed_scores_only(scopa):
    run = scopa("stats", "-", "--format", "json", stdin=ARCHIVE)
    data = json.loads(run.out)
    assert (run.status, data["games"]) == (2, 2)
    assert data["left_out"] == {"unreadable": 1, "unscored": 1, "on_trust": 1}
    assert data["ties"] == {"cards": 0, "coins": 0.5, "settebello": 0, "primiera": 0}
    assert data["players"][0] == {
        "player": "Anna",
        "matches": 2,
        "wins": 1,
        "deals": 2,
        "points_per_deal": 3.5,
        "scope": 1,
        "illegal_plays": 0,
        "wrongly_claimed": 1,
        "shares": {"cards": 0.5, "coins": 0.5, "settebello": 1, "primiera": 1},
    }
    assert [(p["player"], p["illegal_plays"]) for p in data["players"][1:]] == [
        ("Bruno", 0),
        ("=1+1", 1),
    ]


def test_a_name_stays_text_in_csv(scopa):
    run = scopa("stats", "-", "--format", "csv", stdin=ARCHIVE)
    assert [row["player"] for row in csv.DictReader(io.StringIO(run.out))] == [
        "Anna",
        "Bruno",
        "'=1+1",
    ]
    assert "Games left out: 3" in run.err
