"""Reviews deals, with a progress bar if that takes long."""

from collections.abc import Sequence
from functools import partial

from scopa_cli.analysis.review.deal import DealReview, Wanted, review_deal
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.cli.batch.progress import Progress

_PARTS_A_DEAL = 100


def reviews_of(
    report: Report, deals: Sequence[DealReport], wanted: Wanted, seat: int | None = None
) -> list[DealReview]:
    progress, reviews = Progress(_PARTS_A_DEAL * len(deals), in_bytes=False), []

    def advance(deals_done: int, share: float) -> None:
        progress.advance(round(_PARTS_A_DEAL * (deals_done + share)) - progress.done)

    try:
        for done, deal in enumerate(deals):
            on_steps = partial(advance, done)
            reviews.append(review_deal(report.game, deal, on_steps, wanted=wanted, seat=seat))
            on_steps(1)
    finally:
        progress.clear()
    return reviews
