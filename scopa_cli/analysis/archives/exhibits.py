"""The few games of an archive that are kept, unparsed, to be looked at again."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from scopa_cli.analysis.examine import Brief, report_on
from scopa_cli.audit.report import Report
from scopa_cli.transcript.documents import Document
from scopa_cli.transcript.games import read_document

SAMPLE_SIZE = 20
GAMES_A_CODE = 3
MOST_LISTED = 20


class Exhibit(NamedTuple):
    """One game of a document."""

    document: Document
    number: int


def reports_on(exhibits: Sequence[Exhibit], brief: Brief) -> list[Report]:
    """One for each. A document may list hundreds of games, so it is read once for them all."""
    reports: dict[tuple[int, int], Report] = {}
    for key, document in {id(each.document): each.document for each in exhibits}.items():
        numbers = {each.number for each in exhibits if each.document is document}
        games = (
            read for read in read_document(document, brief.overrides) if read.number in numbers
        )
        reports |= {(key, read.number): report_on(read, brief) for read in games}
    return [reports[id(each.document), each.number] for each in exhibits]


def sample_of(exhibits: Iterable[Exhibit]) -> list[Exhibit]:
    """Those with the lowest checksums: as good as random, however the archive is shared out."""

    def checksum(exhibit: Exhibit) -> int:
        return crc32(exhibit.document.data, exhibit.number)

    return sorted(exhibits, key=checksum)[:SAMPLE_SIZE]


class Shortlist:
    """Of the games that need a word: their `count`, the `first`, and the first with each code."""

    def __init__(self) -> None:
        self.count = 0
        self.first: list[Exhibit] = []
        self.by_code: dict[str, list[Exhibit]] = {}

    def add(self, exhibit: Exhibit, report: Report) -> None:
        codes = (finding.code for finding in report.findings if not finding.follows)
        self._extend(1, [exhibit], {code: [exhibit] for code in codes})

    def merge(self, later: "Shortlist") -> None:
        self._extend(later.count, later.first, later.by_code)

    @property
    def has_them_all(self) -> bool:
        return self.count == len(self.first)

    def _extend(self, count: int, first: list[Exhibit], by_code: dict[str, list[Exhibit]]) -> None:
        self.count += count
        self.first = [*self.first, *first][:MOST_LISTED]
        for code, exhibits in by_code.items():
            self.by_code[code] = [*self.by_code.get(code, ()), *exhibits][:GAMES_A_CODE]
