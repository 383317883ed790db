"""The first page and each game's menu offer few things, and one button opens any file."""

import pytest

from kingswidget.engine.spec import presets
from tests.app.backup.test_backup import ITEMS
from tests.app.classroom.test_board import work
from tests.app.client import controls_in, visit, words_in
from tests.app.maker.test_maker import maker
from tests.files import SAMPLES


@pytest.mark.parametrize("preset", presets())
@pytest.mark.parametrize("link", ["", "&seed=7&rules=hand_size:9"])
def test_a_menu_has_eight_controls_at_most_and_what_there_is_to_carry_on(preset, link):
    ada = visit(f"?game={preset}{link}", ITEMS)
    assert ada.scene["title"] == str(presets()[preset].title)
    assert 7 <= len([key for key in ada.keys if not key.startswith(("go/play/", "go/score/"))]) <= 8
    ada.tap("open/more")
    assert {"go/rules", "go/house", "go/watch", "go/kept", "share", "file/open"} <= set(controls_in(ada.scene["sheet"]))


@pytest.mark.parametrize(
    ("file", "path"),
    [
        ("canasta-format-3.json", "play"),
        ("score-pad-3.json", "score"),
        ("house-rules-1.toml", "house"),
        ("course-1.toml", "learn"),
        ("backup-1.json", "home"),
        ("hand-in-4.json", "board"),
        ("notebook-1.ipynb", "board"),
    ],
)
def test_the_one_open_button_takes_any_file_of_ours(file, path):
    ada = visit()
    assert [key for key, control in ada.controls.items() if control["is"] == "upload"] == ["file/open"]
    ada.upload("file/open", (SAMPLES / file).read_bytes())
    assert (ada.session.nav.path.partition("/")[0], ada.scene["problem"], bool(ada.scene["news"])) == (
        path,
        "",
        True,
    )


def test_it_takes_a_whole_class_at_once_and_a_draft_that_is_not_ready():
    teacher = visit()
    for name, data, more in ("a", work("Ada"), True), ("photo", b"\x89PNG", True), ("b", work("Bo"), False):
        teacher.send({"at": teacher.scene["at"], "key": "file/open", "file": name, "more": more}, data)
    assert teacher.scene["news"] == "The board has 2 pupils. It leaves out 1 file, listed below."
    (teacher := maker()).tap("new/question", "go/make", "open/share", "draft/download")
    ((name, data),), again = teacher.downloads.items(), visit()
    again.upload("file/open", data, name)
    assert "Not ready" in words_in(again.scene)


@pytest.mark.parametrize(
    ("data", "words"), [(b"", "It is empty."), (b"GIF89a", "It is a picture"), (b"hi", "some other kind")]
)
def test_any_other_file_is_named_as_what_it_is(data, words):
    (ada := visit()).upload("file/open", data, "mine")
    assert (ada.scene["problem"].startswith("Cannot open 'mine'."), words in ada.scene["problem"]) == (True, True)


def test_the_check_and_the_puzzles_come_before_the_lessons_on_the_map():
    said = words_in(visit("?game=kings#learn/map").scene)
    assert said.index("Five-question check") < said.index("Hard puzzles") < said.index("Up next")
