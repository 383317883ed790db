"""The rule card has every rule, and its pictures are true."""

import html
import re

import pytest

import kingswidget as kw
from kingswidget.companion.companion import companion_of
from kingswidget.companion.party import rules_by_size
from kingswidget.companion.rule_card import DROPPED, rule_card
from kingswidget.engine.presets import usual_rules
from kingswidget.engine.rules import rules_by_id
from kingswidget.engine.spec import presets
from kingswidget.ui.printing.rule_card import DAGGER, DAGGER_MEANS, STAR, rule_card_page
from kingswidget.words import ENGLISH
from tests.tables import RULE_SETS
from tests.teaching.sweep import random_rules

USUAL = [rules for preset in presets().values() for rules in rules_by_size(preset.rules()).values()]


def on_paper(page):
    return html.unescape(re.sub(r"<[^>]+>", "", page.partition("</style>")[2]))


def entries(rules):
    return [entry for section in rule_card(rules).sections for entry in section.entries]


def verdicts(rules):
    figures = [figure for entry in entries(rules) for strip in entry.strips for figure in strip]
    return {str(figure.caption): figure.allowed for figure in figures}


def test_every_rule_in_force_is_printed_once_in_the_rule_books_words():
    for rules in [*USUAL, *RULE_SETS.values(), *map(random_rules, range(24))]:
        printed = on_paper(rule_card_page(rules, ENGLISH))
        assert (DAGGER in printed) == (str(DAGGER_MEANS) in printed)
        printed = printed.replace(DAGGER, " (our ruling)")
        assert [rule.id for rule in rules.rulebook() if printed.count(str(rule)) != 1] == [], rules


def test_the_rules_come_in_the_order_of_play():
    headings = re.findall("<h2><span>(.*?)<", rule_card_page(kw.Canasta(), ENGLISH))
    assert headings == ["The aim", "Set-up", "A turn", "Melds", "The pile", "Going out", "Scoring"]


def test_the_usual_rules_have_no_star_at_any_size_of_table():
    assert [rules for rules in USUAL if STAR in rule_card_page(rules, ENGLISH)] == []


def test_what_the_house_changed_or_dropped_has_a_star():
    rules = kw.Canasta.classic(going_out_bonus=250, one_card_take=True)
    starred = {str(entry.title): str(entry.text) for entry in entries(rules) if entry.house}
    assert list(starred) == [str(DROPPED), "Going out"]
    assert starred[str(DROPPED)] == "A player with one card may take a pile of one card."
    assert [(str(score.label), *score[1:]) for score in rule_card(rules).scores if score.house] == [
        ("Going out", 250, True)
    ]
    assert "★ Going out. You go out" in on_paper(rule_card_page(rules, ENGLISH))


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (kw.HandAndFoot(books_close=False, red_threes="penalty", team_size=1), []),
        (kw.HandAndFoot(wild_melds=False), ["There are no wild books."]),
        (kw.HandKneeFoot(take_pair=False), ["You need no pair to take the pile."]),
        (kw.HandKneeFoot(take_pair=False, frozen_pile=True), ["You need a pair only to take a frozen pile."]),
        (kw.Canasta.classic(take_pair=True, empty_stock="round_ends"), []),
        (
            kw.Canasta.classic(frozen_pile=False, ask_partner=False),
            [
                "The pile never freezes.",
                "You do not ask your partner before you go out.",
            ],
        ),
    ],
)
def test_a_dropped_rule_is_told_by_what_happens_instead_and_its_fine_points_are_not(rules, said):
    assert [str(entry.text) for entry in entries(rules) if entry.title == DROPPED] == said


def test_whatever_rule_is_dropped_a_star_on_the_card_shows_it():
    for rules in [*RULE_SETS.values(), *map(random_rules, range(60))]:
        dropped = rules_by_id(usual_rules(rules)).keys() - rules_by_id(rules).keys() - {"last-red-three"}
        for topic, section in zip(companion_of(rules).topics(rules), rule_card(rules).sections, strict=True):
            # With no partners, the card's set-up says so.
            if dropped.intersection(topic.rules) and rules.sides == usual_rules(rules).sides:
                assert any(entry.house for entry in section.entries), (rules, topic.heading)


@pytest.mark.parametrize(
    ("rules", "allowed", "refused"),
    [
        (
            kw.KingsInTheCorner(),
            ["one lower", "red on black", "a king", "the bottom card fits"],
            ["two lower", "black on black", "a queen", "only the top card fits"],
        ),
        (
            kw.Canasta(),
            ["one rank", "one wild", "60 (50 needed)", "pile + pair", "pile + 9 and wild"],
            ["a run", "two cards", "one natural", "all wild", "45 (50 needed)", "a wild card on top"],
        ),
        (kw.Canasta.classic(), ["frozen + pair", "pile + 9 and wild"], ["four wild", "frozen + 9 and wild"]),
        (kw.Canasta.classic(wild_limit=4, opening_minimums=[70]), ["four wild", "90 (70 needed)"], ["60 (70 needed)"]),
        (kw.Canasta(wild_limit=0), ["pile + pair"], ["one wild", "pile + 9 and wild"]),
        (kw.HandKneeFoot(players=8), ["one wild", "pile + pair"], ["one natural", "sevens", "pile + 9 and wild"]),
    ],
)
def test_a_pictures_verdict_follows_the_house_rules(rules, allowed, refused):
    expected = dict.fromkeys(allowed, True) | dict.fromkeys(refused, False)
    assert expected.items() <= verdicts(rules).items()
    printed = on_paper(rule_card_page(rules, ENGLISH))
    assert all(f"✓ {each}" in printed for each in allowed)
    assert all(f"✕ {each}" in printed for each in refused)


def test_a_pictured_book_has_the_houses_size_and_no_card_that_its_decks_lack():
    (books,) = next(entry.strips for entry in entries(kw.HandKneeFoot(book_size=9)) if str(entry.title) == "Books")
    assert [(str(book.caption), len(book.cards)) for book in books] == [("Clean book", 9), ("Dirty book", 9)]
    small = {f"{heap}_size": 3 for heap in ("hand", "knee", "foot")}
    one_deck = kw.HandKneeFoot(decks=1, book_size=5, sevens_books_needed=0, fives_books_needed=0, **small)
    assert verdicts(one_deck).keys() & {"Clean book", "Dirty book"} == {"Dirty book"}
