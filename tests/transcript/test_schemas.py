import json

import pytest
import yaml
from hypothesis import given
from jsonschema import Draft202012Validator

from scopa_cli import results
from scopa_cli.engine.rules import CHOICES, PRESETS, STANDARD
from scopa_cli.kinds import CODES
from scopa_cli.render.json.report import game_json
from scopa_cli.render.language.voice import Voice
from scopa_cli.simulate.games import play_game, transcript_of
from scopa_cli.teach.course import sample_of
from scopa_cli.transcript.schema import (
    SCHEMA_NAMES,
    definitions,
    plainly_fits,
    properties,
    schema_bytes,
)
from tests.making import FIXTURES, check, seeds, setups

TRANSCRIPT, REPORT = (
    Draft202012Validator(json.loads(schema_bytes(n))) for n in ("transcript", "report")
)
EVERY_KEY = """
{scopa: 1, title: t, id: i, date: d, event: e, place: p, note: n, x-any: [1], pack: italian,
 players: [A, B, C, D], teams: {X: [A, C], Y: [B, D]}, rules: {preset: bga, target: none},
 start: {X: 1}, result: {winner: X, totals: {X: 2}},
 deals: [{dealer: D, table: [7d], redeal: false, from: {round: 2}, hands: {A: [2d 3d 4d]},
   plays: [2d, {B: 7s x 7d}, {player: C, card: 2c, takes: [2d], scopa: true, note: n}],
   leftovers: X, piles: {X: 2d 2c, Y: rest}, totals: {X: 2}, note: n,
   counts: {X: {cards: 2, coins: 1, settebello: false, primiera: none, scope: 1}},
   score: {Y: 4, X: {cards: 0, coins: 0, settebello: 0, primiera: 0, napola: 0, re_bello: 0,
     scope: 1, total: 1}}}]}
"""


@pytest.mark.parametrize("name", SCHEMA_NAMES)
def test_the_printed_schemas_are_valid_and_described(scopa, name):
    schema = json.loads(scopa("schema", name).out)
    Draft202012Validator.check_schema(schema)
    for definition in schema["$defs"].values():
        for spec in (definition, *definition.get("properties", {}).values()):
            assert "description" in spec or "$ref" in spec


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_fixture_is_canonical_but_those_in_loose_spelling(path):
    is_loose = path.stem in ("best-cards", "french-notes")
    assert TRANSCRIPT.is_valid(yaml.safe_load(path.read_bytes())) != is_loose


@given(seeds, setups())
def test_what_is_written_is_canonical(rng, table):
    TRANSCRIPT.validate(
        yaml.safe_load(transcript_of(play_game(*table, rng), rng.choice(["italian", "french"])))
    )


def test_the_reader_and_the_schema_accept_every_key():
    TRANSCRIPT.validate(yaml.safe_load(EVERY_KEY))
    assert check(EVERY_KEY)["verdict"] != "unreadable"


def test_the_quick_test_of_a_scalar_agrees_with_jsonschema():
    specs = [*properties("rules").values(), *properties("score").values(), definitions()["figure"]]
    for spec in specs:
        for value in (-1, 0, 1, 2, 39, True, False, "none", "standard", "free", "", []):
            assert plainly_fits(value, spec) == Draft202012Validator(spec).is_valid(value), (
                value,
                spec,
            )


def test_the_schema_has_the_engines_settings():
    settings = dict(properties("rules"))
    assert (
        settings.pop("preset")["enum"]
        == properties("game")["rules"]["anyOf"][0]["enum"]
        == list(PRESETS)
    )
    assert {key: spec["default"] for key, spec in settings.items()} == STANDARD._asdict() | {
        "deals": "none"
    }
    assert all(
        tuple(spec["enum"]) == CHOICES[key] for key, spec in settings.items() if "enum" in spec
    )


@pytest.mark.parametrize("command", ["check", "score"])
def test_json_output_fits_the_report_schema(scopa, command):
    REPORT.validate(json.loads(scopa(command, FIXTURES, "--format", "json").out))


def closed(schema):
    """The schema, refusing any field that it does not describe."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    more = {"additionalProperties": False} if "required" in schema else {}
    return more | {key: closed(value) for key, value in schema.items()}


CROWDED = " ".join(f"{value}{suit}" for value in range(1, 7) for suit in "dcsb")


@pytest.mark.parametrize(
    "arguments",
    [
        ["captures", "7d 3c 4b"],
        ["captures", "7d 3c 4b", "7s"],
        ["captures", "7d 3c 4b", "7s x 3c 4b scopa"],
        ["captures", "3 4 7", "7 x 3 4", "--rule", "napola=true"],
        ["captures", CROWDED],
        ["captures", CROWDED, "Rs x 1d"],
        ["primiera", "7d 7c 7s Rb", "7b 6d 6c"],
        ["primiera", "7d 7c 7s Rb", "--rule", "primiera=sevens"],
        ["review", FIXTURES / "sum-over-match.yaml"],
        ["review", FIXTURES / "three-players.yaml"],
        ["review", FIXTURES / "pile-dispute.yaml"],
        ["review", FIXTURES / "missing.yaml"],
        ["standings", FIXTURES, FIXTURES / "evening-results.csv"],
        ["standings", FIXTURES / "missing.yaml"],
        ["stats", FIXTURES, "--rule", "napola=true"],
        ["stats", FIXTURES / "missing.yaml"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_every_other_output_fits_its_schema_and_has_no_field_beyond_it(scopa, arguments):
    schema = Draft202012Validator(closed(json.loads(scopa("schema", arguments[0]).out)))
    output = json.loads(scopa(*arguments, "--format", "json").out)
    schema.validate(output)
    for field in output.keys() - {"legal_truncated", "allowed"}:
        assert not schema.is_valid({key: output[key] for key in output.keys() - {field}}), field


def test_the_parts_that_schemas_share_are_the_same():
    report, captures, review = (
        json.loads(schema_bytes(name))["$defs"] for name in ("report", "captures", "review")
    )
    assert captures["finding"] == report["finding"]
    of_check = report["run"]["properties"]["summary"]
    del of_check["properties"]["likely_cause"], of_check["properties"]["rules_tested"]
    assert review["run"]["properties"]["summary"] == of_check


@pytest.mark.parametrize("code", CODES)
def test_every_kind_of_finding_fits_the_report_schema(code):
    REPORT.validate(json.loads(json.dumps(game_json(sample_of(code).report, Voice()))))


@pytest.mark.parametrize("name", ["game", "finding", "deal", "points", "repair", "gap"])
def test_the_api_types_have_the_schemas_fields(name):
    shape, spec = getattr(results, f"{name.title()}Result"), REPORT.schema["$defs"][name]
    assert shape.__annotations__.keys() == spec["properties"].keys() - {"breakdown"}
    assert shape.__required_keys__ >= set(spec["required"])
