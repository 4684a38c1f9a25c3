"""A game at a prompt: asks for what is due, obeys the commands, and saves after every change."""

from collections.abc import Callable
from contextlib import suppress

from scopa_cli.dialogue.game import points
from scopa_cli.dialogue.game.commands import TypedCommand, command_in, edit_meant
from scopa_cli.dialogue.game.spot import Editing, Spot
from scopa_cli.dialogue.game.table import EDITS, USAGES, edit_due, fits
from scopa_cli.dialogue.offers import words
from scopa_cli.dialogue.questions import Choice, Question
from scopa_cli.dialogue.steps import Dialogue, Ended, Refusal, Save, Step, primed, show, show_apart
from scopa_cli.dialogue.topics import topic_of
from scopa_cli.findings import Unreadable
from scopa_cli.record.edits import Edit, edited, last_entry_undone
from scopa_cli.record.game import Game
from scopa_cli.record.history import History
from scopa_cli.record.splice import CannotSplice
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Heading, Item, Paragraph
from scopa_cli.render.scoring.settings import rules_assumed
from scopa_cli.render.settling import keeping
from scopa_cli.render.views import recording
from scopa_cli.settle.case import Matter
from scopa_cli.settle.case_file import sealed
from scopa_cli.transcript.jottings.answers import target_in
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.replies import DONT_KNOW, NO, PLAY_ON, YES, plain_reply

_OTHER_USAGES = templates(
    (
        ("list", "show the deal's plays, numbered"),
        ("list 1", "go back to deal 1, to list and mend it"),
        ("undo, undo 4", "take back the last entry, or the last four"),
        ("redo", "bring back what was just undone"),
        ("quit", "stop; everything is saved"),
    )
)
_NEXT_PLAY = ("play", "unseen")


def record(game: Game, write: Callable[[Transcript], bytes], voice: Voice) -> Dialogue[Game]:
    """Until the match is over or the answers end. `write` gives the bytes to save."""
    sitting = _Sitting(game, write, voice, by_plays=True)
    voice = sitting.voice
    yield show([*recording.instructions(game, voice), *recording.position(game, voice)])
    return (yield from sitting.to_the_end())


def keep_score(game: Game, voice: Voice, *, is_resumed: bool = False) -> Dialogue[Game | None]:
    """It gives None if a new game is taken back, to the questions that opened it."""
    sitting = _Sitting(game, lambda kept: sealed(kept, is_kept_score=True), voice, by_plays=False)
    if is_resumed:
        yield show([Paragraph(keeping.greeting(voice)), *keeping.resumption(game, sitting.voice)])
    else:
        sitting.can_be_taken_back = True
        yield Save(sitting.write(game.finished))
        yield show([Paragraph(keeping.how_to_keep(voice))])
    yield from sitting.show_sheet(None)
    try:
        game = yield from sitting.to_the_end()
    except _TakenBack:
        return None
    yield show_apart(keeping.match_ruling(game, sitting.voice))
    return game


class _TakenBack(Exception):
    pass


class _Sitting:
    def __init__(
        self, game: Game, write: Callable[[Transcript], bytes], voice: Voice, *, by_plays: bool
    ) -> None:
        self.game, self.write, self.own_voice, self.by_plays = game, write, voice, by_plays
        # Games that have never been audited. Hundreds of audits would slow the garbage collector.
        self.history = History(Game(game.transcript))
        # The deal that is listed and mended, if it is not the last.
        self.viewed: int | None = None
        # The deal that has its heading, and the one that is played though the match may be over.
        self.headed: int | None = None
        self.played_on: int | None = None
        self.can_be_taken_back = False

    @property
    def voice(self) -> Voice:
        return self.own_voice.under(self.game.transcript.rules).about(self.game.transcript.pack)

    @property
    def in_view(self) -> int:
        return self.game.next_deal - 1 if self.viewed is None else self.viewed

    def to_the_end(self) -> Dialogue[Game]:
        with suppress(Ended):
            while True:
                try:
                    yield from self._one_entry()
                except Unreadable as error:
                    for finding in error.findings:
                        yield Refusal(message(finding, self.voice))
                except CannotSplice:
                    yield Refusal(
                        self.voice.say("That cannot be written into the file, which is as it was.")
                    )
        return self.game

    def _one_entry(self) -> Dialogue[None]:
        game, due = self.game, edit_due(self.game, by_plays=self.by_plays)
        may_be_over = not (game.report.standing.is_certain or self.played_on == game.next_deal)
        if due is None:
            yield from self._finish()
        elif due.edit == "tally" and may_be_over:
            yield from self._play_on()
        else:
            yield from self._head(due.deal) if due.edit == "tally" else ()
            yield from self._make(due, is_due=True)

    def _finish(self) -> Dialogue[None]:
        voice = self.voice
        if self.by_plays:
            template = "Press Enter to finish, or type undo:"
            refused = Refusal(voice.say("The match is over, so that is not written down."))
        else:
            template = 'Press Enter to finish, or type "fix" and the number of a deal:'
            example = voice.say('The match is over. To correct the first deal, type "fix 1".')
            refused = Refusal(voice.say("That answer is not clear."), example)
        finish = (Choice("", voice.say("finish")),)
        text = yield from self._reply(
            Question(voice.say(template), finish, example=refused.example)
        )
        if isinstance(text, TypedCommand):
            yield from self._obey(text)
        elif not text or (not self.by_plays and plain_reply(text) in DONT_KNOW + YES):
            raise Ended
        else:
            yield refused

    def _play_on(self) -> Dialogue[None]:
        voice = self.voice
        prompt = voice.say('The match may be over. Play on? ("fix" fills in what is missing.)')
        example = voice.say('Type yes or no, or "fix" and the number of a deal.')
        text = yield from self._reply(
            Question(prompt, words(("yes", "no"), voice), example=example)
        )
        if isinstance(text, TypedCommand):
            yield from self._obey(text)
        elif plain_reply(text) in YES + PLAY_ON:
            self.played_on = self.game.next_deal
        elif plain_reply(text) in NO + DONT_KNOW:
            raise Ended
        else:
            yield Refusal(voice.say("That answer is not clear."), example)

    def _reply(self, question: Question) -> Dialogue[str | TypedCommand]:
        """Help is given on the spot, and the question asked again."""
        offered = ["undo"] * bool(self.history.past or self.can_be_taken_back) + ["redo"] * bool(
            self.history.undone
        )
        question = question._replace(
            commands=words([*offered, "rules", "help", "quit"], self.voice)
        )
        while (command := self._command_in(text := (yield question), question)) == ("help", ""):
            yield show(
                keeping.how_to_answer(question.example, self.voice) if question.example else ()
            )
            yield show([recording.command_list([*USAGES, *_OTHER_USAGES], self.voice)])
        if command and command.verb == "quit":
            raise Ended
        return command or text

    def _command_in(self, text: str, question: Question) -> TypedCommand | None:
        seating, pending = self.game.transcript.seating, self.game.kept(self.game.next_deal)
        if question.takes_a_name and topic_of(pending, Matter("holder", "cards")).is_plain_answer(
            text
        ):
            return None
        if self.by_plays:
            return TypedCommand("help", "") if text == "?" else command_in(text, seating.players)
        if means(text, "end", "all done"):
            return TypedCommand("quit", "")
        if target_in(plain_reply(text), seating):
            return TypedCommand("the rules", text)
        command = command_in(text, seating.players)
        # `points` and `total` are words of many an answer.
        is_an_answer = (
            command and command.verb in ("score", "totals") and not command.rest[:1].isdigit()
        )
        return None if is_an_answer else command

    def _make(self, spot: Spot, typed: str = "", *, is_due: bool = False) -> Dialogue[None]:
        asking = EDITS[spot.edit].ask(Editing(self.game, spot, self.voice))
        yield from self._hold(primed(asking, typed) if typed else asking, spot, is_due=is_due)

    def _hold(self, asking: Dialogue[Edit | None], spot: Spot, *, is_due: bool) -> Dialogue[None]:
        """A command at any of an edit's questions gives the edit up. There, undo does no more."""
        answers: list[str] = []
        try:
            step = next(asking)
            while True:
                reply = yield from self._reply(step) if isinstance(step, Question) else _told(step)
                is_first = is_due and not answers
                if isinstance(step, Question) and is_first and spot.edit != "tally":
                    if reply == "":
                        return
                    if spot.edit == "play" and isinstance(reply, str) and means(reply, "unknown"):
                        return (yield from self._make(spot._replace(edit="unseen")))
                if isinstance(reply, TypedCommand):
                    break
                answers += [reply] if isinstance(step, Question) else []
                step = asking.send(reply)
        except StopIteration as end:
            return (yield from self._apply(end.value, spot)) if end.value else None
        except Ended:
            yield from self._give_up(spot)
            raise
        yield from self._give_up(spot)
        before = self.game
        if is_first or spot.edit == "tally" or reply.verb != "undo":
            # A challenge may suggest a mend, which is of the deal being played.
            self.viewed = None if answers and spot.edit == "play" else self.viewed
            yield from self._obey(reply)
        if spot.edit == "play" and answers and reply.verb == "fix" and self.game is not before:
            yield from self._make(spot, answers[0])

    def _give_up(self, spot: Spot) -> Dialogue[None]:
        if spot.edit == "correction":
            template = "deal {deal} stands as it was, since its correction was not finished"
            yield show([Item(self.voice.say(template, deal=spot.deal + 1), "  ")])

    def _obey(self, command: TypedCommand) -> Dialogue[None]:
        if command.verb in ("undo", "redo"):
            yield from self._go_back(command)
        elif command.verb == "list":
            yield from self._list(command)
        elif command.verb in ("record", "tally"):
            self.by_plays = command.verb == "record"
        else:
            spot, typed = edit_meant(command, self.game, self.in_view, by_plays=self.by_plays)
            if not fits(self.game, spot):
                yield Refusal(self._why_not(spot))
                return
            yield from self._head(spot.deal) if spot.edit == "correction" else ()
            yield from self._make(spot, typed)

    def _why_not(self, spot: Spot) -> str:
        voice, deal = self.voice, self.game.mendable(spot.deal)
        if spot.edit in ("score", "totals", "adjust"):
            return voice.say("That can be written once a deal has been played.")
        if spot.edit == "correction" and self.game.has_cards(spot.deal):
            return voice.say(
                'That deal has plays. Type "list {deal}" to mend them.', deal=spot.deal + 1
            )
        if spot.edit in ("correction", "deal", "result"):
            return voice.say('No such deal is on the sheet. "undo" takes back the last answer.')
        if deal is None:
            return voice.say("There is no deal with plays to list or mend.")
        template = (
            'Type it as in "fix 10 3d", "insert 10 5c" or "delete 10". The last play is number '
            "{number}."
        )
        return voice.say(template, number=len(deal.plays))

    def _go_back(self, command: TypedCommand) -> Dialogue[None]:
        count, rest = command.numbered()
        if rest or count == 0:
            yield Refusal(self.voice.say('Type "undo", or with a number, "undo 4".'))
            return
        first = self.game
        for _ in range(count or 1):
            before, history = self.game, self.history
            earlier = None if history.past else last_entry_undone(before)
            moved = history.undo(earlier) if command.verb == "undo" else history.redo()
            if moved is None and command.verb == "undo" and self.can_be_taken_back:
                raise _TakenBack
            if moved is None:
                yield Refusal(self.voice.say("There is nothing that can be taken back."))
                break
            yield from self._move_to(moved)
            if self.by_plays:
                yield show(
                    [
                        recording.step_back(
                            before.transcript, self.game.transcript, command.verb, self.voice
                        )
                    ]
                )
        if self.game.finished.deals[-1:] != first.finished.deals[-1:]:
            self.viewed = None
        yield from self._show_how_it_stands(first)

    def _list(self, command: TypedCommand) -> Dialogue[None]:
        """`list` shows the last deal, and `list 1` or `list deal 1` goes back to the first."""
        (number, rest), last, voice = command.numbered(), self.game.next_deal, self.voice
        self.viewed = None
        if last and (rest or number == 0 or (number or 0) > last):
            template = (
                'Type "list", or "list 1" for an earlier deal. The last deal is number {number}.'
            )
            yield Refusal(voice.say(template, number=last))
        elif self.game.mendable((number or last) - 1):
            self.viewed = number - 1 if number and number < last else None
            self.by_plays = True
            yield show(recording.play_list(self.game, self.in_view, voice))
        elif number and last:
            yield Refusal(voice.say("Deal {deal} has no plays that can be listed.", deal=number))
        else:
            yield Refusal(voice.say("There is no deal with plays to list or mend."))

    def _move_to(self, history: History[Game]) -> Dialogue[None]:
        """Nothing changes if it cannot be written."""
        game = Game(history.now.transcript, history.now.telling)
        if game.finished != self.game.finished:
            yield Save(self.write(game.finished))
        self.history, self.game = history, game

    def _apply(self, edit: Edit, spot: Spot) -> Dialogue[None]:
        before, news = self.game, EDITS[spot.edit].news
        yield from self._move_to(self.history.then(edited(before, edit)))
        game, voice = self.game, self.voice
        self.viewed = self.viewed if news else None
        if spot.edit in _NEXT_PLAY:
            yield show([recording.play_made(game, voice)])
        if news:
            yield show(news(before, game, spot.deal, voice))
        if news is recording.changes and self.viewed is not None:
            yield show_apart(recording.consequences(before.report, game, spot.deal, voice))
        if spot.edit == "rules":
            yield show([Item(rules_assumed(game.transcript.rules, voice), "  ")])
        if news in (None, recording.changes) or not self.by_plays:
            yield from self._show_how_it_stands(before)
        if spot.edit == "rules":
            yield from self._ask_what_is_open(before)

    def _ask_what_is_open(self, before: Game) -> Dialogue[None]:
        """New rules may need more answers about a deal that is on the sheet."""
        for index in self.game.deals_in_doubt_since(before):
            told = before.kept(index).under(self.game.transcript.rules)
            if told.next_matter():
                spot = Spot("correction", index)
                yield from self._head(index)
                asking = points.told_again(told, Editing(self.game, spot, self.voice))
                yield from self._hold(asking, spot, is_due=False)

    def _show_how_it_stands(self, before: Game) -> Dialogue[None]:
        game = self.game
        if not (game.has_cards(game.next_deal - 1) and self.by_plays):
            yield from self.show_sheet(before)
        elif self.viewed is None and game.transcript != before.transcript:
            yield show(recording.position(game, self.voice))

    def show_sheet(self, before: Game | None) -> Dialogue[None]:
        game = self.game.finished
        if (before is None or before.finished != game) and (game.deals or any(game.start)):
            yield show_apart(keeping.sheet_news(before, self.game, self.voice))
            self.headed = None

    def _head(self, index: int) -> Dialogue[None]:
        """A heading, where the questions turn to another deal."""
        if index != self.headed:
            is_next = index == self.game.next_deal
            title = (
                self.voice.say("Deal {deal}", deal=index + 1)
                if is_next
                else self.voice.say("Back to deal {deal}", deal=index + 1)
            )
            yield show_apart([Heading(title, 3)])
        self.headed = index


def _told(step: Step) -> Dialogue[str]:
    return (yield step)
