"""`scopa explain`."""

from typing import cast

import click

from scopa_cli.cli.console import Console
from scopa_cli.cli.options import one_of, speaking
from scopa_cli.kinds import CODES, Code
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.lessons import code_blocks, index_blocks, lesson_blocks
from scopa_cli.teach.course import sample_of, topics

OTHER_NAMES = {"denari": "coins", "carte": "cards", "scope": "scopa", "captures": "capturing"}


@click.command(short_help="Explain a rule or a finding code, with an example.")
@click.argument("name", metavar="[TOPIC|CODE]", required=False)
@speaking
def explain(name: str | None, voice: Voice) -> None:
    """Explain a rule or a finding code, with a worked example. With no argument, list them.

    \b
    Examples:
      scopa explain primiera
      scopa explain sum-over-match
    """
    known = topics()
    if name is None:
        Console().show(index_blocks(known.values(), voice))
        return
    name = one_of(
        OTHER_NAMES.get(name, name), [*known, *CODES], "a topic or a code", "scopa explain"
    )
    if name in known:
        Console().show(lesson_blocks(known[name], voice))
    else:
        Console().show(code_blocks(cast(Code, name), sample_of(name), voice))
