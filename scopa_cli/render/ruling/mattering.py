"""Whether a ruling's illegal plays mattered, by the review's own measure and in its words."""

from collections.abc import Iterator

from scopa_cli.analysis.review.deal import PlayReview, review_deal
from scopa_cli.audit.report import Report
from scopa_cli.findings import Finding
from scopa_cli.kinds import STANDING_CODES
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Paragraph
from scopa_cli.render.views.illegal_play import hindsight, whether_it_mattered

# A ruling is waited for, so it searches less than a review does. Where that is too little, as
# early in a deal of pairs, it gives no figure.
_STEPS, _MOST_DEALS = 400_000, 4


class Mattering:
    """The illegal plays whose worth could be found, by deal and play."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.plays: dict[tuple[int | None, int | None], PlayReview] = {}
        faulty = (f.deal for f in report.findings if f.code in STANDING_CODES and f.deal)
        numbers = list(dict.fromkeys(faulty))[:_MOST_DEALS]
        for number in numbers:
            deal, steps = report.deals[number - 1], _STEPS // len(numbers)
            review = review_deal(report.game, deal, steps=steps, wanted="only-illegal-plays")
            valued = (play for play in review.plays if play.gained is not None)
            self.plays |= {(number, play.sight.number): play for play in valued}

    def of(self, finding: Finding, voice: Voice) -> Iterator[Block]:
        play = self.plays.get((finding.deal, finding.play))
        if play and finding.code in STANDING_CODES:
            yield Paragraph(whether_it_mattered(play, self.report, voice))

    def supposing(self, voice: Voice) -> Iterator[Block]:
        if self.plays:
            yield Paragraph(hindsight(voice), "lesser")
