"""`scopa web`."""

import os
import sys
import traceback
import webbrowser
from pathlib import Path
from threading import Thread

import click

from scopa_cli.cli.console import Console, internal_error
from scopa_cli.cli.help import Command, language_option, voice_of
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Item

# A browser keeps its games by the port too, so it is the same each time.
USUAL_PORT = 8711


@click.command(
    cls=Command,
    short_help="Use the whole referee by taps, in a browser or on a phone.",
    examples=["scopa web", "scopa web --lan", "scopa web --export site"],
)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="The port; 8711 unless given."
)
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
@click.option("--lan", is_flag=True, help="Let phones on the same network use it too.")
@click.option(
    "--export",
    "folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Write it as a site for any web host, which then works offline.",
)
@click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="For --export: take Pyodide from here, and not through npm.",
)
@language_option
def web(
    port: int | None, no_open: bool, lan: bool, folder: Path | None, runtime: Path | None
) -> None:
    """It serves the page to this computer alone, until Ctrl-C. Games are kept in the browser."""
    voice = voice_of(click.get_current_context())
    if folder is None and runtime is not None:
        raise Problem("--runtime is for --export.")
    if folder is None:
        _serve(USUAL_PORT if port is None else port, lan, not no_open, voice)
    elif lan or port is not None:
        raise Problem("--export starts no server, so leave out --port and --lan.")
    else:
        _export(folder, runtime, voice)


def _serve(port: int, on_lan: bool, opens: bool, voice: Voice) -> None:
    from scopa_cli.web.serving.listening import listen

    listening, out = listen(port, _tell_of_fault, on_lan=on_lan), Console()
    out.say(voice.say("Scopa is at {address}", address=listening.url))
    if listening.lan:
        _tell_of_lan(listening.lan, voice)
    out.say(voice.say("Ctrl-C stops it. Games are kept in the browser."))
    sys.stdout.flush()
    if opens:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[listening.url], daemon=True).start()
    listening.run()
    # The server returns only after Ctrl-C, which it has caught.
    raise KeyboardInterrupt


def _tell_of_fault(error: Exception) -> None:
    """The server goes on, for the other players."""
    if os.environ.get("SCOPA_TRACEBACK"):
        traceback.print_exception(error)
    Console(sys.stderr).say(internal_error(error))


def _tell_of_lan(addresses: list[str], voice: Voice) -> None:
    import segno

    out = Console()
    template = "It is open to everyone on this network. On a phone, scan the code or go to:"
    out.say(voice.say(template), "warning")
    out.show(Item(address, "  ") for address in addresses)
    segno.make_qr(addresses[0]).terminal(out.stream, compact=True)


def _export(folder: Path, runtime: Path | None, voice: Voice) -> None:
    from scopa_cli.web.export.exporting import export

    out = Console()
    out.say(voice.say("Making the site, which may take a minute."))
    sys.stdout.flush()
    site = export(folder, runtime)
    if not site.is_compiled:
        template = "Node.js was not found, so the site is not compiled, and starts more slowly."
        out.say(voice.say(template), "warning")
    template = "Wrote {file}: {size} MB to download. Copy it to any web host that has https."
    out.say(voice.say(template, file=folder, size=voice.decimal(site.compressed_bytes / 1e6)))
