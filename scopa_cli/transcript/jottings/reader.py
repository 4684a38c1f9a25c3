"""Reads one game that is not written in YAML."""

from scopa_cli.transcript.jottings.building.builder import Built, build
from scopa_cli.transcript.jottings.lists.listing import Layout
from scopa_cli.transcript.jottings.lists.results import read_result
from scopa_cli.transcript.jottings.notes.lines import lines_of
from scopa_cli.transcript.jottings.notes.reader import read_notes
from scopa_cli.transcript.jottings.sheets.reader import read_sheet
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.competition import group_in
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Map, Scalar, in_place_of, mapping_at


def read_jotting(source: Source, layout: Layout | None, overrides: Overrides) -> Built:
    built = _built(source, layout, overrides)
    game = built.tree
    if game.entry("group"):
        return built
    # A list's own headings have been heard already, and hold only as far as the next.
    title = None if layout and layout.listing else _title_of(game)
    for heading in (title, source.worksheet):
        if heading and (group := group_in(heading)):
            named = mapping_at(game, {"group": in_place_of(game, group)})
            return built._replace(tree=Map.at(game, [*game, *named]))
    return built


def _title_of(game: Map) -> str | None:
    _, title = game.entry("title") or (None, None)
    return title.value if isinstance(title, Scalar) else None


def _built(source: Source, layout: Layout | None, overrides: Overrides) -> Built:
    """Notes of one game have no layout."""
    if layout is None:
        return build(read_notes(source, lines_of(source)), overrides)
    if layout.listing:
        return read_result(source, layout.delimiter, layout.listing)
    return build(read_sheet(source, layout.delimiter), overrides)
