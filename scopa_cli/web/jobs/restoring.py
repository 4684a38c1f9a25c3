"""Makes games to keep of those in a file, such as one that holds all of a browser's games."""

import hashlib
import json
import re
from collections import Counter
from typing import Any, NamedTuple

from scopa_cli.audit.report import Report
from scopa_cli.findings import Unreadable
from scopa_cli.kinds import DOUBT_CODES
from scopa_cli.record.game import Game
from scopa_cli.render.findings.annotated import notice
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block
from scopa_cli.render.ruling.decision import decision
from scopa_cli.transcript.fair_copies import read_back
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.yaml_format.writer import as_yaml
from scopa_cli.web.jobs.checking import MOST_SHOWN
from scopa_cli.web.jobs.reading import bare_transcript, reports_on
from scopa_cli.web.request import Request, TableSetup
from scopa_cli.web.screens.game.kept import to_keep
from scopa_cli.web.screens.screen import told

# assets/backup.js writes it above each game. As a comment, it is nothing to any other reader.
_LABEL = re.compile(r"^# scopa-web 1: (\{.*\}) *$", re.MULTILINE)
_LATEST_TIME = 2**48


class BackupLabel(NamedTuple):
    """What a browser knew of a game beside its transcript. assets/types.js describes the fields.

    `told` is the whole transcript, where the file leaves out a deal that was only begun.
    """

    id: str = ""
    job: str = ""
    edited: int | None = None
    saves: tuple[int, ...] = ()
    told: str = ""


class Restored(NamedTuple):
    """The `games` as the page's `Brought`, and the reports on the unreadable or unclear."""

    games: list[dict[str, Any]]
    damaged: list[Report]

    def as_json(self, voice: Voice) -> dict[str, Any]:
        faults = (block for report in self.damaged[:MOST_SHOWN] for block in _why(report, voice))
        return {"games": self.games, "damaged": len(self.damaged), "html": str(told(faults))}


def restore(request: Request) -> Restored:
    restored, copies = Restored([], []), Counter[str]()
    # A game keeps its own cards, whatever the settings are.
    own_cards = request._replace(table=TableSetup(rules=request.table.rules))
    for report in reports_on(own_cards, suggest=False):
        if (written := bare_transcript(report)) is None:
            restored.damaged.append(report)
            continue
        label = _label_in(report.source.text)
        game = Game(_with_begun_deal(written, label.told))
        text = as_yaml(game.transcript)
        digest = hashlib.sha256(text.encode()).hexdigest()[:12]
        # Two games of one evening may be alike to the letter.
        copies[digest] += 1
        kept = to_keep(game, text, request.voice_at(game.transcript)).as_json() | {
            "job": label.job or ("record" if game.transcript.has_plays else "score"),
            "edited": label.edited,
            "saves": label.saves,
        }
        identity = label.id or f"{digest}-{copies[digest]}"
        restored.games.append({"id": identity, "digest": digest, "game": kept})
    return restored


def _why(report: Report, voice: Voice) -> list[Block]:
    """The first place to mend, or else the two ways in which the game can be read."""
    if report.transcript is None:
        return [notice(next(fault for fault in report.findings if fault.is_error), report, voice)]
    doubts = (finding for finding in report.findings if finding.code in DOUBT_CODES)
    return [decision(report, voice), *(notice(doubt, report, voice) for doubt in doubts)]


def _label_in(text: str) -> BackupLabel:
    """A label that is damaged counts as none, and costs its game only its history."""
    found = _LABEL.search(text)
    try:
        fields = json.loads(found[1]) if found else {}
    except (ValueError, RecursionError):
        return BackupLabel()
    match {"told": ""} | fields:
        case {
            "id": str(identity),
            "job": str("score" | "record" as job),
            "edited": int(edited),
            "saves": list(saves),
            "told": str(whole),
        } if all(type(time) is int and 0 <= time < _LATEST_TIME for time in (edited, *saves)):
            return BackupLabel(identity, job, edited, tuple(saves), whole)
    return BackupLabel()


def _with_begun_deal(game: Transcript, whole: str) -> Transcript:
    """Unless the file has been edited since: what can be seen in it comes first."""
    if not whole:
        return game
    try:
        begun = read_back(whole.encode(errors="replace"))
    except Unreadable:
        return game
    return begun if as_yaml(Game(begun).finished) == as_yaml(game) else game
