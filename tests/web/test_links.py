"""Games, arguments and rulings as links: they open as they were sent, or are refused."""

import base64
import json
import tracemalloc
import zlib
from pathlib import Path
from random import Random

import pytest
import yaml
from bs4 import BeautifulSoup

from scopa_cli.web.links import MOST_UNPACKED_BYTES, Link, read_link
from tests.making import FIXTURES, fixture
from tests.web.tapping import Page, file_of

STORED = json.loads(Path(__file__).with_name("links-of-version-1.json").read_bytes())["links"]
DAMAGED = "This link is cut short or damaged."


def opened(fragment, *rules, **visit):
    return Page("link", *rules, link=fragment, **visit)


def packed(view, data):
    """By the manual's description of a link."""
    return f"v1/{view}/{base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}/"


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("a capture", "not allowed. The 7 of spade took the 3 of coppe and the 4 of bastoni, but"),
        ("a sweep under house rules", "it is a scopa. The 7 of spades took the 3 of hearts and"),
        ("a primiera", "Primiera 76-75: Side 1 scores."),
        # From 10-9, Anna has the denari and the settebello, and Bruno the other two.
        ("a pile", "Ruling: Anna wins 12-11."),
        # From 9-9, Anna has three points, Bruno a scopa, and the denari are not known.
        ("counts", "Ruling: Anna wins (Anna 12 or 13, Bruno 10 or 11"),
        # From 9-9, Anna has the settebello, the primiera is level, and Bruno has the other two.
        ("who had each point", "Ruling: Bruno wins 11-10."),
        ("a kept score", "Anna 4, Bruno 1, and no fault was found. Deal 2 was not finished"),
    ],
)
def test_a_link_of_version_1_opens_at_its_ruling_whatever_the_readers_rules(name, said):
    page = opened(STORED[name], "capture=free", "target=21", "primiera=none")
    assert said in page.text("article") and page.screen["kept"] is None


def test_a_link_of_version_1_opens_at_its_play():
    page = opened(STORED["a play"])
    assert page.html.iframe["data-place"] == "deal-1-play-2" and page.screen["kept"] is None
    [deal] = yaml.safe_load(page.screen["files"]["told"])["deals"]
    assert deal["plays"] == [{"Anna": "7s x 7d"}, {"Bruno": "2c"}]
    assert {"Add to my games", "Ruling"} <= page.taps().keys()
    assert "Replay" not in opened(STORED["a kept score"]).taps()


def test_a_game_is_sent_at_its_last_play_and_between_deals_at_its_ruling():
    page = Page("record").answer("Anna vs Bruno", "7d 3c 9s 10b")
    assert read_link(page.screen["link"]) == ("ruling", page.transcript)
    assert read_link(page.answer("7s x 7d", "2c", "5s").screen["link"]).view == "deal-1-play-3"


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_recorded_deal_fits_in_a_thousand_characters_with_its_address(scopa, players):
    game = scopa("simulate", "--players", players, "--rule", "deals=1").out
    link = Page("replay", written={"name": "a.yaml", "text": game}).screen["link"]
    assert read_link(link).text.count("\n      - ") >= 36
    assert len(f"https://www.circolo-della-scopa.example/arbitro/#{link}") <= 1000


@pytest.mark.parametrize("name", ["sum-over-match.yaml", "best-cards.yaml", "phone-note.txt"])
def test_a_ruling_opens_with_the_same_decision(name):
    sent = Page("ruling", written=file_of(FIXTURES / name))
    assert opened(sent.screen["link"]).text("h1 + p") == sent.text("h1 + p") != ""


def test_what_was_not_read_in_a_note_is_said_in_its_link_too():
    sent = Page("ruling", written={"text": "Anna vs Bruno\n3-1\nzorgle blip\n2-2"})
    assert "zorgle blip" in sent.text() and "zorgle blip" in opened(sent.screen["link"]).text()


def test_a_note_whose_transcript_alone_would_claim_more_has_no_link():
    # As points Anna has won, and as running totals she has not.
    sent = Page("ruling", written={"text": "Anna vs Bruno\n5-1\n7-3"})
    assert "Anna has won" not in sent.text("h1 + p") and sent.screen["link"] == ""


@pytest.mark.parametrize("seed", range(18))
def test_any_argument_opens_as_it_was_ruled_and_can_be_changed_there(seed):
    rng, job = Random(seed), ["capture", "primiera", "winner"][seed % 3]
    sent = Page(job, *rng.choice([[], ["capture=fifteen"]]), pack=rng.choice(["italian", "french"]))
    while not sent.screen["link"]:
        sent.send(**sent.move_at_random(rng, commands=0.05))
    page = opened(sent.screen["link"], "re_bello=true")
    assert page.text() == sent.text()
    assert opened(sent.screen["link"], language="fi").text("article")
    move = page.moves(".answers")[-1]
    assert page.send(**move).text() == sent.send(**move).text() and page.prompt


def test_a_link_that_is_cut_anywhere_is_refused():
    whole = STORED["a play"]
    for length in range(1, len(whole) - 1):
        assert opened(whole[:length]).text(".error").startswith(DAMAGED)
    assert all(opened(text).html.iframe for text in (whole[:-1], f"{whole}).", f"{whole}?a=1"))


@pytest.mark.parametrize(
    "fragment",
    [
        STORED["a play"].replace("/e", "/ee"),
        packed("ruling", b"\xff\xfe"),
        packed("ruling", b"players: ["),
        packed("ruling", b""),
        packed("settings", b"players: [A, B]"),
        packed("capture", b"[]"),
        packed("capture", b'{"answers": {"a": 1}}'),
        packed("capture", b'{"rules": ["capture=any"]}'),
        packed("winner", b"[" * 20_000),
    ],
    ids=range(9),
)
def test_a_link_that_holds_no_game_is_refused(fragment):
    assert opened(fragment).text(".error").startswith(DAMAGED)


def test_a_link_of_a_later_version_says_so():
    assert "a later version of this page" in opened(STORED["a play"].replace("v1", "v2")).text()


def test_a_link_is_never_unpacked_past_the_limit():
    game = fixture("best-cards")
    most = game + "#" * (MOST_UNPACKED_BYTES - len(game.encode()))
    assert opened(Link("ruling", most).as_fragment()).text("article")
    assert Link("ruling", f"{most}#").as_fragment() == ""
    bomb = packed("ruling", b"#" * 50_000_000)
    tracemalloc.start()
    said = opened(bomb).text(".error")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert said.startswith("This link holds more than a link may.") and peak < 5_000_000


@pytest.mark.parametrize("view", ["ruling", "deal-1", "winner"])
def test_the_names_in_a_link_stay_text(view):
    name = "<img src=x onerror=alert(1)>"
    game = {"players": [name, "Bruno"], "title": name, "deals": [{"table": "7d 3c 9s 10b"}]}
    argument = {"answers": {"players::0:False": json.dumps([[name], ["Bruno"]])}}
    page = opened(packed(view, json.dumps(argument if view == "winner" else game).encode()))
    html = BeautifulSoup(page.screen["html"] + page.screen["files"].get("page", ""), "html.parser")
    assert name in html.text and not html.select("img")
