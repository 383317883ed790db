"""The README's and the manual's examples run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import kingswidget as kw
from kingswidget.engine.spec import presets
from kingswidget.teaching.course_files import course_from_text
from kingswidget.teaching.syllabus import syllabus_of

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


@pytest.mark.parametrize("path", [path for path, text in PAGES.items() if ">>>" in text], ids=lambda path: path.name)
def test_the_examples_run(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_links_lead_to_files():
    links = [(path, link) for path, text in PAGES.items() for link in re.findall(r"\]\(([^):#]+)[)#]", text)]
    assert links
    assert [link for path, link in links if not (path.parent / link).exists()] == []


def test_the_counts_of_lessons_are_todays():
    for preset in presets().values():
        assert f"| {preset.title} | {len(kw.course(preset.rules()))} |" in PAGES[ROOT / "docs/teaching.md"]


def test_the_course_file_is_sound_and_every_goal_is_listed():
    page = PAGES[ROOT / "docs/lessons.md"]
    assert len(course_from_text(page.partition("```toml")[2].partition("```")[0])) == 5
    goals = {aim.wording for it in presets().values() for aim in syllabus_of(it.rules()).goals(it.rules()).aims}
    assert {goal for goal in goals if f"`{goal}`" not in page and not goal.startswith("make a ")} == set()
