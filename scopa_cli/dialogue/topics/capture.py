"""The questions about one capture. A reply of only words that are passed over tells nothing."""

from dataclasses import replace

from scopa_cli.dialogue.offers import pick, what_it_took, words
from scopa_cli.dialogue.questions import Offer
from scopa_cli.dialogue.topics.topic import NotUnderstood, Topic, says_yes
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import WHOLE_PACK
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.settle.capture import Capture
from scopa_cli.settle.case import Case
from scopa_cli.transcript.notation.positions import says_empty, whole_play
from scopa_cli.transcript.notation.tokens import bare_value


class _OfCards(Topic[Capture]):
    def is_plain_answer(self, text: str) -> bool:
        # Here Q is the queen, and does not quit.
        return bare_value(text) is not None


class OnTheTable(_OfCards):
    wording = templates(
        (
            "Which cards lay on the table?",
            "Type their values, as in: 3 4 7. The suits do not matter.",
        )
    )

    def offer(self, voice: Voice) -> Offer:
        # One card must be left to play.
        cards = pick(WHOLE_PACK, voice.faces, Bounds(1, WHOLE_PACK.bit_count() - 1))
        return words(["nothing"], voice), cards

    def hear(self, text: str) -> Case:
        case = replace(self.case, table=text, pack=self.case.spelling.pack).checked()
        if not (case.position.table or says_empty(text)):
            raise NotUnderstood
        return case


class CardPlayed(_OfCards):
    wording = templates(
        (
            "Which card was played?",
            "Type its value, as in: 7. Or tell the whole play: 7 takes 3 and 4.",
        )
    )

    def offer(self, voice: Voice) -> Offer:
        return (), pick(WHOLE_PACK & ~self.case.position.table, voice.faces, Bounds(1, 1))

    def hear(self, text: str) -> Case:
        case = replace(self.case, play=text).checked()
        if case.position.move is None:
            raise NotUnderstood
        return case


class CardsTaken(_OfCards):
    wording = templates(
        (
            either("What did the {card} take?", "What did it take?"),
            'Type the cards, as in: 3 4. If it stayed on the table, type "nothing".',
        )
    )

    def values(self, voice: Voice) -> dict[str, object]:
        move = self.case.position.move
        return {"card": move and voice.card(move.card)}

    def offer(self, voice: Voice) -> Offer:
        table, move, *_ = self.case.position
        return what_it_took(table, move, self.case.rules, voice)

    def hear(self, text: str) -> Case:
        case = replace(self.case, play=whole_play(self.case.play, text)).checked()
        if not case.position.is_whole:
            raise NotUnderstood
        return case


class WasLast(Topic[Capture]):
    wording = templates(("Was that the very last play of the deal?", "Type yes or no."))

    def offer(self, voice: Voice) -> Offer:
        return words(("no", "yes"), voice), None

    def hear(self, text: str) -> Case:
        return replace(self.case, was_last=says_yes(text))
