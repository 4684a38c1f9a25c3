"""The dialogue of `scopa record`: asks for each entry, and saves it."""

from contextlib import suppress
from pathlib import Path

from scopa_cli.cli.console import Console, Problem
from scopa_cli.cli.saving import contents_of, save_atomically
from scopa_cli.findings import Unreadable
from scopa_cli.record.session import Session
from scopa_cli.record.splice import CannotSplice
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Item
from scopa_cli.render.views import recording
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.replies import KEEP, NO, UNDO, YES


class Scorer:
    """`saved` is what the file held when it was last read or written."""

    def __init__(self, session: Session, file: Path, saved: bytes | None, voice: Voice) -> None:
        self.session, self.file, self.saved, self.voice = session, file, saved, voice
        self.pack = voice.pack or "italian"
        self.out = Console()

    def run(self) -> None:
        self.save()
        try:
            self.converse()
        finally:
            self.save()

    def converse(self) -> None:
        self.out.show(
            [recording.instructions(self.voice), *recording.position(self.session, self.voice)]
        )
        while True:
            text = self.out.ask(recording.prompt(self.session, self.voice))
            if self.session.stage == "over" and text.lower() not in UNDO:
                return
            before = self.session.draft
            try:
                self.take(text)
            except Unreadable as error:
                self.out.show(Item(message(f, self.voice), "  ", "error") for f in error.findings)
            except CannotSplice:
                raise Problem(f"that cannot be added to {self.file}, which is as it was.") from None
            if self.session.draft is not before:
                self.try_to_save()
                self.out.show(recording.position(self.session, self.voice))

    def take(self, text: str) -> None:
        if text.lower() in UNDO:
            if not self.session.undo():
                self.out.say(self.voice.say("There is nothing that can be taken back."))
        elif not text or (text.lower() in KEEP and self.session.keep_thrown_in()):
            return
        elif self.session.stage == "table":
            self.session.start_deal(text, self.pack)
        else:
            self.take_play(text)

    def take_play(self, text: str) -> None:
        seat, moves = self.session.read_entry(text, self.pack)
        move = moves[0] if len(moves) == 1 else self.choose(moves)
        if move is None:
            return
        faults, scopa = self.session.judge(seat, move)
        if faults:
            self.out.show(recording.challenge(faults, self.session, self.voice))
            if not self.confirm(self.voice.say("Keep it as played? (yes/no)")):
                return
        self.session.play(seat, move)
        self.out.show([Item(self.voice.move(move._replace(marked=scopa)), "  ", "good" * scopa)])

    def choose(self, moves: list[Move]) -> Move | None:
        self.out.show(recording.choices(moves, self.voice))
        by_number = {str(number): move for number, move in enumerate(moves, 1)}
        while True:
            text = self.out.ask(self.voice.say("Which one (1-{count}, or undo)?", count=len(moves)))
            if text in by_number or text.lower() in UNDO:
                return by_number.get(text)

    def confirm(self, question: str) -> bool:
        while (text := self.out.ask(question).lower()) not in (*YES, *KEEP, *NO, *UNDO):
            pass
        return text in YES + KEEP

    def try_to_save(self) -> None:
        """An entry that cannot be saved now is held, and saved with the next."""
        self.check_unchanged()
        try:
            self.save()
        except Problem as problem:
            self.out.say(problem.args[0], "error")
            self.out.say(
                self.voice.say("The entry is kept, and saving is tried again after the next.")
            )

    def save(self) -> None:
        data = self.session.draft.data
        if data != self.saved:
            self.check_unchanged()
            save_atomically(self.file, data)
            self.saved = data

    def check_unchanged(self) -> None:
        # If it cannot be read for the moment, the save that follows waits for it.
        held = self.saved
        with suppress(Problem):
            held = contents_of(self.file)
        if held != self.saved:
            advice = "The last entry is not saved; run record again."
            raise Problem(f"{self.file} was changed by another program. {advice}", status=3)
