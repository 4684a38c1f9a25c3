"""The questions that start a new game."""

from scopa_cli.dialogue.offers import names_under
from scopa_cli.dialogue.questions import Choice, Question
from scopa_cli.dialogue.steps import Dialogue, Refusal, ask
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.seating import Seating
from scopa_cli.findings import Unreadable
from scopa_cli.record.game import new_game
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.catalogues import either
from scopa_cli.render.language.voice import Voice
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.notation.replies import PACKS, plain_reply
from scopa_cli.transcript.tree.names import seating_from


def start_game(rules: Rules, voice: Voice) -> Dialogue[Transcript]:
    """The transcript of a game that has no deal yet."""
    seating = yield from _seating(rules, voice)
    pack = voice.pack or (yield from _pack(voice))
    return new_game(seating, rules, pack)


def _seating(rules: Rules, voice: Voice) -> Dialogue[Seating]:
    prompt = voice.say(
        either(
            "Players in order of play, the first dealer last (Anna, Bruno):",
            "Who is playing? The first player leads, and the last deals.",
        )
    )
    while True:
        text = yield from ask(Question(prompt, form=names_under(rules)))
        try:
            return seating_from(text, rules)
        except Unreadable as error:
            yield Refusal(message(error.findings[0], voice))


def _pack(voice: Voice) -> Dialogue[str]:
    packs = (
        Choice("italian", voice.say("Italian cards")),
        Choice("french", voice.say("French cards")),
    )
    while True:
        text = yield from ask(Question(voice.say("Pack, italian or french [italian]:"), packs))
        if pack := PACKS.get(plain_reply(text)):
            return pack
        yield Refusal(voice.say("Type italian or french, or just press Enter."))
