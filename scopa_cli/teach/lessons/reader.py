"""Reads the lessons of a file."""

import io
import re
from collections.abc import Iterator
from functools import partial

from scopa_cli.audit.report import Report
from scopa_cli.findings import Finding, Unreadable, refusal
from scopa_cli.teach.lessons.checking import faults_of
from scopa_cli.teach.lessons.model import Lesson, LessonFault, LessonFile
from scopa_cli.teach.lessons.names import names_for, usual_names
from scopa_cli.teach.lessons.positions import read_puzzle
from scopa_cli.teach.puzzles import Puzzle
from scopa_cli.transcript import limits
from scopa_cli.transcript.documents import Document, documents_in, whole_text, yaml_games
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.lexicon import words_for
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source, decode
from scopa_cli.transcript.tree.nodes import Map, Node, Seq, in_place_of, place_of
from scopa_cli.transcript.tree.places import locate
from scopa_cli.transcript.tree.setup import SetupReader, in_fitting_pack

_PARTS = ("examples", "questions")
# One of those keys, and then a position's first key, which a note's `Question: who won?` lacks.
_STARTS_A_PART = (
    rf"(?im)(?:^|[{{,])(?:-|[^\S\n])*+[\"']?(?:{'|'.join(words_for(_PARTS))})[\"']? *+:"
    r"(?:\s++|#.*+|[-\[{])++[\"']?\w++[\"']? *+:"
)
_TELLING_LENGTH = 50_000


def is_lesson(data: bytes) -> bool:
    """Whether a file is meant as a lesson, and not as a game."""
    try:
        return bool(re.search(_STARTS_A_PART, whole_text(data)[:_TELLING_LENGTH]))
    except (Unreadable, UnicodeError):
        return False


def read_lessons(data: bytes, file: str, overrides: Overrides | None = None) -> LessonFile:
    overrides = overrides or Overrides()
    lessons: list[Lesson] = []
    faults: list[LessonFault] = []
    for document in documents_in(io.BytesIO(data), file, "yaml"):
        source = Source(file, line=document.line)
        try:
            source = _source_of(document)
            faults += (_refused(source, finding) for finding in source.warnings())
            for node in yaml_games(source):
                attempt = partial(LessonReader, source, node, overrides)
                reader = in_fitting_pack(attempt, overrides.pack)
                faults += sorted(_faults_in(reader), key=lambda fault: fault.finding.place)
                lessons += [reader.lesson(len(lessons) + 1)]
        except Unreadable as error:
            faults += (_refused(source, finding) for finding in error.findings)
    is_sound = not any(fault.finding.is_error for fault in faults)
    return LessonFile(tuple(lessons) if is_sound else (), tuple(faults))


def _source_of(document: Document) -> Source:
    if document.form != "yaml" or (document.fault and document.fault.code == "bad-structure"):
        raise refusal("bad-structure:not-a-lesson")
    if document.fault:
        raise Unreadable(document.fault)
    return decode(document.file, document.data, document.line)


def _refused(source: Source, finding: Finding) -> LessonFault:
    return LessonFault(Report(source, 1, {}, (finding,)))


def _faults_in(reader: "LessonReader") -> Iterator[LessonFault]:
    yield from (_refused(reader.source, each) for each in (*reader.findings, *reader.warnings))
    for _, puzzle, node in reader.positions:
        yield from faults_of(puzzle._replace(spelling=reader.spelling), node, reader.source)


class LessonReader(SetupReader):
    homes = (("lesson", ""), ("position", "questions"), ("rules", "rules"))

    def __init__(self, source: Source, node: Node, overrides: Overrides, pack: str | None) -> None:
        super().__init__(source, pack)
        self.texts: dict[str, str] = {}
        self.charts: tuple[str, ...] = ()
        self.warnings: list[Finding] = []
        # Each with the part that it is in, and where it was written.
        self.positions: list[tuple[str, Puzzle, Node]] = []
        if not isinstance(node, Map) or any(map(node.entry, ("deals", "result"))):
            self.refuse("bad-structure:not-a-lesson", node)
        elif self.is_known_version(node):
            self.read(node, overrides)

    def lesson(self, number: int) -> Lesson:
        examples, questions = (
            tuple(p._replace(spelling=self.spelling) for its, p, _ in self.positions if its == part)
            for part in _PARTS
        )
        name, title, text = (self.texts.get(key, "") for key in ("id", "title", "text"))
        name = "-".join(name.lower().replace("_", " ").split()) or str(number)
        return Lesson(
            name, title, text, self.charts, examples, questions, self.rules, self.spelling
        )

    def read(self, node: Map, overrides: Overrides) -> None:
        fields = self.fields(node, "lesson")
        if fields.keys().isdisjoint([*_PARTS, "text"]) and not self.findings:
            self.refuse("bad-structure:required", node, key="questions")
        self.texts = {key: self.text(fields.get(key), key) or "" for key in ("id", "title", "text")}
        chart = properties("lesson")["show"]["items"]
        self.charts = tuple(self.value(n, "show", chart) for n in self.listed(fields, "show"))
        refused = len(self.findings)
        self.read_setup(fields, overrides)
        if len(self.findings) > refused:
            # Every position would be faulted again for the wrong names or rules.
            return
        for key, other in self.rules.idle_settings():
            place = place_of(locate(node, "rules", key), self.source)
            self.warnings.append(Finding("idle-setting", place, {"key": key, "other": other}))
        written = [(part, each) for part in _PARTS for each in self.listed(fields, part)]
        stated = self.seating.players and (self.seating, self.seats, self.sides)
        usual = usual_names([each for _, each in written])
        for part, position in written:
            refused = len(self.findings)
            own = self.fields(position, "position")
            if "players" in own:
                self.read_seating(own["players"], None)
                if len(self.findings) == refused:
                    self.check_dealing(own["players"])
            elif stated:
                self.seating, self.seats, self.sides = stated
            else:
                self.seat_alone(names_for(position, usual), position)
            puzzle = read_puzzle(self, own, position) if len(self.findings) == refused else None
            if puzzle and len(self.findings) == refused:
                self.positions.append((part, puzzle, position))

    def listed(self, fields: dict[str, Node], key: str) -> list[Node]:
        """A list, or the one thing that stands in its place."""
        node = fields.get(key)
        if isinstance(node, Seq):
            return self.items(node, key, limits.POSITIONS)
        return [] if node is None else [node]

    def seat_alone(self, names: list[str], at: Node) -> None:
        """Each name is a side, be it a player's or a team's."""
        self.read_seating(Seq.at(at, [in_place_of(at, n) for n in names]), in_place_of(at, "none"))
