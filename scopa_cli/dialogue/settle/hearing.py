"""Asks until nothing is left to ask, or the answers run out, and then rules."""

from collections.abc import Iterator
from contextlib import suppress

from scopa_cli.dialogue.settle import news
from scopa_cli.dialogue.settle.house_rules import change_rules
from scopa_cli.dialogue.settle.questions import question_for
from scopa_cli.dialogue.steps import Dialogue, Ended, Refusal, Save, show, show_apart
from scopa_cli.engine.rules import STANDARD, Rules
from scopa_cli.engine.seating import fewest_players, seat_players
from scopa_cli.findings import Unreadable
from scopa_cli.render.findings.messages import headline
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Item, Paragraph
from scopa_cli.render.settling import keeping
from scopa_cli.render.settling.asking import example_text, greeting, objection
from scopa_cli.render.settling.rulings import case_to_keep, ruling
from scopa_cli.render.views.questions import side_names
from scopa_cli.settle.case import Case, Impossible, Matter, NotUnderstood
from scopa_cli.settle.case_file import sealed
from scopa_cli.settle.opening import ARGUMENTS, TARGET, Argument, Opening
from scopa_cli.settle.scorebook import NoSuchDeal, Scorebook
from scopa_cli.transcript.jottings.answers import target_in
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.transcript.notation.lexicon import words_of
from scopa_cli.transcript.notation.replies import HELP_WORDS, QUIT, UNDO, plain_reply


def opening(rules: Rules, voice: Voice, *, knows_target: bool = False) -> Case:
    return Opening(
        rules=rules,
        seating=seat_players(side_names((), fewest_players(rules), voice)),
        spelling=Spelling(voice.pack or "italian"),
        asked=frozenset([TARGET] if knows_target else []),
    )


def opening_of(argument: Argument, rules: Rules, voice: Voice) -> Case:
    """For a front end that has asked already what the argument is, and has settings.

    Who won hangs on the target, so there the usual one is not taken for granted.
    """
    knows_target = argument != "winner" or rules.target != STANDARD.target
    case = opening(rules, voice, knows_target=knows_target)
    return case.answered(Matter("argument"), str(ARGUMENTS.index(argument) + 1))


def settle(case: Case, voice: Voice) -> Dialogue[Case]:
    """From the opening, or from a match whose score is kept. It gives the case as it ends."""
    yield show([Paragraph(greeting(voice))])
    if isinstance(case, Scorebook) and not voice.is_tapped:
        yield from news.on_resuming(case, _speaker(case, voice))
    history = [case]
    with suppress(Ended):
        while matter := case.next_matter():
            if voice.is_tapped:
                yield from news.on_a_page(case, _speaker(case, voice))
            yield from _hear(history, matter, voice)
            before, case = case, history[-1]
            yield from news.on_change(before, case, _speaker(case, voice))
    yield show_apart(ruling(case, _speaker(case, voice)))
    if not isinstance(case, Scorebook) and (game := case_to_keep(case, voice)):
        yield Save(sealed(game), is_last=True)
    return case


def _speaker(case: Case, voice: Voice) -> Voice:
    return voice.under(case.rules).about(*case.spelling)


def _hear(history: list[Case], matter: Matter, voice: Voice) -> Dialogue[None]:
    """Ask one question. A reply that changes anything adds to the history, or undoes the last."""
    case = history[-1]
    speaker = _speaker(case, voice)
    text = yield question_for(case, matter, speaker, can_undo=len(history) > 1)
    # A player may be called Q, U or Basta.
    command = "" if case.is_plain_answer(matter, text) else plain_reply(text)
    word, _, wish = command.partition(" ")
    if command in QUIT:
        raise Ended
    if command in HELP_WORDS:
        yield show(_help(case, matter, speaker))
    elif command in UNDO and len(history) > 1:
        history.pop()
    elif command in UNDO:
        yield Refusal(voice.say("There is nothing that can be taken back."))
    elif word in words_of("the rules"):
        if (changed := (yield from change_rules(case, wish, speaker))) is not case:
            history.append(changed)
    elif target := target_in(command, case.seating):
        history.append(case.with_target(target))
    elif further := (yield from _answer(case, matter, text, voice)):
        history.append(further)


def _help(case: Case, matter: Matter, voice: Voice) -> Iterator[Block]:
    yield Item(example_text(case, matter, voice), "  ")
    yield Item(greeting(voice), "  ")
    yield Item(voice.say('"to 21" sets the target, and "quit" rules on what is known.'), "  ")
    if isinstance(case, Scorebook):
        yield Item(keeping.how_to_keep(voice), "  ")


def _answer(case: Case, matter: Matter, text: str, voice: Voice) -> Dialogue[Case | None]:
    """The case with this reply in it; None if the question must be asked again."""
    speaker = _speaker(case, voice)
    example = example_text(case, matter, speaker)
    try:
        further = case.answered(matter, text)
    except NotUnderstood:
        complaint = f"{voice.say('That answer is not clear.')} {example}"
    except Unreadable as error:
        complaint = f"{headline(error.findings[0], speaker)}. {example}"
    except Impossible as error:
        complaint = objection(error.finding, case, speaker)
    except NoSuchDeal:
        complaint = voice.say('No such deal is on the sheet. "undo" takes back the last answer.')
    else:
        yield show(news.on_answer(case, matter, further, _speaker(further, voice)))
        return further
    yield Refusal(complaint)
    return None
