"""Where the match stands, and why."""

from collections.abc import Iterator, Sequence

from scopa_cli.engine.match import Standing
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.scoring import Figures, sole_leader
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, figures, named_figures

_STATUSES = templates(
    {
        "void": "the match is void",
        "under-way": "the match is still under way",
        "double-forfeit": "both sides have lost by forfeit",
    }
)


def status_in_words(status: str | None, voice: Voice) -> str:
    return voice.say(_STATUSES[status]) if status else ""


def outcome_as_scored(
    scored: tuple[Figures, int | None, bool], sides: Sequence[str], rules: Rules, voice: Voice
) -> str:
    totals, winner, is_drawn = scored
    return _a_draw(totals, voice) if is_drawn else outcome(totals, winner, sides, rules, voice)


def _a_draw(totals: Figures, voice: Voice) -> str:
    if None in totals:
        return voice.say("a draw")
    return voice.say("a draw, {figures}", figures=figures(totals))


def outcome(
    totals: Figures, winner: int | None, sides: Sequence[str], rules: Rules, voice: Voice
) -> str:
    """In a few words: `Anna 11-10`, `Bruno leads 9-8` or `10-10, play on`."""
    if None in totals:
        return figures(totals) if winner is None else sides[winner]
    if winner not in (None, sole_leader(totals)) and not rules.counts_out:
        return voice.say(
            "{figures}, with the win given to {side}",
            figures=figures(totals),
            side=sides[winner or 0],
        )
    if winner is not None:
        return f"{sides[winner]} {_from_side(totals, winner)}"
    if (leader := sole_leader(totals)) is not None:
        return voice.say(
            "{side} leads {figures}", side=sides[leader], figures=_from_side(totals, leader)
        )
    if not rules.has_end:
        return figures(totals)
    return voice.say("{figures}, play on", figures=figures(totals))


def standing_in_short(standing: Standing, sides: Sequence[str], rules: Rules, voice: Voice) -> str:
    winner = sides[standing.winner or 0]
    if standing.state == "forfeit":
        return voice.say("{side} wins by forfeit", side=winner)
    if standing.state == "napoleone":
        known = named_spans(standing, sides, voice)
        return voice.say(
            "{side} wins with all ten {denari} ({figures})", side=winner, figures=known
        )
    if standing.is_drawn:
        return _a_draw(tuple(side.exact for side in standing.bounds), voice)
    if not standing.is_exact or not standing.is_certain:
        known = named_spans(standing, sides, voice)
        if standing.winner is not None:
            return voice.say("{side} wins ({figures})", side=winner, figures=known)
        if standing.is_certain:
            return voice.say("nobody has won yet ({figures})", figures=known)
        return voice.say("no winner can be named ({figures})", figures=known)
    if standing.winner is None:
        return outcome(standing.totals, None, sides, rules, voice)
    values = {"side": winner, "figures": _from_side(standing.totals, standing.winner)}
    if standing.state == "counted-out":
        return voice.say("{side} wins on the count-out, {figures}", **values)
    return voice.say("{side} wins {figures}", **values)


def named_spans(standing: Standing, sides: Sequence[str], voice: Voice) -> str:
    spans = zip(sides, voice.spans(standing.bounds), strict=True)
    return ", ".join(f"{side} {span}" for side, span in spans)


def standing_sentences(
    standing: Standing, sides: Sequence[str], rules: Rules, voice: Voice
) -> Iterator[str]:
    """Why the match is won, tied or still open."""
    target, winner = rules.target, sides[standing.winner or 0]
    if standing.state == "forfeit":
        yield voice.say("the match was given to {side} by forfeit", side=winner)
    elif standing.state == "napoleone":
        template = "{side} took all ten {denari}, which wins the match whatever the totals"
        yield voice.say(template, side=winner)
    elif standing.state == "unknown" and not standing.has_limit:
        yield voice.say("a deal could not be scored, so no winner can be named")
    elif standing.state == "unknown":
        yield voice.say(
            "what the record leaves open could change the result, so no winner is named"
        )
    elif standing.winner is not None and not (
        standing.is_exact and standing.winner in standing.leaders
    ):
        yield voice.say("{side} wins, however the rest is filled in", side=winner)
    elif standing.is_drawn and not standing.is_exact:
        yield voice.say("the match is drawn, however the rest is filled in")
    elif standing.is_drawn:
        yield voice.say(
            "level at {total} at the end: the match is drawn", total=max(standing.totals)
        )
    elif rules.deals and standing.state != "level":
        yield _fixed_length_sentence(standing, sides, rules.deals, voice)
    elif rules.deals:
        yield from _tie_sentences(standing, sides, rules, voice)
    elif target is None:
        yield voice.say("this series has no target, so nobody wins it")
    elif standing.state == "open" and not standing.is_exact:
        yield voice.say("nobody has won, however the rest is filled in: play on")
    elif standing.state == "open":
        yield voice.say("nobody has reached {target}: play on", target=target)
    elif standing.state in ("won", "too-close"):
        yield _at_target_sentence(standing, sides, rules, voice)
    else:
        yield from _tie_sentences(standing, sides, rules, voice)


def _at_target_sentence(
    standing: Standing, sides: Sequence[str], rules: Rules, voice: Voice
) -> str:
    second, best = sorted(standing.totals)[-2:]
    values = {
        "side": sides[standing.leaders[0]],
        "best": best,
        "second": second,
        "target": rules.target,
        "lead": rules.lead,
    }
    if standing.winner is None:
        template = (
            "{side} has reached {target}, but {best} to {second} is no lead of {lead}: play on"
        )
        return voice.say(template, **values)
    if rules.lead > 1:
        template = (
            "{side} has reached {target}, and {best} to {second} is a lead of {lead} or more: "
            "{side} wins"
        )
        return voice.say(template, **values)
    if not rules.ends_at(second):
        return voice.say(
            "{side} has {best}, and is alone in reaching {target}: {side} wins", **values
        )
    if len(sides) == 2:
        return voice.say("both reached {target}, and {best} beats {second}: {side} wins", **values)
    return voice.say("several reached {target}, and {best} beats {second}: {side} wins", **values)


def _fixed_length_sentence(
    standing: Standing, sides: Sequence[str], deals: int, voice: Voice
) -> str:
    if standing.winner is None:
        return voice.say("the agreed number of deals is {count}: play on", count=deals)
    template = "the agreed number of deals is {count}, and {side} is ahead after them: {side} wins"
    return voice.say(template, count=deals, side=sides[standing.winner])


def _tie_sentences(
    standing: Standing, sides: Sequence[str], rules: Rules, voice: Voice
) -> Iterator[str]:
    leaders = [sides[side] for side in standing.leaders]
    values = {"total": max(standing.totals), "sides": ", ".join(leaders)}
    if standing.state == "level" and not standing.counting:
        if len(sides) == 2:
            yield voice.say("level at {total}: another deal", **values)
        else:
            yield voice.say("level at {total} ({sides}): everyone plays another deal", **values)
        return
    yield voice.say(
        "level at {total} ({sides}): the deal's points are counted out in order", **values
    )
    for category, totals in standing.counting:
        so_far = named_figures(leaders, [totals[side] for side in standing.leaders])
        yield voice.say(
            "after {category}: {figures}", category=voice.category(category), figures=so_far
        )
    if standing.winner is not None:
        template = "{side} is the first to be at {target} and ahead, and wins"
        yield voice.say(template, side=sides[standing.winner], target=rules.target)
    elif standing.state == "cannot-count":
        yield voice.say("the record does not give those points by category")
    else:
        yield voice.say("none of them gets ahead at the target: another deal")


def _from_side(totals: Figures, first: int) -> str:
    others = [total or 0 for side, total in enumerate(totals) if side != first]
    return figures([totals[first], *sorted(others, reverse=True)])
