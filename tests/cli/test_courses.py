"""Courses as the command takes them."""

import os
import re
from urllib.parse import parse_qs, urlsplit

import pytest

import kingswidget as kw
from kingswidget.cli import command
from tests.app.client import Client, visit
from tests.app.share.test_courses import lessons_of, long_course
from tests.files import SAMPLES

COURSE, RULES = str(SAMPLES / "course-1.toml"), str(SAMPLES / "house-rules-1.toml")
LINK = ["link", "https://github.com/ada/cards"]


def follow(capsys, *flags):
    command.main([*LINK, *flags])
    (page,) = parse_qs(urlsplit(capsys.readouterr().out.strip()).query)["urlpath"]
    return visit(f"?{urlsplit(page).query}")


def test_a_binder_link_carries_a_course_or_chosen_lessons_and_a_seed(capsys):
    ada = follow(capsys, "--course", COURSE, "--only", "wait, What-Fits", "--seed", "7")
    assert (ada.scene["title"], lessons_of(ada), ada.session.setup.seed) == ("What fits?", ["what-fits", "wait"], 7)
    ben = follow(capsys, "--game", "kings", "--only", "first-card", "--seed", "0")
    assert ben.scene["address"] == "?game=kings&mode=learn&seed=0&only=first-card#learn/lesson/first-card"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--only", "first-card"], "Add --game"),
        (["--game", "kings", "--only", ""], "only is empty"),
        (["--course", COURSE, "--only", "wiat"], "no lesson called 'wiat'"),
        (["--course", COURSE, "--rules", RULES], "its own house rules"),
        (["--course", COURSE, "--game", "canasta"], "is for kings"),
        (["--course", RULES], "It holds house rules"),
        (["--seed", "seven"], "whole number"),
    ],
)
def test_flags_that_do_not_fit_are_refused(flags, cause):
    with pytest.raises(SystemExit, match=cause):
        command.main([*LINK, *flags])


def test_a_course_too_long_for_a_link_is_served_at_the_bare_address(tmp_path, monkeypatch):
    (path := tmp_path / "long.toml").write_text(long_course())
    with pytest.raises(SystemExit, match="too long for a link"):
        command.main([*LINK, "--course", str(path)])
    pupils = []
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(command, "_serve_page", lambda _, query: pupils.append(Client(kw.App()).open(query)))
    command.main(["--course", str(path), "--seed", "3"])
    assert [(ada.scene["title"], len(lessons_of(ada)), ada.session.setup.seed) for ada in pupils] == [("Q0", 40, 3)]


def test_check_says_what_a_sound_file_holds(capsys):
    command.main(["check", COURSE])
    said = capsys.readouterr().out.splitlines()
    assert said[0].endswith("is sound: 6 lessons of Kings in the Corner.")
    assert "   2. Two in a row (two-in-a-row): a task, solved by: play 9H N; play 8C N" in said
    command.main(["check", RULES])
    assert "is sound: house rules for Classic Canasta." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("game = kings\ntarget = many\ndraw\ncolour = 1\n", ["Line 2", "Line 3", "Line 4"]),
        (
            "game = kings\n[[lesson]]\nuse = nothing\n[[lesson]]\ntitle = Two\n",
            ['Lesson 1 ("nothing"), line 3', 'Lesson 2 ("Two"), line 4'],
        ),
    ],
)
def test_check_lists_every_mistake(text, places, tmp_path):
    (path := tmp_path / "bad.toml").write_text(text)
    with pytest.raises(SystemExit) as stopped:
        command.main(["check", str(path)])
    assert [line.partition(":")[0] for line in stopped.value.code.splitlines()[1:]] == places


def test_check_remarks_on_brackets_that_only_look_like_a_card(tmp_path, capsys):
    words = 'ask = "[11S], [9H], [1OS], [sic] or [12]?"\nchoices = ["[H9]", "no"]\nanswer = "no"'
    (path := tmp_path / "odd.toml").write_text(f"game = kings\n[[lesson]]\ntitle = Odd\n{words}")
    command.main(["check", str(path)])
    said = capsys.readouterr().out
    assert ("is sound" in said, re.findall(r"lesson 1\. (\S+) is not a card", said)) == (
        True,
        ["[11S]", "[1OS]", "[H9]"],
    )
