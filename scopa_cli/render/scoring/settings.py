"""The rules in words: what each setting means, and which are in force."""

from collections.abc import Iterator

from scopa_cli.engine.rules import CHOICES, PRESETS, STANDARD, Rules, spell_setting
from scopa_cli.render.language.voice import Voice, templates
from scopa_cli.render.layout.blocks import Block, Grid, Heading, Item, Paragraph

PRESET_MEANINGS = templates(
    {
        "standard": "Scopa by the book.",
        "scopone": "Four players, with all the cards dealt at once.",
        "scientifico": "Scopone with ten cards each and none on the table.",
        "quindici": "Captures make 15.",
        "asso-piglia-tutto": "An ace takes the whole table.",
        "chkobba": "The Tunisian game: its cards, and its point for sevens.",
        "bga": "The defaults of Board Game Arena.",
    }
)
MEANINGS = templates(
    {
        "target": "The points that win: any number, or none for a series.",
        "deals": "A match of this many deals, in place of a target.",
        "courts=jack-8": "The jack captures as 8 and the queen as 9.",
        "courts=queen-8": "The queen captures as 8 and the jack as 9.",
        "primiera=sevens-sixes": "Most sevens wins the primiera, then most sixes.",
        "primiera=sevens": "Most sevens wins the primiera, and nothing else counts.",
        "primiera=none": "The primiera is not played.",
        "hand_size": "Cards dealt to each player in a round.",
        "table_size": "Cards dealt face up at the start.",
        "capture=standard": "An equal card, or failing that any sum.",
        "capture=fewest": "As standard, but with as few cards as possible.",
        "capture=free": "An equal card or any sum, as the player likes.",
        "capture=fifteen": "The played card and those taken make 15.",
        "primiera=standard": "Best card of each suit; courts count 10.",
        "primiera=graded-courts": "Courts count 8, 9 and 10.",
        "primiera=zero-courts": "Courts count 0.",
        "primiera=most-sevens": "Most sevens, then sixes, aces and so on.",
        "missing_suit=loses": "A side that lacks a suit cannot win primiera.",
        "missing_suit=zero": "A missing suit counts 0.",
        "category_tie=nobody": "A tied category scores for nobody.",
        "category_tie=each": "A tied category scores for each of the level sides.",
        "last_play_scopa": "If true, a sweep on the last play scores.",
        "napola": "If true, a run of {denari} from the ace scores 3 to 10.",
        "re_bello": "If true, the king of {denari} scores 1.",
        "ace_takes_all": "If true, an ace takes the whole table.",
        "ace_takes_ace": "If false, it does so even when an ace lies there.",
        "ace_scopa": "If true, an ace's sweep is a scopa.",
        "redeal=kings": "Three or four kings on the table: deal again.",
        "redeal=kings-or-low": "Also when the table totals 10 or less.",
        "redeal=never": "Every table is played.",
        "leftovers=last-capturer": "The leftovers go to whoever captured last.",
        "leftovers=dealer": "The leftovers go to the dealer.",
        "tie=play-on": "Leaders level at the target play another deal.",
        "tie=count-out": "The last deal is counted out, category by category.",
    }
)


def house_rules(rules: Rules) -> str:
    """Both sizes are named if either differs, because clubs disagree on the presets' names."""
    settings = rules.house_rules()
    if settings.keys() & {"hand_size", "table_size"}:
        settings = {"hand_size": rules.hand_size, "table_size": rules.table_size} | settings
    return ", ".join(f"{key}={spell_setting(value)}" for key, value in settings.items())


def rules_in_force(rules: Rules, voice: Voice) -> str:
    if rules == STANDARD:
        return voice.say("standard rules, to 11")
    return voice.say("house rules: {settings}", settings=house_rules(rules))


def house_rule_items(rules: Rules, voice: Voice) -> list[Block]:
    return [] if rules == STANDARD else [Item(rules_in_force(rules, voice))]


def catalogue_of_rules(voice: Voice) -> Iterator[Block]:
    yield Heading(voice.say("Presets"))
    presets = [
        [name, voice.say(PRESET_MEANINGS[name]), house_rules(rules)]
        for name, rules in PRESETS.items()
    ]
    yield Grid(["--rules", voice.say("Meaning"), voice.say("Settings")], presets, labels=3)
    yield Heading(voice.say("Settings"))
    rows = []
    for key, standard in STANDARD._asdict().items():
        for value in (standard,) if key in MEANINGS else CHOICES[key]:
            setting = f"{key}={spell_setting(value)}"
            meaning = voice.say(MEANINGS.get(key) or MEANINGS[setting])
            rows.append([setting + " *" * (value == standard), meaning])
    yield Grid(["--rule", voice.say("Meaning")], rows, labels=2)
    yield Paragraph(
        voice.say("A star marks the standard value. In a transcript, both go under rules.")
    )
