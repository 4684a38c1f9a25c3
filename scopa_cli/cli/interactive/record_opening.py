"""The start of `scopa record`: goes on with the game in a file, or asks for a new one."""

from contextlib import ExitStack, suppress
from pathlib import Path

from scopa_cli.cli.console import Console, Problem
from scopa_cli.cli.interactive.record import Recording
from scopa_cli.cli.interactive.record_questions import complain
from scopa_cli.cli.options import rules_without_a_file, speak_of
from scopa_cli.cli.saving import contents_of, sole_writer, unused_name
from scopa_cli.cli.showing import show_unreadable
from scopa_cli.findings import Unreadable
from scopa_cli.record.session import Session, new_game
from scopa_cli.record.splice import CannotSplice, Draft
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.transcript.notation.replies import PACKS, YES, plain_reply
from scopa_cli.transcript.tree.names import seating_from
from scopa_cli.transcript.yaml_format.writer import as_yaml


def open_recording(
    file: Path, voice: Voice, overrides: Overrides, locks: ExitStack
) -> Recording | None:
    """A recording into the file, or into another that is offered; None if that is declined.

    `locks` holds the files against a second recorder until it is closed.
    """
    if str(file) == "-" or (_is_json(file) and not (contents_of(file) or b"").strip()):
        raise Problem("record writes a YAML file. Give it a name that ends in .yaml.")
    locks.enter_context(sole_writer(file))
    out, saved, session = Console(), contents_of(file), None
    if saved and saved.strip() and not (session := _resume(saved, file, voice, overrides)):
        other = unused_name(file)
        if not _accepts_other_file(out, file, other, voice):
            return None
        locks.enter_context(sole_writer(other))
        session, file, saved = _carried_over(saved, file, other, overrides), other, None
    session = session or _start(out, file, voice, overrides)
    game = session.report.game
    return Recording(session, file, saved, speak_of(voice.under(game.rules), Spelling(game.pack)))


def _is_json(file: Path) -> bool:
    return file.suffix.lower() in (".json", ".jsonl")


def _accepts_other_file(out: Console, file: Path, other: Path, voice: Voice) -> bool:
    template = "{file} cannot be added to, and is left alone. Record in {other}? (yes/no)"
    try:
        return out.ask(voice.say(template, file=file, other=other)).lower() in YES
    except EOFError:
        return False


def _resume(data: bytes, file: Path, voice: Voice, overrides: Overrides) -> Session | None:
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


def _if_continuable(draft: Draft) -> Session | None:
    with suppress(CannotSplice):
        if draft.report.transcript and (session := Session(draft.with_pack_stated())).is_resumable:
            session.check_spliceable()
            return session
    return None


def _carried_over(data: bytes, file: Path, other: Path, overrides: Overrides) -> Session | None:
    """The old file's last game, laid out afresh, if it can go on from there."""
    game = Draft.of(data, str(file), overrides.pack).report.transcript
    text = as_yaml(game) if game else ""
    return _if_continuable(Draft.of(text.encode(), str(other)))


def _start(out: Console, file: Path, voice: Voice, overrides: Overrides) -> Session:
    rules, seating, pack = rules_without_a_file(overrides, voice), None, voice.pack
    while seating is None:
        text = out.ask(voice.say("Players in order of play, the first dealer last (Anna, Bruno):"))
        try:
            seating = seating_from(text, rules)
        except Unreadable as error:
            complain(message(error.findings[0], voice))
    while pack is None:
        pack = PACKS.get(plain_reply(out.ask(voice.say("Pack, italian or french [italian]:"))))
        if pack is None:
            complain(voice.say("Type italian or french, or just press Enter."))
    return Session(Draft.of(new_game(seating, rules, pack), str(file)))
