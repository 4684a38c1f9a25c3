"""The standings from a list of results. A list has rules, points and an order of its own."""

from collections.abc import Iterator, Mapping
from itertools import islice

from scopa_cli.analysis.standings.hint import hint_for
from scopa_cli.analysis.standings.ranking import CRITERIA, Scheme
from scopa_cli.analysis.standings.results import Results
from scopa_cli.audit.report import Report
from scopa_cli.dialogue.house_rules import rules_in_form
from scopa_cli.dialogue.questions import HouseRules, Question
from scopa_cli.engine.rules import Rules
from scopa_cli.kinds import DOUBT_CODES
from scopa_cli.render.findings.annotated import notice
from scopa_cli.render.language.voice import Voice, figures, sentence
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.render.scoring.settings import rules_assumed
from scopa_cli.render.standings.remarks import remark_blocks
from scopa_cli.render.standings.tables import CRITERION_NAMES, Standings, table_blocks
from scopa_cli.render.standings.wall import wall_page
from scopa_cli.web.jobs.checking import MOST_SHOWN, editor
from scopa_cli.web.jobs.reading import reports_on
from scopa_cli.web.request import Request
from scopa_cli.web.screens.asking import asking
from scopa_cli.web.screens.buttons import button, group, handing_over, move, option, row_of
from scopa_cli.web.screens.screen import Screen, to_read, told
from scopa_cli.web.screens.titles import title_of_job
from scopa_cli.web.talk import GivenAnswer, Talk

_USUAL_POINTS = ((2, 1, 0), (3, 1, 0), (1, 0, 0), (3, 2, 1))


def standings(request: Request) -> Screen:
    voice, title, answers = (
        request.voice,
        title_of_job("standings", request.voice),
        dict(request.talk.by_key),
    )
    key = request.key or request.talk.asking
    if request.answer is not None:
        answers[key] = GivenAnswer(request.answer)
    own = {name: answer.text for name, answer in answers.items()}
    rules = rules_in_form(own["rules"]) if "rules" in own else request.table.rules
    if key == "rules" and request.answer is None:
        body = asking(Html(), Question("", form=HouseRules(rules)), voice)
        return Screen(title, body, talk=Talk(by_key=answers, asking=key))
    results, doubts = Results(by_player=own.get("by") == "player"), list[Block]()
    for report in reports_on(
        request._replace(table=request.table._replace(rules=rules)), suggest=False
    ):
        results.add(report)
        doubts += islice(_doubts(report, voice), max(MOST_SHOWN - len(doubts), 0))
    tables = Standings.of(results, _scheme_in(own))
    blocks = [*table_blocks(tables, voice), *remark_blocks(tables, voice)]
    body = to_read(
        told(doubts),
        tag("article", told(blocks), class_="standings"),
        row_of(_hinted(results, rules, voice), "actions listed"),
        row_of(handing_over(voice, prints="printPage") if tables.rankings else []),
        _own_settings(tables, rules, voice, is_open=key in ("points", "order", "by")),
        editor(request),
    )
    return Screen(title, body, talk=Talk(by_key=answers), files={"page": wall_page(tables, voice)})


def _doubts(report: Report, voice: Voice) -> Iterator[Block]:
    """What could not be read, or may have been misread."""
    for finding in report.findings:
        if report.transcript is None or finding.code in DOUBT_CODES:
            yield notice(finding, report, voice)


def _scheme_in(own: Mapping[str, str]) -> Scheme | None:
    if not own.keys() & {"points", "order"}:
        return None
    points = next(
        (each for each in _USUAL_POINTS if figures(each) == own.get("points")), _USUAL_POINTS[0]
    )
    order = tuple(
        known for name in own.get("order", "").split(",") for known in CRITERIA if known == name
    )
    return Scheme(*points, order or Scheme().order)


def _hinted(results: Results, rules: Rules, voice: Voice) -> Iterator[Html]:
    if hint := hint_for(results.left_out):
        text = HouseRules(rules).text_for(rules.changed(hint.settings))
        yield button(
            tag("span", voice.say("Those are our rules")), move(key="rules", answer=text), "main"
        )


def _own_settings(tables: Standings, rules: Rules, voice: Voice, *, is_open: bool) -> Html:
    scheme, by_player = tables.scheme, tables.results.by_player
    points = (
        option(
            figures(each), move(key="points", answer=figures(each)), is_chosen=each == scheme[:3]
        )
        for each in _USUAL_POINTS
    )
    ranked = (
        option(voice.say("Each side"), move(key="by", answer="side"), is_chosen=not by_player),
        option(voice.say("Each player"), move(key="by", answer="player"), is_chosen=by_player),
    )
    return tag(
        "details",
        tag("summary", voice.say("This list's rules, points and order")),
        button(tag("span", sentence(rules_assumed(rules, voice))), move(key="rules"), "line"),
        group(voice.say("Points for a win, a draw and a loss"), row_of(points, "choices narrow")),
        group(voice.say("The order"), tag("div", *_criteria(scheme, voice))),
        group(voice.say("Who is ranked"), row_of(ranked, "choices")),
        class_="own",
        open="open" if is_open else "",
    )


def _criteria(scheme: Scheme, voice: Voice) -> Iterator[Html]:
    """Each can be counted or left out, and moved up."""
    order = list(scheme.order)
    for criterion in (*order, *(other for other in CRITERIA if other not in order)):
        name, rest = (
            voice.say(CRITERION_NAMES[criterion]),
            [other for other in order if other != criterion],
        )
        at = order.index(criterion) if criterion in order else -1
        toggled = rest if at >= 0 and rest else [*rest, criterion]
        label = tag("span", f"{at + 1}. {name}" if at >= 0 else name)
        buttons = [option(label, move(key="order", answer=",".join(toggled)), is_chosen=at >= 0)]
        if at > 0:
            raised = ",".join([*rest[: at - 1], criterion, *rest[at - 1 :]])
            sooner = voice.say("Sooner: {criterion}", criterion=name)
            buttons.append(button("↑", move(key="order", answer=raised), aria_label=sooner))
        yield row_of(buttons, "criterion")
