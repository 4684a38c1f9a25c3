"""`scopa explain`."""

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.options import one_of, speaking
from scopa_cli.engine.rules import PRESETS, Rules
from scopa_cli.kinds import CODES
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.scoring.settings import preset_blocks, settings_grid
from scopa_cli.render.views.lessons import code_blocks, index_blocks, lesson_blocks
from scopa_cli.teach.course import sample_of, topics
from scopa_cli.transcript.notation.lexicon import family

# The house rules that change what a topic says.
_VARIED_BY = {
    "ties": ["category_tie", "tie"],
    "winning": ["target", "deals", "lead", "tie", "napoleone"],
}


@click.command(short_help="Explain a rule, a house rule or a finding code.")
@click.argument("name", metavar="[TOPIC]", required=False)
@speaking
def explain(name: str | None, voice: Voice) -> None:
    """Explain a rule, a preset, a setting or a finding code. With no argument, list them.

    \b
    Examples:
      scopa explain primiera
      scopa explain scopone
      scopa explain sum-over-match
    """
    known, out = topics(), Console()
    if name is None:
        out.show(index_blocks(known.values(), voice))
        return
    aliases = family("topic")
    settings = {key.replace("_", "-"): key for key in Rules._fields}
    name = one_of(name, [*known, *CODES, *PRESETS, *settings, *aliases], "scopa explain")
    name = aliases.get(name, name)
    blocks: list[Block] = []
    if name in known:
        blocks += lesson_blocks(known[name], voice)
    elif name in PRESETS:
        blocks += preset_blocks(name, voice)
    elif name in CODES:
        blocks += code_blocks(name, sample_of(name), voice)
    if keys := [settings[name]] if name in settings else _VARIED_BY.get(name):
        blocks += settings_grid(keys, voice)
    out.show(blocks)
