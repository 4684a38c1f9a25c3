"""Drives the page in headless Chromium."""

import re

import pytest

from tests.making import fixture

HOSTILE = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def visit(browser, scopa, tmp_path):
    page, complaints = browser.new_page(viewport={"width": 390, "height": 664}), []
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
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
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
    page.click("#errors a")
    page.wait_for_selector(".allowed")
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


def titles(page, selector):
    return page.locator(f"{selector} title").all_text_contents()


def one_deal(fields):
    return f"players: [Anna, Bruno]\ndeals: [{{{fields}}}]"


def test_each_legal_capture_is_a_set_of_its_own(visit):
    page = visit(one_deal("table: 1c 2s 5b 6d, plays: [8c x 2s 5b]"), link="#deal-1-play-1")
    sets = [titles(page, f".allowed:nth-child({n})") for n in (1, 2)]
    assert sets == [
        ["two of spade", "six of denari"],
        ["ace of coppe", "two of spade", "five of bastoni"],
    ]


def test_what_is_unknown_is_shown_as_unknown(visit):
    page = visit(one_deal("table: 1c 2s 5b 6d, plays: ['??', 10b]"), link="#deal-1-play-2")
    assert len(titles(page, "#table .maybe")) == 4
    assert "unknown card" in titles(page, "#table")
    assert "cards 0+" in page.inner_text("#piles")


def test_a_deal_from_its_end_does_not_claim_to_be_dealt(visit):
    page = visit(one_deal("from: end, table: 7d 2c, plays: [Anna: 7s x 7d, Bruno: 3c]"))
    assert "middle of the deal" in page.text_content("#caption")
    assert "cards 0+" in page.inner_text("#piles")


def test_a_taken_card_that_is_not_there_is_drawn_as_missing(visit):
    page = visit(one_deal("table: 1c 2s 5b 6d, plays: [7s x 7d]"), link="#deal-1-play-1")
    assert titles(page, "#table .missing") == ["seven of denari"]


OUT_OF_VIEW = """() => {
  const felt = document.querySelector(".felt").getBoundingClientRect();
  const beyond = (box, top, bottom) => box.top < top - 1 || box.bottom > bottom + 1;
  const box = (node) => node.getBoundingClientRect();
  const cards = [...document.querySelectorAll("#table .card")];
  const table = box(document.getElementById("table"));
  const wanted = "#caption, #next, #notices .notice:first-child strong";
  const parts = [...document.querySelectorAll(wanted)];
  return [
    ...cards.filter((c) => beyond(box(c), table.top - 4, Math.min(table.bottom, felt.bottom))),
    ...parts.filter((part) => beyond(box(part), 0, innerHeight)),
  ].length;
}"""


@pytest.mark.parametrize(
    "options",
    [
        "--players 2",
        "--players 3",
        "--players 4",
        "--players 6",
        "--rules scopone",
        "--rules scientifico",
    ],
)
def test_on_a_phone_the_table_the_caption_and_the_buttons_are_in_view_together(
    visit, scopa, options
):
    page = visit(scopa("simulate", "--faults", 1, *options.split()).out)
    for _ in range(45):
        assert page.evaluate(OUT_OF_VIEW) == 0, page.url
        page.keyboard.press("ArrowRight")


def test_a_scoring_error_is_marked_and_shown_at_the_last_step(visit):
    page = visit(fixture("wrong-primiera"))
    mark = page.locator(".mark.faulty")
    assert min(mark.bounding_box()[side] for side in ("width", "height")) >= 44
    assert page.is_visible("#legend")
    assert page.text_content("#deal option").endswith("(error)")
    mark.click()
    assert "should go to Bruno" in page.inner_text("#notices")
    assert page.locator("#table .card").count() == 8
    assert "0 (written: 1)" in page.inner_text("#table")
    assert page.is_disabled("#next") and page.is_disabled("#last") and not page.is_visible("#deal")


def test_a_link_to_no_play_says_so(visit):
    page = visit(fixture("three-kings"), link="#deal-2-play-77")
    assert page.is_visible("#lost")
    page.select_option("#deal", index=0)
    assert "three or more kings" in page.text_content("#caption")
    assert page.is_disabled("#back") and not page.is_visible("#lost")


def test_printing_fills_its_pages(visit):
    page = visit(fixture("clean-match"))
    page.emulate_media(media="print")
    # A4 less its margins, in pixels.
    page.set_viewport_size({"width": 680, "height": 1009})
    needed = page.evaluate("document.body.scrollHeight") / 1009
    pages = len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))
    page.emulate_media(media="screen")
    page.set_viewport_size({"width": 390, "height": 664})
    assert pages < needed * 1.1 + 1


def test_the_review_adds_advice_and_a_chart_in_hindsight(visit):
    page = visit(fixture("sum-over-match"), "--review", link="#deal-1-play-31")
    assert "Better was Rb x Rs" in page.inner_text("#remarks")
    assert "other choices" in page.inner_text("#remarks")
    assert page.locator(".chart circle").count() == 37
    assert page.text_content(".chart figcaption").startswith("Hindsight")
