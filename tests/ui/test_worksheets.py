"""What a worksheet shows the pupil, what it keeps for the key, and where it goes."""

import re
import shutil
from html import unescape

import pytest

import kingswidget as kw
from kingswidget.app.learn.worksheet import print_button
from kingswidget.cli.command import main
from kingswidget.teaching.courses import course_of, narrowed, ours
from kingswidget.ui.printing.worksheet import key_page, worksheet_page
from kingswidget.words import ENGLISH
from tests.app.client import Client, visit
from tests.files import SAMPLES

SAMPLE = SAMPLES / "course-1.toml"
COURSE = kw.load_course(SAMPLE)
KINGS = kw.KingsInTheCorner()
TABLE = {"hands": ["9H 8C", "4C 5C"], "piles": {"N": "10S", "E": "5D", "S": "QC", "W": "2H"}, "stock": "7D"}


def read(html):
    """The words, with each card that is drawn as [its name]."""
    named = re.sub(r"<span class='card[^>]*aria-label='(.*?)'>.*?</span>", r"[\1]", html)
    return " ".join(unescape(re.sub("<.*?>", " ", named)).split())


def sections(html):
    return re.findall("<section>.*?</section>", html, re.DOTALL)


def printed(lessons, only=None):
    """The pupil's lessons, and the key's."""
    course = course_of(lessons)
    course = narrowed(course, [only]) if only else course
    return [read("".join(sections(page(course, ENGLISH)))) for page in (worksheet_page, key_page)]


def test_a_task_has_its_cards_in_named_places_and_its_solution_only_in_the_key():
    sheet, key = printed(COURSE, "two-in-a-row")
    assert ("N side [10 of spades]" in sheet, "Your hand [8 of clubs][9 of hearts]" in sheet) == (True, True)
    assert ("4 of clubs" in sheet, "Put the" in sheet) == (False, False)
    assert "9♡ to N: Put the 9 of hearts on the 10 of spades. 8♣ to N: Put the 8 of clubs" in key


def test_the_engine_answers_in_the_key():
    sheet, key = printed(COURSE, "allowed")
    assert "Box B: No The 9 of clubs is black, and so is the 10 of spades." in key
    assert (sheet.endswith("A Yes B No"), "so is the" in sheet) == (True, False)


def test_a_task_of_several_turns_tells_the_others_moves_and_only_the_pupils_draw():
    sheet, _ = printed(COURSE, "wait")
    assert re.search(
        r"Your turn 1 .*Player 2 put the 9 of hearts.*Your turn 2 If you draw, you get \[ace of clubs", sheet
    )
    assert ("jack of spades" in sheet, "6 of clubs" in sheet) == (False, False)


def test_something_to_watch_is_worked_through_to_the_last_table():
    sheet, _ = printed(COURSE, "make-room")
    assert re.search(r"Pile W to N: .*Now a side is empty.*After these moves.*W side \[2 of clubs\]", sheet)


def test_a_card_that_must_be_drawn_is_shown():
    task = kw.Lesson(KINGS, TABLE, title="Luck", say="Go out.", goal="go out")
    catch = kw.Lesson(KINGS, TABLE, title="Catch", catch=["draw", "play 9H N", "play 8C N", "play 7D E"])
    assert "If you draw, you get [7 of diamonds]" in printed(task)[0]
    assert "Drawn in this turn [7 of diamonds]" in printed(catch)[0]


def test_a_knee_is_shown_only_if_the_task_needs_its_cards():
    lesson = narrowed(ours(kw.HandKneeFoot()), ["first-knee"])[0]
    game = lesson.start()
    start, held = game.position(), game.view(0).hand
    game.play(lesson.solution[0])
    card = next(card for card in game.view(0).hand if card.rank not in {each.rank for each in held})
    moves = [*lesson.solution, f"discard {card}"]
    onward = kw.Lesson(game.rules, start, title="On", say="Go on.", goal="end the turn", solution=moves)
    assert ["Your knee holds" in printed(each)[0] for each in (lesson, onward)] == [False, True]


@pytest.mark.parametrize(
    ("rules", "lesson", "needed", "telling"),
    [
        (KINGS, "count-score", "Player 2's hand [", "Totals"),
        (KINGS, "who-wins", "Totals at the end", "won the match"),
        (KINGS, "deal", "start the piles?", "N side"),
        (kw.Canasta(), "draw-first", "How many cards do you draw?", "If you draw"),
        (kw.Canasta(), "no-bonus-counts", "Totals so far", "50 points"),
        (kw.Canasta(), "first-take", "If you draw", "Take the pile with"),
    ],
)
def test_a_table_has_what_its_question_needs_and_not_the_answer(rules, lesson, needed, telling):
    sheet, _ = printed(ours(rules), lesson)
    assert (needed in sheet, telling in sheet) == (True, False)


def test_a_table_on_paper_shows_the_pot_if_there_is_one():
    assert "Pot: 5 chips" in worksheet_page(ours(kw.KingsInTheCorner(scoring="chips")), ENGLISH)
    assert "Pot" not in worksheet_page(ours(KINGS), ENGLISH)


@pytest.mark.parametrize("rules", [KINGS, kw.Canasta.classic(), kw.HandKneeFoot()], ids=lambda rules: rules.preset)
def test_each_of_our_lessons_has_room_for_an_answer_and_one_in_the_key(rules):
    course = ours(rules)
    sheets = sections(worksheet_page(course, ENGLISH))
    assert len(sheets) == len(course)
    for sheet, key in zip(sheets, sections(key_page(course, ENGLISH)), strict=True):
        assert sheet.count("'lines'") + sheet.count("Tick one.") == key.count("class='answer'") > 0


@pytest.mark.parametrize(
    ("rules", "lesson", "goal"),
    [
        (KINGS, "any-suit", "Play: 7 of hearts and 7 of diamonds."),
        (KINGS, "end-turn", "End the turn. Keep: 5 of hearts."),
        (KINGS, "two-piles", "Move 2 piles."),
        (kw.Canasta(), "wild-two", "Meld: any jack ×2 and any 2."),
        (kw.Canasta(), "wild-joker", "Meld: joker."),
        (kw.HandAndFoot(red_threes="penalty"), "block-it", "Discard: any black 3."),
        (kw.HandAndFoot(red_threes="penalty"), "red-three-held", "Discard: any red 3."),
        (kw.Canasta(), "first-opening", "Lay down your side's first melds, with enough points to open."),
    ],
)
def test_the_key_states_a_tasks_goal_and_names_a_suit_only_if_it_matters(rules, lesson, goal):
    assert re.search(r"Goal\. (.*) One way:", printed(ours(rules), lesson)[1])[1] == goal


def test_the_key_states_the_goal_that_a_teachers_words_leave_out():
    sheet, key = printed(kw.Lesson(KINGS, TABLE, title="Think", say="Find the best move.", goal="play 9H; keep 8C"))
    assert ("Goal" in sheet, "Goal. Play: 9 of hearts. Keep: 8 of clubs." in key) == (False, True)


@pytest.mark.parametrize("page", [worksheet_page, key_page])
def test_house_rules_are_on_the_sheet_and_the_key(page):
    assert ["25 points" in page(course, ENGLISH) for course in (COURSE, ours(KINGS))] == [True, False]


def test_a_teachers_words_stay_text():
    typed = "<img src=x> {title} & </style>"
    lessons = [
        kw.Lesson(KINGS, TABLE, title=typed, say=typed, goal="draw", success=typed),
        kw.Lesson(KINGS, title=typed, ask=typed, choices=[typed, "No"], answer=typed, because=typed),
        kw.Lesson(KINGS, TABLE, title=typed, say=typed, steps=[{"move": "draw", "say": typed}], success=typed),
    ]
    course = course_of(lessons)
    course.title = typed
    page = worksheet_page(course, ENGLISH) + key_page(course, ENGLISH)
    assert ("<img" in page, unescape(page).count(typed)) == (False, 18)


def test_the_page_for_teachers_and_a_teachers_tutorial_print_the_sheets_and_the_key_apart():
    page, notebook = visit("?game=kings#teach"), Client(kw.Tutorial(COURSE, start="lessons", teacher=True)).open()
    for client, course in (page, ours(KINGS)), (notebook, COURSE):
        client.tap("print/worksheet", "print/sheets", "print/key", "close")
        assert (client.printed, client.scene["sheet"]) == (
            [worksheet_page(course, ENGLISH), key_page(course, ENGLISH)],
            None,
        )


def test_a_pupils_tutorial_prints_the_sheets_and_offers_no_key():
    pupil = Client(kw.Tutorial(COURSE, start="lessons")).open()
    pupil.tap("print/worksheet")
    assert (pupil.printed, "print/key" in pupil.keys) == ([worksheet_page(COURSE, ENGLISH)], False)
    assert re.findall("answer key|Box [A-Z]:|One way", pupil.printed[0]) == []
    with pytest.raises(ValueError, match="teacher"):
        kw.Tutorial(COURSE, teacher="no")


def test_a_course_in_the_making_has_its_key_in_any_widget():
    nav, platform, setup = (
        kw.Tutorial(KINGS)._session.nav,
        kw.Tutorial(KINGS)._session.platform,
        kw.Tutorial(KINGS)._session.setup,
    )
    print_button(nav, platform, setup, "", COURSE).run()
    nav.sheet().items[0].items[1].run()
    assert platform.commands[-1].message == {"print": key_page(COURSE, ENGLISH)}


def test_the_command_overwrites_nothing_unless_it_is_told_to(tmp_path, capsys):
    source, first = shutil.copy(SAMPLE, tmp_path / "three.toml"), tmp_path / "three-worksheet.html"
    first.write_text("mine")
    main(["worksheet", str(source)])
    assert str(second := tmp_path / "three-worksheet-2.html") in capsys.readouterr().out
    for output, cause in (first, "--force"), (source, ".html"), (tmp_path / "no/such.html", "no such"):
        with pytest.raises(SystemExit, match=cause):
            main(["worksheet", str(source), "-o", str(output)])
    assert (first.read_text(), len(list(tmp_path.iterdir()))) == ("mine", 4)
    main(["worksheet", str(source), "--output", str(first), "--force"])
    assert first.read_bytes() == second.read_bytes() == worksheet_page(COURSE, ENGLISH).encode()


def test_the_command_writes_the_key_to_a_file_of_its_own_and_overwrites_no_other_key(tmp_path, capsys):
    source, mine = shutil.copy(SAMPLE, tmp_path / "three.toml"), tmp_path / "three-worksheet-key.html"
    mine.write_text("mine")
    with pytest.raises(SystemExit, match=r"three-worksheet-key\.html is there already"):
        main(["worksheet", str(source), "-o", str(tmp_path / "three-worksheet.html")])
    main(["worksheet", str(source)])
    assert {path.name: path.read_bytes().decode() for path in tmp_path.glob("*.html")} == {
        "three-worksheet-key.html": "mine",
        "three-worksheet-2.html": worksheet_page(COURSE, ENGLISH),
        "three-worksheet-2-key.html": key_page(COURSE, ENGLISH),
    }
    assert f"Its answer key is in {tmp_path / 'three-worksheet-2-key.html'}." in capsys.readouterr().out


def test_a_question_on_a_move_says_that_the_turn_has_just_begun_and_its_sentences_stay_apart():
    sheet, _ = printed([kw.Lesson(KINGS, TABLE, title="May I?", ask="Say if you may", move="play 9H N")])
    assert "Your turn has just begun. Say if you may. Put the 9 of hearts on the 10 of spades. Tick one." in sheet


def test_the_key_gives_a_tasks_rule_and_not_its_praise():
    lessons = ours(KINGS)
    (lesson,) = narrowed(lessons, ["first-card"])
    rule = next(rule for rule in KINGS.rulebook() if rule.id == lesson.teaches[0])
    key = printed(lessons, "first-card")[1]
    assert (key.endswith(rule.text), "!" in key) == (True, False)
