"""The files of the page, which are the same whether it is served or exported."""

import base64
import hashlib
import json
from pathlib import Path

from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import LANGUAGES, Voice
from scopa_cli.render.layout.html import blocks_style, handout_style, print_style
from scopa_cli.render.layout.markup import Html, as_data, filled, joined, tag
from scopa_cli.render.pack.drawing import definitions
from scopa_cli.render.page import page_script, page_style
from scopa_cli.render.standings.wall import wall_style
from scopa_cli.web.request import MOST_BYTES, PACKS
from scopa_cli.web.screens.home import home_html
from scopa_cli.web.screens.titles import title_of_job

ASSETS = Path(__file__).with_name("assets")
_STYLES = ("base.css", "home.css", "talk.css", "game.css", "reading.css")
# What is opened or pasted is kept in the browser's history, which has little room.
_MOST_WRITTEN_BYTES = 1_500_000
# The oldest browsers. The page needs `:has()`, and the export also `DecompressionStream` and what
# Pyodide needs of WebAssembly.
_OLDEST_SERVED = "iOS 15.4, Chrome 105, Firefox 121"
_OLDEST_EXPORTED = "iOS 16.4, Chrome 112, Firefox 121"
# What the scripts must be able to say with no referee to ask.
_WORDS = templates(
    {
        "unreachable": (
            "The referee cannot be reached. Start scopa web again, or check the connection, and "
            "try again. Nothing is lost."
        ),
        "cannotStart": (
            "The referee could not start. Check the connection and try again. Your games are kept."
        ),
        "cannotRun": (
            "The referee could not start in this browser. It needs WebAssembly, and at least one "
            "of these: {versions}. Your games are kept."
        ),
        "tooOld": (
            "This browser is too old to show this page rightly. It needs at least one of these: "
            "{versions}."
        ),
        "updated": "This page has been updated, and must be loaded again. Your games are kept.",
        "failed": "That went wrong in the program. Nothing is lost.",
        "busy": "The referee is busy with other reviews. Try again in a moment.",
        "tooLarge": "That is too large for this page. Try a part of it, or use scopa check.",
        "unopened": "That file could not be opened.",
        "notKept": (
            "This browser cannot keep the game: its storage is full or blocked. You can play on, "
            "but download the game before you close this page."
        ),
        "changedElsewhere": "This game has gone on in another tab, and is shown as it is now.",
        "gone": "That game is not kept in this browser.",
        "loading": "Getting the referee ready",
        "working": "Working it out",
        "offline": "This page now works without a connection.",
        "again": "Try again",
        "cancel": "Cancel",
        "close": "Close",
        "download": "Download",
        "delete": "Delete",
        "confirm": "Delete this game for good?",
        "keep": "Keep it",
        "yourGames": "Your games",
        "unsaved": "Games that are in no saved file: {count}. A browser may clear what it keeps.",
        "added": "Games added: {count}.",
        "continued": "Games brought up to date: {count}.",
        "forked": "Games that went on differently here, and are now kept both ways: {count}.",
        "known": "Games that were here already: {count}.",
        "damaged": "Games that could not be read: {count}.",
        "noRoom": "Games that there is no room for, and that go when this page is closed: {count}.",
        "sendLink": "Send as a link",
        "copy": "Copy",
        "copied": "Copied",
        "share": "Share",
        "linkHolds": "The link itself holds all of it, so whoever has the link can see it.",
        "linkNearby": "It opens only on this network, while scopa web is running.",
        "linkLocal": "A link to this address would open only on this computer. Send the file.",
        "linkUnfit": "This does not fit in a link. Send the file.",
    }
)


def app_files() -> dict[str, bytes]:
    """The scripts, style sheets and icons, by name."""
    files = {
        path.relative_to(ASSETS).as_posix(): path.read_bytes()
        for path in sorted(ASSETS.rglob("*"))
        if path.suffix in (".js", ".png")
    }
    screen = "".join((ASSETS / "styles" / name).read_text("utf-8") for name in _STYLES)
    paper = print_style() + (ASSETS / "styles" / "paper.css").read_text("utf-8")
    styles = {"blocks.css": blocks_style(), "screen.css": screen, "paper.css": paper}
    return files | {name: style.encode() for name, style in styles.items()}


def top_files(app: str, engine: dict[str, object] | None = None) -> dict[str, bytes]:
    """The page and its manifest. `app` is the folder of `app_files`.

    With an `engine`, the referee runs in a worker, and otherwise the page asks its server.
    """
    return {"index.html": _index(app, engine).encode(), "manifest.json": _manifest(app).encode()}


def content_policy(*, runs_engine: bool = False) -> str:
    """Nothing comes from elsewhere. What is inline is the replay's or a printed page's own."""
    wasm = " 'wasm-unsafe-eval'" if runs_engine else ""
    return (
        f"default-src 'none'; script-src 'self' {_hash(page_script())}{wasm}; "
        f"style-src 'self' {_hash(page_style())} {_hash(wall_style())} "
        f"{_hash(handout_style())}; "
        "img-src 'self' data:; connect-src 'self'; "
        "frame-src blob:; worker-src 'self'; manifest-src 'self'; base-uri 'none'; "
        "form-action 'none'"
    )


def _hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _index(app: str, engine: dict[str, object] | None) -> str:
    voices = [Voice(language, courts="FCR").tapped() for language in LANGUAGES]
    versions = _OLDEST_EXPORTED if engine else _OLDEST_SERVED
    config = {
        "engine": engine,
        "mostBytes": MOST_BYTES,
        "mostWritten": _MOST_WRITTEN_BYTES,
        "words": {voice.language: _words(voice, versions) for voice in voices},
        "homes": {
            voice.language: {pack: home_html(voice._replace(pack=pack)) for pack in PACKS}
            for voice in voices
        },
    }
    template = (
        "This page needs JavaScript, and must be opened from a web address and not as a file. "
        "The oldest browsers that it works in are {versions}."
    )
    stuck = (tag("p", v.say(template, versions=versions), lang=v.language) for v in voices)
    return filled(
        (ASSETS / "index.html").read_text("utf-8"),
        app=app,
        policy=Html(content_policy(runs_engine=engine is not None)),
        definitions=definitions(),
        icons=Html((ASSETS / "icons.svg").read_text("utf-8")),
        stuck=joined(stuck),
        config=as_data(config),
    )


def _words(voice: Voice, versions: str) -> dict[str, str]:
    titles = {job: title_of_job(job, voice) for job in ("score", "record")}
    # A count is the script's to fill in.
    said = {k: voice.say(text, versions=versions, count="{count}") for k, text in _WORDS.items()}
    return titles | said


def _manifest(app: str) -> str:
    icons = [
        {"src": f"{app}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    colours = {"theme_color": "#1c5a3f", "background_color": "#1c5a3f"}
    return json.dumps(
        {"name": "Scopa", "start_url": ".", "display": "standalone", **colours, "icons": icons}
    )
