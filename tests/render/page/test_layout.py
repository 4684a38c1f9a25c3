"""Where things are on the page, at every step: upright, sideways and on a desktop."""

import pytest

from tests.making import fixture
from tests.render.page.visiting import SIZES, SMALL, UPRIGHT

TABLES = ["--players 2", "--players 3", "--players 6", "--rules scopone", "--rules scientifico"]
every_size = pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)

# Goes through the steps, and gives the parts that an expression finds at each.
AT_EVERY_STEP = """(steps) => {
  const box = (node) => node.getBoundingClientRect();
  const each = (selector) => [...document.querySelectorAll(selector)].filter((n) => box(n).width);
  const within = (node, frame, slack = 1) => {
    const [a, b] = [box(node), box(frame)];
    return a.top > b.top - slack && a.bottom < b.bottom + slack
      && a.left > b.left - slack && a.right < b.right + slack;
  };
  const [scene, table, told] = ["scene", "table", "told"].map((id) => document.getElementById(id));
  const found = [];
  for (let step = 0; step < steps; step++) {
    found.push(...(%s).map((part) => `${location.hash} ${part.outerHTML?.slice(0, 60) ?? part}`));
    document.getElementById("next").click();
  }
  return found;
}"""
OUT_OF_VIEW = """[
  ...each("#table .card").filter((card) => !within(card, table, 5)),
  ...each("#felt :is(.card, .seat, li), #story .caption").filter((part) => !within(part, scene)),
  ...each("#piles li").filter((count) => !within(count, count.parentNode)),
  ...each("#buttons button").filter((b) => box(b).bottom > innerHeight || box(b).height < 44),
  ...each("#tally .scroll").filter((grid) => grid.scrollWidth > grid.clientWidth),
  ...each("#stage .score").filter((score) => score.getClientRects().length > 1),
]"""
CUT_OFF = """each("#story :is(.caption, .standing, .error, .slip, .reasons > p:not(.lesser))")
  .filter((words) => !within(words, scene) || !within(words, told))"""
BROKEN_WORDS = r"""each("#stage *").flatMap((part) => [...part.childNodes])
  .filter((node) => node.nodeType === Node.TEXT_NODE && !node.parentNode.closest("svg, .left"))
  .flatMap((node) => [...node.data.matchAll(/\p{L}+/gu)].filter((word) => {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size > 1;
  }).map(String))"""
BUTTONS = """each("#buttons button").map((b) => `at ${box(b).x},${box(b).y},${box(b).width}`)"""


@every_size
@pytest.mark.parametrize("options", TABLES)
def test_the_cards_the_counts_the_caption_and_the_buttons_are_in_view(visit, scopa, options, size):
    page = visit(scopa("simulate", "--faults", 1, *options.split()).out, size=size)
    assert page.evaluate(AT_EVERY_STEP % OUT_OF_VIEW, 90) == []


@pytest.mark.parametrize("language", ["en", "it", "fi"])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_pairs_and_six_fit_a_small_phone_and_no_word_is_broken(visit, scopa, players, language):
    game = scopa("simulate", "--players", players, "--faults", 1, "--seed", 1).out
    page = visit(game, "--lang", language, size=SMALL)
    assert page.evaluate(AT_EVERY_STEP % f"[...{OUT_OF_VIEW}, ...{BROKEN_WORDS}]", 120) == []


@pytest.mark.parametrize("name", ["wrong-primiera", "pile-dispute", "counts-dispute"])
def test_the_primiera_cards_come_before_the_rules(visit, name):
    page = visit(fixture(name), link="#deal-1-score", size=SMALL)
    assert page.evaluate(AT_EVERY_STEP % BROKEN_WORDS, 1) == []
    rule = page.locator("#scene").get_by_text("adds the primiera values").bounding_box()
    cards = page.locator("#tally .primiera").bounding_box()
    assert cards["height"] > 0 and cards["y"] + cards["height"] <= rule["y"]


def test_the_heading_has_the_score_at_that_step_and_not_the_result(visit):
    # The deals are worth 0-6, 6-2 and 7-0.
    scores = {"1-play-9": "0, Bruno 0", "1-score": "0, Bruno 6", "3-start": "6, Bruno 8"}
    for step, score in scores.items():
        page = visit(fixture("clean-match"), link=f"#deal-{step}", size=SMALL)
        assert page.inner_text("header").split("\n")[-1] == f"The match so far: Anna {score}"
        assert "won" not in page.inner_text("header")


@every_size
@pytest.mark.parametrize(
    "name", ["three-kings", "mistyped-card", "clean-match", "score-sheet", "pile-dispute"]
)
def test_the_buttons_never_move(visit, name, size):
    places = visit(fixture(name), size=size).evaluate(AT_EVERY_STEP % BUTTONS, 90)
    assert len({place.partition(" at ")[2] for place in places}) == 4


@every_size
@pytest.mark.parametrize("name", ["sum-over-match", "mistyped-card", "missed-capture"])
def test_a_fault_and_its_reason_are_not_cut_off(visit, name, size):
    assert visit(fixture(name), size=size).evaluate(AT_EVERY_STEP % CUT_OFF, 40) == []


@every_size
def test_the_wrong_winner_and_the_total_are_in_view_at_the_end(visit, size):
    page = visit(fixture("wrong-primiera"), link="#deal-1-score", size=size)
    scene = page.locator("#scene").bounding_box()
    winner = page.locator("#story .error", has_text="Anna is named as the winner").bounding_box()
    assert winner["y"] + winner["height"] <= scene["y"] + scene["height"]
    total = page.locator("#tally .count tr").last
    total.scroll_into_view_if_needed()
    assert total.inner_text().split() == ["total", "2-2", "3-1"]
    assert total.bounding_box()["x"] + total.bounding_box()["width"] <= size["width"]


def test_the_name_of_the_deal_is_whole(visit):
    page = visit(fixture("clean-match"), "--lang", "it")
    unconfined = """(select) => {
      const copy = document.getElementById("controls").appendChild(select.cloneNode(true));
      copy.style.position = "fixed";
      return copy.getBoundingClientRect().width;
    }"""
    width = page.locator("#deal").bounding_box()["width"]
    assert page.locator("#deal option").first.inner_text() == "Smazzata 1"
    assert width >= page.locator("#deal").first.evaluate(unconfined)


@every_size
def test_the_players_sit_round_the_table_and_the_cards_fill_it(visit, size):
    page = visit(fixture("pairs-match"), size=size)
    seats = [
        page.text_content(f"#{side} .name span") for side in ("south", "east", "north", "west")
    ]
    assert seats == ["Anna", "Bruno", "Carla", "Dario"]
    assert page.locator("#table .card").first.bounding_box()["width"] >= 40


def test_a_narrow_line_breaks_between_scores(visit):
    page = visit(fixture("wrong-primiera"), link="#deal-1-score", size={**UPRIGHT, "width": 320})
    assert page.locator("#story .standing .score").all_inner_texts() == ["Anna 10", "Bruno 11"]
    assert page.evaluate(AT_EVERY_STEP % OUT_OF_VIEW, 1) == []
