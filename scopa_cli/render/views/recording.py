"""What `scopa record` shows as the game goes on."""

from collections.abc import Iterator, Sequence

from scopa_cli.findings import Finding
from scopa_cli.record.session import Session
from scopa_cli.render.findings.annotated import table_sentence
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Item, Paragraph
from scopa_cli.render.scoring.breakdown import deal_heading
from scopa_cli.render.views.questions import bare_notice
from scopa_cli.render.views.score import closing, deal_score
from scopa_cli.transcript.notation.cards import Move


def instructions(voice: Voice) -> Block:
    return Paragraph(
        voice.say(
            "Type each card as it is played, and its capture is filled in. To say otherwise, type "
            'the whole play, or the card and "stays". Type undo to take an entry back, or quit '
            "to stop. The file is saved after every entry."
        )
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
        yield Item(table_sentence(session.table, voice), "  ")
    elif report.deals and report.deals[-1].record.redeal:
        text = voice.say("That table calls for a new deal. If you play on anyway, type keep.")
        yield Paragraph(text, "warning")
    elif report.deals:
        yield deal_heading(report, report.deals[-1], voice)
        yield from deal_score(report, report.deals[-1], voice)
        yield from closing(report, voice)


def choices(moves: Sequence[Move], voice: Voice) -> Iterator[Block]:
    return (Item(voice.move(move), f"  {number}) ") for number, move in enumerate(moves, 1))


def challenge(faults: Sequence[Finding], session: Session, voice: Voice) -> Iterator[Block]:
    return (bare_notice(fault, voice, session.report.game.seating) for fault in faults)
