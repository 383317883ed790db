"""The party sheet in a browser, and the rule card on paper."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from kingswidget.teaching.courses import course_of, narrowed, ours
from kingswidget.ui.printing.rule_card import rule_card_page
from kingswidget.ui.printing.worksheet import key_page, worksheet_page
from kingswidget.words import ENGLISH, language_named, languages
from tests.browser.servers import PHONE
from tests.tables import BOXED

BOOKS = ("sevens", "fives", "wild", "clean", "dirty")
CARDS = ("joker", "two", "ace", "high_card", "low_card")
FROZEN, SEVENS = {"take_pair": False, "frozen_pile": True}, {"sevens_book_points": 2500}
LONG_OPENING = {"opening_minimums": range(100, 220, 20), "opening_thresholds": range(100_000, 600_000, 100_000)}
LONG_OPENING = {name: list(numbers) for name, numbers in LONG_OPENING.items()}

# With the least size of type, in points. The last two have as many rules, stars and digits as a house could want.
CARDS_TO_PRINT = {
    "kings": (kw.KingsInTheCorner(draw="end", must_play="kings", dealt_king="corner"), 16),
    "kings with chips": (kw.KingsInTheCorner(**BOXED, dealt_king="corner"), 14),
    "hand-knee-foot": (kw.HandKneeFoot(players=8), 12),
    "hand-and-foot": (kw.HandAndFoot(players=6, last_discard=True, target=10_000, cut_bonus=100), 12),
    "longest canasta": (
        replace(
            kw.Canasta.classic(after_going_out="play_on", cards_drawn=3, **SEVENS, **LONG_OPENING), _preset="canasta"
        ),
        12,
    ),
    "longest hand-knee-foot": (
        kw.HandKneeFoot(
            players=8,
            decks=24,
            rounds=10,
            cards_drawn=3,
            book_size=8,
            **{f"{kind}_books_needed": 3 for kind in BOOKS},
            **{f"{kind}_book_points": 100_000 for kind in BOOKS},
            **{f"{card}_points": 1000 - 5 * place for place, card in enumerate(CARDS)},
            **LONG_OPENING,
        ),
        12,
    ),
}
# A frozen pile adds two rules and a row of pictures, for which the fullest cards give up half a point of type.
CARDS_TO_PRINT |= {
    f"frozen {name}": (replace(CARDS_TO_PRINT[name][0], **FROZEN, **more), 11.5)
    for name, more in (("hand-and-foot", SEVENS), ("longest hand-knee-foot", {}))
}
# The points of type that a translation may give up.
LONGER_WORDS = 1.5


@pytest.mark.in_ci
@pytest.mark.parametrize(("rules", "least"), CARDS_TO_PRINT.values(), ids=CARDS_TO_PRINT)
@pytest.mark.parametrize("language", languages())
def test_the_rule_card_takes_two_sides_of_either_paper(browser, rules, least, language):
    with browser.new_page() as page:
        page.set_content(rule_card_page(rules, language_named(language)))
        pages = [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]
        pixels = page.evaluate(
            "[...document.querySelectorAll('main :is(p, td)')].map(it => parseFloat(getComputedStyle(it).fontSize))"
        )
    assert pages == [2, 2]
    assert round(min(pixels) * 0.75, 1) >= least - (0 if language == "en" else LONGER_WORDS)


def test_names_typed_one_to_a_line_are_seated_and_their_card_is_printed(site, visit):
    ada = visit(site + "?game=canasta&rules=target:3000#party", PHONE)
    ada.write("guests", "2")
    ada.find("names").press_sequentially("Ada\nBob\nCy")
    expect(ada.table).to_contain_text("Clockwise: Ada, Bob and Cy.")
    ada.page.reload()
    expect(ada.arrive().find("names")).to_have_value("Ada\nBob\nCy")
    ada.poke("print/card/3")
    expect(ada.table.locator("iframe")).to_have_attribute(
        "srcdoc", rule_card_page(kw.Canasta(players=3, target=3000), ENGLISH)
    )


def late_in_a_round(rules):
    game = kw.Game(rules, seed=3)
    while not game.rounds:
        game.play(kw.bot("normal")(game.view(game.turn), None))
    while (game.turn, game.phase) != (0, "draw"):
        game.undo()
    return course_of(kw.Lesson(rules, game, title="Late", say="Draw.", goal="draw"))


@pytest.mark.parametrize("language", [language_named(code) for code in languages()], ids=languages())
def test_each_lesson_of_a_worksheet_fits_one_page_and_the_key_is_apart(browser, language):
    # US Letter is the shorter paper, and these are its margins.
    room = (279 - 10 - 13) / 25.4 * 96
    crowded = late_in_a_round(kw.HandKneeFoot(players=8))
    with browser.new_page() as page:
        for course in ours(kw.KingsInTheCorner()), ours(kw.HandKneeFoot()), crowded:
            page.set_content(worksheet_page(course, language))
            heights = page.evaluate("[...document.querySelectorAll('section')].map(it => it.offsetHeight)")
            assert (len(heights), max(heights) < room) == (len(course), True)
            assert page.evaluate("document.body.scrollWidth <= document.body.clientWidth")
        for printout in worksheet_page, key_page:
            page.set_content(printout(narrowed(ours(kw.Canasta()), ["first-meld"]), language))
            pages = [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]
            assert pages == [1, 1]
