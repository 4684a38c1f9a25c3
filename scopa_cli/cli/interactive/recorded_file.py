"""The file of `scopa record`: opened under a lock, and saved after every entry."""

from contextlib import ExitStack, suppress
from pathlib import Path

from scopa_cli.cli.interactive.driver import converse
from scopa_cli.cli.interactive.kept_file import KeptFile
from scopa_cli.cli.options import rules_without_a_file
from scopa_cli.cli.saving import contents_of, sole_writer, unused_name
from scopa_cli.cli.showing import show_unreadable
from scopa_cli.dialogue.game.opening import start_game
from scopa_cli.dialogue.steps import agrees
from scopa_cli.engine.cards import Card
from scopa_cli.record.edits import NewTable, NextPlay
from scopa_cli.record.game import Game
from scopa_cli.record.splice import CannotSplice, Draft
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.model import Overrides, Play
from scopa_cli.transcript.notation.cards import Move
from scopa_cli.transcript.yaml_format.writer import as_yaml


class RecordedFile(KeptFile):
    def guard(self) -> None:
        if self.was_changed():
            raise Problem(
                "{file} was changed by another program. The last entry is not saved; run "
                "record again.",
                3,
                file=self.path,
            )


def open_recording(
    file: Path, voice: Voice, overrides: Overrides, locks: ExitStack
) -> tuple[Draft, RecordedFile] | None:
    """The game in the file, or in another that is offered; None if that is declined.

    `locks` holds the files against a second recorder until it is closed.
    """
    if str(file) == "-" or (_is_json(file) and not (contents_of(file) or b"").strip()):
        raise Problem("record writes a YAML file. Give it a name that ends in .yaml.")
    locks.enter_context(sole_writer(file))
    saved, draft = contents_of(file), None
    if saved and saved.strip() and not (draft := _resume(saved, file, voice, overrides)):
        other = unused_name(file)
        template = "{file} cannot be added to, and is left alone. Record in {other}? (yes/no)"
        if not converse(agrees(voice.say(template, file=file, other=other), voice)):
            return None
        locks.enter_context(sole_writer(other))
        draft, file, saved = _carried_over(saved, file, other, overrides), other, None
    if draft is None:
        game = converse(start_game(rules_without_a_file(overrides, voice), voice))
        draft = Draft.of(as_yaml(game).encode(), str(file))
    return draft, RecordedFile(file, saved, voice)


def _is_json(file: Path) -> bool:
    return file.suffix.lower() in (".json", ".jsonl")


def _resume(data: bytes, file: Path, voice: Voice, overrides: Overrides) -> Draft | None:
    draft = Draft.of(data, str(file), overrides.pack)
    if draft.report.transcript is None:
        show_unreadable(draft.report, voice)
        return None
    rules = draft.report.game.rules
    if overrides.applied_to(rules) != rules:
        raise Problem(
            "the game in {file} has other rules. Change them there, or start a new file.", file=file
        )
    return _if_continuable(draft)


def _if_continuable(draft: Draft) -> Draft | None:
    """An entry is tried on it now, before anyone has typed anything."""
    if draft.report.transcript is None or draft.report.source.form != "yaml":
        return None
    with suppress(CannotSplice):
        draft = draft.with_pack_stated()
        game = Game(draft.report.game)
        entry = (
            NextPlay(Play(0, Move(Card(0)))) if game.open_deal else NewTable(game.next_deal, 0, 1)
        )
        if game.is_resumable and (
            game.is_over or draft.with_game(entry.applied_to(game.transcript))
        ):
            return draft
    return None


def _carried_over(data: bytes, file: Path, other: Path, overrides: Overrides) -> Draft | None:
    """The old file's last game, laid out afresh, if it can go on from there."""
    game = Draft.of(data, str(file), overrides.pack).report.transcript
    text = as_yaml(game) if game else ""
    return _if_continuable(Draft.of(text.encode(), str(other)))
