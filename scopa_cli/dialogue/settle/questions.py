"""Each matter as a question, with the answers that it offers."""

from scopa_cli.analysis.questions import likely_takes
from scopa_cli.dialogue.offers import names_under, pick, pick_on_table, words
from scopa_cli.dialogue.questions import (
    Choice,
    FigureSlots,
    Offer,
    Pick,
    Question,
    Spread,
    numbered,
)
from scopa_cli.dialogue.settle.deal_offers import deal_offer
from scopa_cli.engine.bounds import Bounds
from scopa_cli.engine.cards import OF_SUIT, OF_VALUE, WHOLE_PACK, union_of
from scopa_cli.engine.categories import most_points, primiera_of
from scopa_cli.engine.rules import CHOICES, Rules
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.settling.asking import question_text
from scopa_cli.render.settling.keeping import correctable_labels
from scopa_cli.settle.capture import Capture
from scopa_cli.settle.case import Case, Matter
from scopa_cli.settle.dispute import Dispute
from scopa_cli.settle.primiera import Primiera
from scopa_cli.settle.scorebook import Scorebook

_ARGUMENTS = templates(
    (
        "who won the deal, or the match",
        "whether a capture was allowed",
        "the primiera",
        "no argument: just keep score",
    )
)
_BASES = templates(("a pile", "counts"))
# More may be typed, but no match goes so far.
_MOST_POINTS = 999


def question_for(case: Case, matter: Matter, voice: Voice, *, can_undo: bool) -> Question:
    choices, form = _offer(case, matter, _as_read(case, voice))
    if matter.topic not in ("argument", "players", "target", "further", "correction", "finish"):
        choices += words(["?"], voice)
    commands = words(
        ("undo", "rules", "help", "quit") if can_undo else ("rules", "help", "quit"), voice
    )
    if isinstance(case, Scorebook):
        template = "correct deal {deal}"
        commands += tuple(Choice(f"fix {n}", voice.say(template, deal=n)) for n in case.numbers)
    if matter.topic == "finish" and voice.is_tapped:
        # On a page, a match that is over stays in view, and open to correction.
        return Question("", commands=commands)
    return Question(question_text(case, matter, voice), choices, form, commands)


def _as_read(case: Case, voice: Voice) -> Voice:
    """Offered cards are spelt as the case will read them, whichever pack it answers in."""
    return voice._replace(pack=None).about(*case.spelling)


def _offer(case: Case, matter: Matter, voice: Voice) -> Offer:
    match case:
        case Capture():
            return _on_capture(case, matter, voice)
        case Primiera():
            return _on_primiera(case, matter, voice)
        case Scorebook():
            return _on_match(case, matter, voice)
        case Dispute():
            return _on_dispute(case, matter, voice)
    return _on_opening(case.rules, matter, voice)


def _on_opening(rules: Rules, matter: Matter, voice: Voice) -> Offer:
    if matter.topic == "argument":
        return numbered(map(voice.say, _ARGUMENTS)), None
    if matter.topic == "players":
        return (Choice("", voice.say("no names")),), names_under(rules)
    usual = tuple(Choice(str(target), str(target)) for target in CHOICES["target"])
    return usual, FigureSlots(("",), (Bounds(1, _MOST_POINTS),))


def _on_dispute(dispute: Dispute, matter: Matter, voice: Voice) -> Offer:
    rules, sides = dispute.rules, dispute.seating.sides
    labels = ("",) if matter.asks_level else sides
    match matter.topic:
        case "deal":
            return (), FigureSlots(("",), (Bounds(1, rules.deals or 1),))
        case "start":
            # Sides that have reached the target play on only if they are level.
            is_unlimited = matter.asks_level and not rules.has_draws
            most = (
                _MOST_POINTS
                if is_unlimited or rules.deals or not rules.target
                else rules.target - 1
            )
            level = () if matter.asks_level else (Choice("tie", voice.say("level")),)
            return level, FigureSlots(labels, (Bounds(0, most),) * len(labels))
        case "basis":
            return numbered(map(voice.say, _BASES)), None
        case "go-on":
            return words(("yes", "no"), voice), None
        case "scored":
            most = most_points(rules, len(sides)) + rules.most_scope
            return (), FigureSlots(labels, (Bounds(0, most),) * len(labels))
    return deal_offer(dispute, matter, voice)


def _on_match(book: Scorebook, matter: Matter, voice: Voice) -> Offer:
    match matter.topic:
        case "correction":
            return numbered(correctable_labels(book, voice)), None
        case "play-on":
            return words(("yes", "no"), voice), None
        case "finish":
            return (Choice("", voice.say("finish")),), None
    return deal_offer(book.being_told, matter, voice)


def _on_capture(case: Capture, matter: Matter, voice: Voice) -> Offer:
    table, nothing = case.position.table, words(["nothing"], voice)
    if matter.topic == "table":
        # One card must be left to play.
        return nothing, pick(WHOLE_PACK, voice.faces, Bounds(1, WHOLE_PACK.bit_count() - 1))
    if matter.topic == "last":
        return words(("no", "yes"), voice), None
    if matter.topic == "play":
        return (), pick(WHOLE_PACK & ~table, voice.faces, Bounds(1, 1))
    likely = likely_takes(table, case.position.move, case.rules) if voice.is_tapped else ()
    at_once = (
        Choice(voice.faces.cards(takes), voice.cards(takes), cards=takes) for takes in likely
    )
    return (*at_once, *nothing), pick_on_table(table, voice.faces)


def _on_primiera(case: Primiera, matter: Matter, voice: Voice) -> Offer:
    if matter.topic == "further" and voice.is_tapped:
        return words(("no", "yes"), voice), None
    choices = words(["no" if matter.topic == "further" else "none"], voice)
    if ranks := primiera_of(case.rules).ranks:
        counted = union_of(OF_VALUE[rank] for rank in ranks)
        return choices, pick(case.unlisted & counted, voice.faces, Bounds(1))
    suits = (case.unlisted & suit for suit in OF_SUIT)
    return choices, Pick(tuple(Spread.of(cards, voice.faces, Bounds(0, 1)) for cards in suits))
