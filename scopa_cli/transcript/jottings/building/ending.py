"""What is written of how a match ended: its winner, a draw, a forfeit, or that it is void."""

from scopa_cli.engine.scoring import sole_leader
from scopa_cli.transcript.jottings.building.deal import figures_of, first_node
from scopa_cli.transcript.jottings.building.sorting import JottedMatch
from scopa_cli.transcript.jottings.entries import DRAWN, FORFEIT, STATUSES, Entry
from scopa_cli.transcript.jottings.finished import is_finished
from scopa_cli.transcript.tree.nodes import Node, in_place_of


def count_games(match: JottedMatch) -> None:
    """Several scores in one row are the games of a match, whose figures are the games won."""
    if not match.games:
        return
    games = [figures_of(game, match.sides) for game in (*match.games, match.result)]
    node = first_node(match.games[0])
    if len(match.result) < match.sides or not all(
        is_finished(g) and sole_leader(g) is not None for g in games
    ):
        match.jotted.refuse("bad-structure:result-row", node)
    won = [sum(sole_leader(game) == side for game in games) for side in range(match.sides)]
    match.result = {side: Entry("games", node, side, count) for side, count in enumerate(won)}
    match.fields = [entry for entry in match.fields if entry.measure not in ("target", "lead")]
    match.fields.append(Entry("target", in_place_of(node, str(max(won) or 1)), is_verbatim=True))


def ending_of(match: JottedMatch) -> dict[str, Node]:
    """The keys of the game's `result`, other than its totals."""
    endings, names = match.endings, match.jotted.sides.names
    if status := next((endings[name] for name in STATUSES if name in endings), None):
        return {"status": in_place_of(status.node, status.measure)}
    forfeit = endings.get(FORFEIT)
    winner = match.winner or (forfeit and _awarded(match, forfeit))
    fields: dict[str, Node] = {}
    if winner:
        fields["winner"] = in_place_of(winner.node, names[winner.side or 0])
    if DRAWN in endings:
        fields["drawn"] = fields["agreed"] = in_place_of(endings[DRAWN].node, "true")
    if forfeit and (winner or (match.jotted.is_a_result and not match.result)):
        fields["forfeit"] = in_place_of(forfeit.node, "true")
    elif forfeit and not match.jotted.is_a_result:
        match.jotted.warn("unread-text", forfeit.node)
    return fields


def _awarded(match: JottedMatch, forfeit: Entry) -> Entry | None:
    """The side that did not give up. In a list, 1-0 and 11-0 say so too, but not 3-9."""
    totals = figures_of(match.result, match.sides)
    leader = sole_leader(totals)
    if match.jotted.is_a_result and leader is not None and is_finished(totals):
        return forfeit._replace(side=leader)
    if forfeit.side is not None and match.sides == 2:
        return forfeit._replace(side=1 - forfeit.side)
    is_award = match.jotted.is_a_result and leader is not None and 0 in totals
    return forfeit._replace(side=leader) if is_award else None
