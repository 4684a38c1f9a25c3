"""The questions of an argument about the primiera alone."""

from dataclasses import replace

from scopa_cli.dialogue.offers import pick, words
from scopa_cli.dialogue.questions import Choice, Offer, Pick, Spread
from scopa_cli.dialogue.topics.topic import Topic
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import OF_SUIT, OF_VALUE, union_of
from scopa_cli.engine.categories import primiera_of
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.questions import side_names
from scopa_cli.settle.case import Case
from scopa_cli.settle.primiera import Primiera
from scopa_cli.transcript.notation.arguments import split_name
from scopa_cli.transcript.notation.primiera_sides import split_sides
from scopa_cli.transcript.notation.replies import DONT_KNOW, NO, NOBODY, NONE, YES, plain_reply


class BestOfEachSuit(Topic[Primiera]):
    wording = templates(
        (
            either(
                "{side}: what is the best card of each suit?",
                "{side}: what is the best card of each suit? Leave out a suit that is missing.",
            ),
            "Type their values, as in: 7 7 6 1. A 7 is best, then 6, ace, 5, 4, 3, 2 and the "
            "courts. If you are not sure, type the whole pile with its suits, as in: {cards}.",
        )
    )
    by_ranks = templates(
        (
            "{side}: which cards of these values were taken: {ranks}?",
            'Type them all, as in: 7 7. If there were none, type "none".',
        )
    )

    @property
    def templates(self) -> tuple[str, str]:
        return self.by_ranks if primiera_of(self.case.rules).ranks else self.wording

    def values(self, voice: Voice) -> dict[str, object]:
        side = side_names((), self.matter.side + 1, voice)[-1]
        ranks = ", ".join(map(str, primiera_of(self.case.rules).ranks))
        return super().values(voice) | {"side": side, "ranks": ranks}

    def offer(self, voice: Voice) -> Offer:
        unlisted = self.case.unlisted
        if ranks := primiera_of(self.case.rules).ranks:
            counted = union_of(OF_VALUE[rank] for rank in ranks)
            return words(["none"], voice), pick(unlisted & counted, voice.faces, Bounds(1))
        spreads = (Spread.of(unlisted & suit, voice.faces, Bounds(0, 1)) for suit in OF_SUIT)
        return (Choice("none", voice.say("no cards at all")),), Pick(tuple(spreads))

    def answered(self, text: str) -> Case:
        case = self.case
        if plain_reply(text) in DONT_KNOW:
            return replace(case, told=(*case.told, None), names=(*case.names, None))
        return self.hear(text)

    def hear(self, text: str) -> Case:
        case, is_empty = self.case, plain_reply(text) in (*NONE, "0")
        sides = [(None, "")] if is_empty else [*map(split_name, split_sides([text]))]
        names, cards = zip(*sides, strict=True)
        told = replace(case, told=case.told + cards, names=case.names + names)
        return replace(told, pack=case.pack or case.spelling.pack).checked()


class FurtherSide(Topic[Primiera]):
    wording = templates(
        (
            either(
                "Is there a further side? Type its cards, or press Enter.",
                "Is there a further side?",
            ),
            "Type their values, as in: 7 7 6 1. If there is no further side, press Enter.",
        )
    )
    passed_by = None

    def offer(self, voice: Voice) -> Offer:
        return words(("no", "yes"), voice), None

    def hear(self, text: str) -> Case:
        best = self.matter._replace(topic="best")
        if plain_reply(text) in YES:
            return self.followed_by(best)
        is_all = plain_reply(text) in NO + NONE + NOBODY
        return self.case if is_all else BestOfEachSuit(self.case, best).hear(text)
