"""What the argument is, and for a match, who plays it and to what."""

import re
from dataclasses import replace

from scopa_cli.dialogue.offers import names_under
from scopa_cli.dialogue.questions import Choice, FigureSlots, Offer, numbered
from scopa_cli.dialogue.topics.figures import MOST_POINTS
from scopa_cli.dialogue.topics.topic import NotUnderstood, Topic
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.rules import CHOICES
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.settle.case import Case
from scopa_cli.settle.opening import ARGUMENTS, Opening
from scopa_cli.transcript.jottings.answers import target_in
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.replies import DONT_KNOW, key_in, plain_reply
from scopa_cli.transcript.notation.spelling import any_of
from scopa_cli.transcript.tree.names import seating_from


class _OfTheOpening(Topic[Opening]):
    passed_by = None

    def answered(self, text: str) -> Case:
        return self.case.onward() if plain_reply(text) in DONT_KNOW else self.hear(text)


class WhichArgument(_OfTheOpening):
    wording = templates(("What is the argument?", "Type 1, 2, 3 or 4."))
    labels = templates(
        (
            "who won the deal, or the match",
            "whether a capture was allowed",
            "the primiera",
            "no argument: just keep score",
        )
    )

    def offer(self, voice: Voice) -> Offer:
        return numbered(map(voice.say, self.labels)), None

    def answered(self, text: str) -> Case:
        return self.hear(text)

    def hear(self, text: str) -> Case:
        """By its number, or by a word for it in a sentence."""
        key, reply = key_in(text), plain_reply(text)
        for argument in ("capture", "primiera", "score", "winner"):
            is_named = re.search(rf"\b(?:{any_of(words_of(f'argument {argument}'))})\b", reply)
            if is_named or key == ARGUMENTS.index(argument) + 1:
                return replace(self.case, argument=argument).onward()
        raise NotUnderstood


class WhoPlays(_OfTheOpening):
    wording = templates(
        (
            either("Who is playing? Enter skips this.", "Who is playing?"),
            "Type the names, as in: Anna, Bruno. For pairs: Anna & Carla vs Bruno & Dario.",
        )
    )

    def offer(self, voice: Voice) -> Offer:
        return (Choice("", voice.say("no names")),), names_under(self.case.rules)

    def hear(self, text: str) -> Case:
        return replace(self.case, seating=seating_from(text, self.case.rules)).onward()


class Target(_OfTheOpening):
    wording = templates(
        (
            either(
                "What does the match go to: 11, 16, 21 or another number? Enter is 11.",
                "What does the match go to?",
            ),
            "Type the number of points that wins the match.",
        )
    )

    def offer(self, voice: Voice) -> Offer:
        usual = tuple(Choice(str(target), str(target)) for target in CHOICES["target"])
        return usual, FigureSlots(("",), (Bounds(1, MOST_POINTS),))

    def hear(self, text: str) -> Case:
        if target := target_in(text, self.case.seating, is_asked=True):
            return self.case.with_target(target)
        raise NotUnderstood
