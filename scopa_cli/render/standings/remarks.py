"""The words under the tables: each match that was not simply counted as written."""

from collections.abc import Iterator, Sequence

from scopa_cli.analysis.standings.doubts import lookalikes
from scopa_cli.analysis.standings.hint import Hint, hint_for
from scopa_cli.analysis.standings.results import Mention, Results, Where, WhyLeftOut, ranked_in
from scopa_cli.engine.rules import spell_setting
from scopa_cli.render.language.catalogues import either, templates
from scopa_cli.render.language.voice import Voice, figures
from scopa_cli.render.layout.blocks import Block, Paragraph
from scopa_cli.render.scoring.outcome import outcome_as_scored, standing_in_short, status_in_words
from scopa_cli.render.scoring.settings import meaning_of
from scopa_cli.render.standings.tables import Standings, section
from scopa_cli.transcript.notation.competition import is_bye

_REASONS: dict[WhyLeftOut, str] = templates(
    {
        "unreadable": "it cannot be read",
        "many-sides": "it has more than two sides",
        "same-side": "both names are of one side",
        "unclear": "its scores look like running totals, so no winner can be named",
        "no-winner": "it has no winner",
        "void": "the match is void",
        "under-way": "the match is still under way",
    }
)
_REPEATS = templates(
    {
        "twice": "{sides} has the same result in {one} and in {other}. Both are counted: remove "
        "one if they are the same match.",
        "once": "{sides} has the same result in {one} and in {other}, in the same round. It is "
        "counted once.",
    }
)


def remark_blocks(standings: Standings, voice: Voice) -> Iterator[Block]:
    yield from match_blocks(standings.results, voice)
    yield from advice_blocks(standings, voice)


def match_blocks(results: Results, voice: Voice, *, with_places: bool = True) -> Iterator[Block]:
    """Without places, a match is known by its sides if it has any."""

    def name(match: Mention) -> str:
        sides, place = _pairing(match.sides), _place(match.where, voice)
        return f"{sides} ({place})" if sides and with_places else sides or place

    def truly(match: Mention) -> str:
        status = status_in_words(match.status, voice)
        return status or standing_in_short(match.standing, match.sides, match.rules, voice)

    corrected = [
        voice.say(
            "{match}: written as {scored}, but truly {correct}",
            match=name(match),
            scored=outcome_as_scored(match.scored, match.sides, match.rules, voice),
            correct=truly(match),
        )
        for match in results.corrected
    ]
    yield from section(voice.say("Corrected by the audit"), corrected)
    doubt = voice.say("its scores look like running totals")
    inexact = [
        f"{name(match)}: {truly(match)}" + (f"; {doubt}" if match.is_unclear else "")
        for match in results.inexact
    ]
    yield from section(voice.say("Counted with only the points that are certain"), inexact)
    forfeits = [f"{name(match)}: {truly(match)}" for match in results.forfeits]
    yield from section(voice.say("Counted without points for or against"), forfeits)
    byes = [f"{name(match)}: {_bye(match, voice)}" for match in results.byes]
    yield from section(voice.say("Byes"), byes)
    unplayed = [name(match) for match in results.left_out if match.left_out == "not-played"]
    yield from section(voice.say("Not played yet"), unplayed)
    left_out = [
        f"{name(match)}: {_reason(match, _REASONS[match.left_out], voice)}"
        for match in results.left_out
        if match.left_out in _REASONS
    ]
    yield from section(voice.say("Left out"), left_out)


def advice_blocks(standings: Standings, voice: Voice) -> Iterator[Block]:
    """For whoever keeps the files."""
    results = standings.results
    if hint := hint_for(results.left_out):
        yield Paragraph(_hint_sentence(hint, voice), "warning")
    for repeat in standings.repeats:
        sides = filter(None, (repeat.first.first, repeat.first.second))
        text = voice.say(
            _REPEATS["once" if repeat.is_same_match else "twice"],
            sides=_pairing(
                [" & ".join(map(results.names.__getitem__, ranked_in(s))) for s in sides]
            ),
            one=_place(repeat.first.where, voice),
            other=_place(repeat.again.where, voice),
        )
        yield Paragraph(text, "warning")
    for one, other in lookalikes(results):
        template = '"{one}" and "{other}" differ by one letter, and are counted as two sides.'
        yield Paragraph(voice.say(template, one=one, other=other), "warning")


def _pairing(sides: Sequence[str]) -> str:
    has_dash = any(" - " in side for side in sides)
    return (" vs " if has_dash else " - ").join(sides)


def _place(where: Where, voice: Voice) -> str:
    """A page has one file at a time, and pasted text has no name."""
    if voice.is_tapped and where.worksheet is None:
        return voice.say("line {line}", line=where.line)
    row = str(where.line) if where.worksheet is None else f"{where.worksheet}!A{where.line}"
    return f"{where.file}:{row}"


def _bye(match: Mention, voice: Voice) -> str:
    totals = match.standing.totals
    if not any(totals):
        return voice.say("no match")
    own_first = totals[::-1] if is_bye(match.sides[0]) else totals
    return voice.say("counted as a win, {figures}", figures=figures(own_first))


def _reason(match: Mention, template: str, voice: Voice) -> str:
    has_score = match.left_out == "no-winner" and match.standing.is_exact
    return voice.say(template) + (f" ({figures(match.standing.totals)})" if has_score else "")


def _hint_sentence(hint: Hint, voice: Voice) -> str:
    settings = [f"{key}={spell_setting(value)}" for key, value in hint.settings.items()]
    return voice.say(
        either(
            "If these are your rules, add {options}: {meanings}. Of the matches without a"
            " winner, that counts {count} of {total}.",
            "Perhaps these are your rules: {meanings}. Of the "
            "matches without a winner, that counts {count} of {total}.",
        ),
        options=" ".join(f"--rule {setting}" for setting in settings),
        meanings="; ".join(meaning_of(setting, voice) for setting in settings),
        count=hint.would_count,
        total=hint.without_winner,
    )
