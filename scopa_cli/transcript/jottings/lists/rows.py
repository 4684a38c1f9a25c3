"""A row of a list as a small note: its sides, and the pieces that the phrases are to read."""

from collections.abc import Iterator
from itertools import chain, repeat

from scopa_cli.findings import Finding, Unreadable
from scopa_cli.kinds import Kind
from scopa_cli.transcript.jottings.lists.columns import ABOUT_ROLES, kind_of, without_ending
from scopa_cli.transcript.jottings.lists.labels import under_label
from scopa_cli.transcript.jottings.lists.lines import cut_line, plain_line
from scopa_cli.transcript.jottings.lists.listing import Listing
from scopa_cli.transcript.jottings.sheets.rows import Row, as_line, figure_of, is_blank, is_broken
from scopa_cli.transcript.jottings.sides.of_results import name_in_cell
from scopa_cli.transcript.notation.competition import group_in, is_bye
from scopa_cli.transcript.notation.figures import figures_in
from scopa_cli.transcript.notation.lexicon import means, words_of
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Scalar, in_place_of, leaf, part_of, place_of, start_of


class ResultRow:
    """`pieces` are texts with what each is: a result, a winner, a target, a remark, or words beside
    the name that is last in `names`. `figures` are single ones, in the order of the names."""

    def __init__(self, source: Source, listing: Listing, start: Scalar) -> None:
        self.source, self.listing, self.start = source, listing, start
        self.names: list[Scalar] = []
        self.figures: list[Scalar] = []
        self.pieces: list[tuple[str, Scalar, int | None]] = []
        self.labels = [listing.title]
        self.about: dict[str, Scalar] = {}

    @classmethod
    def of_line(cls, source: Source, listing: Listing, line: Scalar) -> "ResultRow":
        row = cls(source, listing, line)
        if plain := plain_line(line.value):
            a, b, m, n = (part_of(line, *plain.span(group)) for group in "abmn")
            row.names, row.figures = [a, b], [m, n]
        else:
            row.add_line(line)
        return row

    @classmethod
    def of_cells(cls, source: Source, listing: Listing, cells: Row) -> "ResultRow":
        if not listing.roles:
            return cls.of_line(source, listing, as_line(cells))
        row = cls(source, listing, cells[0])
        roles, headings = chain(listing.roles, repeat("note")), chain(listing.headings, repeat(""))
        written = [
            each for each in zip(cells, roles, headings, strict=False) if not is_blank(each[0])
        ]
        for cell, role, heading in written:
            row.add_cell(cell, role, heading)
        if len(row.names) == 1:
            # Both sides are in one cell, or the whole row is.
            row.add_line(row.names.pop())
        byes = [
            at for at, name in enumerate(row.names) if len(row.figures) == 1 and is_bye(name.value)
        ]
        for at in byes[:1]:
            row.figures.insert(at, in_place_of(row.names[at], "0"))
        return row

    def add_line(self, line: Scalar) -> None:
        cut = cut_line(line, self.listing.regulars)
        self.names = cut.names or [in_place_of(line, name) for name in self.listing.names]
        self.pieces.insert(0, ("result", cut.result, None))
        if cut.label:
            self._add_label(cut.label.value)
        if cut.remark:
            self._add_remark(cut.remark)

    def add_cell(self, cell: Scalar, role: str, heading: str) -> None:
        if role in ("side", "winning side", "partner"):
            self._add_name(cell, role)
        elif role in ("score", "name above"):
            self.names += [in_place_of(cell, heading)] * (role == "name above")
            self._add_score(cell)
        elif role == "forfeit":
            word = words_of("forfeit")[0]
            self.pieces += [("remark", in_place_of(cell, word), None)] * (
                not means(cell.value, "cross")
            )
        elif role == "winner" and not heading and without_ending(cell.value) != cell.value:
            # Without a heading, `Duna forfeit` may as well name the loser.
            self._add_remark(cell)
        elif role in ("winner", "target"):
            self.pieces.append((role, cell, None))
        elif role == "versus":
            return
        elif role == "note":
            self._add_remark(cell)
        elif role in ABOUT_ROLES and role not in self.about:
            self.about[role] = cell
        else:
            self._add_label(
                f"{heading} {cell.value}".strip(),
                cell.value if role in ("round", "game") else "",
                role,
            )

    def _add_name(self, cell: Scalar, role: str) -> None:
        if is_broken(cell):
            raise self.refusal("bad-structure:cell-error", cell)
        text = without_ending(cell.value)
        number = figure_of(text)
        name = name_in_cell(leaf(text if number is None else str(number), *start_of(cell)))
        if role == "partner" and self.names and name.value:
            name = leaf(f"{self.names[-1].value} & {name.value}", *start_of(self.names.pop()))
        self.names += [name] if name.value else []
        if text != cell.value:
            self.pieces.append(("beside a name", cell, len(self.names) - 1))
        if role == "winning side":
            self.pieces.append(("winning side", name, len(self.names) - 1))

    def _add_score(self, cell: Scalar) -> None:
        kind = kind_of(cell.value)
        if kind == "figure":
            self.figures.append(in_place_of(cell, str(figure_of(cell.value))))
        elif kind == "figures":
            # Here `16:15` is a score, and no time.
            text = "-".join(map(str, figures_in(cell.value) or ()))
            self.pieces.append(("result", leaf(text, *start_of(cell)), None))
        elif kind == "date":
            raise self.refusal("bad-structure:became-a-date", cell)
        elif is_broken(cell):
            raise self.refusal("bad-structure:cell-error", cell)
        else:
            self.pieces.append(("result", cell, None))

    def _add_remark(self, remark: Scalar) -> None:
        self.pieces.append(("remark", remark, None))
        notes = [*filter(None, [self.about.get("note")]), remark]
        self.about["note"] = in_place_of(
            notes[0], "; ".join(n.value.strip(" ,;-()") for n in notes)
        )

    def _add_label(self, words: str, value: str = "", role: str = "") -> None:
        self.labels.append(words)
        if not (value.isdecimal() or role == "label"):
            self.listing = under_label(self.listing, value or words)
        if value:
            whole = f"{self.listing.round}, {words}" if role == "game" else value
            self.listing = self.listing._replace(
                round=whole if self.listing.round or role == "round" else ""
            )

    def fields(self) -> Iterator[tuple[str, Scalar]]:
        """What the game is to say of itself, by the transcript's keys."""
        listing = self.listing
        said = {
            "group": listing.group or group_in(self.source.worksheet or ""),
            "round": listing.round
            and ", ".join(dict.fromkeys(filter(None, (listing.day, listing.round)))),
            "title": ", ".join(filter(None, self.labels)),
        }
        yield from self.about.items()
        for key, text in said.items():
            if text and key not in self.about:
                yield key, in_place_of(self.start, text)

    def refusal(self, kind: Kind, node: Scalar) -> Unreadable:
        return Unreadable(Finding(kind, place_of(node, self.source), {"word": node.value}))
