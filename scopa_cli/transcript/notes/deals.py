"""Sorts the entries of some notes into deals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from scopa_cli.transcript.notation.spelling import fold_name
from scopa_cli.transcript.tree.nodes import Branch, Map, Node, Scalar, Seq, in_place_of, mapping_at

BY_SIDE = ("piles", "hands", "counts")


class Deals:
    def __init__(self) -> None:
        self.begun: list[tuple[Scalar, dict[str, Node]]] = []
        self.notes: defaultdict[int, list[Scalar]] = defaultdict(list)
        # The number of the first deal, once a heading has shown it.
        self.first: int | None = None

    def begin(self, line: Scalar, number: int | None = None) -> bool:
        """Say whether a heading's number is the next one, or whether a deal was skipped."""
        self.begun.append((line, {}))
        if number is None:
            return True
        self.first = number - len(self.begun) + 1 if self.first is None else self.first
        return number < self.first + len(self.begun)

    def put(self, key: str, line: Scalar, value: Node) -> None:
        if not self.begun or self._begins_another(key, value):
            self.begin(line)
        old = self.begun[-1][1].setdefault(key, value)
        if old is not value and isinstance(old, Branch) and isinstance(value, Branch):
            old += value

    def annotate(self, note: Scalar) -> None:
        self.notes[len(self.begun) - 1].append(note)

    def nodes(self) -> Iterator[Map]:
        for index, (line, fields) in enumerate(self.begun):
            notes = {"note": joined(self.notes[index], "; ")} if index in self.notes else {}
            yield mapping_at(line, fields | notes)

    def _begins_another(self, key: str, value: Node) -> bool:
        fields = self.begun[-1][1]
        if key in ("dealer", "table", "plays", "piles") and fields.keys() & {"score", "totals"}:
            return True
        if key in ("dealer", "table") and "plays" in fields:
            return True
        old = fields.get(key)
        if key in BY_SIDE and isinstance(old, Map) and isinstance(value, Map):
            return bool(_sides_in(old) & _sides_in(value))
        return old is not None and not (key == "plays" and type(old) is type(value) is Seq)


def joined(parts: Sequence[Scalar], gap: str) -> Scalar:
    return in_place_of(parts[0], gap.join(part.value for part in parts))


def _sides_in(mapping: Map) -> set[str]:
    return {fold_name(key.value) for key in mapping[:20:2] if isinstance(key, Scalar)}
