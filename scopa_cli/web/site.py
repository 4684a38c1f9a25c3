"""The files of the page, which are the same whether it is served or exported."""

import base64
import hashlib
import json
from pathlib import Path

from scopa_cli.render.language.catalogues import templates
from scopa_cli.render.language.voice import LANGUAGES, Voice
from scopa_cli.render.layout.html import blocks_style, print_style
from scopa_cli.render.layout.markup import Html, as_data, filled, joined, tag
from scopa_cli.render.pack.drawing import definitions
from scopa_cli.render.page import page_script, page_style
from scopa_cli.render.standings.wall import wall_style
from scopa_cli.web.request import MOST_BYTES, PACKS
from scopa_cli.web.screens.home import home_html
from scopa_cli.web.screens.titles import title_of_job

ASSETS = Path(__file__).with_name("assets")
_STYLES = ("base.css", "home.css", "talk.css", "game.css", "reading.css")
# What the scripts must be able to say with no referee to ask.
_WORDS = templates(
    {
        "unreachable": (
            "The referee cannot be reached. Start scopa web again, or check the connection, and "
            "try again. Nothing is lost."
        ),
        "cannotStart": (
            "The referee could not start. Check the connection and try again, or try a newer "
            "browser. Your games are kept."
        ),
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
    """Nothing comes from elsewhere. What is inline is the replay's or the wall page's own."""
    wasm = " 'wasm-unsafe-eval'" if runs_engine else ""
    return (
        f"default-src 'none'; script-src 'self' {_hash(page_script())}{wasm}; "
        f"style-src 'self' {_hash(page_style())} {_hash(wall_style())}; "
        "img-src 'self' data:; connect-src 'self'; "
        "frame-src blob:; worker-src 'self'; manifest-src 'self'; base-uri 'none'; "
        "form-action 'none'"
    )


def _hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _index(app: str, engine: dict[str, object] | None) -> str:
    voices = [Voice(language, courts="FCR").tapped() for language in LANGUAGES]
    config = {
        "engine": engine,
        "mostBytes": MOST_BYTES,
        "words": {voice.language: _words(voice) for voice in voices},
        "homes": {
            voice.language: {pack: home_html(voice._replace(pack=pack)) for pack in PACKS}
            for voice in voices
        },
    }
    template = (
        "This page needs JavaScript, and must be opened from a web address and not as a file."
    )
    return filled(
        (ASSETS / "index.html").read_text("utf-8"),
        app=app,
        policy=Html(content_policy(runs_engine=engine is not None)),
        definitions=definitions(),
        icons=Html((ASSETS / "icons.svg").read_text("utf-8")),
        stuck=joined(tag("p", v.say(template), lang=v.language) for v in voices),
        config=as_data(config),
    )


def _words(voice: Voice) -> dict[str, str]:
    titles = {job: title_of_job(job, voice) for job in ("score", "record")}
    return titles | {key: voice.say(text) for key, text in _WORDS.items()}


def _manifest(app: str) -> str:
    icons = [
        {"src": f"{app}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    colours = {"theme_color": "#1c5a3f", "background_color": "#1c5a3f"}
    return json.dumps(
        {"name": "Scopa", "start_url": ".", "display": "standalone", **colours, "icons": icons}
    )
