"""Reads one game that is not written in YAML."""

from scopa_cli.transcript.jottings.building.builder import Built, build
from scopa_cli.transcript.jottings.lists.listing import Layout
from scopa_cli.transcript.jottings.lists.results import read_result
from scopa_cli.transcript.jottings.notes.lines import lines_of
from scopa_cli.transcript.jottings.notes.reader import read_notes
from scopa_cli.transcript.jottings.sheets.reader import read_sheet
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.source import Source


def read_jotting(source: Source, layout: Layout | None, overrides: Overrides) -> Built:
    """Notes of one game have no layout."""
    if layout is None:
        return build(read_notes(source, lines_of(source)), overrides)
    if layout.listing:
        return read_result(source, layout.delimiter, layout.listing)
    return build(read_sheet(source, layout.delimiter), overrides)
