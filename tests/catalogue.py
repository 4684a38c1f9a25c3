"""Finds every text to translate. `python -m tests.catalogue` brings the .po files up to date."""

import ast
from pathlib import Path

import click
import polib

from scopa_cli.cli.main import COMMANDS, scopa
from scopa_cli.teach.course import lessons, topics

PACKAGE = Path(__file__).parents[1] / "scopa_cli"
LOCALES = PACKAGE / "render" / "language" / "locales"
CATALOGUES = sorted(LOCALES.glob("*.po"))


def templates():
    """Each template, with its plural or with an empty string."""
    found = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("either"), forms):
                    found |= {form.value: "" for form in forms}
                case ast.Call(ast.Attribute(attr="say_count"), [ast.Constant() as one, many, *_]):
                    found[one.value] = many.value
                case ast.Call(ast.Attribute(attr="say"), [ast.Constant(text), *_]):
                    found[text] = ""
                case ast.Call(ast.Name("Problem"), [text, *_]):
                    found[text.value] = ""
                case ast.Assign([ast.Name("template")], ast.Constant(text)):
                    found[text] = ""
                case ast.Call(ast.Name("templates"), [table]):
                    found |= dict.fromkeys(_texts(table), "")
    for lesson in (*lessons().values(), *topics().values()):
        found |= {lesson.title: "", lesson.text: ""}
    return found | dict.fromkeys(_helps(), "")


def _helps():
    for command in (scopa, *(scopa.get_command(None, name) for name in COMMANDS)):
        yield from (command.short_help, *command.details)
        yield from (param.help for param in command.params if isinstance(param, click.Option))


def _texts(node):
    match node:
        case ast.Dict(values=children) | ast.Tuple(children):
            return [text for child in children for text in _texts(child)]
        case ast.Call(ast.Name("either")):
            return []
    return [node.value] if node.value else []


def update(path):
    old, new = polib.pofile(str(path)), polib.POFile(wrapwidth=100)
    new.header, new.metadata = old.header, old.metadata
    for text, plural in templates().items():
        blank = {"msgid_plural": plural, "msgstr_plural": {0: "", 1: ""}} if plural else {}
        if path.stem != "en":
            new.append(old.find(text, msgctxt=None) or polib.POEntry(msgid=text, **blank))
        new += (entry for entry in old if entry.msgctxt and entry.msgid in (text, plural))
    new.save(str(path))
    print(f"{path.name}: {len(new.untranslated_entries())} to translate")


if __name__ == "__main__":
    for catalogue in CATALOGUES:
        update(catalogue)
