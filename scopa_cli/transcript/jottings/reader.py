"""Reads one game that is not written in YAML."""

from scopa_cli.transcript.jottings.building.builder import Built, build
from scopa_cli.transcript.jottings.entries import Entry, Jotted
from scopa_cli.transcript.jottings.lists.listing import Layout
from scopa_cli.transcript.jottings.lists.results import read_result
from scopa_cli.transcript.jottings.notes.lines import lines_of
from scopa_cli.transcript.jottings.notes.reader import read_notes
from scopa_cli.transcript.jottings.sheets.reader import read_sheet
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.competition import group_in
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, leaf


def read_jotting(source: Source, layout: Layout | None, overrides: Overrides) -> Built:
    """Notes of one game have no layout."""
    if layout and layout.listing:
        return read_result(source, layout.delimiter, layout.listing, overrides)
    jotted = (
        read_sheet(source, layout.delimiter) if layout else read_notes(source, lines_of(source))
    )
    _add_group(jotted)
    return build(jotted, overrides)


def _add_group(jotted: Jotted) -> None:
    """That of the title, or else of the worksheet's name."""
    keys = {entry.measure: entry.node for row in jotted.rows for entry in row if entry.is_verbatim}
    titles = [node.value for node in (keys.get("title"), *jotted.title) if isinstance(node, Scalar)]
    groups = filter(None, map(group_in, (*titles, jotted.source.worksheet or "")))
    if "group" not in keys and (group := next(groups, None)):
        jotted.rows.append([Entry("group", leaf(group, 0, 0), is_verbatim=True)])
