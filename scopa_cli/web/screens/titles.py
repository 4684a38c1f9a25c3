"""What each job is called, on its button and in its bar."""

from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice

_TITLES = templates(
    {
        "capture": "A capture",
        "primiera": "The primiera",
        "winner": "Who won?",
        "score": "Keep score",
        "record": "Record a game",
        "check": "Check a note",
        "standings": "Standings",
        "learn": "Learn",
        "lessons": "A lesson",
        "practise": "Practise this game",
        "settings": "Language, pack and rules",
        "ruling": "Ruling",
        "replay": "Replay",
        "review": "Review",
        "stats": "Players' records",
    }
)


def title_of_job(job: str, voice: Voice) -> str:
    return voice.say(_TITLES[job])
