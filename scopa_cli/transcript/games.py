"""Reads the games of a document."""

from collections.abc import Iterator

from scopa_cli.findings import Unreadable
from scopa_cli.transcript.documents import Document, game_nodes
from scopa_cli.transcript.model import Overrides, ReadGame
from scopa_cli.transcript.source import Source, decode
from scopa_cli.transcript.tree.game import read_game


def read_document(document: Document, overrides: Overrides) -> Iterator[ReadGame]:
    source = Source(document.file, line=document.line)
    try:
        if document.fault:
            raise Unreadable(document.fault)
        source = decode(document.file, document.data, document.line)
        nodes = game_nodes(source)
    except Unreadable as error:
        yield ReadGame(source, document.first_game, error.findings, {})
        return
    for number, node in enumerate(nodes, document.first_game):
        reader = read_game(source, node, overrides)
        findings = *source.warnings(), *sorted(reader.findings, key=lambda finding: finding.place)
        yield ReadGame(source, number, findings, reader.about, reader.transcript)
