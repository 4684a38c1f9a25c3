"""What `scopa record` shows as the game goes on."""

from collections.abc import Iterator, Sequence

from scopa_cli.audit.plays.uncertain_table import unplaced_cards
from scopa_cli.audit.report import Report
from scopa_cli.engine.cards import ALONE, OF_VALUE, Card, cards_in, value_of
from scopa_cli.findings import Finding
from scopa_cli.record.mends import Mended, first_appearance
from scopa_cli.record.session import Session
from scopa_cli.render.findings.annotated import table_sentence
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Grid, Item, Paragraph
from scopa_cli.render.scoring.breakdown import deal_heading, working
from scopa_cli.render.scoring.evidence import basis
from scopa_cli.render.scoring.outcome import standing_in_short
from scopa_cli.render.views.questions import bare_notice
from scopa_cli.render.views.score import closing, deal_score, finding_items
from scopa_cli.transcript.model import Deal, Transcript

_COMMANDS = templates(
    (
        ("7s", "play a card; its capture is filled in"),
        ("7s x 3c 4b, 7s stays", "say just what happened"),
        ("??", "a play that nobody saw"),
        ("list", "show the deal's plays, numbered"),
        ("list 1", "go back to deal 1, to list and mend it"),
        ("fix 10 3d", "change play 10, and the capture that copied it"),
        ("fix table 7d 3c 4b Rs", "change the opening table"),
        ("insert 10 5c", "put in a play that was missed"),
        ("delete 10", "take out play 10"),
        ("undo, undo 4", "take back the last entry, or the last four"),
        ("redo", "bring back what was just undone"),
        ("score 4-1, score primiera Anna", "after a deal, write what the players called"),
        ("adjust Anna -1", "write a penalty or a bonus"),
        ("quit", "stop; everything is saved"),
    )
)


def instructions(session: Session, voice: Voice) -> Iterator[Block]:
    seating = session.report.game.seating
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


def command_list(voice: Voice) -> Block:
    return Grid(
        [voice.say("Type"), voice.say("To")],
        [[*map(voice.say, row)] for row in _COMMANDS],
        labels=2,
    )


def prompt(session: Session, voice: Voice) -> str:
    players = session.report.game.seating.players
    if session.stage == "over":
        return voice.say("Press Enter to finish, or type undo:")
    if session.stage == "table":
        number, dealer = len(session.report.deals) + 1, players[session.next_dealer]
        return voice.say("Deal {deal}, dealt by {dealer}. The table:", deal=number, dealer=dealer)
    return voice.say(
        "Play {number}, {player}:", number=session.play_number, player=players[session.seat_due]
    )


def position(session: Session, voice: Voice) -> Iterator[Block]:
    """The table in mid-deal; the breakdown and the standing between deals."""
    report = session.report
    if session.open_deal:
        rules, players = report.game.rules, len(report.game.seating.players)
        if (session.play_number - 1) % rules.plays_per_round(players) == 0:
            template = "Round {number} of {rounds}: everyone has a new hand."
            number = rules.round_of(session.play_number, players)
            yield Item(voice.say(template, number=number, rounds=rules.rounds(players)), "", "note")
        yield Item(table_sentence(session.table, voice), "  ")
    elif report.deals and report.deals[-1].record.redeal:
        text = voice.say("That table calls for a new deal. If you play on anyway, type keep.")
        yield Paragraph(text, "warning")
    elif report.deals:
        yield deal_heading(report, report.deals[-1], voice)
        yield from deal_score(report, report.deals[-1], voice)
        yield from closing(report, voice)


def challenge(faults: Sequence[Finding], session: Session, voice: Voice) -> Iterator[Block]:
    for fault in faults:
        shown = bare_notice(fault, voice, session.report.game.seating)
        if fault.code == "duplicate-card" and session.open_deal:
            notes = _earlier_appearance(
                Card(fault.facts["card"] or 0), session.open_deal.record, voice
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
        yield voice.say("if that was mistyped, type: {commands}", commands=" / ".join(mends))


def play_list(session: Session, voice: Voice) -> Iterator[Block]:
    game, deal = session.report.game, session.report.deals[session.viewed_index]
    yield Item(
        voice.say("opening table: {cards}", cards=voice.cards(deal.record.opening_table)), "  "
    )
    for index, play in enumerate(deal.record.plays):
        player = voice.player(deal.replay and deal.replay.seat_at(index), game.seating.players)
        yield Item(f"{player}: {voice.move(play.move)}", f"{index + 1:>4}  ")
    if session.views_earlier_deal:
        yield _earlier_deal_note(deal.number, voice)


def _earlier_deal_note(number: int, voice: Voice) -> Block:
    template = 'Mends now go to deal {deal}, until you type "list" or go on with the game.'
    return Item(voice.say(template, deal=number), "", "note")


def changes(before: Deal, mended: Mended, session: Session, voice: Voice) -> Iterator[Block]:
    """What a mend changed, and the plays that are illegal after it."""
    report = session.report
    yield from (Item(text, "  ") for text in _differences(before, mended, voice))
    faults = [f for f in report.findings_in(report.deals[session.viewed_index]) if f.is_error]
    yield from finding_items(report, faults, voice)
    if mended.spoilt:
        text = voice.say_count(
            'Play {numbers} was legal before this mend. Mend it too, or type "undo".',
            'Plays {numbers} were legal before this mend. Mend them too, or type "undo".',
            len(mended.spoilt),
            numbers=", ".join(str(index + 1) for index in mended.spoilt),
        )
        yield Item(text, "  ", "warning")


def consequences(before: Report, session: Session, voice: Voice) -> Iterator[Block]:
    """What follows from a mend to an earlier deal: its score, any later fault, and the sheet."""
    report = session.report
    deal = report.deals[session.viewed_index]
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


def _differences(before: Deal, mended: Mended, voice: Voice) -> Iterator[str]:
    deal, origins = mended.deal, mended.origins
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
    if any(origin not in (None, index) for index, origin in enumerate(origins)):
        yield voice.say("the later plays have new numbers, and their players are back in turn")


def step_back(before: Transcript, after: Transcript, verb: str, voice: Voice) -> Block:
    """Names the entry that was undone, or done again."""
    shorter, longer = (after.deals, before.deals) if verb == "undo" else (before.deals, after.deals)
    deal = longer[-1]
    earlier = shorter[-1].plays if len(shorter) == len(longer) else ()
    if deal.plays and deal.plays[:-1] == earlier:
        entry = voice.say(
            "play {number}: {text}", number=len(deal.plays), text=voice.move(deal.plays[-1].move)
        )
    elif len(shorter) < len(longer):
        entry = voice.say("opening table: {cards}", cards=voice.cards(deal.opening_table))
    else:
        pairs = enumerate(zip(shorter, longer, strict=True), 1)
        changed = next((number for number, (one, other) in pairs if one != other), len(longer))
        entry = voice.say("the last change to deal {deal}", deal=changed)
    text = (
        voice.say("taken back: {entry}", entry=entry)
        if verb == "undo"
        else voice.say("brought back: {entry}", entry=entry)
    )
    return Item(text, "  ")


def judgement(session: Session, verb: str, voice: Voice) -> Iterator[Block]:
    report = session.report
    deal, game = report.deals[session.viewed_index], report.game
    faults = [f for f in report.findings_in(deal) if f.is_error and f.play is None]
    if verb == "adjust":
        yield Item(
            voice.say("deal {deal}: {basis}", deal=deal.number, basis=basis(deal, voice)), "  "
        )
    elif faults:
        yield from finding_items(report, faults, voice)
    elif deal.status == "scored":
        yield Item(voice.say("That is written down, and it is right."), "  ", "good")
    else:
        yield Item(
            voice.say("That is written down, but the plays cannot confirm it."), "  ", "warning"
        )
    yield Item(standing_in_short(report.standing, game.seating.sides, game.rules, voice), "  ")
