"""Reviews deals, with a progress bar if that takes long."""

from collections.abc import Sequence

from scopa_cli.analysis.review.deal import DealReview, Wanted, review_deals
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.cli.batch.progress import Progress

_PARTS_A_DEAL = 100


def reviews_of(
    report: Report, deals: Sequence[DealReport], wanted: Wanted, seat: int | None = None
) -> list[DealReview]:
    parts = _PARTS_A_DEAL * len(deals)
    progress = Progress(parts, in_bytes=False)

    def advance(share: float) -> None:
        progress.advance(round(parts * share) - progress.done)

    try:
        return review_deals(report, deals, advance, wanted, seat)
    finally:
        progress.clear()
