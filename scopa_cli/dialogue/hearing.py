"""Asks until nothing is left to ask, or the answers run out, and then rules."""

from collections.abc import Iterator
from contextlib import suppress

from scopa_cli.dialogue.game.sitting import keep_score
from scopa_cli.dialogue.house_rules import choose_rules
from scopa_cli.dialogue.offers import words
from scopa_cli.dialogue.steps import Dialogue, Ended, Refusal, Save, primed, show, show_apart
from scopa_cli.dialogue.topics import topic_of
from scopa_cli.dialogue.topics.topic import speaker
from scopa_cli.engine.rules import Rules
from scopa_cli.engine.seating import fewest_players, seat_players
from scopa_cli.record.game import Game
from scopa_cli.record.history import History
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Item, Paragraph
from scopa_cli.render.scoring.settings import rules_assumed
from scopa_cli.render.settling.keeping import greeting, how_to_answer
from scopa_cli.render.settling.rulings import case_to_keep, ruling
from scopa_cli.render.views.questions import side_names
from scopa_cli.settle.case import Case, Matter
from scopa_cli.settle.case_file import sealed
from scopa_cli.settle.opening import TARGET, Opening
from scopa_cli.transcript.jottings.answers import target_in
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.replies import HELP_WORDS, QUIT, UNDO, plain_reply

_COMMANDS = ["rules", "help", "quit"]


def opening(rules: Rules, voice: Voice, *, knows_target: bool = False) -> Opening:
    return Opening(
        rules=rules,
        seating=seat_players(side_names((), fewest_players(rules), voice)),
        spelling=Spelling(voice.pack or "italian"),
        asked=frozenset([TARGET] if knows_target else []),
    )


def settle(case: Case, voice: Voice) -> Dialogue[Case | Game]:
    """It gives the case as it ends, or the game if the score is kept."""
    yield show([Paragraph(greeting(voice))])
    history = History(case)
    with suppress(Ended):
        while (matter := history.now.next_matter()) or isinstance(history.now, Opening):
            before = history.now
            if matter:
                history = yield from _hear(history, matter, voice)
            elif kept := (yield from keep_score(Game(before.game()), voice)):
                return kept
            else:
                history = history.undo() or history
            yield show(_new_rules(before, history.now, voice))
    case = history.now
    yield show_apart(ruling(case, speaker(case, voice)))
    if game := case_to_keep(case, voice):
        yield Save(sealed(game), is_last=True)
    return case


def _hear(history: History[Case], matter: Matter, voice: Voice) -> Dialogue[History[Case]]:
    """Ask one question, and take the answer or obey the command."""
    case = history.now
    topic, commands = topic_of(case, matter), ["undo"] * bool(history.past) + _COMMANDS
    question = topic.question(voice)._replace(commands=words(commands, voice))
    text = yield question
    # A player may be called Q, U or Basta.
    command = "" if topic.is_plain_answer(text) else plain_reply(text)
    word, _, wish = command.partition(" ")
    if command in QUIT:
        raise Ended
    if command in HELP_WORDS:
        yield show(how_to_answer(question.example, voice))
    elif command in UNDO:
        if earlier := history.undo():
            return earlier
        yield Refusal(voice.say("There is nothing that can be taken back."))
    elif word in words_of("the rules"):
        choosing = choose_rules(case.rules, case.seating, speaker(case, voice))
        rules, is_of_target = yield from primed(choosing, wish) if wish else choosing
        if is_of_target and rules.target:
            return history.then(case.with_target(rules.target))
        return history if rules == case.rules else history.then(case.under(rules))
    elif target := target_in(command, case.seating):
        return history.then(case.with_target(target))
    elif further := (yield from topic.taken(text, voice)):
        return history.then(further)
    return history


def _new_rules(before: Case, case: Case, voice: Voice) -> Iterator[Block]:
    was_asked = isinstance(before, Opening) and before.next_matter() == TARGET
    if case.rules != before.rules and not was_asked:
        is_new_end = case.rules.for_one_deal() == before.rules.for_one_deal()
        of_match = case.is_of_match or is_new_end
        yield Item(rules_assumed(case.rules, speaker(case, voice), of_match=of_match), "  ")
