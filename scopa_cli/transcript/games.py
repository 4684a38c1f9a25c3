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
        source, nodes, found = _trees(source, document, overrides)
    except Unreadable as error:
        yield ReadGame(source, document.first_game, _in_short(error.findings, source), {})
        return
    for number, node in enumerate(nodes, document.first_game):
        reader = read_game(source, node, overrides)
        faults = [finding for finding in found if finding.is_error]
        refused_lines = {fault.place.line for fault in faults}
        faults += (fault for fault in reader.findings if fault.place.line not in refused_lines)
        findings = *source.warnings(), *sorted(faults or found, key=lambda finding: finding.place)
        if faults:
            yield ReadGame(source, number, _in_short(findings, source), reader.about)
        else:
            yield ReadGame(source, number, findings, reader.about, reader.transcript)


def _trees(
    source: Source, document: Document, overrides: Overrides
) -> tuple[Source, list[Node], list[Finding]]:
    """With what was found in making them."""
    if document.form == "yaml":
        return source, yaml_games(source), []
    # Imported here, so that a transcript does not pay for it.
    from scopa_cli.transcript.jottings.reader import read_jotting

    built = read_jotting(source, document.layout, overrides)
    source = source._replace(read_as=built.read_as) if built.read_as else source
    return source, [built.tree], [*built.faults, *built.warnings]


def _in_short(findings: tuple[Finding, ...], source: Source) -> tuple[Finding, ...]:
    if is_chat(source.text):
        return (Finding("bad-structure:chat", Place(source.line), {}),)
    return findings
