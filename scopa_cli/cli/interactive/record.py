"""The dialogue of `scopa record`: asks for each entry, and saves it."""

from contextlib import suppress
from pathlib import Path

from scopa_cli.cli.console import Console, Problem
from scopa_cli.cli.interactive.record_commands import obey
from scopa_cli.cli.interactive.record_questions import choose, complain, unseen
from scopa_cli.cli.saving import contents_of, save_atomically
from scopa_cli.findings import Unreadable
from scopa_cli.record.commands import command_in
from scopa_cli.record.session import Session
from scopa_cli.record.splice import CannotSplice
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Item
from scopa_cli.render.views import recording
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.notation.lexicon import means
from scopa_cli.transcript.notation.replies import KEEP, NO, UNDO, YES, plain_reply


class Recording:
    """The dialogue at one file. `saved` is what that held when last read or written."""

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
            [
                *recording.instructions(self.session, self.voice),
                *recording.position(self.session, self.voice),
            ]
        )
        while True:
            text = self.out.ask(recording.prompt(self.session, self.voice))
            if self.session.stage == "over" and not text:
                return
            self.attempt(text)

    def attempt(self, text: str) -> None:
        before, command = (
            self.session.draft,
            command_in(text, self.session.report.game.seating.players),
        )
        try:
            if command:
                obey(command, self.session, self.voice)
            else:
                self.take(text)
        except Unreadable as error:
            for finding in error.findings:
                complain(message(finding, self.voice))
        except CannotSplice:
            complain(
                self.voice.say(
                    "That cannot be written into {file}, which is as it was.", file=self.file
                )
            )
        if self.session.draft is not before:
            self.try_to_save()
            if not (command and command.verb in ("score", "adjust")):
                self.out.show(recording.position(self.session, self.voice))

    def take(self, text: str) -> None:
        session = self.session
        if not text or (text.lower() in KEEP and session.keep_thrown_in()):
            return
        if session.stage == "over":
            complain(self.voice.say("The match is over, so that is not written down."))
        elif session.stage == "table":
            session.start_deal(text, self.pack)
        elif means(text, "unknown"):
            self.take_play(session.seat_due, unseen(session, self.voice), text)
        else:
            seat, moves = session.read_entry(text, self.pack)
            self.take_play(seat, choose(moves, session, self.voice), text)

    def take_play(self, seat: int, move: Move | None, typed: str) -> None:
        if move is None:
            return
        faults, scopa = self.session.judge(seat, move)
        if faults:
            self.out.show(recording.challenge(faults, self.session, self.voice))
            if not self.confirm(typed):
                return
        self.session.play(seat, move)
        self.out.show(
            [Item(self.voice.move(move._replace(marked=scopa)), "  ", "good" if scopa else "")]
        )

    def confirm(self, typed: str) -> bool:
        """Whether to keep a faulty play. After a mend instead, the play is tried again."""
        while True:
            text = self.out.ask(self.voice.say("Keep it as played? (yes/no)"))
            if plain_reply(text) in (*YES, *KEEP, *NO, *UNDO):
                return plain_reply(text) in YES + KEEP
            before = self.session.draft
            if command := command_in(text, self.session.report.game.seating.players):
                obey(command, self.session, self.voice)
            else:
                complain(self.voice.say("Type yes or no."))
            if self.session.draft is not before:
                self.try_to_save()
                if command and command.verb == "fix":
                    self.take(typed)
                return False

    def try_to_save(self) -> None:
        """Save the file, or else say why not and keep the entry to be saved with the next."""
        self.check_unchanged()
        try:
            self.save()
        except Problem as problem:
            self.out.say(problem.words(self.voice), "error")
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
            raise Problem(
                "{file} was changed by another program. The last entry is not saved; run "
                "record again.",
                3,
                file=self.file,
            )
