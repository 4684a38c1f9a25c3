"""The rules in words: what each setting means, and which are in force."""

from collections.abc import Iterable, Iterator

from scopa_cli.analysis.rule_changes import is_standard
from scopa_cli.engine.rules import CHOICES, PRESETS, STANDARD, Rules, spell_setting
from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Grid, Heading, Item, Paragraph

PRESET_MEANINGS = templates(
    {
        "standard": "Scopa by the book.",
        "scopone": "Four players, with all the cards dealt at once.",
        "scientifico": "Scopone with ten cards each and none on the table.",
        "quindici": "Captures make 15.",
        "asso-piglia-tutto": "An ace takes the whole table.",
        "chkobba": "The Tunisian game: the queen is 8 and the jack 9, and most sevens scores.",
        "bga": "The defaults of Board Game Arena.",
    }
)
# By `key=value`, or for a setting that takes any number, by its key.
MEANINGS = templates(
    {
        "target": "the match goes to {number}",
        "target=none": "a series of deals that nobody wins",
        "deals": "the number of deals in a match is {number}",
        "deals=none": "the match goes on until the target is reached",
        "lead": "a side must be {number} points ahead to win",
        "lead=1": "any lead is enough to win",
        "hand_size": "the cards dealt to each player at a time are {number}",
        "table_size": "the cards dealt face up are {number}",
        "capture=standard": "a card takes its equal, or failing that any sum",
        "capture=fewest": "a card takes as few cards as it can",
        "capture=free": "a card may take a sum even beside its equal",
        "capture=fifteen": "the played card and those taken make 15",
        "courts=jack-8": "the jack captures as 8 and the queen as 9",
        "courts=queen-8": "the queen captures as 8 and the jack as 9",
        "primiera=standard": "the primiera adds the best card of each suit, with courts at 10",
        "primiera=graded-courts": "courts count 8, 9 and 10 in the primiera",
        "primiera=zero-courts": "courts count 0 in the primiera",
        "primiera=most-sevens": "most sevens wins the primiera, then sixes, aces and so on",
        "primiera=sevens-sixes": "most sevens wins the primiera, then sixes",
        "primiera=sevens": "only sevens count for the primiera",
        "primiera=none": "the primiera is not played",
        "missing_suit=loses": "a side that lacks a suit cannot win the primiera",
        "missing_suit=zero": "a missing suit counts 0 in the primiera",
        "category_tie=nobody": "a tied point goes to nobody",
        "category_tie=each": "a tied point goes to each of the level sides",
        "last_play_scopa=false": "a sweep on the last play scores nothing",
        "last_play_scopa=true": "a sweep on the last play is a scopa",
        "napola=false": "there is no napola",
        "napola=true": "a run of {denari} from the ace scores 3 to 10",
        "re_bello=false": "there is no re bello",
        "re_bello=true": "the king of {denari} scores 1",
        "ace_takes_all=false": "an ace captures like any other card",
        "ace_takes_all=true": "an ace takes the whole table",
        "ace_takes_ace=true": "an ace that finds an ace takes only that",
        "ace_takes_ace=false": "an ace takes everything, even beside another ace",
        "ace_scopa=false": "an ace's sweep scores nothing",
        "ace_scopa=true": "an ace's sweep is a scopa",
        "redeal=kings": "three or four kings on the table call for a new deal",
        "redeal=kings-or-low": "a table of 10 or less also calls for a new deal",
        "redeal=never": "every table is played",
        "leftovers=last-capturer": "the leftovers go to whoever captured last",
        "leftovers=dealer": "the leftovers go to the dealer",
        "tie=play-on": "leaders who are level at the target play another deal",
        "tie=count-out": "a tie at the target is counted out, point by point",
        "tie=draw": "leaders who end the match level have drawn",
        "napoleone=false": "all ten {denari} score like any other majority",
        "napoleone=true": "all ten {denari} in one deal win the match",
    }
)


def meaning_of(setting: str, voice: Voice) -> str:
    key, _, value = setting.partition("=")
    return voice.say(MEANINGS.get(setting) or MEANINGS[key], number=value)


def described(setting: str, voice: Voice) -> str:
    meaning = meaning_of(setting, voice)
    return meaning if voice.is_plain else f"{meaning} ({setting})"


def all_described(settings: Iterable[str], voice: Voice) -> str:
    return "; ".join(described(setting, voice) for setting in settings)


def cleared_by(setting: str, voice: Voice) -> str:
    if is_standard(setting):
        template = "right under the standard rule: {rule}"
    else:
        template = "right under a house rule: {rule}"
    return voice.say(template, rule=described(setting, voice))


def house_rules(rules: Rules) -> list[str]:
    """The settings that are not standard, each as `key=value`.

    Both sizes are named if either differs, because clubs disagree on the presets' names.
    """
    settings = rules.house_rules()
    if settings.keys() & {"hand_size", "table_size"}:
        settings = {"hand_size": rules.hand_size, "table_size": rules.table_size} | settings
    return [f"{key}={spell_setting(value)}" for key, value in settings.items()]


def rules_in_force(rules: Rules, voice: Voice) -> str:
    if rules == STANDARD:
        return voice.say("standard rules, to 11")
    return voice.say("house rules: {settings}", settings=all_described(house_rules(rules), voice))


def rules_assumed(rules: Rules, voice: Voice, *, of_match: bool = True) -> str:
    """Any house rule, and for a match how it ends, which is said even if that is the usual way."""
    if not of_match:
        if settings := all_described(house_rules(rules.for_one_deal()), voice):
            return voice.say("assumed: house rules: {settings}", settings=settings)
        return voice.say("assumed: the standard rules")
    ending = f"deals={rules.deals}" if rules.deals else f"target={spell_setting(rules.target)}"
    others = [setting for setting in house_rules(rules) if setting != ending]
    values = {"ending": meaning_of(ending, voice), "settings": all_described(others, voice)}
    if others:
        return voice.say("assumed: {ending}, with house rules: {settings}", **values)
    return voice.say("assumed: {ending}, with the standard rules", **values)


def house_rule_items(rules: Rules, voice: Voice) -> list[Block]:
    return [] if rules == STANDARD else [Item(rules_in_force(rules, voice))]


def settings_grid(keys: Iterable[str], voice: Voice) -> Iterator[Block]:
    rows, shown = [], CHOICES | {"target": (11, None), "deals": (None, 4)}
    for key in keys:
        standard = getattr(STANDARD, key)
        for value in shown.get(key, [standard]):
            setting = f"{key}={spell_setting(value)}"
            rows.append(
                [f"{setting} *" if value == standard else setting, meaning_of(setting, voice)]
            )
    yield Grid(["--rule", voice.say("Meaning")], rows, labels=2)
    yield Paragraph(
        voice.say("A star marks the standard value. In a transcript, settings go under rules.")
    )


def preset_blocks(name: str, voice: Voice) -> Iterator[Block]:
    yield Heading(name)
    yield Item(voice.say(PRESET_MEANINGS[name]), "")
    yield from (Item(described(setting, voice)) for setting in house_rules(PRESETS[name]))
    yield Paragraph(
        voice.say("Use it with --rules {name}, or in a transcript, rules: {name}", name=name)
    )


def catalogue_of_rules(voice: Voice) -> Iterator[Block]:
    yield Heading(voice.say("Presets"))
    presets = [
        [name, voice.say(PRESET_MEANINGS[name]), ", ".join(house_rules(rules))]
        for name, rules in PRESETS.items()
    ]
    yield Grid(["--rules", voice.say("Meaning"), voice.say("Settings")], presets, labels=3)
    yield Heading(voice.say("Settings"))
    yield from settings_grid(Rules._fields, voice)
