"""How long `settle` and `record` keep a player waiting: python -m tests.benchmarks.waits

It answers seeded arguments truly, with more and more answers left unknown, at every seating and
under random house rules. A wait runs from one answer to the next question, with the answers that it
offers, or to the ruling. Each argument has a process of its own, so that none gains from what
another has worked out.
"""

import argparse
import gc
import multiprocessing
import time
from contextlib import suppress
from random import Random
from statistics import median

from scopa_cli.dialogue.game.sitting import record
from scopa_cli.dialogue.hearing import opening, settle
from scopa_cli.dialogue.questions import Question
from scopa_cli.dialogue.steps import Ended, Show
from scopa_cli.dialogue.topics import topic_of
from scopa_cli.engine.rules import CHOICES, STANDARD
from scopa_cli.record.edits import PointsTold, edited
from scopa_cli.record.game import Game, new_game
from scopa_cli.record.splice import Draft, SplicedFile
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.terminal import as_text
from scopa_cli.transcript.yaml_format.writer import as_yaml
from tests.dialogue.tapping import at_random
from tests.making import SEATINGS, Written
from tests.settle.witness import true_answer

KINDS = ("who won", "keeping score", "a capture", "the primiera", "record")
MOST_DEALS = 25


def waits_of(dialogue, answer):
    """The seconds after each answer, with all the words that the terminal would be given."""
    step, waits = next(dialogue), []
    with suppress(StopIteration):
        while True:
            text = answer(step) if isinstance(step, Question) else ""
            waits += [0] * isinstance(step, Question)
            started = time.perf_counter()
            try:
                as_text(step.blocks if isinstance(step, Show) else ())
                step = dialogue.throw(Ended()) if text is None else dialogue.send(text)
            finally:
                waits[-1:] = [wait + time.perf_counter() - started for wait in waits[-1:]]
    return waits


def true_answers(kind, seating, rules, rng):
    """Worked out beforehand in another process, which leaves this one's caches cold."""
    doubt, texts, deals = rng.choice([0, 0.3, 0.6, 0.9]), [], [Written(rng, seating, rules)]
    start = [rules.target - rng.randint(1, 5) for _ in seating.sides]
    case, game = opening(rules, Voice(), knows_target=True), None
    while len(deals) < MOST_DEALS and not (game and game.is_over):
        if game:
            case = game.kept(game.next_deal)
            deals += [Written(rng, seating, rules)] * (game.next_deal == len(deals))
        if not (matter := case.next_matter()):
            break
        if matter.topic == "argument":
            text = "1" if kind == "who won" else "4"
        elif game and matter.topic == "holder" and rng.random() < 0.3:
            text = rng.choice(["count them", "the pile"])
        elif matter.topic in ("players", "start", "scored") or rng.random() >= doubt:
            text = true_answer(matter, deals[-1], start, rng)
        else:
            text = "?"
        case = topic_of(case, matter).answered(text)
        texts.append(text)
        if game:
            game = edited(game, PointsTold(game.next_deal, case, not case.next_matter()))
            may_be_over = not (
                case.next_matter() or game.is_over or game.report.standing.is_certain
            )
            texts += ["yes"] * may_be_over
        elif kind != "who won" and not case.next_matter():
            game = Game(case.game())
    # The costliest answers in a kept match are those that go over every deal again.
    return [*texts, "rules category_tie=each", "undo", "to 99"] if kind != "who won" else texts


def script(seed):
    rng, seating = Random(seed), SEATINGS[seed % len(SEATINGS)]
    house = {key: rng.choice(values) for key, values in CHOICES.items() if rng.random() < 0.4}
    rules, kind = STANDARD.changed(house).without_idle(), rng.choices(KINDS, [12, 4, 2, 2, 1])[0]
    if kind == "record":
        return kind, rules.changed({"target": 11}), seating, seed
    if kind in KINDS[2:]:
        return kind, rules, ["2" if kind == "a capture" else "3"], seed
    return (
        f"{kind}, {len(seating.sides)} sides",
        rules,
        true_answers(kind, seating, rules, rng),
        None,
    )


def timed(scripted):
    """After its script, an argument with a seed is answered by taps at random."""
    name, rules, script_or_seating, seed = scripted
    left, tap = iter(script_or_seating), at_random(Random(seed))
    if name == "record":
        game = new_game(script_or_seating, rules, "italian")
        file = SplicedFile(Draft.of(as_yaml(game).encode(), "game.yaml"))
        return name, waits_of(record(Game(game), file.write, Voice()), tap)
    dialogue = settle(opening(rules, Voice(), knows_target=True), Voice())
    return name, waits_of(dialogue, lambda asked: next(left, None if seed is None else tap(asked)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arguments", type=int, default=400)
    by_kind = {}
    with multiprocessing.Pool(1) as pool:
        scripts = pool.map(script, range(parser.parse_args().arguments))
    # A real process has neither the scripts nor the tests' libraries for its collector to go over.
    gc.freeze()
    with multiprocessing.Pool(1, maxtasksperchild=1) as pool:
        for name, waits in pool.imap(timed, scripts):
            by_kind.setdefault(name, []).extend(waits)
    for name, waits in sorted(by_kind.items()):
        print(
            f"{name}: {len(waits)} answers, median {median(waits):.3f} s, worst {max(waits):.3f} s"
        )


if __name__ == "__main__":
    main()
