"""Which rules an archive put to the test, and the names of the rare games that test each."""

from collections.abc import Iterator

from scopa_cli.analysis.archives.occasions import Coverage, Occasion
from scopa_cli.analysis.archives.scales import Exchanged
from scopa_cli.render.archives.cause import ranks_in_words
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Grid, Item, Paragraph

OCCASIONS = templates(
    {
        "equal-beside-sum": "an equal card beside a sum",
        "choice-of-equals": "a choice of equal cards",
        "choice-of-sums": "a choice of sums",
        "round-end-sweep": "a sweep on a round's last play",
        "last-play-sweep": "a sweep on the deal's last play",
        "three-kings": "three kings on the table",
        "four-kings": "four kings on the table",
        "leftovers": "leftovers that move a point",
        "tied-cards": "a tie for most cards",
        "tied-coins": "a tie for most {denari}",
        "tied-primiera": "a tie for the primiera",
        "missing-suit": "a missing suit that decides the primiera",
        "exactly-at-target": "a total of exactly the target",
        "tie-at-target": "a tie at the target",
        "both-past-target": "two sides past the target",
    }
)


def coverage_blocks(coverage: Coverage, voice: Voice) -> Iterator[Block]:
    counts = [(in_words(each, voice), count) for each, count in coverage.times.items()]
    if tested := [[words, str(count)] for words, count in counts if count]:
        yield Grid([voice.say("Rules put to the test"), voice.say("Count")], tested)
    if untested := [words for words, count in counts if not count]:
        yield Paragraph(voice.say("These never came up, so nothing is shown of them:"), "warning")
        yield from map(Item, untested)
        yield Paragraph(voice.say("scopa simulate --rare writes games in which they do."))
    elif counts:
        yield Paragraph(voice.say("Each of these rules came up."))


def coverage_json(coverage: Coverage) -> dict[str, int]:
    return {key_of(occasion): count for occasion, count in coverage.times.items()}


def in_words(occasion: Occasion, voice: Voice) -> str:
    if not isinstance(occasion, Exchanged):
        return voice.say(OCCASIONS[occasion])
    higher, lower = (ranks_in_words(ranks, voice) for ranks in occasion)
    return voice.say("primiera values: {higher} over {lower}", higher=higher, lower=lower)


def key_of(occasion: Occasion) -> str:
    if not isinstance(occasion, Exchanged):
        return occasion
    higher, lower = ("courts" if len(ranks) > 1 else ranks[0] for ranks in occasion)
    return f"primiera-{higher}-over-{lower}"
