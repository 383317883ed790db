"""Help with real cards, and what the browser keeps, at phone and tablet size."""

from collections import Counter
from functools import cache

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from tests.browser.servers import PHONE, TABLET
from tests.files import SAMPLES
from tests.tables import by_bot

PLAY = "?game=kings&mode=play&seed=7"


def test_back_from_the_score_pad_passes_the_rounds_that_were_entered(site, visit):
    gran = visit(site + "?game=kings")
    gran.play("go/score")
    for _ in range(2):
        gran.play("enter")
        gran.play("count/1/left_kings/1", "record")
        expect(gran.page).to_have_url(site + "?game=kings&mode=score")
    gran.moves(gran.page.go_back)
    expect(gran.find("go/learn")).to_be_visible()


def test_back_after_new_house_rules_keeps_them(site, visit):
    ada = visit(site)
    ada.tap("game/kings", "go/house", "set/draw/end", "use")
    expect(ada.page).to_have_url(site + "?game=kings")
    ada.moves(ada.page.go_back)
    ada.tap("game/kings")
    ada.reads("Your house rules are on.", ".kw-body")


def test_back_is_one_step_with_a_list_among_the_rules_and_after_a_file_is_opened(site, visit):
    ada = visit(site + "?game=hand-knee-foot&rules=opening_minimums:60/90/120/150")
    ada.tap("go/party")
    ada.moves(ada.page.go_back)
    ada.tap("go/home")
    ada.page.reload()
    ada.moves(lambda: ada.find("file/open").set_input_files(SAMPLES / "kings-format-1.json"))
    ada.moves(ada.page.go_back)
    ada.reads("Learn a card game", "h1")


@pytest.mark.in_ci
def test_the_questions_that_come_before_a_screen_fit_a_phone_and_are_accessible(site, visit, axe):
    ada = visit(site + "?game=kings#house", PHONE)
    ada.tap("set/draw/end", "use", "go/score", "enter", "count/1/left_kings/1", "record")
    bob = visit(site + "?game=kings&mode=score&rules=target:30", beside=ada).arrive()
    bob.page.evaluate(axe)

    def answer(question, key):
        bob.reads(question, "h1")
        assert (bob.misfits(PHONE), bob.serious_faults()) == ([], [])
        bob.tap(key)

    answer("Which rules?", "rules/theirs")
    answer("A match is under way", "go/menu")
    bob.tap("go/home")
    bob.find("file/open").set_input_files(SAMPLES / "kings-format-1.json")
    answer("Who is playing?", "start")
    bob.reads("Round 2", ".kw-title")


def test_the_back_button_a_download_and_uploads(site, visit, tmp_path):
    ada = visit(site + "?seed=7", TABLET)
    for key in ("game/kings", "go/play", "felt/stock"):
        ada.play(key)
    ada.moves(ada.page.go_back)
    expect(ada.find("go/learn")).to_be_visible()
    ada.moves(ada.page.go_forward)
    ada.reads("You drew the 4 of spades.")

    with ada.page.expect_download() as download:
        ada.tap("open/options")
        ada.poke("download")
    ada.play("close", "felt/2D", "felt/N")
    ada.tap("open/options")
    (tmp_path / "big.json").write_bytes(b" " * 20_000_000)
    ada.find("game").set_input_files(tmp_path / "big.json")
    ada.reads("It is over 5 MB", ".kw-warning")
    ada.find("game").set_input_files(download.value.path())
    expect(ada.find("felt/2D")).to_be_visible()


def test_with_storage_full_play_goes_on_and_the_page_says_so(site, visit):
    ada = visit(site + PLAY, PHONE)
    expect(ada.find("felt/stock")).to_be_visible()
    ada.page.evaluate("""() => {
        for (let size = 2 ** 22, key = 0; size >= 1; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
        }
    }""")
    ada.play("felt/stock")
    ada.reads("will be lost", ".kw-notice")
    ada.play("felt/2D", "felt/N")
    ada.page.reload()
    ada.reads("You put the 2 of diamonds")


@pytest.mark.parametrize(
    ("size", "rules", "words", "verdict"),
    [(PHONE, "", "50", "Yes."), (TABLET, "&rules=opening_minimums:90", "90", "No.")],
    ids=["usual", "house"],
)
def test_a_links_house_rules_change_a_lesson_and_a_verdict(site, visit, size, rules, words, verdict):
    lesson = next(each for each in kw.course(kw.Canasta()) if "opening" in each.teaches and "50" in each.goal)
    ada = visit(f"{site}?game=canasta{rules}#learn/lesson/{lesson.id}", size, has_touch=True)
    ada.reads(words, ".kw-prompt")
    for key in ("go/learn/map", "go/menu", "go/ask", "go/ask/open"):
        ada.play(key)
    ada.tap("pick/first", "card/first/AS", "card/first/AH", "card/first/AD")
    assert ada.misfits(size) == []
    ada.tap("close", "judge")
    ada.reads(verdict, ".kw-note .kw-heading")


def counted(position, side):
    """What somebody would count off the table for one side."""
    counts = Counter(red_threes=len(position["red_threes"][side].split()))
    counts["went_out"] = position["went_out"] is not None and position["went_out"] % 2 == side
    left = [heap for key in ("hands", "knees", "feet") for heap in position[key][side::2]]
    for place, heaps in ("melded", position["melds"][side]), ("left", left):
        for card in " ".join(heaps).split():
            threes = "red_threes" if card[-1] in "HD" else "black_threes"
            kind = {"JK": "jokers"}.get(card) or {"A": "aces_twos", "2": "aces_twos", "3": threes}.get(card[0])
            counts[f"{place}_{kind or ('low' if card[0] in '4567' else 'high')}"] += 1
    for book in (meld.split() for meld in position["melds"][side] if len(meld.split()) == 7):
        wilds = sum(card == "JK" or card[0] == "2" for card in book)
        kind = "wild" if wilds == 7 else "dirty" if wilds else {"7": "sevens", "5": "fives"}.get(book[0][0], "clean")
        counts[f"canastas_{kind}"] += 1
    return counts


@cache
def bots_match():
    game, rounds = kw.Game(kw.HandKneeFoot(), seed=1), []
    while game.phase != "over":
        game.play(by_bot(game))
        if len(game.rounds) > len(rounds):
            rounds.append([counted(game.position(), side) for side in (0, 1)])
    return game, rounds


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
@pytest.mark.in_ci
def test_four_rounds_on_a_score_pad_with_a_correction_agree_with_the_engine(site, visit, size):
    game, rounds = bots_match()
    gran = visit(site + "?game=hand-knee-foot&mode=score", size, has_touch=True)
    for number, entries in enumerate(rounds, start=1):
        gran.play("enter")
        if number == 1:
            gran.tap("counting/True")
        for side, entry in enumerate(entries):
            if side:
                gran.tap(f"side/{side}")
            for counter, value in entry.items():
                if counter == "went_out" and value:
                    gran.tap(f"count/{side}/went_out/1")
                elif value:
                    gran.write(f"count/{side}/{counter}", str(value))
        if number == 2:
            gran.tap("count/1/left_low/1")
            gran.table.get_by_role("heading").first.scroll_into_view_if_needed()
            expect(gran.find("record")).to_be_in_viewport()
            assert gran.misfits(size) == []
        gran.play("record")
    totals = gran.table.locator(".kw-grid tr").last.locator("td")
    expect(totals).to_have_text([f"{game.scores[0]:,}", f"{game.scores[1] - 5:,}"])
    gran.play("enter/2")
    gran.play("side/1", "count/1/left_low/-1", "record")
    expect(totals).to_have_text([f"{total:,}" for total in game.scores])
    gran.reads("won the match!", ".kw-lead")
