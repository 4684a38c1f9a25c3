import pytest

from scopa_cli.cli.main import COMMANDS

HEADINGS = {
    "en": ("Example:", "Usage:"),
    "it": ("Esempio:", "Uso:"),
    "fi": ("Esimerkki:", "Käyttö:"),
}


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=" ".join)
def test_help_starts_with_a_purpose_and_one_example_in_each_language(scopa, command):
    seen = set()
    for language, (example, usage) in HEADINGS.items():
        run = scopa(*command, "-h", "--lang", language)
        purpose, examples, call, *rest = run.out.split("\n\n")
        assert run.status == 0 and purpose.endswith((".", "?")) and "\n" not in purpose
        assert examples.startswith(f"{example}\n  scopa ") and examples.count("\n") == 1
        assert call.startswith(usage) and max(map(len, run.out.splitlines())) <= 80
        assert seen.isdisjoint([purpose, *rest])
        seen |= {purpose, *rest}


@pytest.mark.parametrize(
    "arguments", ["check --lang it -h", "check --help --lang=IT", "--lang it check -h"]
)
def test_the_language_may_be_given_anywhere(scopa, arguments):
    assert scopa(*arguments.split()).out.startswith("Controlla una partita")


def test_help_follows_the_locale_unless_told_otherwise(scopa, monkeypatch):
    monkeypatch.setenv("LC_ALL", "fi_FI.UTF-8")
    assert scopa("check", "-h").out.startswith("Tarkista peli")
    assert scopa("check", "-h", "--lang", "en").out.startswith("Check a game")


def test_a_language_before_the_command_is_spoken_unless_another_follows(scopa):
    assert scopa("--lang", "it", "explain", "re").out.startswith("Il Re")
    assert scopa("--lang", "it", "explain", "re", "--lang", "en").out.startswith("The Re")
    assert scopa("explain", "re", "--lang", "de").status == 2
