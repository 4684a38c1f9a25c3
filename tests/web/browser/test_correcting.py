"""People mistap. What was told is in view on a small phone, and a few taps put it right."""

import re
from random import Random

import pytest

from tests.making import FIXTURES, check, errors
from tests.web.browser.phone import POINTS, SMALL, card_name, phone_at
from tests.web.browser.playing import deals_of, play

MOST_TAPS = 4


@pytest.fixture
def small(browser, served):
    with phone_at(browser, served.url, SMALL) as phone:
        yield phone


def is_in_view(locator):
    """Whether both its upper and its lower edge can be seen."""
    return locator.first.evaluate(
        """(one) => {
            const { x, width, top, bottom } = one.getBoundingClientRect();
            const isOnTop = (y) => one.contains(document.elementFromPoint(x + width / 2, y));
            return [top + 3, bottom - 3].every(isOnTop);
        }"""
    )


def take(phone, cards):
    drawn = " ".join(f':has([aria-label="{card_name(card)}"])' for card in cards.split())
    phone.press(phone.page.locator(f".ask > .choices button{drawn.replace(') :', '):')}").first)


def download(phone):
    return phone.downloaded(lambda: phone.choose("Download"))


def double_tap(phone, name, gap):
    box = phone.button(name).bounding_box()
    for wait in (gap, 500):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        phone.page.wait_for_timeout(wait)
    phone.wait()


@pytest.mark.parametrize("gap", [30, 300])
def test_a_double_tap_answers_once(phone, gap):
    phone.start("Keep score", "Anna", "Bruno")
    phone.give(*["Anna"] * 4)
    double_tap(phone, "scope: Anna 1", gap)
    assert (phone.totals, phone.chosen) == ("5 0", [])
    phone.home()
    phone.tap("Who won?", "Start", "21")
    phone.page.wait_for_timeout(500)
    double_tap(phone, "19", gap)
    assert phone.text(".slot b") == "19 ?"
    phone.home()
    phone.tap("Learn", "1. The cards")
    double_tap(phone, "Next", gap)
    assert "Question 1" in phone.text() and not phone.text(".news") and phone.text(".slot b") == "?"
    # Here it is meant.
    double_tap(phone, "1", gap)
    assert phone.text(".slot b") == "11"


def test_what_an_earlier_play_took_can_be_changed_and_a_foul_stays_one(small):
    small.start("Record a game", "Anna", "Bruno")
    small.pick("7b 7d 2s 10s 7c")
    take(small, "7b")
    assert is_in_view(small.button("it took something else")) and is_in_view(
        small.page.locator(".felt")
    )
    small.pick("1d")
    small.open_line("Play 1")
    assert is_in_view(small.button("Cancel"))
    small.tap("it took something else")
    take(small, "7d")
    assert "Anna: 7c x 7d" in download(small)
    small.choose("note an illegal play")
    small.pick("2c")
    small.tap("nothing", "yes")
    small.open_line("Play 3")
    small.pick("2b")
    assert download(small).endswith("Anna: 2b\n") and errors(check(download(small))) == [
        "missed-capture"
    ]


def test_a_correction_that_ends_the_match_in_mid_deal(phone):
    phone.start("Keep score", "Anna", "Bruno")
    phone.give(*["Anna"] * 4, scope="Anna 1")
    phone.give("Bruno", "Anna", "Anna", "Bruno", scope="Bruno 1")
    phone.give("Anna", "Anna", "Anna", "Bruno", scope="Bruno 1")
    phone.give("Bruno", "Bruno")
    phone.choose("Ruling")
    assert "Anna 10, Bruno 5" in phone.text() and "Deal 4 was not finished" in phone.text()
    phone.back()
    phone.open_line("Deal 2")
    phone.tap("cards: Anna", "Back to the game")
    assert (phone.totals, phone.text(".verdict")) == ("11 4", "Anna has won.")
    report = check(phone.downloaded(lambda: phone.tap("Download")))
    assert (report["verdict"], report["totals"]) == ("valid", [11, 4])
    phone.tap("take this deal out")
    assert "not finished" not in phone.text()


def test_a_rematch_has_the_last_games_names_and_rules(phone):
    phone.start("Keep score", "Ada", "Ugo")
    phone.choose("Change the rules")
    phone.tap("16")
    phone.choose("join a match that is under way")
    phone.tap("15", "0")
    phone.give(*["Ada"] * 4, scope="none")
    phone.tap("Rematch")
    assert download(phone).endswith('"\nplayers: [Ada, Ugo]\nrules: {target: 16}\ndeals: []\n')


def test_who_won_takes_scores_past_the_target_either_pile_and_no_score_of_the_players(phone):
    phone.tap("Who won?", "3 players", "Start", "11", "11", "11", "6")
    assert "Player A 11, Player B 11, Player C 6" in phone.text(".answers")
    phone.home()
    phone.tap("Who won?", "2 players", "Start", "11")
    phone.open_line("assumed")
    phone.press(phone.page.locator("#lead"))
    phone.tap("A side must be 2 points ahead to win.", "11", "10", "go through a pile")
    phone.tap("the pile of Player B instead")
    phone.pick("7d 7c 1d 2d 3d 4d 5d 6s 1b")
    phone.tap("Done", "none", "skip")
    assert phone.text("h1 + p") == "Ruling: Player A leads 13-12."


def test_three_best_cards_can_be_entered_and_are_not_thrown_away(phone):
    phone.tap("Settings")
    phone.press(phone.page.locator("#missing_suit"))
    phone.tap("A missing suit counts 0 in the primiera.")
    phone.home()
    phone.tap("The primiera")
    phone.pick("7d 7c 7s")
    assert phone.button("no cards at all").is_disabled()
    phone.tap("Done")
    phone.pick("2d 2c 2s 7b")
    phone.tap("no")
    assert "63-57: Side 1 scores" in phone.text()
    phone.home()
    phone.tap("Who won?", "Start", "11", "0", "0", "the players' counts", "none", "Player A", "15")
    phone.pick("7d 7c 7s")
    phone.tap("Done")
    assert len(phone.cards_in(".answers > :last-child")) == 3


def test_going_back_or_changing_a_rule_keeps_the_cards_that_were_picked(phone):
    def picked():
        return phone.cards_in('.face[aria-pressed="true"]')

    phone.tap("A capture")
    phone.pick("7d 3c")
    phone.open_line("assumed")
    phone.tap("no change")
    assert len(picked()) == 2
    phone.pick("4b")
    phone.tap("Done")
    phone.back()
    assert len(picked()) == 3
    phone.tap("Done")
    phone.pick("7s")
    take(phone, "3c 4b")
    phone.open_line("We play so")
    assert phone.text("h1 + p") == "That play is allowed."


def test_a_list_keeps_its_own_rules_prints_the_wall_page_and_has_its_points_in_view(phone):
    long = "Annamaria Dell'Orso Bianchi & Pierfrancesco Santangelo"
    phone.tap("Standings")
    phone.paste(f"{long} 9 Ugo & Eva 9\nUgo & Eva 11 Pia & Leo 3\nPia & Leo 11 {long} 2")
    phone.tap("Those are our rules")
    phone.reload()
    assert phone.text("td:last-child") == "3 2 1" and is_in_view(
        phone.page.locator("td:last-child")
    )
    phone.page.add_init_script("print = () => (top.printed = document.body.innerText)")
    phone.reload()
    phone.tap("Print")
    assert "Who beat whom" in phone.page.wait_for_function("window.printed").json_value()
    phone.home()
    phone.tap("Who won?", "Start", "11")
    assert "standard rules" in phone.text(".answers")


def test_after_a_file_another_can_be_opened_and_the_replay_has_its_own_way_in(phone):
    phone.tap("Check a note")
    phone.open_file(FIXTURES / "clean-match.yaml")
    phone.paste("Ada vs Ugo\n3-1\n1-4")
    phone.tap("Correct it, or go on")
    assert phone.totals == "4 5"
    phone.home()
    phone.tap("Replay")
    phone.open_file(FIXTURES / "clean-match.yaml")
    phone.page.frame_locator("iframe").locator("#next").wait_for()


@pytest.mark.parametrize(
    ("lineup", "names", "sides"),
    [
        ("2 pairs", ["Anna E", "Ugo", "Eva", "V"], ["Anna E & Eva", "Ugo & V"]),
        ("2 players", ["2", "1"], ["2", "1"]),
        ("2 players", ["Mum & Dad", "Kids"], ["Mum & Dad", "Kids"]),
    ],
)
def test_names_are_taken_as_they_are(phone, lineup, names, sides):
    phone.tap("Keep score", lineup)
    assert phone.text("legend:visible") == "Partners, side 1 Partners, side 2" * (len(names) == 4)
    phone.name(*names)
    phone.tap("Start")
    phone.give(*[sides[0]] * 3, sides[1], scope="none")
    report = check(download(phone))
    assert (report["sides"], report["totals"]) == (sides, [3, 1])


def test_a_table_that_is_thrown_in_has_its_reason_in_view_and_no_number(small):
    small.start("Record a game", "Anna", "Bruno")
    small.pick("10d 10c 10s 2b")
    assert is_in_view(small.page.get_by_text("three kings"))
    small.pick("7b 7d 2s 10s")
    assert small.text(".felt figcaption") == "Deal 1, play 1"


def test_the_settings_are_named_and_grouped(phone):
    phone.tap("Settings")
    assert "The end of the match Points Captures The dealing" in phone.text("h2")
    assert phone.text("#missing_suit b") == "A missing suit"


def taps_of(phone, correct):
    before = phone.taps
    correct()
    return phone.taps - before


def test_a_match_kept_with_one_mistap_in_five(small, record_property):
    """Half of the mistaps are seen only once their deal is on the sheet."""
    rng, costs, totals, deal = Random(5), [], {"Anna": 0, "Bruno": 0}, 0
    small.start("Keep score", *totals)
    while max(totals.values()) < 11 or len(set(totals.values())) == 1:
        deal, late = deal + 1, []
        taps = [(point, rng.choice([*totals])) for point in POINTS]
        for point, side in [*taps, ("scope", "none")]:
            wrong = {"Anna": "Bruno", "Bruno": "Anna", "none": "Anna 1"}[side]
            is_slip, right = rng.random() < 0.2, f"{point}: {side}"
            small.tap(f"{point}: {wrong}" if is_slip else right)
            if is_slip and (point == "scope" or rng.random() < 0.5):
                late.append(right)
            elif is_slip:
                costs.append(taps_of(small, lambda right=right: small.tap(right)))
        for right in late:
            taps_to = (re.compile(f"^Deal {deal}"), right, "Back to the game")
            costs.append(taps_of(small, lambda taps_to=taps_to: small.tap(*taps_to)))
        for _, side in taps:
            totals[side] += 1
    record_property("taps", costs)
    assert small.totals == " ".join(map(str, totals.values())) and 2 < max(costs) <= MOST_TAPS


def test_a_deal_recorded_with_one_mistap_in_five(small, record_property):
    """A wrong card is put right in its place, with no undo."""
    rng, costs = Random(3), []
    table, plays = next(deals_of("clean-match"))
    small.start("Record a game", "Anna", "Bruno")
    small.pick(table)
    for number, (card, taken) in enumerate(plays, 1):
        if number == len(plays) or rng.random() >= 0.2:
            play(small, card, taken)
            continue
        small.pick(rng.choice(plays[number:])[0])
        if small.prompt == "What did it take?":
            small.press(small.page.locator(".ask .choices button").first)

        def correct(number=number, card=card, taken=taken):
            small.open_line(f"Play {number}:")
            play(small, card, taken)

        costs.append(taps_of(small, correct))
    record_property("taps", costs)
    assert costs[4:] and max(costs) <= MOST_TAPS
    assert small.totals == "0 6" and not errors(check(download(small)))
