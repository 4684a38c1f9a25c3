"""Reads one row of a list of results into the tree."""

from itertools import chain, repeat

from scopa_cli.findings import Place, refusal
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import meaning_among, means
from scopa_cli.transcript.sheets.cells import Row, figure_of, is_empty, is_name
from scopa_cli.transcript.sheets.layout import DESCRIPTIONS, SIDE_HEADINGS, Layout
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Map, Node, Seq, in_place_of, mapping_at, place_of


def result_tree(rows: list[Row], layout: Layout, source: Source) -> Map:
    if len(rows) != 1:
        raise refusal("bad-structure:result-row", Place(source.line))
    [row] = rows
    title, names, figures = [layout.title], [], []
    about: dict[str, Node] = {}
    of_sides = [
        heading for heading in layout.headings if means(heading.partition(" ")[0], *SIDE_HEADINGS)
    ]
    for heading, cell in zip(chain(layout.headings, repeat("")), row, strict=False):
        if is_empty(cell) or means(cell.value, "vs", "contro", "vastaan"):
            continue
        key = meaning_among(heading.rstrip(":."), DESCRIPTIONS)
        is_remark = len(of_sides) == 2 and heading and heading not in of_sides and is_name(cell)
        if key in ("round", "table") or (is_remark and not key):
            title.append(f"{heading} {cell.value}")
        elif key and key not in about:
            about[key] = cell
        elif (figure := figure_of(cell)) is not None:
            figures.append(in_place_of(cell, str(figure)))
        elif pair := figures_in(cell.value):
            figures += (in_place_of(cell, str(figure)) for figure in pair)
        elif is_name(cell):
            names.append(cell)
        else:
            raise refusal("bad-structure:cell", place_of(cell, source), word=cell.value)
    if len(names) != 2 or len(figures) != 2:
        raise refusal("bad-structure:result-row", place_of(row[0], source))
    result: dict[str, Node] = {"totals": Seq.at(figures[0], figures)}
    if "winner" in about:
        result["winner"] = about.pop("winner")
    if any(title):
        about["title"] = in_place_of(row[0], ", ".join(filter(None, title)))
    return mapping_at(
        row[0],
        about | {"players": Seq.at(names[0], names), "result": mapping_at(figures[0], result)},
    )
