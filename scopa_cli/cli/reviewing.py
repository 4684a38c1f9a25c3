"""Reviews deals, with a progress bar if that takes long."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from scopa_cli.analysis.review.deal import DealReview, review_deal
from scopa_cli.audit.report import DealReport, Report
from scopa_cli.cli.batch.progress import Progress


def reviews_of(report: Report, deals: Sequence[DealReport]) -> list[DealReview]:
    plays = [len(deal.record.plays) for deal in deals]
    progress, reviews = Progress(sum(plays), in_bytes=False), []
    try:
        for deal, done in zip(deals, accumulate(plays), strict=True):
            reviews.append(review_deal(report.game, deal, partial(progress.advance, 1)))
            progress.advance(done - progress.done)
    finally:
        progress.clear()
    return reviews
