"""The README's and the manual's examples run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import kingswidget as kw
from kingswidget.games import PRESETS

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
    for preset in PRESETS.values():
        assert f"| {preset.title} | {len(kw.course(preset.rules()))} |" in PAGES[ROOT / "docs/teaching.md"]
