"""Each deal as it is written out. That is what is printed, and the card table shows its parts."""

from scopa_cli.analysis.timeline import other_choices
from scopa_cli.audit.report import Report
from scopa_cli.render.language.voice import Voice, sentence
from scopa_cli.render.layout.blocks import Item, Panel, Paragraph
from scopa_cli.render.layout.html import as_html
from scopa_cli.render.layout.markup import Html, in_lines, tag
from scopa_cli.render.page.chart import value_chart
from scopa_cli.render.page.steps import ReplayStep, SteppedDeal
from scopa_cli.render.page.stories import small_print, story
from scopa_cli.render.ruling.count import count_blocks
from scopa_cli.render.ruling.decision import decision
from scopa_cli.render.ruling.document import in_sentences
from scopa_cli.render.ruling.faults import what_was_wrong
from scopa_cli.render.scoring.breakdown import deal_heading, score_sheet
from scopa_cli.render.views.moments import open_table_sentence


def deal_section(report: Report, stepped: SteppedDeal, voice: Voice) -> Html:
    deal, (*plays, score) = stepped.deal, stepped.steps
    count = [*count_blocks(deal, report.game, voice), *small_print(report, deal, voice)]
    parts = (
        as_html([deal_heading(report, deal, voice)]),
        tag("div", in_lines(_step(report, stepped, s, voice) for s in plays), class_="plays"),
        _step(report, stepped, score, voice),
        as_html([Panel("tally", count)]),
        value_chart(stepped, report.game, voice),
    )
    return tag("section", in_lines(parts), class_="deal", data_deal=deal.number)


def match_section(report: Report, voice: Voice) -> Html:
    """The score sheet, with the match's own findings, for which the page may have no step."""
    findings = (finding for finding in report.findings if finding.deal is None)
    told = (Paragraph(what_was_wrong(f, report, voice), f.severity) for f in findings)
    return as_html([*in_sentences(score_sheet(report, voice)), *told, decision(report, voice)])


def _step(report: Report, stepped: SteppedDeal, step: ReplayStep, voice: Voice) -> Html:
    told = as_html(story(report, stepped, step, voice)) + _choices(report, stepped, step, voice)
    if table := _table_left(stepped, step, voice):
        told += as_html([Paragraph(sentence(table), "left lesser")])
    return tag("div", told, class_="step", data_step=step.name)


def _table_left(stepped: SteppedDeal, step: ReplayStep, voice: Voice) -> str:
    """For paper and for screen readers, which have no card table."""
    if step.name == "start" and (table := stepped.deal.record.table):
        return voice.say("opening table: {cards}", cards=voice.cards(table.known, table.gaps))
    if step.moment and step.moment.play:
        return open_table_sentence(step.moment.open_after, voice)
    return ""


def _choices(report: Report, stepped: SteppedDeal, step: ReplayStep, voice: Voice) -> Html:
    if step.moment is None:
        return Html()
    moves = other_choices(report.game, stepped.deal, stepped.timeline, step.at)
    summary = tag("summary", voice.say("Other choices: {count}", count=len(moves)))
    listed = as_html(Item(sentence(voice.move(move))) for move in moves)
    return tag("details", summary + listed) if moves else Html()
