"""How long `scopa settle` keeps a player waiting: python -m tests.benchmarks.waits

It answers seeded disputes truly, with more and more answers left unknown, at every seating and
under random house rules. A wait runs from one answer to the next question, or to the ruling. Each
dispute has a process of its own, so that none gains from what another has worked out.
"""

import argparse
import multiprocessing
import time
from random import Random
from statistics import median

from scopa_cli.engine.rules import CHOICES, STANDARD
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.views.settling import question_text, settlement, what_follows
from scopa_cli.settle.dispute import Dispute
from scopa_cli.settle.replies import answered
from tests.making import SEATINGS, Written
from tests.settle.witness import true_answer

FOUR_ALONE = ["Anna vs Bruno vs Carla vs Dario", "9-9-9-9", "2", *"??????", "78", "76"]


def waits_of(dispute, answer):
    """The seconds after each answer, with all the words that the terminal would be given."""
    waits, voice, question = [], Voice(), dispute.next_question()
    while question:
        text, started = answer(question), time.perf_counter()
        dispute = answered(dispute, question, text)
        list(what_follows(dispute, question, voice))
        if question := dispute.next_question():
            question_text(dispute, question, voice)
        else:
            list(settlement(dispute, voice))
        waits.append(time.perf_counter() - started)
    return waits


def random_dispute(seed):
    rng, seating = Random(seed), SEATINGS[seed % len(SEATINGS)]
    house = {key: rng.choice(values) for key, values in CHOICES.items() if rng.random() < 0.4}
    rules = STANDARD.changed(house).without_idle()
    written, doubt = Written(rng, seating, rules), rng.choice([0, 0.3, 0.6, 0.9])
    start = [rules.target - rng.randint(1, 5) for _ in seating.sides]

    def answer(question):
        is_known = question.topic in ("players", "start", "scored") or rng.random() >= doubt
        return true_answer(question, written, start, rng) if is_known else "?"

    return len(seating.sides), waits_of(Dispute(rules, seating), answer)


def four_alone(_):
    typed = iter(FOUR_ALONE)
    return waits_of(Dispute(STANDARD, SEATINGS[0]), lambda _: next(typed, "?"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--disputes", type=int, default=700)
    disputes, by_sides = parser.parse_args().disputes, {}
    with multiprocessing.Pool(1, maxtasksperchild=1) as pool:
        for sides, waits in pool.imap(random_dispute, range(disputes)):
            by_sides.setdefault(f"{sides} sides", []).extend(waits)
        by_sides["|".join(FOUR_ALONE)] = pool.apply(four_alone, [None])
    for name, waits in sorted(by_sides.items()):
        print(
            f"{name}: {len(waits)} answers, median {median(waits):.3f} s, worst {max(waits):.3f} s"
        )


if __name__ == "__main__":
    main()
