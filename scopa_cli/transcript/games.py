"""Reads the games of a document."""

from collections.abc import Iterator

from scopa_cli.engine.rules import STANDARD
from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.transcript.documents import Document, yaml_games
from scopa_cli.transcript.forms import is_chat
from scopa_cli.transcript.model import Overrides, ReadGame
from scopa_cli.transcript.sheets.cells import rows_of
from scopa_cli.transcript.source import Source, decode
from scopa_cli.transcript.tree.game import read_game
from scopa_cli.transcript.tree.nodes import Node


def read_document(document: Document, overrides: Overrides) -> Iterator[ReadGame]:
    source = Source(document.file, line=document.line)
    try:
        if document.fault:
            raise Unreadable(document.fault)
        source = decode(document.file, document.data, document.line)._replace(form=document.form)
        source, nodes = _trees(source, document, overrides)
    except Unreadable as error:
        yield ReadGame(source, document.first_game, _in_short(error.findings, source), {})
        return
    for number, node in enumerate(nodes, document.first_game):
        reader = read_game(source, node, overrides)
        findings = *source.warnings(), *sorted(reader.findings, key=lambda finding: finding.place)
        if reader.transcript is None:
            findings = _in_short(findings, source)
        yield ReadGame(source, number, findings, reader.about, reader.transcript)


def _trees(source: Source, document: Document, overrides: Overrides) -> tuple[Source, list[Node]]:
    if document.layout:
        from scopa_cli.transcript.sheets.match import match_tree
        from scopa_cli.transcript.sheets.results import result_tree

        rows = rows_of(source, document.layout.delimiter)
        if document.layout.lists_results:
            return source, [result_tree(rows, document.layout, source)]
        tree, read_as = match_tree(rows, source, overrides.applied_to(STANDARD))
        return source._replace(read_as=read_as), [tree]
    if document.form == "notes":
        from scopa_cli.transcript.notes.reader import notes_tree

        return source, [notes_tree(source)]
    return source, yaml_games(source)


def _in_short(findings: tuple[Finding, ...], source: Source) -> tuple[Finding, ...]:
    if is_chat(source.text):
        return (Finding("bad-structure:chat", Place(source.line), {}),)
    return findings
