"""A front end that knows nothing of Scopa: it answers each question from its description alone."""

from typing import NamedTuple

from scopa_cli.dialogue.questions import FigureSlots, HouseRules, Names, Pick, Question
from scopa_cli.dialogue.steps import Ended, Refusal, Save, Scene, Show
from scopa_cli.render.layout.terminal import as_text

MOST_ANSWERS = 3000


class Talk(NamedTuple):
    """What a dialogue gave back, and its steps, each with the text that it was sent."""

    outcome: object
    steps: list

    @property
    def answers(self):
        return [(step.prompt, text) for step, text in self.steps if isinstance(step, Question)]

    @property
    def refusals(self):
        return [step.reason for step, _ in self.steps if isinstance(step, Refusal)]

    @property
    def saved(self):
        return [step.data.decode() for step, _ in self.steps if isinstance(step, Save)]

    @property
    def last_shown(self):
        shown = [step for step, _ in self.steps if isinstance(step, Show | Scene)]
        return " ".join(as_text(shown[-1].blocks).split())


def hold(dialogue, answer):
    """Run a dialogue. `answer` gives the text for a question, or None to end the input."""
    steps, answers = [], 0
    try:
        step = next(dialogue)
        while answers < MOST_ANSWERS:
            text = answer(step) if isinstance(step, Question) else ""
            answers += isinstance(step, Question)
            steps.append((step, text))
            step = dialogue.throw(Ended()) if text is None else dialogue.send(text)
    except StopIteration as end:
        return Talk(end.value, steps)
    raise AssertionError(f"no end in sight: {Talk(None, steps).answers[-20:]}")


def at_random(rng, commands=0.0):
    """Answers that are picked among those offered. Now and then it gives a command, but no quit."""

    def answer(question):
        asides = [command for command in question.commands if command.text != "quit"]
        if asides and rng.random() < commands:
            return rng.choice(asides).text
        is_filled = question.form and not isinstance(question.form, HouseRules)
        if is_filled and (not question.choices or rng.random() < 0.7):
            return filled_in(question.form, rng)
        return rng.choice(question.choices).text

    return answer


def filled_in(form, rng):
    match form:
        case Names(lineups):
            sides, size = rng.choice(lineups)
            names = iter(rng.sample(["Ada", "Bea", "Ciro", "Dino", "Eero", "Fia", "Gil"], 6))
            return form.text_for([[next(names) for _ in range(size)] for _ in range(sides)])
        case Pick(spreads, _, weights, least_weight):
            while True:
                picks = (rng.sample([*s.cards.items()], _within(s.how_many, rng)) for s in spreads)
                picked = dict(card for some in picks for card in some)
                if sum(weights.get(card, 0) for card in picked) >= least_weight:
                    return form.text_for(picked.values())
        case FigureSlots(_, bounds, total):
            while not total.holds(sum(figures := [_within(each, rng) for each in bounds])):
                pass
            return form.text_for(figures)


def _within(bounds, rng):
    """Mostly near the lower end, as in life, but up to the upper end unless that is far off."""
    most = min(bounds.most, bounds.least + 40)
    if rng.random() < 0.05:
        return most
    return rng.randint(bounds.least, min(most, bounds.least + rng.choice([1, 2, 4, 12, 40])))
