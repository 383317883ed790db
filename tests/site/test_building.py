"""`kingswidget site`, with a stand-in for what npm would bring. tests/browser/test_site.py builds the real one."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from kingswidget.cli.command import main
from kingswidget.site import building
from kingswidget.site.folder import HEADING, LIST
from kingswidget.site.runtime import LIBRARIES, Runtime, runtime
from kingswidget.site.visitor import open_page
from tests.app.client import anchors_of, words_in
from tests.files import SAMPLES


@pytest.fixture(autouse=True)
def no_npm(monkeypatch):
    stand_in = Runtime({"pyodide.js": b"//"}, {"first.pack": b"1"}, {"rest.pack": b"2"})
    monkeypatch.setattr(building, "runtime", lambda: stand_in)


def build(folder, *flags):
    main(["site", str(folder), *map(str, flags)])
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def first_scene(files):
    (opening,) = (data.decode() for name, data in files.items() if name.endswith("opening.json"))
    posts = []
    open_page(opening, lambda *post: posts.append(post))('{"opened": "", "stored": {}}', None)
    return json.loads([text for kind, text, _ in posts if kind == "scene"][-1])


def opened_ahead(files):
    ahead = json.loads(re.search('id="site">(.*?)</script>', files["index.html"].decode())[1])["previews"]
    (ahead,) = ahead.values()
    return {address: ahead["drawn"][place]["scene"] for address, place in ahead["opens"].items()}


def test_play_together_leads_to_the_server_that_was_named(tmp_path, capsys):
    named = first_scene(build(tmp_path / "named", "--game", "kings", "--rooms", " https://cards.example/play?x "))
    assert anchors_of(named) == {"Play together": "https://cards.example/play/room/?game=kings&rules=usual#new"}
    assert anchors_of(first_scene(build(tmp_path / "alone", "--game", "kings"))) == {}
    for address in "cards.example", "javascript:alert(1)", "https://ada:secret@cards.example", "http://[":
        with pytest.raises(SystemExit):
            build(tmp_path / "refused", "--rooms", address)
        assert "whole address" in capsys.readouterr().err


def test_the_same_sources_give_the_same_site(tmp_path):
    assert build(tmp_path / "one") == build(tmp_path / "deep/er")


def test_every_file_is_kept_for_offline_use_and_named_by_a_relative_path(tmp_path):
    files = build(tmp_path)
    kept = json.loads(re.search(r"const FILES = (.*);", files["offline.js"].decode())[1])
    assert kept == {name: len(data) for name, data in files.items() if name not in ("offline.js", LIST)}
    for page in (name for name in files if name.endswith(".html")):
        named = re.findall(r'(?:href|src)="([^"?#]+)', files[page].decode())
        assert len(named) > 20
        assert [name for name in named if name not in {*files, "./"} and not name.startswith("data:")] == []
    assert {icon["src"] for icon in json.loads(files["manifest.json"])["icons"]} < files.keys()


def test_it_opens_on_the_first_page_or_on_the_house_rules_or_on_the_course(tmp_path):
    assert first_scene(build(tmp_path))["title"] == "Learn a card game"
    files = build(tmp_path, "--rules", SAMPLES / "house-rules-1.toml")
    assert "Your house rules are on." in words_in(first_scene(files))
    assert opened_ahead(files)[""] == first_scene(files) | {"id": "", "at": 0}
    files = build(tmp_path, "--course", SAMPLES / "course-1.toml")
    assert "course-id=" in first_scene(files)["address"]
    assert "" not in opened_ahead(files)


def test_each_language_has_an_install_name_and_adds_little_to_the_first_page(tmp_path):
    files = build(tmp_path)
    english, spanish = (json.loads(files[name]) for name in ("manifest.json", "manifest-es.json"))
    assert (english["name"], spanish["lang"], spanish["start_url"]) == ("Learn a card game", "es", english["start_url"])
    assert [name for name in ("name", "short_name", "description") if english[name] == spanish[name]] == []
    assert max(len(json.loads(data)["short_name"]) for name, data in files.items() if "manifest" in name) <= 12
    assert {scene["language"] for scene in opened_ahead(files).values()} == {"en"}


def test_a_site_that_is_built_for_a_language_is_written_in_it(tmp_path):
    files = build(tmp_path, "--language", "es")
    assert re.search('<html lang="es".* data-language="es">', page := files["index.html"].decode())
    assert f"<title>{first_scene(files)['title']}</title>" in page
    assert opened_ahead(files)[""] == first_scene(files) | {"id": "", "at": 0}


def test_a_new_build_takes_the_old_ones_place_and_leaves_the_owners_files(tmp_path):
    old = build(site := tmp_path / "site")
    (site / "CNAME").write_text("cards.example")
    new = build(site, "--game", "kings")
    assert new == build(tmp_path / "fresh", "--game", "kings") | {"CNAME": b"cards.example"}
    assert old.keys() - new.keys()
    assert all(any(folder.iterdir()) for folder in (site / "files").iterdir())


@pytest.mark.parametrize("name", ["index.html", "notes.txt", LIST])
def test_a_folder_that_it_did_not_write_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(SystemExit, match="has files that kingswidget did not write"):
        build(tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


def test_only_a_file_on_its_list_and_in_its_folder_is_touched(tmp_path):
    build(site := tmp_path / "site")
    (tmp_path / "beside.txt").write_text("mine")
    listed = (site / LIST).read_text()
    (site / LIST).write_bytes((listed + f"../beside.txt\n{tmp_path / 'beside.txt'}\n").replace("\n", "\r\n").encode())
    build(site)
    assert (tmp_path / "beside.txt").exists()
    (site / LIST).write_text(f"{HEADING}\n")
    with pytest.raises(SystemExit, match="was not written by kingswidget, and the site needs its name"):
        build(site)


def test_a_file_in_place_of_the_folder_gets_one_line(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(SystemExit, match=r"^kingswidget: cannot write .*taken\. A file of that name is in the way\."):
        build(tmp_path / "taken")


def test_with_no_npm_it_says_so_in_one_line_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(building, "runtime", runtime)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"^kingswidget: building a site needs npm, .* try again\.$"):
        build(tmp_path / "site")
    assert list(tmp_path.iterdir()) == []


def test_the_licence_of_each_library_goes_with_it(tmp_path):
    notice = build(tmp_path)["licences.txt"].decode()
    assert "Mozilla Public License" in notice
    parts = re.split(rf"^(?:{'|'.join(LIBRARIES)}) \d.*$", notice, flags=re.MULTILINE)
    assert ["copyright" in part.lower() for part in parts] == [True] * (len(LIBRARIES) + 1)


def test_the_browsers_python_loads_nothing_of_the_builders():
    code = "import sys, kingswidget.site.visitor; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert ("kingswidget.app.shell.session" in loaded, loaded & {"kingswidget.web", "subprocess"}) == (True, set())


@pytest.mark.skipif(not shutil.which("bash") or not shutil.which("git"), reason="The workflow runs in bash, with git.")
def test_the_workflow_builds_with_the_file_that_was_uploaded_last(tmp_path):
    workflow = (Path(__file__).parents[2] / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    step = textwrap.dedent(workflow.partition("run: |\n")[2].partition("      - ")[0])

    def after(change):
        commit = "git add -A && git -c user.name=Ada -c user.email=ada@example.org commit -qm Upload"
        script = f'git init -q; {change}; {commit}; kingswidget() {{ printf "%s|" "$@"; }}\n{step}'
        own = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
        return subprocess.check_output(["bash", "-ec", script], cwd=tmp_path, env=own, text=True)

    assert after("touch pyproject.toml") == "site|_site|"
    assert after("echo '[[lesson]]' > année-4.toml") == "site|_site|--course|./année-4.toml|"
    assert after("touch 'house-rules (1).toml'") == "site|_site|--rules|./house-rules (1).toml|"
    assert after("rm house*; echo >> pyproject.toml") == "site|_site|--course|./année-4.toml|"
