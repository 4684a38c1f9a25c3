"""The likely cause of an archive's faults, in words and as JSON."""

from collections.abc import Iterator
from typing import Any

from scopa_cli.analysis.archives.cause import LikelyCause
from scopa_cli.analysis.archives.scales import Exchanged, Ranks, Revalued
from scopa_cli.analysis.archives.suspects import OtherSetting, Suspect
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Item, Paragraph
from scopa_cli.render.scoring.settings import described


def cause_blocks(cause: LikelyCause, voice: Voice) -> Iterator[Block]:
    first, *others = cause.changes
    if others:
        lead = voice.say("Likely cause: one of these, which the games do not tell apart.")
        yield Paragraph(lead, "error")
        yield from (Item(_in_words(change, voice)) for change in cause.changes)
    else:
        yield Paragraph(voice.say("Likely cause: {cause}.", cause=_in_words(first, voice)), "error")
    yield Item(
        voice.say("that one change clears {clears} of the {faulty} faulty games", **cause._asdict())
    )
    if cause.clean:
        yield Item(
            voice.say_count(
                "the {count} clean game stays clean under it",
                "all {count} clean games stay clean under it",
                cause.clean,
            )
        )
    if isinstance(first, OtherSetting) and not others:
        yield Item(voice.say("if it is meant, check with --rule {setting}", setting=first.spelt))


def cause_json(cause: LikelyCause, voice: Voice) -> dict[str, Any]:
    changes = [_fields(each) | {"message": _in_words(each, voice)} for each in cause.changes]
    return cause._asdict() | {"changes": changes}


def ranks_in_words(ranks: Ranks, voice: Voice) -> str:
    return voice.say("courts") if len(ranks) > 1 else voice.value(ranks[0])


def _in_words(change: Suspect, voice: Voice) -> str:
    match change:
        case Revalued(ranks, worth):
            template = "one primiera value is different ({card} = {worth})"
            return voice.say(template, card=ranks_in_words(ranks, voice), worth=worth)
        case Exchanged(higher, lower):
            return voice.say(
                "two primiera values are exchanged ({one} and {other})",
                one=ranks_in_words(higher, voice),
                other=ranks_in_words(lower, voice),
            )
    return described(change.spelt, voice)


def _fields(change: Suspect) -> dict[str, Any]:
    match change:
        case Revalued(ranks, worth):
            return {"revalued": sorted(ranks), "worth": worth}
        case Exchanged(higher, lower):
            return {"exchanged": [sorted(higher), sorted(lower)]}
    return {"setting": change.spelt}
