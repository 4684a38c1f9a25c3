"""`scopa convert`."""

import sys

import click

from scopa_cli.audit.game import audit
from scopa_cli.cli.console import Console
from scopa_cli.cli.help import Command
from scopa_cli.cli.options import file_argument, form_option, judging, speaking
from scopa_cli.cli.showing import show_unreadable
from scopa_cli.render.findings.messages import message
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.scoring.evidence import reading_sentences
from scopa_cli.transcript.documents import documents_under
from scopa_cli.transcript.forms import has_comments
from scopa_cli.transcript.games import read_document
from scopa_cli.transcript.model import Overrides
from scopa_cli.transcript.yaml_format.writer import as_yaml


@click.command(
    cls=Command,
    short_help="See how a note or a sheet was understood, as a transcript.",
    examples=["scopa example club-sheet | scopa convert - --as sheet"],
)
@file_argument
@form_option
@speaking
@judging
def convert(file: str, voice: Voice, overrides: Overrides) -> int:
    """It prints the games of a FILE (- for standard input) as YAML that you can add to, faults and
    all. Exits 2 if something could not be read, and otherwise 0.
    """
    out, aside, status = Console(), Console(sys.stderr), 0
    remarks: dict[str, None] = {}
    for document in documents_under([file], overrides.form):
        for read in read_document(document, overrides):
            if read.transcript is None:
                show_unreadable(audit(read), voice)
                status = 2
                continue
            out.write_exactly(f"---\n{as_yaml(read.transcript)}".encode())
            seating = read.transcript.seating
            remarks |= dict.fromkeys(message(finding, voice, seating) for finding in read.findings)
            if read.source.read_as:
                remarks |= dict.fromkeys(reading_sentences(read.source, read.transcript, voice))
        if has_comments(read.source) and read.transcript:
            remarks[voice.say("the comments are left out")] = None
    sys.stdout.flush()
    for remark in remarks:
        aside.say(f"scopa: {remark}")
    return status
