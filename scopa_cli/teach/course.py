"""Loads the lessons, the topics and the examples of findings, which are all data."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from scopa_cli.analysis.questions import audit_text
from scopa_cli.audit.report import Report
from scopa_cli.resources import examples
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.transcript.notation.arguments import read_piles, read_sets
from scopa_cli.transcript.notation.cards import parse_move


class Lesson(NamedTuple):
    """A lesson, or without questions a topic. The texts are templates, to be translated."""

    name: str
    title: str
    text: str
    example: Puzzle
    questions: tuple[Puzzle, ...]


class Sample(NamedTuple):
    """A game that gets some finding. `text` is empty if it is too long or too odd to show."""

    text: str
    report: Report


def lessons() -> dict[str, Lesson]:
    return _lessons_in("lessons.yaml")


def topics() -> dict[str, Lesson]:
    return _lessons_in("topics.yaml")


def sample_of(code: str) -> Sample:
    entry = _load("samples.yaml")[code]
    if isinstance(entry, str):
        text = entry if entry.startswith("players") else f"players: [Anna, Bruno]\n{entry}"
        return Sample(text, audit_text(text, "game.yaml"))
    if "notes" in entry:
        return Sample("", audit_text(entry["notes"], "game.txt"))
    if "example" in entry:
        path = examples()[entry["example"]]
        return Sample("", audit_text(path.read_bytes(), path.name))
    return Sample("", audit_text(entry["text"].encode(entry["encoding"]), "game.yaml"))


@cache
def _load(file: str) -> Any:
    return yaml.load(Path(__file__).with_name(file).read_bytes(), yaml.BaseLoader)


def _lessons_in(file: str) -> dict[str, Lesson]:
    return {
        name: Lesson(
            name,
            entry["title"],
            entry["text"],
            _puzzle(entry["example"]),
            tuple(map(_puzzle, entry.get("questions", ()))),
        )
        for name, entry in _load(file).items()
    }


def _puzzle(entry: dict[str, Any]) -> Puzzle:
    table, hand = read_sets([entry.get("table", ""), entry.get("hand", "")], "italian")
    plays = entry.get("plays") or ([entry["play"]] if "play" in entry else [])
    return Puzzle(
        entry["ask"],
        table=table,
        moves=tuple(parse_move(play, "italian") for play in plays),
        hand=hand,
        last=entry.get("last") == "true",
        piles=tuple(read_piles(entry.get("piles", ()), "italian")),
        figures=tuple(map(int, entry.get("figures", ()))),
        category=entry.get("category", ""),
    )
