"""Drives the page in headless Chromium. With SCOPA_REQUIRE_BROWSER set, it may not be skipped."""

import os
import re
import shutil
from importlib.util import find_spec

import pytest

from tests.making import fixture

HOSTILE = "</script><img src=x onerror=alert(1)>"
BROWSERS = (os.environ.get("SCOPA_BROWSER", ""), "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not (path and find_spec("playwright")):
        give_up = pytest.fail if os.environ.get("SCOPA_REQUIRE_BROWSER") else pytest.skip
        give_up("the page's tests need Chromium on PATH and the playwright package")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, scopa, tmp_path):
    page, complaints = browser.new_page(viewport={"width": 360, "height": 740}), []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", complaints.append)
    page.on("dialog", complaints.append)
    page.on(
        "request", lambda request: request.url.startswith("file:") or complaints.append(request)
    )

    def open_page(text, *options, link=""):
        scopa("replay", "-", "--html", tmp_path / "page.html", *options, stdin=text)
        page.goto((tmp_path / "page.html").as_uri() + link)
        return page

    yield open_page
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert complaints == []
    page.close()


def test_stepping_to_a_finding_and_the_score(visit):
    page = visit(fixture("sum-over-match"))
    assert (page.locator("#table .card").count(), page.locator("#seats .card").count()) == (4, 6)
    page.click("#next")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.click("#back")
    assert page.text_content("#caption") == "play 2: Bruno takes 4d with 4s"
    page.click(".mark.faulty")
    assert page.url.endswith("#deal-1-play-8") and "allowed: 7c x 7d" in page.inner_text("#notices")
    assert page.locator(".taken title").all_text_contents() == ["five of coppe", "two of coppe"]
    assert page.locator(".allowed title").all_text_contents() == ["seven of denari"]
    page.locator("#slider").fill(page.get_attribute("#slider", "max"))
    assert page.text_content("#caption") == "The deal scores: Anna 0, Bruno 4."
    assert page.locator(".primiera .card").count() == 8


def test_a_link_and_the_choice_of_deal(visit):
    page = visit(fixture("pairs-match"), "--lang", "it", link="#deal-2-play-5")
    assert page.text_content("#caption").startswith("giocata 5: Bruno")
    page.select_option("#deal", index=2)
    assert page.locator(".deal:visible").get_attribute("data-deal") == "3"
    page.emulate_media(media="print")
    assert (page.locator(".deal:visible").count(), page.locator("#viewer").is_visible()) == (
        3,
        False,
    )
    assert page.locator(".plays > li:visible").count() >= 3 * 36


def test_a_hostile_name_stays_text(visit):
    page = visit(
        fixture("wrong-primiera").replace("Anna", f'"{HOSTILE}"') + f'note: "<!--{HOSTILE}"'
    )
    assert page.locator("#seats .name").first.text_content() == HOSTILE
    assert page.locator("img").count() == 0 and HOSTILE in page.inner_text("#sheet")


@pytest.mark.parametrize(
    "name",
    [
        "pile-dispute",
        "counts-dispute",
        "score-sheet",
        "three-kings",
        "three-players",
        "scopone",
        "french-notes",
        "mistyped-card",
    ],
)
def test_every_frame_of_every_kind_of_deal_shows(visit, name):
    page = visit(fixture(name))
    for _ in range(45):
        assert page.text_content("#caption")
        page.keyboard.press("ArrowRight")


def test_the_page_needs_nothing_from_outside(scopa):
    page = scopa("replay", "-", "--html", "-", stdin=fixture("clean-match")).out
    assert set(re.findall(r'https?://[^"]*|(?:src|href)="[^"]*', page)) == {
        "http://www.w3.org/2000/svg",
        'href="data:,',
    }


@pytest.mark.parametrize(
    "name", ["wrong-primiera", "sum-over-match", "counts-dispute", "pairs-match"]
)
def test_a_ruling_prints_on_one_page_with_lines_to_sign(browser, scopa, name):
    game = fixture(name) + f'event: "{HOSTILE}"\n'
    page = browser.new_page()
    page.set_content(scopa("check", "-", "--format", "html", stdin=game).out)
    assert HOSTILE in page.inner_text("body")
    assert page.locator(".blanks p").count() == 4
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1
    page.close()
