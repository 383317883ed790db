"""A teacher makes a course by tapping."""

import json
from random import Random

import pytest

import kingswidget as kw
from kingswidget.app.learn.studies import Studies
from kingswidget.app.maker import review
from kingswidget.engine.definition import definition_of
from kingswidget.engine.spec import presets
from kingswidget.teaching.course_files import course_from_bytes, entries_of
from kingswidget.teaching.lesson import task_of
from kingswidget.words import language_named
from tests.app.client import controls_in, visit, words_in
from tests.files import SAMPLES

COURSE = (SAMPLES / "course-1.toml").read_bytes()


def maker(game="kings", stored=()):
    return visit(f"?game={game}#make", stored)


def draft(tab, game="kings"):
    return json.loads(tab.lasting[f"making/{game}"])["value"]


def lay(tab, place, cards):
    tab.tap(place, *(f"card/{card}" for card in cards.split()), "close")


def two_in_a_row(tab, kind="task"):
    tab.tap("new/empty")
    lay(tab, "felt/hand", "9H 8C 2S")
    lay(tab, "felt/N", "10S")
    tab.tap("done", f"kind/{kind}")
    return tab


def a_task(tab):
    two_in_a_row(tab).tap("to/play", "felt/9H", "felt/N", "felt/8C", "felt/N", "done", "goal/play CARDS")
    return tab


def downloaded(tab):
    tab.tap("open/share", "course/download", "close")
    return course_from_bytes(tab.downloads.popitem()[1], "course")


def titles(tab):
    return sorted(each["label"] for each in tab.controls.values() if "kept" in each.get("style", ""))


def goals(tab):
    return {key.removeprefix("goal/") for key, each in tab.controls.items() if "switch" in each.get("style", "")}


def test_a_task_is_made_by_laying_out_playing_and_picking_a_goal():
    tab = two_in_a_row(maker())
    assert tab.scene["announce"] == "Play the solution."
    tab.tap("to/play", "felt/8C", "felt/N")
    assert "You need a red 9" in tab.note
    tab.tap("felt/9H", "felt/N", "felt/2S", "felt/E", "undo", "felt/8C", "felt/N", "done")
    assert goals(tab) == {"play CARDS", "play a card", "play N cards", "build on a pile"}
    tab.tap("goal/play CARDS", "goal/play CARDS/1", "goal/keep CARDS", "go/make")
    (lesson,) = downloaded(tab)
    assert (lesson.title, lesson.goal) == ("Play the 8 of clubs", "Play the 8 of clubs. Keep the 2 of spades.")
    assert lesson.solution == ("play 9H N", "play 8C N")


def test_a_goal_that_is_met_early_says_where_the_lesson_ends():
    tab = a_task(maker())
    tab.tap("goal/play CARDS/0")
    assert "The goal is met after move 1" in words_in(tab.scene)


def test_a_task_lasts_several_turns_when_the_other_seat_is_played_too():
    tab = maker()
    tab.tap("new/empty")
    for place, cards in {"felt/hand": "8C 7S", "seat/1": "9H", "felt/N": "10S", "felt/stock": "AC AS"}.items():
        lay(tab, place, cards)
    tab.tap("done", "kind/task", "to/play", "felt/end", "felt/stock", "felt/9H", "felt/N", "felt/end")
    tab.tap("felt/stock", "felt/8C", "felt/N", "done", "goal/play CARDS", "go/make")
    (lesson,) = downloaded(tab)
    game = lesson.start()
    assert len(game.view(1).hand) == 7
    for move in lesson.solution:
        game.play(move)
    assert lesson.solved(game)
    assert set(game.view(0).hand) == {"7S", "AC"}


@pytest.mark.parametrize("game", [name for name in presets() if name != "kings"])
def test_a_meld_game_needs_only_the_cards_that_matter(game):
    tab = maker(game)
    tab.tap("new/empty")
    lay(tab, "felt/hand", "KH 5C 6C 9D")
    lay(tab, "felt/new", "KS KS")
    assert tab.scene["announce"].startswith("Melds of Pupil")
    lay(tab, "felt/meld/0", "KD")
    tab.tap("done", "kind/task", "to/play", "felt/stack/13", "felt/meld/0", "done", "goal/meld CARDS", "to/try")
    tab.finish_lesson()
    tab.tap("onward", "go/make")
    assert downloaded(tab)[0].goal == "Meld the king of hearts."


@pytest.mark.parametrize(
    ("game", "place", "cards", "said"),
    [
        ("kings", "felt/E", "", "Pupil's hand: It has no cards."),
        ("kings", "felt/N", "9H 8D", "North side: The 8 of diamonds is red"),
        ("hand-knee-foot", "felt/hand", "3H", "Pupil's hand: A red three never stays here."),
        ("hand-knee-foot", "felt/red_threes/0", "4H", "Only red threes go here."),
    ],
)
def test_what_is_wrong_with_a_table_is_said_at_once_and_by_place(game, place, cards, said):
    tab = maker(game)
    tab.tap("new/empty", place, *(f"card/{card}" for card in cards.split()))
    assert said in words_in(tab.scene["sheet"])


@pytest.mark.parametrize("game", [name for name in presets() if name != "kings"])
@pytest.mark.parametrize("cards", ["2H JK 2S", "3H 3D", "3S 3C", "7S 2H", "KS 4D JK"])
def test_a_meld_may_pass_through_any_cards_on_its_way(game, cards):
    tab = maker(game)
    tab.tap("new/empty")
    lay(tab, "felt/new", f"{cards} " * 4)
    deck = definition_of(rules := presets()[game].rules()).deck(rules)
    assert tab.scene["felt"]["mine"]["melds"][0]["count"] == sum(min(4, deck.count(card)) for card in cards.split())


def test_the_only_copy_of_a_card_moves_to_where_it_is_tapped():
    tab = two_in_a_row(maker())
    tab.tap("to/table", "felt/E", "card/9H")
    assert "moved here" in words_in(tab.scene["sheet"])
    position = draft(tab)["lessons"][0]["entry"]["position"]
    assert (position["hands"][0], position["piles"]) == ("2S 8C", {"N": "10S", "E": "9H"})


@pytest.mark.parametrize("game", presets())
def test_any_taps_at_a_half_built_table_are_drawn_and_explained_without_a_files_words(game):
    tab, chance = maker(game), Random(game)
    tab.tap(chance.choice(["new/empty", "new/deal"]))
    for _ in range(50):
        offered = controls_in(tab.scene["sheet"] or tab.scene)
        keys = sorted(key for key, each in offered.items() if key != "done" and each.get("is") != "field")
        tab.tap("close" if "close" in keys and chance.random() < 0.3 else chance.choice(keys))
        assert not tab.scene["problem"]
        assert not any(word in tab.scene["announce"] for word in ("Seat ", "_", "phase")), tab.scene["announce"]


def test_a_lesson_may_have_its_own_number_of_players():
    tab = a_task(maker())
    tab.tap("to/table", "setup", "players/3", "close", "done", "go/make")
    course = downloaded(tab)
    assert (course.rules.players, course[0].start().rules.players) == (2, 3)


def test_a_question_keeps_its_answer_while_its_choices_are_reworded():
    tab = maker()
    tab.tap("new/question", "choice/add", "right/2")
    for key, words in {"words/ask": "On the [10S]?", "choice/0": "x", "choice/1": "{9C}", "choice/2": "9H"}.items():
        tab.write(key, words)
    tab.tap("remove/0", "go/make")
    entry = task_of(downloaded(tab)[0]).entry
    assert (entry["choices"], entry["answer"], "position" in entry) == (["{9C}", "9H"], "9H", False)


@pytest.mark.parametrize(("card", "answer"), [("9H", "Yes"), ("8C", "No")])
def test_the_rules_answer_whether_a_tried_move_is_allowed(card, answer):
    tab = two_in_a_row(maker(), "allowed")
    tab.tap("to/move", f"felt/{card}", "felt/N")
    assert f"The answer is: {answer}." in tab.note
    tab.tap("done", "to/try")
    assert str(tab.question.choices[tab.question.answer].text) == answer


def test_words_outlast_an_undo_and_a_change_of_kind():
    tab = two_in_a_row(maker(), "watch")
    tab.tap("to/play", "felt/9H", "felt/N", "done")
    tab.write("step/0", "Red on black.")
    tab.tap("to/play", "undo", "felt/9H", "felt/N", "done", "kind/question", "kind/watch", "go/make")
    assert task_of(downloaded(tab)[0]).entry["steps"] == [{"move": "play 9H N", "say": "Red on black."}]


def test_moves_that_no_longer_fit_the_table_are_named():
    tab = a_task(maker())
    tab.tap("to/table")
    lay(tab, "felt/hand", "8C")
    tab.tap("done")
    assert tab.scene["announce"].startswith("Move 2 does not fit")


def test_a_trial_starts_afresh_and_leaves_the_teachers_own_progress_alone():
    tab = a_task(maker())
    before = tab.lasting
    tab.tap("to/try", "felt/8C", "felt/N", "hint", "felt/9H", "felt/N")
    assert len(tab.reload().game.history) == 1
    tab.tap("to/lesson", "to/try")
    assert not tab.game.history
    tab.finish_lesson()
    tab.tap("onward")
    assert (tab.scene["title"], tab.lasting) == ("Lesson 1 of 1", before)


def test_lessons_are_ordered_copied_deleted_and_mixed_with_ours():
    tab = a_task(maker())
    tab.write("words/title", "Mine")
    tab.write("words/stage", "Harder")
    tab.tap("go/make", "go/make/ours", "tick/first-card", "tick/deal", "tick/deal", "go/make", "up/2", "twin/1")
    assert [title.split(". ")[1] for title in titles(tab)][1:] == ["Mine", "Mine (copy)"]
    tab.tap("open/delete/1", "close")
    assert [(each.id, each.stage) for each in downloaded(tab)] == [
        ("first-card", "Lessons"),
        ("mine", "Harder"),
        ("mine-copy", "Harder"),
    ]
    tab.tap("open/delete/1", "delete")
    assert len(titles(tab)) == 2


@pytest.mark.parametrize("game", presets())
def test_a_copy_of_any_of_our_lessons_is_sound(game):
    tab = maker(game)
    tab.tap("go/make/copy")
    bench = tab.screen._bench
    for lesson in kw.course(bench.rules):
        bench.start_with_ours(lesson)
    verdicts = review.verdicts_on(bench.rules, bench.draft.lessons, bench.language)
    assert [each.flaws for each in verdicts if each.flaws] == []


def test_a_tap_proves_only_the_lesson_that_it_changed(monkeypatch):
    tab, proved, prove = maker(), [], review.task_for
    tab.upload("draft/open", COURSE)
    monkeypatch.setattr(review, "task_for", lambda *given: proved.append(given[1]["title"]) or prove(*given))
    tab.tap("down/1", "go/make/2")
    tab.write("words/title", "Proved once")
    tab.tap("go/make")
    assert proved == ["Proved once"]


def test_a_file_that_is_opened_and_downloaded_keeps_every_key():
    tab = maker()
    tab.upload("draft/open", COURSE)
    for number in range(1, 7):
        tab.tap(f"go/make/{number}", "go/make")
    again, first = downloaded(tab), course_from_bytes(COURSE, "course")
    assert (entries_of(again), again.rules, again.title) == (entries_of(first), first.rules, first.title)


def test_opening_a_file_asks_before_it_replaces_a_draft():
    tab = a_task(maker())
    tab.tap("go/make")
    for answer, lessons in ("close", 1), ("file/add", 7), ("file/replace", 6):
        tab.upload("draft/open", COURSE)
        tab.tap(answer)
        assert len(titles(tab)) == lessons


def test_what_we_write_into_a_lesson_is_in_the_teachers_language_and_its_id_is_not():
    tab = a_task(maker())
    tab.session.platform.language = language_named("es")
    tab.tap("goal/play CARDS/1", "go/make", "go/make/copy", "copy/low-ace", "go/make")
    made, copied = downloaded(tab)
    assert (made.title, made.id) == ("Juega el 8 de tréboles", "play-the-8-of-clubs")
    ours = next(task_of(each) for each in kw.course(kw.KingsInTheCorner()) if each.id == "low-ace")
    assert copied.title == language_named("es").say(ours.title) != str(ours.title)


def test_a_file_with_mistakes_opens_to_be_mended():
    tab = maker()
    spoilt = COURSE.replace(b'N = "10S"', b'N = "10S 9S"', 1).replace(b"because", b"becuase")
    tab.upload("draft/open", spoilt.replace(b"seed = 3", b"seed 3"))
    (unread,) = draft(tab)["lessons"][5]["unread"]
    line, _, typed = unread.partition(": ")
    assert (typed, f"Line {line}: " in tab.scene["problem"]) == ("seed 3", True)
    tab.tap("go/make/2", "to/table", "felt/N", "take/1", "close", "done", "to/play")
    tab.tap("felt/9H", "felt/N", "felt/8C", "felt/N", "done", "go/make", "go/make/3")
    assert "Did you mean 'because'?" in tab.scene["announce"]
    tab.tap("out/0", "go/make", "go/make/6", "seen", "go/make")
    assert len(downloaded(tab)) == 6


@pytest.mark.parametrize("value", ["7", "[]", '"x"', "[[1], { a = 2 }]", "{ hands = 3, turn = 9, piles = [true] }"])
def test_a_lesson_with_anything_under_any_key_can_be_shown(value):
    keys = ("title", "players", "position", "seed", "choices", "move", "answer", "goal", "solution", "steps", "use")
    table = 'position = { hands = ["9H", "4C"] }\n'
    lessons = [f"[[lesson]]\n{table * (key != 'position')}{key} = {value}\n" for key in (*keys, "stage", "guidance")]
    tab = maker()
    tab.upload("draft/open", ('game = "kings"\n' + "".join(lessons)).encode())
    for number in range(1, len(lessons) + 1):
        for screen in ("", "/table", "/play", "/move", "/try"):
            tab.send({"went": f"?game=kings#make/{number}{screen}"})
            assert tab.scene["announce"]
    tab.reload("?game=kings#make").tap("open/share", "draft/download")


def test_an_unfinished_lesson_is_named_and_can_be_downloaded_and_carried_on():
    tab = a_task(maker())
    tab.tap("go/make")
    two_in_a_row(tab, "watch").write("words/title", "Half made")
    tab.tap("go/make", "open/share", "draft/download")
    assert "Lesson 2 is not ready" in words_in(tab.scene["sheet"])
    other = maker()
    other.upload("draft/open", tab.downloads["course-unfinished.toml"])
    other.tap("go/make/2", "to/play", "felt/9H", "felt/N", "done", "go/make")
    assert [lesson.title for lesson in downloaded(other)] == ["Your move", "Half made"]


def test_the_course_is_printed():
    tab = a_task(maker())
    tab.tap("go/make", "open/share", "own/print", "print/sheets")
    assert "Play the 8 of clubs and 9 of hearts." in tab.printed[0]


def test_two_tabs_work_on_one_draft():
    first = a_task(maker())
    first.tap("to/play")
    second = first.new_tab(first.scene["address"])
    second.tap("undo")
    assert len(first.game.history) == 1
    second.tap("done", "go/make", "open/delete/1", "delete")
    assert first.scene["title"] == "Make a lesson"


def test_a_backup_adds_its_lessons_to_the_draft_once():
    ours, theirs = a_task(maker()), maker()
    theirs.upload("draft/open", COURSE)
    theirs.reload("?game=kings").tap("backup/download")
    for _ in range(2):
        ours.reload("?game=kings").upload("file/open", theirs.downloads["kingswidget-backup.json"])
        assert len(draft(ours)["lessons"]) == 7


def test_a_stored_draft_opens_whole():
    tab = maker(stored=json.loads((SAMPLES / "course-draft-1.json").read_text(encoding="utf-8")))
    assert [each.title for each in downloaded(tab)][:2] == ["Your move", "Which?"]
    tab.tap("go/make/4", "to/table")
    assert tab.scene["seats"][1]["cards"] == ["9H", *["??"] * 6]


def test_a_lesson_is_ready_with_a_remark_on_a_card_that_is_none():
    tab = two_in_a_row(maker(), "allowed")
    tab.tap("to/move", "felt/9H", "felt/N", "done")
    tab.write("words/because", "Not the [11H].")
    assert tab.scene["announce"].startswith("This lesson is ready. [11H] is not a card")
    tab.tap("go/make")
    assert tab.controls["go/make/1"]["detail"].startswith("Is this move allowed? Ready. [11H] is not a card")


def retitle(tab, number, title):
    tab.tap(f"go/make/{number}")
    tab.write("words/title", title)
    tab.tap("go/make")


def questions(*titles):
    lessons = (f'[[lesson]]\ntitle = "{title}"\nask = "Q"\nchoices = ["a", "b"]\nanswer = "a"\n' for title in titles)
    return f'game = "kings"\n{"".join(lessons)}'.encode()


def test_a_pupil_keeps_every_result_when_an_opened_course_is_retitled_and_reordered():
    tab, ada, first = maker(), visit(), questions("Twin", "Twin", "Twin", "Other")
    ada.upload("file/open", first)
    for name in "twin", "twin-2", "other":
        ada.reload(ada.scene["address"].partition("#")[0] + f"#learn/lesson/{name}").tap("choose/0")
    tab.upload("draft/open", first)
    retitle(tab, 1, "Other")
    retitle(tab, 4, "Last")
    tab.tap("up/3", "open/share", "course/download")
    ada.tap("go/learn/map")
    ada.upload("course/open", tab.downloads["course.toml"])
    rows = [(row["lesson"], row["title"], row["stars"]) for row in Studies(ada.session.setup).rows]
    assert rows == [("twin", "Other", 3), ("twin-3", "Twin", 0), ("twin-2", "Twin", 3), ("other", "Last", 3)]


def test_an_id_follows_the_title_only_until_the_lesson_is_shared_and_a_copy_has_its_own():
    tab = a_task(maker())
    tab.tap("go/make")
    retitle(tab, 1, "First")
    (before,) = downloaded(tab)
    retitle(tab, 1, "Second")
    tab.tap("twin/1", "up/2")
    retitle(tab, 2, "First")
    twin, after = downloaded(tab)
    assert (before.id, twin.id, task_of(after).key) == ("first", "first-2", task_of(before).key)
    tab.tap("open/clear", "draft/download", "clear")
    tab.upload("draft/open", tab.downloads["course-unfinished.toml"])
    assert [each.id for each in downloaded(tab)] == ["first-2", "first"]


def test_a_stored_draft_may_have_been_shared_so_it_keeps_its_ids():
    tab = maker(stored=json.loads((SAMPLES / "course-draft-1.json").read_text(encoding="utf-8")))
    retitle(tab, 1, "New")
    assert next((each.id, each.title) for each in downloaded(tab)) == ("your-move", "New")


@pytest.mark.parametrize("title", ["Twin", "x" * 70])
def test_a_file_added_to_itself_gives_a_course_that_opens(title):
    tab = maker()
    tab.upload("draft/open", questions(title, title))
    tab.upload("draft/open", questions(title, title))
    tab.tap("file/add", "up/3", "up/3", "up/2")
    assert len({each.id for each in downloaded(tab)}) == 4


def test_a_goal_whose_label_is_one_word_is_spelt_out_for_the_pupil():
    tab = maker("canasta")
    tab.tap("new/empty")
    lay(tab, "felt/hand", "AS AH AD 5H 9C")
    tab.tap("done", "kind/task", "to/play")
    tab.make("meld AS AH AD")
    tab.tap("done", "goal/open", "go/make")
    (lesson,) = downloaded(tab)
    assert (lesson.id, lesson.title) == ("open", "Make your first melds")
    assert lesson.goal == "Lay down your side's first melds, with enough points to open."


def test_the_page_for_teachers_shows_and_prints_her_own_course_and_says_whose_the_other_lessons_are():
    tab = a_task(maker())
    tab.tap("go/make")
    tab.write("course/title", "Year 4")
    tab.tap("new/question", "go/make", "go/teach", "own/print", "print/sheets")
    assert "Your course: “Year 4” Ready for pupils: 1 of 2 lessons." in words_in(tab.scene)
    assert tab.controls["print/worksheet"]["detail"].startswith("The game's own")
    assert "Year 4: worksheet" in tab.printed[0]
    tab.tap("own/see")
    assert (tab.scene["title"], tab.scene["lead"]) == ("Year 4", "0 of 1 lesson done.")
    tab.tap("go/menu", "go/teach")
    assert "not the same as this one" not in words_in(tab.scene)
    tab.tap("own/edit")
    retitle(tab, 1, "Changed")
    tab.tap("go/teach")
    assert "not the same as this one" in words_in(tab.scene)


def test_a_new_tab_finds_a_course_in_any_game():
    tab = maker("canasta")
    tab.tap("new/question")
    other = tab.new_tab()
    other.tap("go/teach")
    assert ("Canasta" in other.scene["lead"], "own/edit" in other.keys) == (True, True)
    other.tap("game/kings", "drafted/canasta")
    assert "own/edit" in other.keys


def test_melded_cards_are_offered_as_one_goal_and_are_chosen_only_once_some_are_left_out():
    tab = maker("canasta")
    tab.tap("new/empty")
    lay(tab, "felt/hand", "AS AS AH AH AC AC 5D 7H")
    tab.tap("done", "kind/task", "to/play")
    tab.make("meld AS AS AH AH AC AC")
    tab.tap("done")
    assert (tab.controls["goal/meld CARDS"]["label"], "play CARDS" in goals(tab)) == ("Meld: all 6 cards", False)
    tab.tap("goal/meld CARDS", "goal/meld CARDS/0")
    assert tab.controls["goal/meld CARDS"]["label"] == "Meld: 5 chosen cards"
