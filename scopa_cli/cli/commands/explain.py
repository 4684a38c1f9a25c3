"""`scopa explain`."""

from collections.abc import Iterator

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.options import one_of, speaking
from scopa_cli.engine.rules import PRESETS, Rules
from scopa_cli.kinds import CODES
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.scoring.settings import preset_blocks, settings_grid
from scopa_cli.render.teaching.explaining import code_blocks, index_blocks, topic_blocks
from scopa_cli.teach.course import sample_of, topics
from scopa_cli.teach.glossary import glossary

_SETTINGS = {key.replace("_", "-"): key for key in Rules._fields}
# The house rules that change what a topic says.
_VARIED_BY = {
    "jack-and-queen": ["courts"],
    "ties": ["category_tie", "tie"],
    "winning": ["target", "deals", "lead", "tie", "napoleone"],
}


@click.command(
    cls=Command,
    short_help="Look up a card, a rule or a word of the game.",
    examples=["scopa explain primiera", "scopa explain re bello", "scopa explain sum-over-match"],
)
@click.argument("words", metavar="[TOPIC]", nargs=-1)
@speaking
def explain(words: tuple[str, ...], voice: Voice) -> None:
    """A TOPIC may also be a preset, a setting or a finding code. Without one, it lists them."""
    known, out = topics(), Console()
    if not words:
        out.show(index_blocks(known.values(), voice))
        return
    aliases = glossary()
    names = [*known, *CODES, *PRESETS, *_SETTINGS, *aliases]
    name = one_of("-".join(" ".join(words).split()), names, "scopa explain")
    out.show(block for each in aliases.get(name, [name]) for block in _explained(each, voice))


def _explained(name: str, voice: Voice) -> Iterator[Block]:
    if name in topics():
        yield from topic_blocks(topics()[name], voice)
    elif name in PRESETS:
        yield from preset_blocks(name, voice)
    elif name in CODES:
        yield from code_blocks(name, sample_of(name), voice)
    if keys := [_SETTINGS[name]] if name in _SETTINGS else _VARIED_BY.get(name):
        yield from settings_grid(keys, voice)
