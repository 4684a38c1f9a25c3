"""Fuzzes the reader and the notation parser. It needs atheris, and is not part of the test run.

python -m tests.fuzz reader -max_total_time=600 CORPUS_FOLDER fixtures
python -m tests.fuzz notation -max_total_time=600 CORPUS_FOLDER
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["scopa_cli"]):
    from scopa_cli.findings import Unreadable
    from scopa_cli.render.findings.messages import message
    from scopa_cli.render.language.voice import Voice
    from scopa_cli.transcript.notation.cards import parse_cards, parse_move
    from tests.views import every_view


def notation(data):
    for pack in (None, "italian", "french"):
        for parse in (parse_move, parse_cards):
            with suppress(UnicodeDecodeError):
                try:
                    parse(data.decode(), pack)
                except Unreadable as error:
                    assert all(message(finding, Voice()) for finding in error.findings)


if __name__ == "__main__":
    atheris.Setup(sys.argv, {"reader": every_view, "notation": notation}[sys.argv.pop(1)])
    atheris.Fuzz()
