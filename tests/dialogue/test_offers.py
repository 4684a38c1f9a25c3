"""Every question can be answered from its description, and the rulings reached are the oracle's."""

from itertools import islice, pairwise
from random import Random

import pytest
import yaml

from scopa_cli import check_text
from scopa_cli.dialogue.game.opening import start_game
from scopa_cli.dialogue.game.sitting import record
from scopa_cli.dialogue.hearing import opening, settle
from scopa_cli.dialogue.questions import Question
from scopa_cli.dialogue.steps import Refusal
from scopa_cli.dialogue.teaching import learn, quiz
from scopa_cli.engine.rules import CHOICES, STANDARD
from scopa_cli.record.game import Game
from scopa_cli.render.language.voice import LANGUAGES, Voice
from scopa_cli.teach.course import lessons
from scopa_cli.teach.drills import Drill, situations_in
from scopa_cli.transcript.fair_copies import read_back, written_out
from tests import oracle
from tests.dialogue.tapping import at_random, hold
from tests.making import codes

WHO_WON, CAPTURE, PRIMIERA, KEEP_SCORE = "1234"
OPTIONAL = ("napola", "re_bello")


def rules_at_random(rng):
    settings = CHOICES | {"deals": (None, 2)}
    house = {key: rng.choice(values) for key, values in settings.items() if rng.random() < 0.3}
    return STANDARD.changed(house).without_idle()


def voice_at_random(rng, rules):
    return Voice(rng.choice(LANGUAGES), rng.choice([None, "french"]), "FCR").under(rules)


def may_clash(ended):
    seating, rules = (
        ended.transcript[:2] if isinstance(ended, Game) else (ended.seating, ended.rules)
    )
    return seating.sides[2:] or rules.lead > 1


def starting_with(first, answer):
    texts = iter([first])
    return lambda question: next(texts, None) or answer(question)


def argued(argument, seed, shun=()):
    """One argument in English, without commands, and the rules that it was under."""
    rng = Random(seed)
    rules, anything = rules_at_random(rng), at_random(rng)

    def answer(question):
        choices = tuple(choice for choice in question.choices if choice.text not in shun)
        return anything(question._replace(choices=choices))

    dialogue = settle(opening(rules, Voice(), knows_target=True), Voice().under(rules))
    return hold(dialogue, starting_with(argument, answer)), rules


def cards_in(text):
    return [card for card in text.split(", ") if card in oracle.PACK]


@pytest.mark.parametrize("seed", range(120))
def test_settle_refuses_nothing_that_it_offers(seed):
    rng = Random(seed)
    rules = rules_at_random(rng)
    voice, anything = voice_at_random(rng, rules), at_random(rng, commands=0.08)
    case = opening(rules, voice, knows_target=seed % 4 > 0)
    talk = hold(settle(case, voice), anything)
    assert None not in dict(talk.answers).values()
    for (question, text), (step, _) in pairwise(talk.steps):
        # Among more sides, figures or cards that are each possible may be wrong together.
        is_of_parts = isinstance(step, Refusal) and question.form and not text.isalnum()
        assert not isinstance(step, Refusal) or (is_of_parts and may_clash(talk.outcome))
    assert all(check_text(saved)[0]["verdict"] != "unreadable" for saved in talk.saved[-1:])


@pytest.mark.parametrize("seed", range(4))
def test_record_refuses_nothing_that_it_offers(seed):
    rng = Random(seed)
    rules = rules_at_random(rng).changed({"target": 1, "deals": None}).without_idle()
    voice = voice_at_random(rng, rules)
    start = hold(start_game(rules, voice), at_random(rng))
    talk = hold(record(Game(start.outcome), written_out, voice), at_random(rng))
    [game] = check_text(talk.saved[-1])
    assert (start.refusals, talk.refusals, game["verdict"]) == ([], [], "valid")
    assert talk.answers[-1][1] == "" and max(game["totals"]) >= 1


@pytest.mark.parametrize("seed", range(4))
def test_record_refuses_none_of_its_commands(seed):
    rng, left = Random(seed), iter(range(80))
    game, anything = b"players: [A, B]\ndeals: []\n", at_random(rng, commands=0.3)
    dialogue = record(Game(read_back(game)), written_out, Voice())
    talk = hold(dialogue, lambda question: None if next(left, None) is None else anything(question))
    assert talk.refusals == [] and "bad-card" not in codes(check_text(talk.saved[-1])[0])


@pytest.mark.parametrize("seed", range(6))
def test_the_course_and_the_quiz_refuse_nothing_that_they_offer(seed):
    rng = Random(seed)
    rules = rules_at_random(rng)
    puzzles = islice(Drill(situations_in(None, rules), rules, seed), 30)
    course = learn(list(lessons().values()), None, voice_at_random(rng, STANDARD))
    for dialogue in (course, quiz(puzzles, None, voice_at_random(rng, rules))):
        assert hold(dialogue, at_random(rng, commands=0.1)).refusals == []


@pytest.mark.parametrize("seed", range(80))
def test_a_capture_is_ruled_on_as_by_the_oracle(seed):
    talk, rules = argued(CAPTURE, seed, shun=["?"])
    table, [card], taken = (cards_in(text) for _, text in talk.answers[1:4])
    if len(table) <= 13:
        is_legal = oracle.is_legal(table, card, taken, rules)
        assert talk.last_shown.startswith("legal" if is_legal else "illegal")
        assert talk.outcome.is_faulty != is_legal


@pytest.mark.parametrize("seed", range(60))
def test_a_primiera_is_ruled_on_as_by_the_oracle(seed):
    talk, rules = argued(PRIMIERA, seed, shun=["?"])
    texts = [text for _, text in talk.answers[1:]]
    piles = [cards_in(text) for text in texts if text not in ("yes", "no")]
    points = oracle.points(piles, [0] * len(piles), rules)
    scorers = ", ".join(f"Side {n}" for n, own in enumerate(points, 1) if own["primiera"])
    ruling = f"the primiera goes to {scorers}." if scorers else "nobody scores the primiera."
    assert talk.last_shown.startswith(f"Ruling: {ruling}") or rules.primiera == "none"


def oracle_deal(deal, sides, rules):
    """Each side's points and denari, from a saved deal; None if a point was only implied."""
    counts = [deal.get("counts", {}).get(side, {}) for side in sides]
    claims = [deal.get("score", {}).get(side, {}) for side in sides]
    # A bare figure is the total that the players gave themselves, which is no evidence.
    points = [{**own, "total": 0} if isinstance(own, dict) else {} for own in claims]
    for own, counted in zip(points, counts, strict=True):
        own.setdefault("scope", counted.get("scope"))
    if "piles" in deal:
        return from_piles(deal["piles"], [own["scope"] for own in points], rules)
    measured = measures_in(counts, rules)
    for name, measures in measured.items():
        is_scored = measures.count(max(measures)) == 1 or rules.category_tie == "each"
        for own, measure in zip(points, measures, strict=True):
            own[name] = int(is_scored and 0 < measure == max(measures))
    played = {"cards", "coins", "settebello", *(k for k in OPTIONAL if getattr(rules, k))}
    if (played if rules.primiera == "none" else {*played, "primiera"}) - points[0].keys():
        return None
    coins = measured.get("coins") or [own.get("coins") for own in counts]
    return [own | {"total": sum(own.values())} for own in points], coins


def from_piles(written, scope, rules):
    if len(written) < len(scope):
        return None
    piles = [cards_in(str(text).replace(" ", ", ")) for text in written.values()]
    rest = [card for card in oracle.PACK if not any(card in pile for pile in piles)]
    piles[[*written.values()].index("rest")] = rest
    coins = [sum(card[-1] == "d" for card in pile) for pile in piles]
    return oracle.points(piles, scope, rules), coins


def measures_in(counts, rules):
    """What each side has, in every category that all of them counted."""
    measures = {}
    if any(own.get("settebello") for own in counts):
        measures["settebello"] = [int(own.get("settebello", False)) for own in counts]
    for name, whole in (("cards", 40), ("coins", 10)):
        shares = [own.get(name) for own in counts]
        if shares.count(None) <= 1:
            measures[name] = [whole - sum(filter(None, shares)) if n is None else n for n in shares]
    # That a side lacks a suit gives its primiera only where it then loses.
    unmeasured = ("", "none") if rules.missing_suit == "zero" else ("",)
    if all(own.get("primiera", "") not in unmeasured for own in counts):
        best = (cards_in(own["primiera"].replace(" ", ", ")) for own in counts)
        measures["primiera"] = [oracle.primiera(cards, rules) or -1 for cards in best]
    return measures


@pytest.mark.parametrize(("argument", "seeds"), [(WHO_WON, 100), (KEEP_SCORE, 40)])
def test_totals_and_winners_are_the_oracles(argument, seeds):
    held = 0
    for seed in range(seeds):
        talk, rules = argued(argument, seed, shun=["?", "no"])
        game, sides = yaml.safe_load(talk.saved[-1]), talk.outcome.transcript.seating.sides
        deals = [oracle_deal(deal, sides, rules) for deal in game["deals"] if deal]
        if not deals or None in deals:
            continue
        start = [game.get("start", {}).get(side, 0) for side in sides]
        rules = rules._replace(deals=game.get("rules", {}).get("deals"))
        winner, _ = oracle.ending(start, deals, rules)
        totals = [
            first + sum(points[s]["total"] for points, _ in deals) for s, first in enumerate(start)
        ]
        standing = talk.outcome.report.standing
        assert (list(standing.totals), "draw" if standing.is_drawn else standing.winner) == (
            totals,
            winner,
        ), seed
        if isinstance(winner, int):
            verb = "win" if "&" in sides[winner] else "wins"
            assert talk.last_shown.startswith(f"Ruling: {sides[winner]} {verb} ")
        held += 1
    assert held > seeds / 3


@pytest.mark.parametrize("argument", [WHO_WON, CAPTURE, PRIMIERA, KEEP_SCORE])
@pytest.mark.parametrize("seed", [0, 2])
def test_help_undo_and_not_knowing_work_at_every_question(argument, seed):
    texts = [text for _, text in argued(argument, seed)[0].answers][:11]
    rules = rules_at_random(Random(seed))

    def talk_of(lines):
        lines = iter(lines)
        dialogue = settle(opening(rules, Voice(), knows_target=True), Voice().under(rules))
        return hold(dialogue, lambda _: next(lines, None))

    def asked_last(talk):
        return [step for step, _ in talk.steps if isinstance(step, Question)][-1]

    def without_redo(question):
        return question._replace(commands=[c for c in question.commands if c.text != "redo"])

    for count in range(len(texts)):
        plain = talk_of(texts[:count])
        assert asked_last(talk_of([*texts[:count], "help"])) == asked_last(plain)
        assert talk_of([*texts[:count], "?"]).refusals == [] or count == 0
        if count + 1 < len(texts):
            undone = talk_of([*texts[: count + 1], "undo"])
            assert without_redo(asked_last(undone)) == without_redo(asked_last(plain))
            assert undone.last_shown == plain.last_shown
