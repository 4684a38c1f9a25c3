"""The score of a match, kept deal by deal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scopa_cli.audit.budget import Budget
from scopa_cli.audit.game import audit
from scopa_cli.audit.report import Report
from scopa_cli.engine.categories import categories_of
from scopa_cli.engine.rules import Rules
from scopa_cli.settle.case import Case, Matter, NotUnderstood
from scopa_cli.settle.kept_deal import KeptDeal
from scopa_cli.settle.replies import figure_for_each
from scopa_cli.transcript.model import Deal, ReadGame, Transcript
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.transcript.notation.lexicon import meaning_among, means, words_of
from scopa_cli.transcript.notation.replies import DONT_KNOW, NO, PLAY_ON, YES, key_in, plain_reply

# Beside its points, what can be corrected of a deal: all of it, or its being there.
WHOLE_DEAL, DELETE = "whole deal", "delete"
# Several deals that are left open can be filled in so many ways that listing them would keep the
# table waiting. Beyond these steps the audit goes by bounds, which never name a wrong winner.
_STEPS = 10_000
_BETWEEN_DEALS = ("correction", "play-on", "finish")
# Browsers hold transcripts with this key, so it must not change.
_UNFINISHED = (("x-scopa-web", "unfinished"),)


class NoSuchDeal(Exception):
    pass


@dataclass(frozen=True, kw_only=True)
class Scorebook(Case):
    """`report` is of the finished deals, and `pending` is the next, as far as it has been told.

    A deal in `corrections` stays on the sheet as it was until it has been told again.
    `picked` is the number of a deal that is to be corrected, before it is known in what.
    """

    report: Report
    pending: KeptDeal
    corrections: tuple[KeptDeal, ...] = ()
    picked: int | None = None
    plays_on: bool = False
    is_closed: bool = False

    @classmethod
    def of(cls, game: Transcript, spelling: Spelling) -> "Scorebook":
        """A new match, or one that goes on from its finished deals."""
        pending = KeptDeal(
            rules=game.rules, seating=game.seating, spelling=spelling, number=len(game.deals) + 1
        )
        return cls(
            rules=game.rules,
            seating=game.seating,
            spelling=spelling,
            report=_audited(game),
            pending=pending,
        )

    @classmethod
    def as_far_as_told(cls, game: Transcript, spelling: Spelling) -> "Scorebook":
        """The match that `with_pending` gave."""
        if not game.deals or game.deals[-1].extras != _UNFINISHED:
            return cls.of(game, spelling)
        *finished, last = game.deals
        book = cls.of(game._replace(deals=tuple(finished)), spelling)
        return replace(book, pending=book._kept(len(game.deals), last._replace(extras=())))

    @property
    def with_pending(self) -> Transcript:
        """The transcript, and after it what has been told of the next deal."""
        game = self.transcript
        if self.pending.deal == Deal():
            return game
        return game._replace(
            deals=(*game.deals, self.pending.evidence._replace(extras=_UNFINISHED))
        )

    @property
    def is_between_deals(self) -> bool:
        """Whether the transcript holds all that has been told."""
        is_untold = self.pending == self._kept(self.pending.number, Deal())
        is_waiting = self.corrections or self.picked or self.plays_on or self.is_closed
        return is_untold and not is_waiting

    @property
    def transcript(self) -> Transcript:
        return self.report.game

    @property
    def is_of_match(self) -> bool:
        return True

    @property
    def being_told(self) -> KeptDeal:
        return self.corrections[0] if self.corrections else self.pending

    @property
    def deal_asked_about(self) -> KeptDeal | None:
        matter = self.next_matter()
        return self.being_told if matter and matter.topic not in _BETWEEN_DEALS else None

    @property
    def numbers(self) -> range:
        """Those of the finished deals."""
        return range(1, len(self.transcript.deals) + 1)

    def deal_numbered(self, number: int) -> KeptDeal:
        unfinished = (deal for deal in (*self.corrections, self.pending) if deal.number == number)
        return next(unfinished, None) or self.finished(number)

    @property
    def correctable(self) -> list[str]:
        return [*categories_of(self.rules), "scope", WHOLE_DEAL, DELETE]

    def finished(self, number: int) -> KeptDeal:
        deal = self.transcript.deals[number - 1]
        return self._kept(number, deal).as_finished()

    def is_plain_answer(self, matter: Matter, text: str) -> bool:
        return self.being_told.is_plain_answer(matter, text)

    def answered(self, matter: Matter, text: str) -> Case:
        """Raises NoSuchDeal too. Each deal keeps track of what it was asked."""
        word, _, rest = " ".join(text.split()).partition(" ")
        verb = meaning_among(word, ("fix", DELETE, "start"))
        if verb is None or self.is_plain_answer(matter, text):
            return self._taking(matter, text)
        return self._from_start(rest) if verb == "start" else self._picking(verb, rest.split())

    def under(self, rules: Rules) -> Case:
        """What the new rules leave open in a finished deal is asked straight away."""
        written = enumerate(self.transcript.deals, 1)
        deals = [self._kept(number, deal).refitted(rules).deal for number, deal in written]
        book = replace(self, rules=rules, pending=self.pending.under(rules))._with_deals(deals)
        doubtful = (
            self.finished(n).under(rules) for n in self.numbers if book._may_differ(self, n)
        )
        to_tell = {deal.number: deal for deal in doubtful if deal.next_matter()}
        to_tell |= {deal.number: deal.under(rules) for deal in self.corrections}
        return replace(book, corrections=(*to_tell.values(),))._filed()

    def _may_differ(self, before: "Scorebook", number: int) -> bool:
        """Whether a deal may need more answers now. Auditing every deal alone would be a wait."""
        was, now = (book.report.deals[number - 1].scored for book in (before, self))
        is_new_napoleone = self.rules.all_coins_win and not before.rules.all_coins_win
        return (
            is_new_napoleone
            or now.impossible
            or now.disputed
            or now.open_categories != was.open_categories
        )

    def _matters(self) -> Iterator[Matter]:
        standing = self.report.standing
        if self.is_closed:
            return
        if self.picked:
            yield Matter("correction")
        elif not self.corrections and standing.is_over:
            yield Matter("finish")
        elif not self.corrections and not standing.is_certain and not self.plays_on:
            yield Matter("play-on")
        elif matter := self.being_told.next_matter():
            yield matter

    def _taking(self, matter: Matter, text: str) -> Case:
        reply = plain_reply(text)
        if reply in words_of("end", "all done") and not self.is_plain_answer(matter, text):
            return replace(self, is_closed=True)
        match matter.topic:
            case "correction" if reply in DONT_KNOW:
                return replace(self, picked=None)
            case "correction":
                return self._correcting(text)
            case "play-on" if reply in YES + PLAY_ON:
                return replace(self, plays_on=True)
            case "play-on" if reply in NO + DONT_KNOW:
                return replace(self, is_closed=True)
            case "finish" if reply in DONT_KNOW + YES:
                return replace(self, is_closed=True)
            case "play-on" | "finish":
                raise NotUnderstood
        told = self.being_told.answered(matter, text)
        book = replace(self, spelling=told.spelling)
        if self.corrections:
            return replace(book, corrections=(told, *self.corrections[1:]))._filed()
        return replace(book, pending=told)._filed()

    def _filed(self) -> "Scorebook":
        """With every deal that has been told to its end put on the sheet."""
        deals, book = list(self.transcript.deals), self
        while book.corrections and not book.corrections[0].next_matter():
            deals[book.corrections[0].number - 1] = book.corrections[0].as_written
            book = replace(book, corrections=book.corrections[1:])
        if not book.pending.next_matter():
            deals.append(book.pending.as_written)
            book = replace(book, pending=book._kept(len(deals) + 1, Deal()), plays_on=False)
        return book if book is self else book._with_deals(deals)

    def _picking(self, verb: str, words: Sequence[str]) -> Case:
        """Of `fix`, `fix 2`, `fix deal 2 primiera` or `delete 2`."""
        words = [word for word in words if not means(word, "deal")]
        number = key_in(words[0]) if words else None
        part = " ".join(words if number is None else words[1:])
        book = replace(self, picked=len(self.numbers) if number is None else number)
        if book.picked not in self.numbers:
            raise NoSuchDeal
        return book._correcting(part or DELETE) if part or verb == DELETE else book

    def _correcting(self, text: str) -> "Scorebook":
        number, part = self.picked or 0, self._part_in(text)
        others = tuple(deal for deal in self.corrections if deal.number != number)
        book = replace(self, picked=None, corrections=others)
        if part == DELETE:
            return book._without_deal(number)
        deal = self.finished(number)
        again = deal.afresh() if part == WHOLE_DEAL else deal.reopened(part)
        return replace(book, corrections=(again, *others))

    def _part_in(self, text: str) -> str:
        key, parts = key_in(text), self.correctable
        part = parts[key - 1] if key and key <= len(parts) else meaning_among(text, parts)
        if part is None:
            raise NotUnderstood
        return part

    def _without_deal(self, number: int) -> "Scorebook":
        def moved_up(deal: KeptDeal) -> KeptDeal:
            return replace(deal, number=deal.number - 1) if deal.number > number else deal

        deals = self.transcript.deals
        book = replace(
            self, pending=moved_up(self.pending), corrections=(*map(moved_up, self.corrections),)
        )
        return book._with_deals([*deals[: number - 1], *deals[number:]])

    def _from_start(self, text: str) -> "Scorebook":
        """For a match that was under way before its score was kept here."""
        start = figure_for_each(text, Matter("start"), self.seating)
        return replace(self, report=_audited(self.game(*self.transcript.deals, start=start)))

    def _with_deals(self, deals: Sequence[Deal]) -> "Scorebook":
        return replace(self, report=_audited(self.game(*deals, start=self.transcript.start)))

    def _kept(self, number: int, deal: Deal) -> KeptDeal:
        return KeptDeal(
            rules=self.rules, seating=self.seating, spelling=self.spelling, number=number, deal=deal
        )


def _audited(game: Transcript) -> Report:
    return audit(ReadGame.built(game), Budget(_STEPS))
