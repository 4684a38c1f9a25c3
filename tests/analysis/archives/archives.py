"""Archives for the tests of this folder: the rare games, and the logs of programs."""

import json
import subprocess
import sys
from functools import cache
from random import Random

from tests.making import ROOT
from tests.programs import program_with


@cache
def rare_games(*options):
    command = [sys.executable, "-m", "scopa_cli", "simulate", "--rare", "--format", "jsonl"]
    done = subprocess.run([*command, *options], capture_output=True, check=True, cwd=ROOT)
    assert not done.stderr
    return [*map(json.loads, done.stdout.splitlines())]


def rare(occasion):
    return [game for game in rare_games() if game["id"].rpartition("-")[0] == occasion]


@cache
def matches(count, *bugs):
    rng, program = Random(0), program_with(*bugs)
    return [program.play_match(rng) for _ in range(count)]


def replayed(games, *bugs):
    return [*map(program_with(*bugs).replay, games)]


def as_lines(games):
    return "".join(f"{json.dumps(game)}\n" for game in games)


def summary(scopa, games, *options):
    run = scopa("check", "-", "--format", "json", *options, stdin=as_lines(games))
    return json.loads(run.out)["summary"]


def changes_in(summary):
    changes = (summary["likely_cause"] or {}).get("changes", ())
    return [{key: value for key, value in c.items() if key != "message"} for c in changes]
