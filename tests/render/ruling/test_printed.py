"""The ruling and the worksheet in Chromium: on a phone, and on paper."""

import re

import pytest

from scopa_cli.render.language.voice import LANGUAGES
from scopa_cli.resources import EXAMPLE_LESSON
from tests.making import FIXTURES, fixture

HOSTILE = "</script><img src=x onerror=alert(1)>"
DISPUTES = ["sum-over-match.yaml", "phone-note.txt", "wrong-primiera.yaml", "counts-dispute.yaml"]
CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll(".scroll")]
  .filter((part) => part.scrollWidth > part.clientWidth).length"""


@pytest.fixture
def printed(browser, scopa):
    page = browser.new_page(viewport={"width": 390, "height": 664})

    def open_page(*arguments, stdin=""):
        page.set_content(scopa(*arguments, "--format", "html", stdin=stdin).out)
        return page

    yield open_page
    page.close()


def sheets_of(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))


def cards_under(page, label):
    cards = page.locator(f".row:has(figcaption:text-is('{label}')) .card").all()
    return [card.get_attribute("aria-label") for card in cards]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", [*DISPUTES, "pairs-match.yaml", "mistyped-card.yaml"])
def test_a_ruling_fits_one_sheet_with_lines_to_sign_and_any_phone(printed, name, language):
    page = printed("check", FIXTURES / name, "--lang", language)
    assert (sheets_of(page), page.locator(".blanks p").count()) == (1, 4)
    assert page.evaluate(CUT_OFF) == 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_one_fault_in_a_whole_match_fits_one_sheet(printed, scopa, players):
    for seed, language in enumerate(LANGUAGES * 2):
        game = scopa("simulate", "--players", players, "--seed", seed, "--faults", 1).out
        assert sheets_of(printed("check", "-", "--lang", language, stdin=game)) == 1, seed


def test_no_column_is_cut_off_with_many_sides_and_long_names(printed):
    names = ["Annamaria Concetta", "Bartolomeo", "Caterina", "Domenico", "Elisabetta", "Ferdinando"]
    teams = ", ".join(f"Squadra {name}: [{name}]" for name in names)
    deal = "{score: 2-1-1-0-0-0, totals: 1-2-1-0-0-0}"
    page = printed("check", "-", stdin=f"players: {names}\nteams: {{{teams}}}\ndeals: [{deal}]")
    assert page.locator(".sheet th").count() == 8 and page.evaluate(CUT_OFF) == 0


def test_a_fault_and_a_count_are_drawn(printed):
    page = printed("check", "-", stdin=fixture("sum-over-match") + f'event: "{HOSTILE}"\n')
    assert [cards_under(page, label) for label in ("Card played", "Taken", "Had to take")] == [
        ["seven of coppe"],
        ["two of coppe", "five of coppe"],
        ["seven of denari"],
    ]
    assert page.locator(".row.error figcaption").all_inner_texts() == ["Taken"]
    assert [page.locator(f".{part} .card").count() for part in ("piles", "primiera")] == [40, 8]
    assert HOSTILE in page.inner_text("body") and page.locator("img").count() == 0


def test_a_worksheet_draws_its_cards_and_has_its_answers_on_a_page_of_their_own(printed, scopa):
    page = printed("quiz", "captures", "--worksheet", "--count", 1, "--seed", 4)
    text = scopa("quiz", "captures", "--worksheet", "--count", 1, "--seed", 4).words
    assert "plays Cd. What does it take? - table: 1s 3d 5d Fc" in text
    assert cards_under(page, "On the table") == [
        *("three of denari", "five of denari", "Fante of coppe", "ace of spade")
    ]
    assert cards_under(page, "Card played") == ["Cavallo of denari"]
    assert "Answer: the Fante of coppe and the ace of spade / " in page.inner_text(".key")
    assert (sheets_of(page), page.inner_text("body").count("Answer:")) == (2, 1)


def test_every_kind_of_question_is_drawn_without_shorthand(printed):
    page = printed("quiz", "--worksheet", "--seed", 2, "--count", 30)
    undrawn = page.locator("article > .question:not(:has(.card)) .asked").all_inner_texts()
    # Counts and totals have no cards.
    assert undrawn and all(re.search("point for most|Has anyone won", text) for text in undrawn)
    assert not re.findall(r"\b[\dFCR][dcsb]\b", page.inner_text("body"))
    assert page.evaluate(CUT_OFF) == 0


def test_a_teachers_handout_draws_its_cards_and_has_its_key_on_a_second_sheet(printed):
    page = printed("quiz", "--from", EXAMPLE_LESSON, "--worksheet")
    assert cards_under(page, "Best cards of Luca")[-1] == "seven of bastoni"
    assert cards_under(page, "On the table") == ["four of denari", "two of coppe"]
    assert (sheets_of(page), page.evaluate(CUT_OFF)) == (2, 0)
