"""Reads the games of a document."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.transcript.documents import Document, yaml_games
from scopa_cli.transcript.forms import is_chat
from scopa_cli.transcript.model import Overrides, ReadGame
from scopa_cli.transcript.source import Source, decode
from scopa_cli.transcript.tree.game import read_game

if TYPE_CHECKING:
    from scopa_cli.transcript.jottings.building.builder import Built


def read_document(document: Document, overrides: Overrides) -> Iterator[ReadGame]:
    source = Source(document.file, line=document.line, worksheet=document.worksheet)
    try:
        if document.fault:
            raise Unreadable(document.fault)
        source = decode(document.file, document.data, document.line)
        source = source._replace(form=document.form, worksheet=document.worksheet)
        warnings, nodes = source.warnings(), []
        if document.form == "yaml":
            nodes = yaml_games(source)
        else:
            built = _read_jottings(source, document, overrides)
            source, nodes = source._replace(read_as=built.read_as), [built.tree]
            warnings += sorted(built.warnings, key=lambda finding: finding.place)
    except Unreadable as error:
        yield ReadGame(source, document.first_game, _in_short(error.findings, source), {})
        return
    for number, node in enumerate(nodes, document.first_game):
        reader = read_game(source, node, overrides)
        faults = sorted(reader.findings, key=lambda finding: finding.place)
        findings = (
            (*warnings,) if reader.transcript else _in_short((*source.warnings(), *faults), source)
        )
        yield ReadGame(source, number, findings, reader.about, reader.transcript)


def _read_jottings(source: Source, document: Document, overrides: Overrides) -> "Built":
    from scopa_cli.transcript.jottings.building.builder import build
    from scopa_cli.transcript.jottings.lists.results import read_result
    from scopa_cli.transcript.jottings.notes.lines import lines_of
    from scopa_cli.transcript.jottings.notes.reader import read_notes
    from scopa_cli.transcript.jottings.sheets.reader import read_sheet

    layout = document.layout
    if layout and layout.listing:
        return read_result(source, layout.delimiter, layout.listing)
    jotted = (
        read_sheet(source, layout.delimiter) if layout else read_notes(source, lines_of(source))
    )
    return build(jotted, overrides)


def _in_short(findings: tuple[Finding, ...], source: Source) -> tuple[Finding, ...]:
    if is_chat(source.text):
        return (Finding("bad-structure:chat", Place(source.line), {}),)
    return findings
