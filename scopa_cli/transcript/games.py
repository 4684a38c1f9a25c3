"""Reads the games of a document."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.transcript.documents import Document, yaml_games
from scopa_cli.transcript.forms import is_chat
from scopa_cli.transcript.model import Guess, Overrides, ReadGame
from scopa_cli.transcript.source import Source, decode
from scopa_cli.transcript.tree.game import read_game
from scopa_cli.transcript.tree.nodes import Node

if TYPE_CHECKING:
    from scopa_cli.transcript.jottings.building.builder import Built


def read_document(document: Document, overrides: Overrides) -> Iterator[ReadGame]:
    """What is said of the lines around a game goes with it, even if it is refused."""
    around = document.warnings
    for read in _games_in(document, overrides):
        yield read._replace(findings=(*around, *read.findings)) if around else read


def _games_in(document: Document, overrides: Overrides) -> Iterable[ReadGame]:
    source = Source(document.file, line=document.line, worksheet=document.worksheet)
    try:
        if document.fault:
            raise Unreadable(document.fault)
        source = decode(document.file, document.data, document.line)
        source = source._replace(form=document.form, worksheet=document.worksheet)
        if document.form == "yaml":
            nodes = enumerate(yaml_games(source), document.first_game)
            return (_read_tree(source, number, node, overrides) for number, node in nodes)
        # Imported here, so that a transcript does not pay for it.
        from scopa_cli.transcript.jottings.reader import read_jotting

        built = read_jotting(source, document.layout, overrides)
        return [_read_built(source, document.first_game, built, overrides)]
    except Unreadable as error:
        return [ReadGame(source, document.first_game, _in_short(error.findings, source), {})]


def _read_tree(
    source: Source, number: int, node: Node, overrides: Overrides, found: Sequence[Finding] = ()
) -> ReadGame:
    """`found` is what was found in making the tree."""
    reader = read_game(source, node, overrides)
    faults = [finding for finding in found if finding.is_error]
    refused_lines = {fault.place.line for fault in faults}
    faults += (fault for fault in reader.findings if fault.place.line not in refused_lines)
    findings = *source.warnings(), *sorted(faults or found, key=lambda finding: finding.place)
    if faults:
        return ReadGame(source, number, _in_short(findings, source), reader.about)
    return ReadGame(source, number, findings, reader.about, reader.transcript)


def _read_built(source: Source, number: int, built: "Built", overrides: Overrides) -> ReadGame:
    as_read = source._replace(read_as=built.read_as) if built.read_as else source
    read = _read_tree(as_read, number, built.tree, overrides, [*built.faults, *built.warnings])
    if not (built.guesses and (build_again := built.undo)):
        return read

    def undo(guess: Guess) -> ReadGame:
        try:
            return _read_built(source, number, build_again(guess), overrides)
        except Unreadable as error:
            return ReadGame(source, number, error.findings, {})

    return read._replace(guesses=built.guesses, undo=undo)


def _in_short(findings: tuple[Finding, ...], source: Source) -> tuple[Finding, ...]:
    if is_chat(source.text):
        return (Finding("bad-structure:chat", Place(source.line), {}),)
    return findings
