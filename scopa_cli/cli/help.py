"""A command's help: what it is for, one example, and then the rest, in the language asked for."""

from collections.abc import Sequence
from inspect import cleandoc
from typing import Any

import click

from scopa_cli.render.language.voice import LANGUAGES, Voice, language_of_locale

# Its value is taken by `Command.parse_args`.
language_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    expose_value=False,
    help="The language. By default, the locale's.",
)


class Command(click.Command):
    """A command whose `short_help` is its purpose, and whose docstring has the details."""

    def __init__(self, *arguments: Any, examples: Sequence[str], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.examples = examples

    @property
    def details(self) -> list[str]:
        """The docstring's paragraphs, each as one template."""
        return [" ".join(part.split()) for part in cleandoc(self.help or "").split("\n\n") if part]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # -h is answered before any other option is read, so the language is looked for first.
        given, _, _ = self.make_parser(ctx).parse_args(list(args))
        if (language := str(given.get("lang")).lower()) in LANGUAGES:
            ctx.meta["language"] = language
        return super().parse_args(ctx, args)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        voice = voice_of(ctx)
        first, *others = self.examples
        formatter.write_text(voice.say(self.short_help or ""))
        _write_examples(voice.say("Example"), [first], formatter)
        formatter.write_paragraph()
        pieces = " ".join(self.collect_usage_pieces(ctx))
        formatter.write_usage(ctx.command_path, pieces, f"{voice.say('Usage')}: ")
        for paragraph in self.details:
            formatter.write_paragraph()
            with formatter.indentation():
                formatter.write_text(voice.say(paragraph))
        if others:
            _write_examples(voice.say("More examples"), others, formatter)
        with formatter.section(voice.say("Options")):
            formatter.write_dl(self._options(ctx, voice))
        self.format_epilog(ctx, formatter)

    def _options(self, ctx: click.Context, voice: Voice) -> list[tuple[str, str]]:
        rows = [
            (record[0], voice.say(option.help or ""))
            for option in self.params
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx))
        ]
        return [*rows, ("-h, --help", voice.say("Show this help."))]


def language_asked_for(ctx: click.Context) -> str | None:
    """That of --lang, which may stand before or after the command's name."""
    language: str | None = ctx.meta.get("language")
    return language


def voice_of(ctx: click.Context) -> Voice:
    voice: Voice | None = ctx.meta.get("voice")
    return voice or Voice(language_asked_for(ctx) or language_of_locale())


def _write_examples(title: str, examples: Sequence[str], formatter: click.HelpFormatter) -> None:
    with formatter.section(title):
        for example in examples:
            formatter.write(f"  {example}\n")
