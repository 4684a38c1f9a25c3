"""The options that several commands share."""

import sys
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeAlias

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import language_asked_for, language_option
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.seating import fewest_players
from scopa_cli.findings import Finding, Place
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice, language_of_locale
from scopa_cli.transcript.forms import FORMS
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.transcript.notation.spelling import nearest
from scopa_cli.transcript.tree.settings import check_deals_evenly, read_overrides

CommandFunction: TypeAlias = Callable[..., Any]
MACHINE_FORMATS = ("json", "jsonl", "csv")

# It lets the shell complete a name. Whether the file can be read is for the reader to say.
FILE = click.Path(readable=False, allow_dash=True)

paths_argument = click.argument("paths", type=FILE, metavar="PATH...", nargs=-1, required=True)
file_argument = click.argument("file", type=FILE)
pack_option = click.option(
    "--pack",
    type=click.Choice(["italian", "french"], case_sensitive=False),
    help="The cards to answer in, and to read where nothing says which.",
)
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Processes to use. By default, one a core if the input is large.",
)
form_option = click.option(
    "--as", "form", type=click.Choice(FORMS), help="Read the input as this, whatever its name."
)
game_option = click.option(
    "--game", type=click.IntRange(1), metavar="N", help="Only this game of the file."
)
deal_option = click.option("--deal", type=click.IntRange(1), metavar="N", help="Only this deal.")


def format_option(*formats: str) -> Callable[[CommandFunction], CommandFunction]:
    return click.option(
        "--format", "style", type=click.Choice(formats), default=formats[0], help="What to print."
    )


def semicolons_option(command: CommandFunction) -> CommandFunction:
    """Adds --semicolons, which goes with --format csv."""

    @click.option(
        "--semicolons", is_flag=True, help="Write the CSV for Excel in Italian or Finnish."
    )
    @wraps(command)
    def checked(**options: Any) -> Any:
        if options["semicolons"] and options["style"] != "csv":
            raise Problem("--semicolons is for --format csv.")
        return command(**options)

    return checked


def speaking(command: CommandFunction) -> CommandFunction:
    """Adds --lang and --pack, and hands the command a `voice`."""

    @language_option
    @pack_option
    @wraps(command)
    def with_voice(pack: str | None, **others: Any) -> Any:
        context = click.get_current_context()
        lang = language_asked_for(context)
        if others.get("style") in MACHINE_FORMATS:
            voice = Voice(lang or "en", pack)
        else:
            voice = Voice(lang or language_of_locale(), pack, courts="FCR")
        context.meta["voice"] = voice
        return command(voice=voice, **others)

    return with_voice


def speak_of(voice: Voice, spelling: Spelling) -> Voice:
    """The voice for cards that were typed so, which then words the command's refusals too."""
    voice = click.get_current_context().meta["voice"] = voice.about(*spelling)
    return voice


def judging(command: CommandFunction) -> CommandFunction:
    """Adds --rules and --rule, and hands the command their `overrides`."""

    @click.option(
        "--rules", "presets", metavar="PRESET", multiple=True, help="A preset; see scopa rules."
    )
    @click.option(
        "--rule",
        "settings",
        metavar="KEY=VALUE",
        multiple=True,
        help="One setting. May be repeated.",
    )
    @wraps(command)
    def with_overrides(presets: tuple[str, ...], settings: tuple[str, ...], **others: Any) -> Any:
        pairs = [("preset", preset) for preset in presets] + [_pair(text) for text in settings]
        pack = click.get_current_context().params.get("pack")
        overrides = read_overrides(pairs, pack)._replace(form=others.pop("form", None))
        if "voice" in others:
            others["voice"] = others["voice"].under(overrides.applied_to(STANDARD))
        return command(overrides=overrides, **others)

    return with_overrides


def rules_without_a_file(overrides: Overrides, voice: Voice) -> Rules:
    """The rules that the options give, held to what the audit would ask of a transcript's."""
    from scopa_cli.render.findings.messages import message

    rules = overrides.applied_to(STANDARD)
    check_deals_evenly(rules, fewest_players(rules))
    for key, other in rules.idle_settings():
        idle = Finding("idle-setting", Place(), {"key": key, "other": other})
        Console(sys.stderr).say(f"scopa: {message(idle, voice)}", "warning")
    return rules


def _pair(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise Problem(
            '--rule needs KEY=VALUE, such as capture=free, and got "{word}".', word=setting
        )
    return key, value


def one_of(word: str, known: Iterable[str], listing: str) -> str:
    """The name that `word` spells, or else a refusal that suggests the nearest."""
    names, name = tuple(known), word.strip().lower().replace("_", "-")
    if name in names:
        return name
    if near := nearest(name, names):
        raise Problem('"{word}" is not known here. Did you mean "{near}"?', word=word, near=near)
    raise Problem('"{word}" is not known here. See {command}.', word=word, command=listing)
