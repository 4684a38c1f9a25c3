"""The review's speed and memory, and the adviser's strength: python -m tests.benchmarks.review"""

import argparse
import gc
import resource
import time
from functools import partial
from itertools import count, islice
from random import Random
from statistics import mean, median, stdev

from scopa_cli.analysis.questions import audit_text
from scopa_cli.analysis.review.adviser import Adviser
from scopa_cli.analysis.review.deal import review_deal, seen_plays, solver_for
from scopa_cli.analysis.review.options import EngineCache
from scopa_cli.analysis.review.sight import Sight
from scopa_cli.analysis.review.solver import DEAL_STEPS, Solver
from scopa_cli.engine.cards import PACK, set_of
from scopa_cli.engine.categories import award_piles
from scopa_cli.engine.deal import DealState
from scopa_cli.engine.rules import PRESETS, STANDARD
from scopa_cli.engine.scoring import add_up
from scopa_cli.simulate.player import choose_play
from tests.making import SEATINGS, TWO, Written

# Plain alpha-beta finishes positions with this many plays left.
PLAIN_PLAYS = {"two players": 30, "pairs": 24, "Scopone": 14}
SCOPONE_PLAYS = 18


def timed(work, *arguments):
    gc.collect()
    started = time.process_time()
    return work(*arguments), time.process_time() - started


def setting(report, left):
    """A fresh solver, and the position with so many plays left."""
    game, [deal] = report.game, report.deals
    engine = EngineCache(game.rules)
    plays = list(seen_plays(game, deal, engine))
    solver, positions = solver_for(plays, game, deal, engine, DEAL_STEPS)
    return solver, positions[-1 - left]


def plain(solver, position, least=-99, most=99):
    if not position.to_play:
        return solver._final_margin(position.table, position.pile, position.last_capturer)
    side, hand = solver.turns[position.made]
    is_last = position.to_play.bit_count() == 1
    for option in solver.engine.options(position.table, hand & position.to_play, is_last):
        scopa = -option.scope if side else option.scope
        value = scopa + plain(solver, position.after(option, side), least - scopa, most - scopa)
        least, most = (least, min(most, value)) if side else (max(least, value), most)
        if least >= most:
            break
    return most if side else least


def speed():
    print(f"{'work':<14}{'median s':>9}{'worst s':>9}{'valued':>8}{'times plain alpha-beta':>24}")
    tables = ("two players", TWO, STANDARD, 50), ("pairs", SEATINGS[2], STANDARD, 10)
    for name, seating, rules, deals in (*tables, ("Scopone", SEATINGS[2], PRESETS["scopone"], 10)):
        reports = [audit_text(Written(Random(n), seating, rules).text()) for n in range(deals)]
        seconds, valued, ours, theirs = [], [], 0, 0
        for report in reports:
            if name == "Scopone":
                seconds.append(timed(Solver.value, *setting(report, SCOPONE_PLAYS))[1])
            if name != "Scopone" or not valued:
                review, took = timed(review_deal, report.game, report.deals[0])
                seconds += [took] * (name != "Scopone")
                valued.append(sum(play.played.value is not None for play in review.plays))
            value, took = timed(Solver.value, *setting(report, PLAIN_PLAYS[name]))
            plain_value, plain_took = timed(plain, *setting(report, PLAIN_PLAYS[name]))
            assert value == plain_value
            ours, theirs = ours + took, theirs + plain_took
        ratio = f"{theirs / ours:.1f}, last {PLAIN_PLAYS[name]} plays"
        print(
            f"{name:<14}{median(seconds):>9.2f}{max(seconds):>9.2f}{min(valued):>8}{ratio:>24}",
            flush=True,
        )
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3:.0f} MB")


def by_default():
    """What `scopa review` works out unasked, against `--all`, on the same deals of pairs."""
    print(f"{'illegal play':<16}{'default s':>10}{'--all s':>9}{'ratio':>7}{'worst':>7}")
    cases = {"none": [None], "anywhere": range(1, 37), "in plays 1 to 4": range(1, 5)}
    for name, numbers in cases.items():
        fault = None if name == "none" else "missed-capture"
        dealt = (Written(Random(seed), SEATINGS[2], STANDARD, fault) for seed in count())
        times = []
        for written in islice((w for w in dealt if w.deal.faulty_play in numbers), 10):
            report = audit_text(written.text())
            reviewing = partial(review_deal, report.game, report.deals[0])
            wanted = ("illegal-plays", "every-play")
            times.append([timed(partial(reviewing, wanted=each))[1] for each in wanted])
        default, every = map(mean, zip(*times, strict=True))
        worst = max(some / whole for some, whole in times)
        print(f"{name:<16}{default:>10.2f}{every:>9.2f}{default / every:>7.2f}{worst:>7.2f}")


def advisers_margin(stock, seat, rng):
    """One deal between the adviser, in this seat, and the simulator's player."""
    adviser, state = Adviser(EngineCache(STANDARD)), DealState(STANDARD, 2, set_of(stock[:4]))
    cards, hands, scope = iter(stock[4:]), [[], []], [0, 0]
    for number in range(1, 37):
        side = (number - 1) % 2
        hand = hands[side] = hands[side] or list(islice(cards, 3))
        if side == seat:
            capturer = None if state.last_capturer is None else int(state.last_capturer != seat)
            piles = state.piles[seat], state.piles[1 - seat]
            sight = Sight(number, 2, state.table, set_of(hand), piles, capturer)
            options = adviser.engine.options(state.table, sight.hand, number == 36)
            worths = adviser.weigh(sight, options) if options[1:] else [0]
            card, takes, *_ = options[worths.index(max(worths))]
        else:
            card, takes = choose_play(hand, state.table, STANDARD, rng)
        hand.remove(card)
        scope[side] += state.play(side, card, takes, number == 36)
    state.give_leftovers(1)
    totals = add_up(scope, *award_piles(state.piles, STANDARD).values())
    return totals[seat] - totals[1 - seat]


def strength(deals):
    rng, margins = Random(1), []
    while len(margins) < deals:
        stock = rng.sample(PACK, 40)
        if not STANDARD.calls_for_redeal(set_of(stock[:4])):
            margins.append(mean(advisers_margin(stock, seat, rng) for seat in (0, 1)))
    spread = 1.96 * stdev(margins) / deals**0.5
    print(f"adviser: {mean(margins):+.2f} points a deal, 95% interval +-{spread:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["speed", "default", "strength"], nargs="?")
    parser.add_argument("--deals", type=int, default=500)
    args = parser.parse_args()
    if args.part in (None, "speed"):
        speed()
    if args.part in (None, "default"):
        by_default()
    if args.part in (None, "strength"):
        strength(args.deals)
