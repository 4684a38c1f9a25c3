"""What is shown, and saved, between one question and the next."""

from collections.abc import Iterator

from scopa_cli.dialogue.steps import Keep, Save, Step, scene, show, show_apart
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Item, Paragraph
from scopa_cli.render.scenes.scoreboard import how_it_stands
from scopa_cli.render.scenes.settling import settling_scene
from scopa_cli.render.scoring.settings import rules_assumed
from scopa_cli.render.settling import keeping
from scopa_cli.render.settling.rulings import pile_working, what_else_follows, what_follows
from scopa_cli.settle.case import Case, Matter
from scopa_cli.settle.case_file import sealed
from scopa_cli.settle.dispute import Dispute
from scopa_cli.settle.opening import TARGET, Opening
from scopa_cli.settle.scorebook import Scorebook
from scopa_cli.transcript.fair_copies import written_out


def on_resuming(book: Scorebook, voice: Voice) -> Iterator[Step]:
    yield show([keeping.resumption(book, voice), Item(rules_assumed(book.rules, voice))])
    yield from _sheet_and_deal(None, book, voice)


def on_a_page(case: Case, voice: Voice) -> Iterator[Step]:
    """What goes before each question, where there are no earlier lines to look back at."""
    if isinstance(case, Scorebook):
        summary = how_it_stands(case.report, voice)
        yield Keep(written_out(case.with_pending), case.report, summary, case.is_between_deals)
    yield scene(settling_scene(case, voice))


def on_answer(before: Case, matter: Matter, case: Case, voice: Voice) -> Iterator[Block]:
    """What an answer decided."""
    match before, case:
        case Dispute(), Dispute():
            yield from what_follows(case, matter, voice)
            yield from what_else_follows(before, case, matter, voice)
        case Scorebook(), Scorebook():
            yield from _what_was_counted(before, matter, case, voice)


def on_change(before: Case, case: Case, voice: Voice) -> Iterator[Step]:
    """What follows any change, whether by an answer, a command or undoing one."""
    was_asked = isinstance(before, Opening) and before.next_matter() == TARGET
    if case.rules != before.rules and not was_asked:
        is_new_end = case.rules.for_one_deal() == before.rules.for_one_deal()
        yield show(
            [Item(rules_assumed(case.rules, voice, of_match=case.is_of_match or is_new_end), "  ")]
        )
    if not isinstance(case, Scorebook) or voice.is_tapped:
        return
    book = before if isinstance(before, Scorebook) else None
    if book is None or book.transcript != case.transcript:
        yield Save(sealed(case.transcript, is_kept_score=True))
    if book is None:
        yield show([Paragraph(keeping.how_to_keep(voice))])
    yield from _sheet_and_deal(book, case, voice)


def _what_was_counted(
    before: Scorebook, matter: Matter, book: Scorebook, voice: Voice
) -> Iterator[Block]:
    old = before.deal_asked_about
    # Taking a deal out gives the later ones other numbers, and counts nothing.
    if old is None or len(book.numbers) < len(before.numbers):
        return
    told = book.deal_numbered(old.number)
    if told.deal != old.deal and matter.topic == "pile":
        yield from pile_working(told, voice)
    if told.deal != old.deal and matter.category != "settebello":
        yield from what_follows(told, matter, voice)
    if told.deal != old.deal:
        yield from what_else_follows(old, told, matter, voice)


def _sheet_and_deal(before: Scorebook | None, book: Scorebook, voice: Voice) -> Iterator[Step]:
    """The sheet if it has changed, and a heading if the questions turn to another deal."""
    is_new = before is None or before.transcript != book.transcript
    if is_new and (book.numbers or any(book.transcript.start)):
        yield show_apart(keeping.sheet_news(before, book, voice))
    old, deal = before and before.deal_asked_about, book.deal_asked_about
    if deal and (is_new or not old or old.number != deal.number):
        yield show_apart([keeping.deal_heading(book, deal, voice)])
