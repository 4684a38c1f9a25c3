"""Each question of `scopa settle`, and an example of an answer to it."""

from scopa_cli.engine.categories import primiera_of
from scopa_cli.findings import Finding
from scopa_cli.render.findings.messages import clash_sentences, help_for, message
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice, figures, named_figures
from scopa_cli.render.views.questions import side_names
from scopa_cli.settle.capture import Capture
from scopa_cli.settle.case import Case, Matter
from scopa_cli.settle.dispute import Dispute
from scopa_cli.settle.primiera import Primiera
from scopa_cli.settle.scorebook import Scorebook

# By topic, or by a variant of one that `_variant` names.
_QUESTIONS = templates(
    {
        "argument": ("What is the argument?", "Type 1, 2, 3 or 4."),
        "players": (
            "Who is playing? Enter skips this.",
            "Type the names, as in: Anna, Bruno. For pairs: Anna & Carla vs Bruno & Dario.",
        ),
        "target": (
            "What does the match go to: 11, 16, 21 or another number? Enter is 11.",
            "Type the number of points that wins the match.",
        ),
        "deal": (
            "Which of the {deals} deals is this?",
            "Type its number. The last is {deals}.",
        ),
        "start": (
            "What was the score before this deal ({sides})?",
            "Type a figure for each side, as in: {figures} or {named}. For a first deal, type 0.",
        ),
        "level": ("Level at what?", "Type the figure that each side had."),
        "basis": ("What do you still have: a pile, or the counts?", "Type 1 or 2."),
        "go-on": (
            "That settles it: the win goes to {winner}. Go on, for the exact score?",
            "Type yes or no.",
        ),
        "scored": (
            "What did the players score for this deal ({sides})? Enter skips this.",
            "Type a figure for each side, as in: {figures} or {named}.",
        ),
        "pile": (
            "Which cards are in the pile of {side}?",
            "Type them all, as in: {cards}. The suits are: {suits}. If another pile is "
            "smaller, type ? to go on to that.",
        ),
        "scope": (
            "How many scope did each side make ({sides})?",
            "Type a figure for each side, as in: {figures} or {first} 1. For none, type 0.",
        ),
        "scope:kept": (
            "How many scope ({sides})? Enter is none.",
            "Type a figure for each side, as in: {figures} or {first} 1. For none, type 0.",
        ),
        "count:cards": (
            "How many cards were taken by {side}?",
            "Type the number. If you only know who had more, type that name, as in: {first}.",
        ),
        "count:coins": (
            "How many {denari} were taken by {side}?",
            "Type the number. If you only know who had more, type that name, as in: {first}.",
        ),
        "primiera": (
            "What is the primiera of {side}?",
            "Type the best card of each suit, as in: 7 7 6 1, or the total. If you only know who "
            "won it, type that name, as in: {first}.",
        ),
        "holder:cards": (
            "Who had most cards?",
            "Type a number from the list, or a name, or the counts, as in: {first} 22.",
        ),
        "holder:coins": (
            "Who had most {denari}?",
            "Type a number from the list, or a name, or the counts, as in: {first} 6.",
        ),
        "holder:primiera": (
            "Who won the primiera?",
            "Type a number from the list, or a name, as in: {first}.",
        ),
        "holder:settebello": (
            "Who had the settebello?",
            "Type a number from the list, or a name, as in: {first}.",
        ),
        "holder:re_bello": (
            "Who had the re bello?",
            "Type a number from the list, or a name, as in: {first}.",
        ),
        "points": (
            "What did each side score for the napola ({sides})?",
            "Type the name and the points, as in: {first} 3. If there was no napola, type 0.",
        ),
        "table": (
            "Which cards lay on the table?",
            "Type their values, as in: 3 4 7. The suits do not matter.",
        ),
        "play": (
            "Which card was played?",
            "Type its value, as in: 7. Or tell the whole play: 7 takes 3 and 4.",
        ),
        "last": ("Was that the very last play of the deal?", "Type yes or no."),
        "taken": (
            "What did the {card} take?",
            'Type the cards, as in: 3 4. If it stayed on the table, type "nothing".',
        ),
        "best": (
            "{side}: what is the best card of each suit?",
            "Type their values, as in: 7 7 6 1. A 7 is best, then 6, ace, 5, 4, 3, 2 and the "
            "courts. If you are not sure, type the whole pile with its suits, as in: {cards}.",
        ),
        "best:ranks": (
            "{side}: which cards of these values were taken: {ranks}?",
            'Type them all, as in: 7 7. If there were none, type "none".',
        ),
        "further": (
            "Is there a further side? Type its cards, or press Enter.",
            "Type their values, as in: 7 7 6 1. If there is no further side, press Enter.",
        ),
        "correction": ("What is wrong in deal {deal}?", "Type a number from the list."),
        "play-on": (
            'The match may be over. Play on? ("fix" fills in what is missing.)',
            'Type yes or no, or "fix" and the number of a deal.',
        ),
        "finish": (
            'Press Enter to finish, or type "fix" and the number of a deal:',
            'The match is over. To correct the first deal, type "fix 1".',
        ),
    }
)


def greeting(voice: Voice) -> str:
    return voice.say(
        'At any question, type ? if you do not know, "undo" to go back, "rules" for your house '
        'rules, or "help".'
    )


def question_text(case: Case, matter: Matter, voice: Voice) -> str:
    return voice.say(_QUESTIONS[_variant(case, matter)][0], **_values(case, matter, voice))


def example_text(case: Case, matter: Matter, voice: Voice) -> str:
    example = voice.say(_QUESTIONS[_variant(case, matter)][1], **_values(case, matter, voice))
    has_ties_to_name = len(case.seating.sides) > 2 and primiera_of(case.rules).ties_score
    if matter.topic == "holder" and has_ties_to_name:
        level = figures(int(side < 2) for side in range(len(case.seating.sides)))
        template = "For a tie, give each side's points, as in: {figures}."
        return f"{example} {voice.say(template, figures=level)}"
    return example


def objection(finding: Finding, case: Case, voice: Voice) -> str:
    reason = "; ".join(clash_sentences(finding, case.seating, voice))
    reason = reason or message(finding, voice, case.seating)
    if finding.code == "match-already-over":
        rule = voice.say(
            "If you play to more than {target}, type it as in: to 21.", target=case.rules.target
        )
    else:
        rule = help_for(finding, voice, case.rules)
    return voice.say("That cannot be: {reason}. {rule}", reason=reason, rule=rule)


def _variant(case: Case, matter: Matter) -> str:
    if matter.asks_level:
        return "level"
    match matter.topic:
        case "count" | "holder":
            return f"{matter.topic}:{matter.category}"
        case "scope" if isinstance(case, Scorebook):
            return "scope:kept"
        case "best" if primiera_of(case.rules).ranks:
            return "best:ranks"
    return matter.topic


def _values(case: Case, matter: Matter, voice: Voice) -> dict[str, object]:
    sides = case.seating.sides
    usual = {"start": (9, 8), "scored": (3, 1)}.get(matter.topic, (1, 0))
    example = [*usual, *[0] * (len(sides) - len(usual))]
    values: dict[str, object] = {
        "sides": " - ".join(sides),
        "first": case.seating.players[0],
        "figures": figures(example),
        "named": named_figures([case.seating.members(s)[0] for s in range(len(sides))], example),
        "suits": voice.suit_letters(),
        "cards": "7d 3h Kc" if voice.pack == "french" else "7d 3c Rb",
        "deals": case.rules.deals,
        "ranks": ", ".join(map(str, primiera_of(case.rules).ranks)),
    }
    match case:
        case Primiera():
            return values | {"side": side_names((), matter.side + 1, voice)[-1]}
        case Capture() if case.position.move:
            values["card"] = voice.card(case.position.move.card)
        case Dispute() if matter.topic == "go-on":
            values["winner"] = sides[case.report.standing.winner or 0]
        case Scorebook():
            values["deal"] = case.picked
    return values | {"side": sides[matter.side]}
