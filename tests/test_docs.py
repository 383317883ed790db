"""The README's and the manual's examples run, their commands work as written, and their links lead somewhere."""

import doctest
import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest

import kingswidget as kw
from kingswidget.cli.command import _parser
from kingswidget.engine.spec import presets
from kingswidget.teaching.course_files import course_from_text
from kingswidget.teaching.syllabus import syllabus_of

ROOT = Path(__file__).parent.parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# Code in the middle of a sentence is taken for a command if it starts with one of these, and has arguments.
PROGRAM = re.compile(r"(kingswidget|python3?|pip|pytest|jupyter|voila|ruff|mypy|uv|\.venv/\S+) ")
# Binder and JupyterHub have the package installed. The README's install puts nothing on the PATH.
INSTALLED = {"docs/hosting/binder.md"}


def blocks(text, language):
    return [body for kind, body in BLOCK.findall(text) if kind == language]


def commands(text):
    inline = [code for code in re.findall(r"`([^`]+)`", BLOCK.sub("", text)) if PROGRAM.match(code)]
    return [line for block in blocks(text, "sh") for line in block.splitlines() if line] + inline


def parses(arguments):
    try:
        _parser().parse_args(arguments)
    except SystemExit as stop:
        return stop.code == 0
    return True


def works(command, *, installed=False):
    """Whether a shell in the project's folder would take it, after `python3 run.py` has made .venv."""
    match shlex.split(command, comments=True):
        case ["python3", "run.py", "test", *_] | ["uv", "run", "--extra", "test", "pytest", *_]:
            return True
        case ["python3", "run.py", *arguments] | ["uv", "run", "kingswidget", *arguments]:
            return parses(arguments)
        case ["kingswidget", *arguments]:
            return installed and parses(arguments)
        case [".venv/bin/python", "-m", module, *_]:
            return find_spec(module.removesuffix(".NAME")) is not None
        case ["python3", "-m", "http.server", *_] | [".venv/bin/jupyter" | ".venv/bin/voila", *_]:
            return True
        case [script, *_]:
            return script.startswith(".ci/") and (ROOT / script).is_file()


def links(text):
    prose = re.sub(r"`[^`]+`", "", BLOCK.sub("", text))
    return [link for link in re.findall(r"\]\(([^)]+)\)", prose) if "://" not in link]


def anchors(text):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", text), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def target_of(link, page):
    name = link.partition("#")[0]
    return ((ROOT / page).parent / name if name else ROOT / page).resolve()


def leads_somewhere(link, page):
    target, anchor = target_of(link, page), link.partition("#")[2]
    return target.exists() and (not anchor or anchor in anchors(target.read_text(encoding="utf-8")))


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if ">>>" in text])
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    # This page starts with a whole cell, written without prompts so that it can be pasted.
    if page == "docs/python/your-own-game.md":
        exec(blocks(PAGES[page], "python")[0], names)
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, globs=names, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_work_after_the_readmes_install(page):
    assert [command for command in commands(PAGES[page]) if not works(command, installed=page in INSTALLED)] == []


@pytest.mark.parametrize(
    "text",
    [
        "Run `kingswidget lab`.",
        "```sh\nkingswidget\n```",
        "```sh\njupyter lab\n```",
        "Run `python3 run.py sit public`.",
        "Run `python3 run.py check`.",
        "Run `python3 run.py copy --port 8000`.",
        "Run `python -m tests.benchmarks.page`.",
        "Run `.venv/bin/python -m tests.benchmarks.gone`.",
    ],
)
def test_a_command_that_would_fail_is_caught(text):
    assert [works(command) for command in commands(text)] == [False]


def test_every_command_and_flag_is_in_the_reference():
    (subcommands,) = [action.choices for action in _parser()._actions if action.dest == "command"]
    flags = {flag for parser in subcommands.values() for flag in parser._option_string_actions} - {"-h", "--help"}
    shown = set(re.findall(r"`(?:python3 run.py )?([\w-]+)", PAGES["docs/hosting/reference.md"]))
    assert {*subcommands, *flags} - shown == set()


def test_every_benchmark_that_the_figures_name_exists():
    names = re.findall(r"benchmark `(\w+)`", PAGES["docs/project/figures.md"])
    assert names
    assert [name for name in names if find_spec(f"tests.benchmarks.{name}") is None] == []


@pytest.mark.parametrize("page", PAGES)
def test_the_links_lead_to_files_and_headings(page):
    assert [link for link in links(PAGES[page]) if not leads_somewhere(link, page)] == []


@pytest.mark.parametrize("link", ["docs/gone.md", "#gone", "docs/playing/README.md#gone"])
def test_a_broken_link_is_caught(link):
    assert [leads_somewhere(each, "README.md") for each in links(f"See [this]({link}).")] == [False]


def test_the_pages_that_notebooks_and_source_name_exist():
    patterns = ["*.py", "*.toml", "notebooks/*.ipynb", "binder/*", ".ci/*", ".github/**/*.yml"]
    patterns += [f"kingswidget/**/*.{ending}" for ending in ("py", "js", "css", "html")]
    text = "\n".join(path.read_text(encoding="utf-8") for pattern in patterns for path in ROOT.glob(pattern))
    named = re.findall(r"\bdocs/[\w/-]+\.md(?:#[\w-]+)?", text)
    assert named
    assert [link for link in named if not leads_somewhere(link, "README.md")] == []


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    listed = {target_of(link, "README.md") for link in links(PAGES["README.md"])}
    assert {path.resolve() for path in ROOT.glob("docs/**/*.md")} - listed == set()
    shown = {target_of(link, page) for page, text in PAGES.items() for link in links(text)}
    assert {path.resolve() for path in ROOT.glob("docs/pictures/*.png")} - shown == set()


def test_the_counts_of_lessons_are_todays():
    for preset in presets().values():
        assert f"| {preset.title} | {len(kw.course(preset.rules()))} |" in PAGES["docs/teaching/courses.md"]


def test_the_house_rules_file_is_sound(tmp_path):
    (text,) = blocks(PAGES["docs/playing/house-rules.md"], "toml")
    (path := tmp_path / "ours.toml").write_text(text, encoding="utf-8")
    assert kw.load_rules(path) == kw.Canasta.classic(
        target=10000, opening_thresholds=[0, 2000, 4000], notes=["The loser makes the tea."]
    )


def test_the_course_file_is_sound_and_every_goal_is_listed():
    page = PAGES["docs/teaching/course-files.md"]
    (text,) = blocks(page, "toml")
    assert len(course_from_text(text)) == 5
    goals = {aim.wording for it in presets().values() for aim in syllabus_of(it.rules()).goals(it.rules()).aims}
    assert {goal for goal in goals if f"`{goal}`" not in page and not goal.startswith("make a ")} == set()
