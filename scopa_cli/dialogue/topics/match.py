"""The questions about who won, other than those on the deal's points."""

from dataclasses import replace

from scopa_cli.dialogue.offers import words
from scopa_cli.dialogue.questions import Choice, FigureSlots, Offer, numbered
from scopa_cli.dialogue.topics.figures import MOST_POINTS, FigureEach
from scopa_cli.dialogue.topics.topic import NotUnderstood, Topic, says_yes
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.categories import most_points
from scopa_cli.engine.scoring import Points
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.settle.case import Case
from scopa_cli.settle.dispute import Basis, Dispute
from scopa_cli.transcript.jottings.answers import deal_number_in
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.replies import SKIP, plain_reply

# How far past the target a score is offered, where a match can go on there.
_OVERTIME = 20


class WhichDeal(Topic[Dispute]):
    wording = templates(
        ("Which of the {deals} deals is this?", "Type its number. The last is {deals}.")
    )

    def offer(self, voice: Voice) -> Offer:
        return (), FigureSlots(("",), (Bounds(1, self.case.rules.deals or 1),))

    def answered(self, text: str) -> Case:
        self.case = replace(self.case, deal_number=None)
        return super().answered(text)

    def hear(self, text: str) -> Case:
        if number := deal_number_in(text, self.case.rules.deals or 1):
            return replace(self.case, deal_number=number)
        raise NotUnderstood


class ScoreBefore(FigureEach[Dispute]):
    wording = templates(
        (
            "What was the score before this deal ({sides})?",
            "Type a figure for each side, as in: {figures} or {named}. For a first deal, type 0.",
        )
    )
    usual_figures = (9, 8)

    def offer(self, voice: Voice) -> Offer:
        level = () if self.matter.asks_level else (Choice("tie", voice.say("level")),)
        return level, FigureSlots(self.labels, (Bounds(0, self._most),) * len(self.labels))

    @property
    def _most(self) -> int:
        """At the target, sides play on if they are level, or lack the lead that is needed."""
        rules = self.case.rules
        if rules.deals or not rules.target or (self.matter.asks_level and not rules.has_draws):
            return MOST_POINTS
        may_go_on = rules.may_go_on_unlevel(len(self.labels))
        return rules.target + _OVERTIME if may_go_on else rules.target - 1

    def take(self, figures: Points) -> Case:
        return self.case.starting_from(figures)


class WhatIsLeft(Topic[Dispute]):
    wording = templates(("What do you still have: a pile, or the counts?", "Type 1 or 2."))
    labels = (either("a pile", "go through a pile"), either("counts", "the players' counts"))

    def offer(self, voice: Voice) -> Offer:
        return numbered(map(voice.say, self.labels)), None

    def hear(self, text: str) -> Case:
        bases: dict[Basis, set[str]] = {
            "pile": {"1", *words_of("piles", "a pile")},
            "counts": {"2", *words_of("counts", "the counts")},
        }
        chosen = [basis for basis in bases if bases[basis] & set(plain_reply(text).split())]
        if len(chosen) != 1:
            raise NotUnderstood
        return replace(self.case, basis=chosen[0])


class GoOn(Topic[Dispute]):
    wording = templates(
        (
            "That settles it: the win goes to {winner}. Go on, for the exact score?",
            "Type yes or no.",
        )
    )

    def values(self, voice: Voice) -> dict[str, object]:
        return {"winner": self.case.seating.sides[self.before.report.standing.winner or 0]}

    def offer(self, voice: Voice) -> Offer:
        return words(("yes", "no"), voice), None

    def hear(self, text: str) -> Case:
        return replace(self.case, goes_on=says_yes(text))


class TheirScore(FigureEach[Dispute]):
    wording = templates(
        (
            either(
                "What did the players score for this deal ({sides})? Enter skips this.",
                "What did the players score for this deal ({sides})?",
            ),
            "Type a figure for each side, as in: {figures} or {named}.",
        )
    )
    passed_by = "skip"
    usual_figures = (3, 1)

    def offer(self, voice: Voice) -> Offer:
        rules = self.case.rules
        most = most_points(rules, len(self.case.sides)) + rules.most_scope
        return (), FigureSlots(self.labels, (Bounds(0, most),) * len(self.labels))

    def hear(self, text: str) -> Case:
        return self.case if plain_reply(text) in SKIP else super().hear(text)

    def take(self, figures: Points) -> Case:
        return replace(self.case, scored=figures)
