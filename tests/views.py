"""Puts any bytes through the audit and every view of it."""

import io
import json
import re
import unicodedata

from scopa_cli.analysis.examine import Brief, examine
from scopa_cli.analysis.standings.results import Results
from scopa_cli.analysis.stats import Stats
from scopa_cli.render.json.breakdown import scored_game_json
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.markdown import as_markdown
from scopa_cli.render.layout.terminal import as_text
from scopa_cli.render.page import page_html
from scopa_cli.render.ruling.document import ruling_blocks
from scopa_cli.render.standings.remarks import remark_blocks
from scopa_cli.render.standings.tables import Standings, table_blocks
from scopa_cli.render.standings.wall import wall_page
from scopa_cli.render.views.check import check_blocks, voice_for
from scopa_cli.render.views.replay import replay_blocks, step_screens
from scopa_cli.render.views.score import score_blocks
from scopa_cli.transcript.documents import documents_in

_JOINS = re.compile("[\u1160-\u11ff\ud7b0-\ud7ff\u3164\uffa0\uff9e\uff9f]")


def columns_of(line):
    """From Unicode's own tables, and not from the library that the product measures with."""
    shown = (c for c in line if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    # What is unassigned has no agreed width, and nor has what joins the letter before it.
    agreed = (
        c for c in shown if unicodedata.category(c) not in ("Cn", "Mc") and not _JOINS.match(c)
    )
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in agreed)


def every_view(data, language="en", form=None):
    """Return each game's JSON, having checked that its text is harmless and fits a terminal."""
    results, league = [], Results()
    for document in documents_in(io.BytesIO(data), "game.yaml", form):
        for report in examine(document, Brief()):
            voice, deals = voice_for(report, Voice(language)), list(report.deals)
            text = as_text(check_blocks(report, voice))
            if report.transcript:
                text += as_text(score_blocks(report, deals, voice))
                text += as_text(replay_blocks(report, deals, voice))
                text += as_text(step_screens(report, deals[:1], voice)[-3:][0].blocks)
                page_html(report, deals, voice).encode()
            assert max(map(columns_of, text.split("\n"))) <= 80, text
            assert "\x1b" not in text + as_markdown(ruling_blocks(report, voice))
            Stats().add(report)
            league.add(report)
            results.append(json.loads(json.dumps(scored_game_json(report, deals, voice))))
    standings, voice = Standings.of(league), Voice(language)
    text = as_text([*table_blocks(standings, voice), *remark_blocks(standings, voice)])
    assert "\x1b" not in text + wall_page(standings, voice)
    assert [game["game"] for game in results] == list(range(1, len(results) + 1))
    return results
