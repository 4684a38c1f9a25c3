"""A puzzle's position: drawn on a page, and written in a terminal."""

from collections.abc import Iterator, Sequence

from scopa_cli.engine.cards import ALONE, CardSet
from scopa_cli.engine.scoring import Figures
from scopa_cli.render.findings.annotated import table_sentence
from scopa_cli.render.language.voice import Voice, named_figures
from scopa_cli.render.layout.blocks import Block, CardRow, Grid, Item, Panel
from scopa_cli.render.pack.rows import card_row, played_row, suit_by_suit
from scopa_cli.render.views.advice import spelt
from scopa_cli.teach.puzzles import Puzzle


def position_blocks(puzzle: Puzzle, voice: Voice, *, is_offered: bool) -> Iterator[Block]:
    """Where it `is_offered` as the answers, a table to pick from or a list of plays is left out."""
    match puzzle.kind:
        # Not for its value, which is in the corner of the drawing.
        case "primiera-value" if voice.is_plain:
            yield card_row("", ALONE[puzzle.card], voice)
        case "redeal":
            yield _table(puzzle.table, voice)
        case "capture" | "legal" | "scopa":
            yield from _at_one_play(puzzle, voice, is_offered)
        case "illegal-play" | "leftovers":
            yield from _plays(puzzle, voice)
        case "best-play":
            yield from _in_sight(puzzle, voice, is_offered)
        case "primiera-total":
            side = puzzle.sides[puzzle.seating.side_of[puzzle.seat or 0]]
            yield _pile(side, puzzle.piles[0], voice)
        case "point" | "score":
            yield from _at_the_count(puzzle, voice)
        case "winner":
            yield from _at_the_end(puzzle, voice)


def _table(table: CardSet, voice: Voice) -> Block:
    if voice.is_plain:
        return card_row(voice.say("On the table"), table, voice)
    return Item(table_sentence(table, voice))


def _pile(label: str, pile: CardSet, voice: Voice) -> CardRow:
    by_suit = ", ".join(suit_by_suit(pile, voice)) or voice.cards(0)
    return card_row(label, pile, voice)._replace(written=by_suit)


def _at_one_play(puzzle: Puzzle, voice: Voice, is_offered: bool) -> Iterator[Block]:
    if not (is_offered and puzzle.kind == "capture" and puzzle.table):
        yield _table(puzzle.table, voice)
    if voice.is_plain:
        yield played_row(puzzle.card, voice)
    if puzzle.hand:
        yield card_row(voice.say("Also in the hand"), puzzle.hand, voice)
    if puzzle.last:
        yield Item(voice.say("this is the last play of the deal"))
    elif puzzle.kind == "scopa":
        yield Item(voice.say("this is not the last play of the deal"))


def _plays(puzzle: Puzzle, voice: Voice) -> Iterator[Block]:
    tables = (puzzle.table, *puzzle.replay().tables)
    plays = list(enumerate(zip(tables, puzzle.moves, strict=False), 1))
    if not voice.is_plain:
        rows = [
            [str(n), puzzle.player_of(n - 1), voice.cards(table), voice.move(move)]
            for n, (table, move) in plays
        ]
        yield Grid(["", voice.say("Player"), voice.say("Table"), voice.say("Play")], rows, labels=4)
        return
    for number, (table, move) in plays:
        drawn = [
            card_row(voice.say("Play {number}: on the table", number=number), table, voice),
            played_row(move.card, voice)._replace(label=puzzle.player_of(number - 1)),
            card_row(voice.say("Taken"), move.takes, voice),
        ]
        yield Panel("play", drawn)


def _in_sight(puzzle: Puzzle, voice: Voice, is_offered: bool) -> Iterator[Block]:
    """All that the advice went by, and nothing of the other hand or the stock."""
    assert puzzle.review is not None
    sight, players = puzzle.review.sight, (puzzle.player_of(0), puzzle.player_of(1))
    template = "play {number} of {count}"
    yield Item(voice.say(template, number=sight.number, count=puzzle.rules.plays_per_deal))
    if sight.capturer is not None:
        yield Item(voice.say("last capture: {player}", player=players[sight.capturer]))
    template = "Pile of {side} (cards: {count})"
    taken = (
        _pile(voice.say(template, side=player, count=pile.bit_count()), pile, voice)
        for player, pile in zip(players, sight.piles, strict=True)
    )
    yield Panel("piles", list(taken))
    yield card_row(voice.say("On the table"), puzzle.table, voice)
    yield card_row(voice.say("In the hand"), puzzle.hand, voice)
    if not is_offered:
        options = enumerate(puzzle.options, 1)
        listed = [Item(f"{number}) {spelt(option, voice)}", "  ") for number, option in options]
        yield Panel("options", listed)


def _at_the_count(puzzle: Puzzle, voice: Voice) -> Iterator[Block]:
    sides, counts = puzzle.sides, puzzle.counts
    yield from (_pile(side, pile, voice) for side, pile in zip(sides, puzzle.piles, strict=False))
    for side, own in zip(sides, counts, strict=False):
        if own.best:
            yield _pile(voice.say("Best cards of {side}", side=side), own.best.known, voice)
    for name in ("cards", "coins", "primiera", *["scope"] * (puzzle.kind == "score")):
        counted = tuple(getattr(own, name) for own in counts)
        if any(figure is not None for figure in counted):
            yield _figures(name, sides, counted, voice)
    for side, own in zip(sides, counts, strict=False):
        if own.settebello:
            yield Item(f"{voice.category('settebello')}: {side}")
        elif own.settebello is not None and not any(other.settebello for other in counts):
            yield Item(voice.say("not in the pile of {side}: the settebello", side=side))
        if own.lacks_suit:
            yield Item(voice.say("Primiera of {side} (a suit is missing)", side=side))


def _at_the_end(puzzle: Puzzle, voice: Voice) -> Iterator[Block]:
    yield _figures("total", puzzle.sides, puzzle.totals, voice)
    for category, points in (puzzle.last_deal or {}).items():
        template = "{category} in that deal: {figures}"
        named = named_figures(puzzle.sides, points)
        yield Item(voice.say(template, category=voice.category(category), figures=named))


def _figures(category: str, sides: Sequence[str], figures: Figures, voice: Voice) -> Item:
    return Item(f"{voice.category(category)}: {named_figures(sides, figures)}")
