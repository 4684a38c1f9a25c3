"""Reads the games of a document."""

from collections.abc import Iterator

from scopa_cli.findings import Finding, Place, Unreadable
from scopa_cli.transcript.documents import Document, yaml_games
from scopa_cli.transcript.forms import is_chat
from scopa_cli.transcript.model import Overrides, ReadGame
from scopa_cli.transcript.source import Source, decode
from scopa_cli.transcript.tree.game import read_game
from scopa_cli.transcript.tree.nodes import Node


def read_document(document: Document, overrides: Overrides) -> Iterator[ReadGame]:
    source = Source(document.file, line=document.line, worksheet=document.worksheet)
    try:
        if document.fault:
            raise Unreadable(document.fault)
        source = decode(document.file, document.data, document.line)
        source = source._replace(form=document.form, worksheet=document.worksheet)
        source, nodes, doubts = _trees(source, document, overrides)
    except Unreadable as error:
        yield ReadGame(source, document.first_game, _in_short(error.findings, source), {})
        return
    for number, node in enumerate(nodes, document.first_game):
        reader = read_game(source, node, overrides)
        own = doubts if reader.transcript else reader.findings
        findings = *source.warnings(), *sorted(own, key=lambda finding: finding.place)
        if reader.transcript is None:
            findings = _in_short(findings, source)
        yield ReadGame(source, number, findings, reader.about, reader.transcript)


def _trees(
    source: Source, document: Document, overrides: Overrides
) -> tuple[Source, list[Node], list[Finding]]:
    """With the warnings about how they were read."""
    if document.form == "yaml":
        return source, yaml_games(source), []
    # Imported here, so that a transcript does not pay for it.
    from scopa_cli.transcript.jottings.reader import read_jotting

    tree, doubts, read_as = read_jotting(source, document.layout, overrides)
    return source._replace(read_as=read_as) if read_as else source, [tree], list(doubts)


def _in_short(findings: tuple[Finding, ...], source: Source) -> tuple[Finding, ...]:
    if is_chat(source.text):
        return (Finding("bad-structure:chat", Place(source.line), {}),)
    return findings
