"""The one writer: any transcript as canonical YAML."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from scopa_cli.engine.cards import Cards
from scopa_cli.engine.inference.counts import Counts
from scopa_cli.engine.rules import Rules, spell_setting
from scopa_cli.engine.scoring import Figures
from scopa_cli.engine.seating import seat_players
from scopa_cli.transcript.model import (
    FORMAT_VERSION,
    Data,
    Deal,
    Extras,
    Play,
    Transcript,
    Unquoted,
)
from scopa_cli.transcript.notation.cards import tokens_of
from scopa_cli.transcript.notation.faces import CANONICAL, FRENCH, spell_play
from scopa_cli.transcript.notation.tokens import WROTE_COURT, CardToken

# Words that other YAML readers would take for something other than text.
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def as_yaml(game: Transcript) -> str:
    return "".join(f"{line}\n" for line in Writer(game).game_lines())


def quote(text: str) -> str:
    """Text as a YAML scalar that every reader takes for the same text."""
    if re.fullmatch(r"[^\W\d_](?:[\w .&'-]*\w)?", text) and text.lower() not in _RESERVED:
        return text
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped) + '"'


def flow_mapping(values: Mapping[str, object]) -> str:
    return "{" + ", ".join(f"{quote(key)}: {value}" for key, value in values.items()) + "}"


def flow_list(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def rules_line(rules: Rules) -> str:
    settings = {key: spell_setting(value) for key, value in rules.house_rules().items()}
    return f"rules: {flow_mapping(settings) if settings else 'standard'}"


def listed(lines: Sequence[str], indent: int = 2) -> list[str]:
    """The lines as one item of a list."""
    first, *rest = lines or ["{}"]
    return [f"{' ' * indent}- {first}", *(f"{' ' * indent}  {line}" for line in rest)]


class Writer:
    """Spells a game, or any part of it that `record` puts into a file by itself."""

    def __init__(self, game: Transcript) -> None:
        self.game, self.seating = game, game.seating
        is_french = game.pack == "french"
        self.court_faces = (FRENCH if is_french else CANONICAL).with_courts(
            game.rules.court_letters
        )
        self.faces = self.court_faces if is_french else CANONICAL

    def game_lines(self) -> Iterator[str]:
        game = self.game
        yield from self.header_lines()
        yield "deals:" if game.deals else "deals: []"
        for deal in game.deals:
            yield from listed(list(self.deal_lines(deal)))
        result = {}
        if game.winner is not None:
            result["winner"] = quote(self.seating.sides[game.winner])
        if game.totals:
            result["totals"] = self.by_side(game.totals)
        flags = {"drawn": game.drawn, "agreed": game.agreed, "forfeit": game.forfeit}
        result |= {key: "true" for key, is_set in flags.items() if is_set}
        if game.status:
            result["status"] = game.status
        if result:
            yield f"result: {flow_mapping(result)}"

    def header_lines(self) -> Iterator[str]:
        game, seating = self.game, self.seating
        yield f"scopa: {FORMAT_VERSION}"
        yield from (f"{key}: {quote(text)}" for key, text in game.about.items())
        yield from _lines(_extras(game.extras))
        yield f"players: {flow_list(map(quote, seating.players))}"
        if seating != seat_players(seating.players):
            members = (map(quote, seating.members(side)) for side in range(len(seating.sides)))
            teams = self.by_side([flow_list(names) for names in members])
            yield f"teams: {'none' if seating.sides == seating.players else teams}"
        if game.pack == "french":
            yield "pack: french"
        if game.rules.house_rules():
            yield rules_line(game.rules)
        if any(game.start):
            yield f"start: {self.by_side(game.start)}"

    def deal_lines(self, deal: Deal) -> Iterator[str]:
        players, sides = self.seating.players, self.seating.sides
        if deal.dealer is not None:
            yield f"dealer: {quote(players[deal.dealer])}"
        if deal.mid_deal:
            yield f"from: {{play: {deal.first_play}}}" if deal.first_play else "from: unknown"
        if deal.table and (deal.table.size or self.game.rules.table_size):
            yield f"table: {self.cards(deal.table)}"
        if deal.redeal:
            yield "redeal: true"
        if deal.hands:
            yield "hands:"
            for seat, hands in deal.hands.items():
                yield f"  {quote(players[seat])}: {flow_list(map(self.cards, hands))}"
        if deal.plays:
            yield "plays:"
            yield from (f"  - {self.play(play)}" for play in deal.plays)
        if deal.leftovers is not None:
            yield f"leftovers: {quote(sides[deal.leftovers])}"
        yield from self.claim_lines(deal)
        if deal.note:
            yield f"note: {quote(deal.note)}"
        yield from _lines(_extras(deal.extras))

    def claim_lines(self, deal: Deal) -> Iterator[str]:
        if deal.piles:
            piles = [pile and self.cards(pile) for pile in deal.piles]
            if piles.count(None) == 1:
                piles[piles.index(None)] = "rest"
            yield from self._side_by_line("piles", piles)
        if deal.counts:
            yield from self._side_by_line("counts", [self._counts(side) for side in deal.counts])
        if deal.score:
            yield from self.score_lines(deal.score)
        if deal.adjust:
            yield f"adjust: {self.by_side([points or None for points in deal.adjust])}"
        if deal.totals:
            yield f"totals: {self.by_side(deal.totals)}"

    def score_lines(self, score: Mapping[str, Figures]) -> Iterator[str]:
        if score.keys() == {"total"}:
            yield f"score: {self.by_side(score['total'])}"
        else:
            by_side = (
                dict(zip(score, side, strict=True)) for side in zip(*score.values(), strict=True)
            )
            yield from self._side_by_line("score", [_given(side) for side in by_side])

    def play(self, play: Play) -> str:
        move, name = play.move, None if play.seat is None else self.seating.players[play.seat]
        played, *taken = map(self._card, move.tokens())
        if not play.note and not play.extras:
            text = spell_play([played, *taken], move.marked)
            return text if name is None else f"{quote(name)}: {text}"
        fields = {
            "player": name and quote(name),
            "card": _cards([played]),
            "takes": _cards(taken) if taken else None,
            "scopa": "true" if move.marked else None,
            "note": quote(play.note) if play.note else None,
        }
        return _given(fields | _extras(play.extras)) or ""

    def cards(self, cards: Cards) -> str:
        return _cards([self._card(token) for token in tokens_of(cards)])

    def by_side(self, values: Sequence[object]) -> str:
        return _given(dict(zip(self.seating.sides, values, strict=True))) or "{}"

    def _card(self, token: CardToken) -> str:
        return (self.court_faces if token.signs & WROTE_COURT else self.faces).card(token.card)

    def _counts(self, counts: Counts) -> str | None:
        primiera = "none" if counts.lacks_suit else counts.primiera
        return _given(
            {
                "cards": counts.cards,
                "coins": counts.coins,
                "settebello": None if counts.settebello is None else str(counts.settebello).lower(),
                "primiera": self.cards(counts.best) if counts.best else primiera,
                "scope": "unknown" if counts.scope_unknown else counts.scope,
            }
        )

    def _side_by_line(self, key: str, values: Sequence[str | None]) -> Iterator[str]:
        yield f"{key}:"
        for side, value in zip(self.seating.sides, values, strict=True):
            if value:
                yield f"  {quote(side)}: {value}"


def _cards(names: Sequence[str]) -> str:
    text = " ".join(names)
    return f'"{text}"' if "?" in text else text or "[]"


def _given(values: Mapping[str, object]) -> str | None:
    given = {key: value for key, value in values.items() if value is not None}
    return flow_mapping(given) if given else None


def _lines(values: Mapping[str, str]) -> Iterator[str]:
    return (f"{quote(key)}: {value}" for key, value in values.items())


def _extras(extras: Extras) -> dict[str, str]:
    """The `x-` keys, spelt. Two that come up from deeper down with one name are numbered."""
    written: dict[str, str] = {}
    for key, data in extras:
        name = f"x-{key.strip()[2:]}"
        written[f"{name}-{len(written) + 1}" if name in written else name] = _flow(data)
    return written


def _flow(data: Data) -> str:
    if isinstance(data, Mapping):
        return flow_mapping({key: _flow(value) for key, value in data.items()})
    if isinstance(data, tuple):
        return flow_list(map(_flow, data))
    if isinstance(data, Unquoted) and re.fullmatch(r"(-?\w[\w.+-]*|~)?", data):
        return data or "null"
    return quote(data)
