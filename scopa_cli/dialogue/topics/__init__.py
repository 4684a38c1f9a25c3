"""Each question about a case has one home here: how it is asked, offered and heard."""

from typing import Any

from scopa_cli.dialogue.topics import capture, counts, match, opening, points, primiera
from scopa_cli.dialogue.topics.topic import Topic
from scopa_cli.settle.case import Case, Matter

_TOPICS: dict[str, type[Topic[Any]]] = {
    "argument": opening.WhichArgument,
    "players": opening.WhoPlays,
    "target": opening.Target,
    "deal": match.WhichDeal,
    "start": match.ScoreBefore,
    "basis": match.WhatIsLeft,
    "go-on": match.GoOn,
    "scored": match.TheirScore,
    "holder": points.Holder,
    "scope": points.Scope,
    "points": points.Napola,
    "pile": counts.Pile,
    "count": counts.Count,
    "primiera": counts.PrimieraCount,
    "table": capture.OnTheTable,
    "play": capture.CardPlayed,
    "taken": capture.CardsTaken,
    "last": capture.WasLast,
    "best": primiera.BestOfEachSuit,
    "further": primiera.FurtherSide,
}


def topic_of(case: Case, matter: Matter) -> Topic[Any]:
    return _TOPICS[matter.topic](case, matter)
