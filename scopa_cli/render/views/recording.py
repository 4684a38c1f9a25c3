"""What `scopa record` shows as the game goes on."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from scopa_cli.audit.plays.uncertain_table import unplaced_cards
from scopa_cli.audit.report import Report
from scopa_cli.engine.cards import ALONE, OF_VALUE, Card, cards_in, value_of
from scopa_cli.findings import Finding
from scopa_cli.record.game import Game
from scopa_cli.record.mends import first_appearance, origins_of, spoilt_plays
from scopa_cli.render.findings.annotated import table_sentence
from scopa_cli.render.language.catalogues import either
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Grid, Item, Paragraph
from scopa_cli.render.scoring.breakdown import deal_heading, working
from scopa_cli.render.scoring.evidence import basis
from scopa_cli.render.scoring.outcome import standing_in_short
from scopa_cli.render.views.questions import bare_notice
from scopa_cli.render.views.score import closing, deal_score, finding_items
from scopa_cli.transcript.model import Deal, Transcript


def instructions(game: Game, voice: Voice) -> Iterator[Block]:
    seating = game.report.game.seating
    if len(seating.sides) < len(seating.players):
        teams = (" & ".join(seating.members(side)) for side in range(len(seating.sides)))
        yield Paragraph(
            voice.say("Partners, who sit alternately: {teams}.", teams="; ".join(teams))
        )
    yield Paragraph(
        voice.say(
            'Type each card as it is played, and its capture is filled in. "help" shows how '
            "to mend a mistake. The file is saved after every entry."
        )
    )


def command_list(usages: Iterable[tuple[str, str]], voice: Voice) -> Block:
    rows = [[*map(voice.say, usage)] for usage in usages]
    return Grid([voice.say("Type"), voice.say("To")], rows, labels=2)


def position(game: Game, voice: Voice) -> Iterator[Block]:
    """The table in mid-deal; the breakdown and the standing between deals."""
    report = game.report
    if game.open_deal:
        rules, players = report.game.rules, len(report.game.seating.players)
        if (game.play_number - 1) % rules.plays_per_round(players) == 0:
            template = "Round {number} of {rounds}: everyone has a new hand."
            number = rules.round_of(game.play_number, players)
            yield Item(voice.say(template, number=number, rounds=rules.rounds(players)), "", "note")
        yield Item(table_sentence(game.table, voice), "  ")
    elif report.deals and report.deals[-1].record.redeal:
        text = voice.say(
            either(
                "That table calls for a new deal. If you play on anyway, type keep.",
                "That table calls for a new deal.",
            )
        )
        yield Paragraph(text, "warning")
    elif report.deals:
        yield deal_heading(report, report.deals[-1], voice)
        yield from deal_score(report, report.deals[-1], voice)
        yield from closing(report, voice)


def challenge(faults: Sequence[Finding], game: Game, voice: Voice) -> Iterator[Block]:
    for fault in faults:
        shown = bare_notice(fault, voice, game.report.game.seating)
        if fault.code == "duplicate-card" and game.open_deal:
            notes = _earlier_appearance(
                Card(fault.facts["card"] or 0), game.open_deal.record, voice
            )
            shown = shown._replace(notes=list(notes))
        yield shown


def _earlier_appearance(card: Card, deal: Deal, voice: Voice) -> Iterator[str]:
    """Where a repeated card first appeared, and how to mend that.

    The usual slip is the suit, so the likely mend is an unseen card of the same value.
    """
    index = first_appearance(deal, card)
    others = cards_in(OF_VALUE[value_of(card)] & unplaced_cards(deal))
    if index is None:
        yield voice.say("it was on the opening table")
        rest = deal.opening_table & ~ALONE[card]
        mends = [
            voice.say("fix table {cards}", cards=voice.typed(rest | ALONE[other]))
            for other in others
        ]
    else:
        yield voice.say(
            "it was play {number}: {play}",
            number=index + 1,
            play=voice.move(deal.plays[index].move),
        )
        mends = [
            voice.say("fix {number} {card}", number=index + 1, card=voice.typed(ALONE[other]))
            for other in others
        ]
    if mends:
        yield voice.say(
            either("if that was mistyped, type: {commands}"), commands=" / ".join(mends)
        )


def play_list(game: Game, index: int, voice: Voice) -> Iterator[Block]:
    players, deal = game.transcript.seating.players, game.report.deals[index]
    yield Item(
        voice.say("opening table: {cards}", cards=voice.cards(deal.record.opening_table)), "  "
    )
    for at, play in enumerate(deal.record.plays):
        player = voice.player(deal.replay and deal.replay.seat_at(at), players)
        yield Item(f"{player}: {voice.move(play.move)}", f"{at + 1:>4}  ")
    if deal.number < game.next_deal:
        yield _earlier_deal_note(deal.number, voice)


def _earlier_deal_note(number: int, voice: Voice) -> Block:
    template = 'Mends now go to deal {deal}, until you type "list" or go on with the game.'
    return Item(voice.say(template, deal=number), "", "note")


def changes(before: Game, game: Game, index: int, voice: Voice) -> Iterator[Block]:
    """What a mend to a deal changed, and the plays that are illegal after it."""
    report, old, new = game.report, before.transcript.deals[index], game.transcript.deals[index]
    differences = _differences(old, new, game.transcript.seating.players, voice)
    yield from (Item(text, "  ") for text in differences)
    faults = [f for f in report.findings_in(report.deals[index]) if f.is_error]
    yield from finding_items(report, faults, voice)
    if spoilt := spoilt_plays(game.transcript, old, new):
        text = voice.say_count(
            either(
                'Play {numbers} was legal before this mend. Mend it too, or type "undo".',
                "Play {numbers} was legal before this. Correct it too, or undo.",
            ),
            either(
                'Plays {numbers} were legal before this mend. Mend them too, or type "undo".',
                "Plays {numbers} were legal before this. Correct them too, or undo.",
            ),
            len(spoilt),
            numbers=", ".join(str(index + 1) for index in spoilt),
        )
        yield Item(text, "  ", "warning")


def consequences(before: Report, game: Game, index: int, voice: Voice) -> Iterator[Block]:
    """What follows from a mend to an earlier deal: its score, any later fault, and the sheet."""
    report = game.report
    deal = report.deals[index]
    if points := [*working(deal, report.game, voice)]:
        yield deal_heading(report, deal, voice)
        yield from map(Item, points)
    known = {(finding.code, finding.deal, finding.play) for finding in before.findings}
    for later in report.deals[deal.number :]:
        new = [f for f in report.findings_in(later) if (f.code, f.deal, f.play) not in known]
        for item in finding_items(report, new, voice):
            text = voice.say("deal {deal}: {basis}", deal=later.number, basis=item.text)
            yield item._replace(text=text)
    yield from closing(report, voice)
    yield _earlier_deal_note(deal.number, voice)


def _differences(before: Deal, deal: Deal, players: Sequence[str], voice: Voice) -> Iterator[str]:
    origins = origins_of(before.plays, deal.plays)
    if deal == before:
        yield voice.say("nothing has changed")
    if deal.table != before.table:
        yield voice.say("opening table: {cards}", cards=voice.cards(deal.opening_table))
    for gone in set(range(len(before.plays))) - set(origins):
        yield voice.say(
            "play {number} is taken out: {play}",
            number=gone + 1,
            play=voice.move(before.plays[gone].move),
        )
    for number, (play, origin) in enumerate(zip(deal.plays, origins, strict=True), 1):
        now = voice.move(play.move)
        if origin is None:
            yield voice.say("play {number} is put in: {play}", number=number, play=now)
        elif now != (was := voice.move(before.plays[origin].move)):
            yield voice.say(
                "play {number} was {was}, and is now {play}", number=number, was=was, play=now
            )
        elif len(origins) == len(before.plays) and play.seat != before.plays[origin].seat:
            player = voice.player(play.seat, players)
            yield voice.say("play {number} is now by {player}", number=number, player=player)
    if any(origin not in (None, index) for index, origin in enumerate(origins)):
        yield voice.say("the later plays have new numbers, and their players are back in turn")


def step_back(before: Transcript, after: Transcript, verb: str, voice: Voice) -> Block:
    """Names the entry that was undone, or done again."""
    shorter, longer = (after.deals, before.deals) if verb == "undo" else (before.deals, after.deals)
    deal = longer[-1] if longer else Deal()
    earlier = shorter[-1].plays if shorter and len(shorter) == len(longer) else ()
    pairs = enumerate(zip_longest(shorter, longer), 1)
    changed = next((number for number, (one, other) in pairs if one != other), None)
    if changed is None:
        entry = voice.say("the last change")
    elif deal.plays and deal.plays[:-1] == earlier:
        entry = voice.say(
            "play {number}: {text}", number=len(deal.plays), text=voice.move(deal.plays[-1].move)
        )
    elif len(shorter) < len(longer) and deal.table is not None:
        entry = voice.say("opening table: {cards}", cards=voice.cards(deal.opening_table))
    else:
        entry = voice.say("the last change to deal {deal}", deal=changed)
    text = (
        voice.say("taken back: {entry}", entry=entry)
        if verb == "undo"
        else voice.say("brought back: {entry}", entry=entry)
    )
    return Item(text, "  ")


def play_made(game: Game, voice: Voice) -> Block:
    deal = game.report.deals[-1]
    is_scopa = bool(deal.replay and len(deal.record.plays) - 1 in deal.replay.scopa_plays)
    move = deal.record.plays[-1].move._replace(marked=is_scopa)
    return Item(voice.move(move), "  ", "good" if is_scopa else "")


def call_judged(before: Game, game: Game, index: int, voice: Voice) -> Iterator[Block]:
    report, deal = game.report, game.report.deals[index]
    if faults := [f for f in report.findings_in(deal) if f.is_error and f.play is None]:
        yield from finding_items(report, faults, voice)
    elif deal.record.plays and deal.status == "scored":
        yield Item(voice.say("That is written down, and it is right."), "  ", "good")
    elif deal.record.plays:
        template = "That is written down, but the plays cannot confirm it."
        yield Item(voice.say(template), "  ", "warning")
    yield Item(how_it_stands(report, voice), "  ")


def adjusted(before: Game, game: Game, index: int, voice: Voice) -> Iterator[Block]:
    told = basis(game.report.deals[index], voice)
    yield Item(voice.say("deal {deal}: {basis}", deal=index + 1, basis=told), "  ")
    yield Item(how_it_stands(game.report, voice), "  ")


def how_it_stands(report: Report, voice: Voice) -> str:
    game = report.game
    return standing_in_short(report.standing, game.seating.sides, game.rules, voice)
