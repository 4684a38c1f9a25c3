"""What the page shows and says, in headless Chromium."""

import re

import pytest

from tests.making import fixture
from tests.render.page.visiting import caption, cards_in, one_deal

HOSTILE = "</script><img src=x onerror=alert(1)>"
UNKNOWN = "unknown card"
UNNOTED = one_deal("table: 1c 2s 5b 6d, plays: [Anna: '??', Bruno: 6c, Anna: 9d]")


def marks(page):
    return page.locator("#marks .mark:visible").all_inner_texts()


def rows(page, selector):
    return [" ".join(row.split()) for row in page.locator(f"{selector} tr").all_inner_texts()]


def test_stepping_to_a_finding_and_the_score(visit):
    page = visit(fixture("sum-over-match"))
    assert (len(cards_in(page, "#table")), len(cards_in(page, ".seats"))) == (4, 6)
    page.click("#next")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.click("#back")
    assert caption(page) == "Play 2: Bruno takes the 4 of denari with the 4 of spade."
    page.click(".mark.error")
    page.wait_for_selector("#table .due")
    assert page.url.endswith("#deal-1-play-8")
    assert [cards_in(page, f"#table .{role}") for role in ("played", "taken", "due")] == [
        ["seven of coppe"],
        ["two of coppe", "five of coppe"],
        ["seven of denari"],
    ]
    assert page.inner_text("#story").count("Bruno played the 7 of coppe") == 1
    page.locator("#slider").fill(page.get_attribute("#slider", "max"))
    assert caption(page) == "Deal 1 scores Anna 0, Bruno 4."
    assert len(cards_in(page, "#tally .primiera")) == 8


def test_a_link_and_the_choice_of_deal(visit):
    page = visit(fixture("pairs-match"), "--lang", "it", link="#deal-2-play-5")
    assert caption(page).startswith("Giocata 5: Bruno")
    assert marks(page) and all("smazzata 2," in mark for mark in marks(page))
    page.select_option("#deal", index=2)
    assert caption(page).startswith("Smazzata 3, mazziere")
    page.emulate_media(media="print")
    assert (page.locator(".deal:visible").count(), page.is_visible("#scene")) == (3, False)
    assert page.locator(".plays > .step:visible").count() >= 3 * 36


def test_a_hostile_name_stays_text(visit):
    page = visit(
        fixture("wrong-primiera").replace("Anna", f'"{HOSTILE}"') + f'note: "<!--{HOSTILE}"'
    )
    assert page.text_content("#south .name") == HOSTILE
    page.click("#last")
    assert page.locator("img").count() == 0 and HOSTILE in page.inner_text("#story")


def test_the_page_needs_nothing_from_outside(scopa):
    page = scopa("replay", "-", "--html", "-", stdin=fixture("clean-match")).out
    assert set(re.findall(r'https?://[^"]*|(?:src|href)="[^"#]+', page)) == {'href="data:,'}


def test_no_two_parts_of_the_page_have_one_id(scopa):
    page = scopa("replay", "-", "--html", "-", stdin=fixture("clean-match")).out
    ids = re.findall(r' id="([^"]*)"', page)
    assert len(ids) == len(set(ids)) > 50


def test_each_legal_capture_is_a_set_of_its_own(visit):
    page = visit(one_deal("table: 1c 2s 5b 6d, plays: [8c x 2s 5b]"), link="#deal-1-play-1")
    assert [cards_in(page, f"#story .row:nth-child({n})") for n in (1, 2)] == [
        ["six of denari", "two of spade"],
        ["ace of coppe", "two of spade", "five of bastoni"],
    ]
    assert cards_in(page, "#table .due") == []


def test_a_play_that_was_not_noted_leaves_no_phantom_card(visit):
    # The 6 of coppe stayed, so the 6 and the ace were gone. A 7 took them, or a 9 with the 2.
    page = visit(UNNOTED, link="#deal-1-play-1")
    assert caption(page) == "Play 1: what Anna played was not noted, but it must have captured."
    assert cards_in(page, "#table .taken") == ["ace of coppe", "six of denari"]
    assert cards_in(page, "#table .unnoted") == [UNKNOWN]
    page.click("#next")
    assert cards_in(page, "#table") == ["two of spade", "five of bastoni", "six of coppe"]
    assert cards_in(page, "#table .maybe") == ["two of spade"]
    assert page.inner_text("#table .maybe").strip().endswith("perhaps")
    assert "cards 0+" in page.inner_text("#piles")


def test_a_card_that_may_have_been_laid_is_shown_as_perhaps_there(visit):
    page = visit(one_deal("table: 1c 2s 5b 6d, plays: ['??']"), link="#deal-1-play-1")
    assert caption(page) == "Play 1: what Anna played was not noted."
    page = visit(one_deal("table: 8c 9s 10b 10d, plays: ['??', 1b]"), link="#deal-1-play-2")
    assert len(cards_in(page, "#table .maybe")) == 5
    assert cards_in(page, "#table .maybe")[-1] == UNKNOWN


def test_nothing_stays_on_the_table_after_a_scopa_in_a_deal_with_gaps(visit):
    game = fixture("sum-over-match").replace("9b x 9s", "??").replace("9d x 9c", "??")
    page = visit(game, link="#deal-1-play-32")
    assert cards_in(page, "#table") == ["Re of spade", "Re of coppe"]
    assert page.is_visible("#scopa")
    page.click("#next")
    assert cards_in(page, "#table") == ["Re of bastoni"] and not page.is_visible("#scopa")


def test_cards_that_nobody_noted_lie_face_down_on_the_table_and_in_the_hands(visit):
    page = visit(
        one_deal("table: '1c 2s 5b ??', plays: [Anna: 1d x 1c, Bruno: 2d x 2s, Anna: 5d x 5b]")
    )
    assert cards_in(page, "#table") == ["ace of coppe", "two of spade", "five of bastoni", UNKNOWN]
    assert cards_in(page, "#table .maybe") == []
    assert cards_in(page, "#south") == ["ace of denari", "five of denari", UNKNOWN]
    assert cards_in(page, "#north") == ["two of denari", UNKNOWN, UNKNOWN]


def test_a_point_is_ticked_for_its_side_once_it_is_settled(visit):
    page = visit(fixture("sum-over-match"), link="#deal-1-play-31")
    anna, bruno = (page.locator(".pile").nth(side).locator(".settled") for side in (0, 1))
    assert (anna.count(), bruno.all_inner_texts()) == (0, ["cards 21", "settebello", "primiera"])


def test_a_capture_goes_to_the_side_that_made_it_and_the_leftovers_to_the_last(visit):
    page = visit(one_deal("from: end, table: 7d 2c, plays: [Anna: 7s x 7d, Bruno: 3c]"))
    takers = "game.deals[0].frames.map((frame) => frame.felt?.taker ?? null)"
    assert page.evaluate(takers) == [None, 0, None, 0, None]


def test_a_deal_from_its_end_does_not_claim_to_be_dealt(visit):
    page = visit(one_deal("from: end, table: 7d 2c, plays: [Anna: 7s x 7d, Bruno: 3c]"))
    assert "middle of the deal" in page.inner_text("#story")
    assert "cards 0+" in page.inner_text("#piles")


def test_a_taken_card_that_is_not_there_is_drawn_as_missing(visit):
    page = visit(one_deal("table: 1c 2s 5b 6d, plays: [7s x 7d]"), link="#deal-1-play-1")
    assert cards_in(page, "#table .missing") == ["seven of denari"]


def test_the_likely_slip_is_at_the_faulty_play(visit):
    page = visit(fixture("mistyped-card"))
    assert "slip" not in page.inner_text("#story")
    page.click(".mark.error")
    page.wait_for_selector("#story .slip")
    assert caption(page).startswith("Play 14.")
    assert "if play 14 was the 5 of spade" in page.inner_text("#story .slip")


def test_advice_is_marked_and_listed_as_errors_are(visit):
    page = visit(fixture("sum-over-match"), "--review")
    assert marks(page) == [
        "Error: deal 1, play 8",
        "Advice: deal 1, play 31",
        "Scopa: deal 1, play 32",
    ]
    ticks = [tick.get_attribute("class") for tick in page.locator(".tick").all()]
    assert ticks == ["tick error", "tick advice", "tick scopa"]
    assert page.locator("#contents a").all_inner_texts() == ["Deal 1, play 8", "Deal 1, play 31"]
    page.locator("#contents a").last.click()
    page.wait_for_selector("#story .advice")
    assert "better to play the Re of bastoni" in page.inner_text("#story .advice")
    assert page.evaluate("scrollY") == 0
    page.click("#story summary")
    assert "The 6 of spade." in page.inner_text("#story details")


def test_the_chart_numbers_its_plays_and_marks_where_one_is(visit):
    page = visit(fixture("sum-over-match"), "--review", link="#deal-1-play-9")
    numbers = page.locator(".chart .number")
    assert numbers.all_text_contents() == ["1", *map(str, range(3, 37, 3))]
    assert page.get_attribute(".chart .now", "cx") == numbers.nth(3).get_attribute("x")
    assert page.locator(".chart circle").count() == 37
    assert page.text_content(".chart .advice").startswith("31:")
    assert "hindsight" in page.text_content(".chart figcaption")


@pytest.mark.parametrize(
    ("name", "why"),
    [("pairs-match", "No scopa or settebello was passed"), ("pile-dispute", "are not recorded")],
)
def test_a_review_without_advice_says_so(visit, name, why):
    page = visit(fixture(name), "--review", "--deal", 1)
    assert "No advice" in marks(page) and why in page.inner_text("#contents")
    assert "No advice" not in marks(visit(fixture(name)))


def test_the_score_step_has_the_match_and_its_winner(visit):
    page = visit(fixture("wrong-primiera"))
    assert marks(page) == ["Error: deal 1, the score"]
    page.click("#last")
    assert page.inner_text("#story .standing") == (
        "Bruno has won: the match stands at Anna 10, Bruno 11."
    )
    assert "primiera 73-75 Bruno Anna" in rows(page, "#tally .count")


def test_a_result_without_deals_still_shows_its_fault(visit):
    page = visit("players: [Anna, Bruno]\nresult: {winner: Anna, totals: 9-11}")
    assert "Anna is named as the winner, but Bruno won" in page.inner_text("#sheet")
    assert not page.is_visible("#controls")


def test_a_score_sheet_shows_its_running_totals(visit):
    page = visit("players: [Anna, Bruno]\ndeals: [4-1, 1-4, 3-2]", link="#deal-2")
    assert page.inner_text("#story .standing").endswith("stands at Anna 5, Bruno 5.")
    assert rows(page, "#tally") == ["Deal Points Anna Bruno", "1 4-1 4 1", "2 1-4 5 5"]


def test_a_dispute_over_piles_shows_the_piles(visit):
    page = visit(fixture("pile-dispute"))
    assert [len(cards_in(page, f"#tally .piles .row:nth-child({n})")) for n in (1, 2)] == [12, 28]


def test_no_step_has_shorthand(visit):
    page = visit(fixture("sum-over-match"), "--review")
    assert not re.findall(r"\b[\dFCR][dcsb]\b| x |\?\?|\w=\w", page.text_content("main"))


def test_the_last_step_keeps_the_keyboards_focus(visit):
    page = visit(fixture("sum-over-match"))
    page.focus("#last")
    page.keyboard.press("Enter")
    page.wait_for_selector("#tally table")
    assert page.get_attribute("#last", "aria-disabled") == "true"
    assert page.evaluate("document.activeElement.matches('#last:enabled')")
    page.keyboard.press("Shift+Tab")
    assert page.evaluate("document.activeElement.id") == "next"


def test_a_link_to_no_play_says_so(visit):
    page = visit(fixture("three-kings"), link="#deal-2-play-77")
    assert page.is_visible("#lost")
    page.select_option("#deal", index=0)
    assert "three or more kings" in page.inner_text("#story")
    assert page.get_attribute("#back", "aria-disabled") == "true" and not page.is_visible("#lost")


MOVING = """() => {
  document.getElementById("next").click();
  const cards = (selector) => [...document.querySelectorAll(selector)];
  const shifts = (card) => card.getAnimations().some((a) => {
    const [start] = a.effect.getKeyframes();
    return start.transform && !new DOMMatrix(start.transform).isIdentity;
  });
  return [cards("#table :is(.played, .taken) .card").filter(shifts), cards(".flying .card")]
    .map((some) => some.map((card) => card.ariaLabel));
}"""


def test_a_capture_moves_unless_stillness_is_asked_for(visit):
    page = visit(fixture("sum-over-match"))
    assert [page.evaluate(MOVING), page.evaluate(MOVING)] == [[[], []]] * 2
    assert page.evaluate("document.getAnimations().length") == 0
    page.emulate_media(reduced_motion="no-preference")
    page = visit(fixture("sum-over-match"))
    first = ["Cavallo of spade", "Cavallo of bastoni"]
    assert page.evaluate(MOVING) == [first, []]
    assert page.evaluate(MOVING) == [["four of denari", "four of spade"], first]
    page.wait_for_selector(".flying", state="detached")


def test_printing_fills_its_pages(visit):
    # A4 less its margins, in pixels.
    page = visit(fixture("clean-match"), size={"width": 680, "height": 1009})
    page.emulate_media(media="print")
    needed = page.evaluate("document.body.scrollHeight") / 1009
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) < needed * 1.1 + 1
