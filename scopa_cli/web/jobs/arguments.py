"""Settling an argument: a capture, the primiera, or who won.

Each answer is kept by its question, so that any one, or a rule, can change and leave the rest.
"""

import json
from collections.abc import Iterator
from dataclasses import replace

from scopa_cli.dialogue.hearing import opening
from scopa_cli.dialogue.house_rules import rules_in_form, with_setting
from scopa_cli.dialogue.questions import HouseRules, Question
from scopa_cli.dialogue.topics import topic_of
from scopa_cli.dialogue.topics.topic import REFUSALS, NotUnderstood, speaker
from scopa_cli.engine.rules import STANDARD
from scopa_cli.render.layout.blocks import Block, Heading, Paragraph
from scopa_cli.render.layout.markup import Html, tag
from scopa_cli.render.scenes.settling import settling_scene
from scopa_cli.render.scoring.settings import meaning_of, rules_assumed
from scopa_cli.render.settling.rulings import rules_named, ruling
from scopa_cli.settle.case import Case, Matter
from scopa_cli.settle.opening import TARGET, Argument, Opening
from scopa_cli.web.links import Link
from scopa_cli.web.request import Request, read_told
from scopa_cli.web.screens.answers import answer_to, answered_line
from scopa_cli.web.screens.asking import asking, news_of
from scopa_cli.web.screens.buttons import button, handing_over, labelled, link_button, move, row_of
from scopa_cli.web.screens.screen import Screen, handout, to_read, told
from scopa_cli.web.screens.titles import title_of_job
from scopa_cli.web.talk import GivenAnswer, Talk

ARGUMENT_JOBS: dict[str, Argument] = {name: name for name in ("capture", "primiera", "winner")}
_RULES = "rules"


def capture(request: Request) -> Screen:
    return _Hearing("capture", request).screen()


def primiera(request: Request) -> Screen:
    return _Hearing("primiera", request).screen()


def winner(request: Request) -> Screen:
    return _Hearing("winner", request).screen()


def linked_argument(argument: Argument, text: str, request: Request) -> Screen:
    """It starts from the link's answers, and goes on like any other."""
    table, answers = read_told(text)
    talk = Talk(by_key={key: GivenAnswer(answer) for key, answer in answers.items()})
    told_here = request.talk if request.talk.stamp else talk
    return _Hearing(argument, request._replace(table=table, talk=told_here)).screen()


def _key_of(matter: Matter) -> str:
    return ":".join(map(str, matter))


class _Hearing:
    def __init__(self, argument: Argument, request: Request) -> None:
        self.request, self.voice, self.answers = request, request.voice, dict(request.talk.by_key)
        self.argument, self.title = argument, title_of_job(argument, self.voice)
        # The question that this tap answers, or else that which is to be asked again.
        self.key = request.key or request.talk.asking
        self.lines: list[Html] = []
        self.news: list[Block] = []
        if self.key == _RULES and request.answer is not None:
            self._change_rules(request.answer)
        given = self.answers.get(_RULES)
        rules = rules_in_form(given.text) if given else request.table.rules
        # Who won hangs on the target, so there the usual one is not taken for granted.
        knows_target = argument != "winner" or rules.target != STANDARD.target
        case = opening(
            rules, self.voice, knows_target=knows_target and _key_of(TARGET) not in self.answers
        )
        self.case = replace(case.having_asked(Matter("argument")), argument=argument).onward()

    def _change_rules(self, text: str) -> None:
        rules = rules_in_form(text)
        self.answers[_RULES] = GivenAnswer(text)
        if self.answers.pop(_key_of(TARGET), None) and rules.target and not rules.deals:
            self.answers[_key_of(TARGET)] = GivenAnswer(str(rules.target), str(rules.target))

    def screen(self) -> Screen:
        matter = self._go_through_the_answers()
        case, voice = self.case, speaker(self.case, self.voice)
        knows_end = case.is_of_match and not (isinstance(case, Opening) and not case.knows_target)
        rules = tag("span", rules_assumed(case.rules, voice, of_match=knows_end))
        lines = row_of([button(rules, move(key=_RULES), "line lesser"), *self.lines], "answers")
        if self.key == _RULES and self.request.answer is None:
            key, question = _RULES, Question("", form=HouseRules(case.rules))
        elif matter is None:
            return self._ruling(lines)
        else:
            key, question = _key_of(matter), topic_of(case, matter).question(self.voice)
        scene = lines + told(settling_scene(case, voice)) + news_of(self.news)
        talk = Talk(by_key=self.answers, asking=key)
        return Screen(
            self.title, asking(scene, question, voice, key=key), talk=talk, back_undoes=True
        )

    def _go_through_the_answers(self) -> Matter | None:
        """Gives the matter at which they run out, or no longer fit."""
        text, heard = self.request.answer, set[str]()
        while matter := self.case.next_matter():
            key, topic = _key_of(matter), topic_of(self.case, matter)
            if key == self.key and text is not None:
                self.answers[key] = answer_to(topic.question(self.voice), text)
            if key in heard or key not in self.answers or (key == self.key and text is None):
                return matter
            try:
                self.case = topic.answered(self.answers[key].text)
            except REFUSALS as error:
                del self.answers[key]
                # An answer for other sides than there now are is only asked for again.
                if key == self.key or not isinstance(error, NotUnderstood):
                    self.news = [Paragraph(topic.refusal(error, self.voice).reason, "error")]
                return matter
            heard.add(key)
            if not self.answers[key].label:
                # A link has the answers alone, so that they are shown in the reader's language.
                self.answers[key] = answer_to(topic.question(self.voice), self.answers[key].text)
            self.lines.append(
                answered_line(topic.prompt(self.voice), self.answers[key], key, self.voice)
            )
            if key == self.key:
                self.news = [*topic.news(self.case, speaker(self.case, self.voice))]
        return None

    def _ruling(self, answers: Html) -> Screen:
        voice = speaker(self.case, self.voice)
        heading = Heading(voice.say("Ruling: {title}", title=self.title), 1)
        article = tag("article", told([heading, *ruling(self.case, voice)]), class_="short")
        files = {"page": handout(heading.text, article, voice)}
        done = labelled("home", voice.say("Done"), {"do": "home"}, "main")
        rules = row_of(self._rules_to_apply(self.case), "actions listed")
        handing = row_of([link_button(voice), *handing_over(voice), done])
        return Screen(
            self.title,
            to_read(article, rules, handing, answers),
            talk=Talk(by_key=self.answers),
            files=files,
            back_undoes=True,
            link=self._link().as_fragment(),
        )

    def _link(self) -> Link:
        answers = {key: answer.text for key, answer in self.answers.items()}
        told_so = self.request.table.as_json() | {"answers": answers}
        return Link(self.argument, json.dumps(told_so, separators=(",", ":")))

    def _rules_to_apply(self, case: Case) -> Iterator[Html]:
        for setting in rules_named(case):
            text = HouseRules(case.rules).text_for(with_setting(setting, case.rules))
            label = self.voice.say("We play so: {rule}", rule=meaning_of(setting, self.voice))
            yield button(tag("span", label), move(key=_RULES, answer=text))
