"""Reads house rules, from a transcript or from options."""

from collections.abc import Iterable, Mapping

from scopa_cli.engine.rules import PRESETS, STANDARD, Rules, Setting
from scopa_cli.findings import Unreadable, refusal
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.notation.lexicon import words_for
from scopa_cli.transcript.schema import properties
from scopa_cli.transcript.source import Source
from scopa_cli.transcript.tree.nodes import Branch, Map, Node, Scalar, keyed, mapping_at, text_node
from scopa_cli.transcript.tree.reader import Reader


def read_rules(reader: Reader, node: Node | None, usual: Rules = STANDARD) -> Rules:
    if node is None:
        return usual
    settings = _settings(
        reader, reader.fields(node if isinstance(node, Branch) else as_settings(node), "rules")
    )
    if preset := settings.pop("preset", None):
        usual = usual.played_as(PRESETS[str(preset)])
    if "target" in settings:
        usual = usual._replace(deals=None)
    return usual.changed(settings)


def as_settings(node: Node) -> Map:
    """The settings of a mapping, a preset's name, or `target 16, napola true`."""
    if isinstance(node, Map):
        return node
    listed = keyed(node, words_for(properties("rules"))) if isinstance(node, Scalar) else None
    return listed or mapping_at(node, {"preset": node})


def read_overrides(options: Iterable[tuple[str, str]], pack: str | None = None) -> Overrides:
    """The overrides from pairs of a key and a value, spelt as under `rules` in a transcript."""
    reader = Reader(Source(""))
    chosen: dict[str, Setting] = {}
    for key, text in options:
        name = reader.known_key(text_node(key), text_node(text), properties("rules"))
        for known, value in _settings(reader, {name: text_node(text)} if name else {}).items():
            if chosen.setdefault(known, value) != value:
                raise refusal("bad-structure:contradiction", key=known)
    if reader.findings:
        raise Unreadable(*reader.findings)
    preset = chosen.pop("preset", None)
    return Overrides(str(preset) if preset else None, tuple(chosen.items()), pack)


def check_deals_evenly(rules: Rules, players: int) -> None:
    if not rules.deals_evenly(players):
        hand, table = rules.hand_size, rules.table_size
        raise refusal("bad-structure:uneven", count=players, hand_size=hand, table_size=table)


def _settings(reader: Reader, fields: Mapping[str, Node]) -> dict[str, Setting]:
    settings: dict[str, Setting] = {}
    for key, node in fields.items():
        value = reader.value(node, key, properties("rules")[key])
        if value is not None:
            is_number = "anyOf" in properties("rules")[key]
            settings[key] = None if value == "none" and is_number else value
    return settings
