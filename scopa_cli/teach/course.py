"""Loads the course, the topics and the examples of findings, which are all data."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from scopa_cli.analysis.questions import audit_text
from scopa_cli.audit.report import Report
from scopa_cli.resources import examples
from scopa_cli.teach.lessons.model import Lesson
from scopa_cli.teach.lessons.reader import read_lessons
from scopa_cli.transcript.yaml_format.parser import Parser

COURSE, TOPICS, _SAMPLES = (
    Path(__file__).with_name(f"{name}.yaml") for name in ("course", "topics", "samples")
)


class Sample(NamedTuple):
    """A file that gets some finding. `text` is empty if it is too long or too odd to show."""

    text: str
    report: Report


def lessons() -> dict[str, Lesson]:
    return _lessons_in(COURSE)


def topics() -> dict[str, Lesson]:
    """Lessons without questions, for `scopa explain`."""
    return _lessons_in(TOPICS)


def is_built_in(lesson: Lesson) -> bool:
    """Whether its title and text are templates to translate. A teacher's are only text."""
    return (lesson.title, lesson.text) in _built_in_texts()


def sample_of(code: str) -> Sample:
    entry = _load(_SAMPLES)[code]
    if isinstance(entry, str):
        text = entry if entry.startswith("players") else f"players: [Anna, Bruno]\n{entry}"
        return Sample(text, audit_text(text, "game.yaml"))
    if "lesson" in entry:
        [fault] = read_lessons(entry["lesson"].encode(), "lesson.yaml").faults
        return Sample(entry["lesson"], fault.report)
    if "notes" in entry:
        return Sample("", audit_text(entry["notes"], "game.txt"))
    if "example" in entry:
        path = examples()[entry["example"]]
        return Sample("", audit_text(path.read_bytes(), path.name))
    return Sample("", audit_text(entry["text"].encode(entry["encoding"]), "game.yaml"))


@cache
def _load(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Parser)


@cache
def _built_in_texts() -> set[tuple[str, str]]:
    return {(each["title"], each["text"]) for path in (COURSE, TOPICS) for each in _load(path)}


@cache
def _lessons_in(path: Path) -> dict[str, Lesson]:
    return {lesson.name: lesson for lesson in read_lessons(path.read_bytes(), path.name).lessons}
