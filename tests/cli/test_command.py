"""The command's refusals, and its copying. The servers that it starts are tested in tests/browser."""

import re
import signal
import socket
import subprocess

import pytest

from kingswidget.cli.command import main, notebook_names
from tests.browser.servers import KINGSWIDGET, free_port


def refusal(*arguments, cwd):
    done = subprocess.run([*KINGSWIDGET, *map(str, arguments)], capture_output=True, text=True, cwd=cwd, timeout=60)
    assert done.returncode != 0
    (line,) = (done.stdout + done.stderr).splitlines()
    return line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--prot", "80"], "invalid choice|unrecognized"),
        (["--language", "xx"], "--language: invalid choice"),
        (["--colour"], "unrecognized arguments: --colour"),
        (["--port", "eighty"], "a port is a number from 1 to 65535"),
        (["lab", "--port", "70000"], "a port is a number from 1 to 65535"),
        (["--host", "a..b"], "cannot listen on 'a..b'"),
    ],
)
def test_a_bad_flag_gets_one_line(arguments, cause, tmp_path):
    assert any(part in refusal(*arguments, cwd=tmp_path) for part in cause.split("|"))


@pytest.mark.parametrize("order", ["lab --port {}", "--port {} lab"])
def test_lab_copies_the_notebooks_though_its_port_is_in_use(order, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit, match="If that is Jupyter"):
        main(order.format(taken.getsockname()[1]).split())
    assert (tmp_path / "kingswidget-notebooks/page.ipynb").exists()


def test_a_link_asks_for_a_language_only_if_it_is_given_one(capsys):
    main(["link", "github.com/ada/cards", "--game", "kings", "--language", "es-MX"])
    main(["link", "github.com/ada/cards", "--game", "kings"])
    spanish, plain = capsys.readouterr().out.split()
    assert spanish.endswith("%3Flang%3Des%26game%3Dkings")
    assert plain.endswith("%3Fgame%3Dkings")


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refusal("--port", port, cwd=tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_file_in_place_of_the_folder_gets_one_line(tmp_path):
    (tmp_path / "taken").touch()
    assert "taken. A file of that name is in the way." in refusal("lab", "taken", "--port", free_port(), cwd=tmp_path)


def test_copying_the_notebooks_alone_overwrites_none(tmp_path, capsys):
    (tmp_path / "page.ipynb").write_text("my own work")
    main(["copy", str(tmp_path)])
    assert capsys.readouterr().out == f"The notebooks are in {tmp_path.resolve()}. Begin with start-here.ipynb.\n"
    assert (tmp_path / "page.ipynb").read_text() == "my own work"


@pytest.mark.parametrize("command", ["copy", "lab"])
def test_only_a_teacher_gets_the_key_and_is_told_whenever_it_is_in_the_folder(command, tmp_path, capsys, monkeypatch):
    def after(*flags):
        main([command, str(tmp_path), *flags])
        left_out = {name.as_posix() for name in notebook_names() if not (tmp_path / name).exists()}
        return left_out, capsys.readouterr().out.count("It has the answer key")

    monkeypatch.setattr("kingswidget.cli.command._serve_lab", lambda _: None)
    keys = {name.as_posix() for name in notebook_names() if "teacher" in name.name}
    assert (after(), "es/kings-lesson-teacher.ipynb" in keys) == ((keys, 0), True)
    for path in tmp_path.rglob("*.ipynb"):
        linked = re.findall(r"\]\(([\w./-]+\.ipynb)", path.read_text(encoding="utf-8"))
        assert [name for name in linked if not (path.parent / name).exists()] == []
    assert after("--teacher") == after() == (set(), len(keys))


def test_ctrl_c_while_the_server_is_starting_is_no_traceback(monkeypatch):
    monkeypatch.setattr(
        "kingswidget.cli.command.serve_page", lambda *_: signal.default_int_handler(signal.SIGINT, None)
    )
    with pytest.raises(SystemExit, match="130"):
        main(["--port", str(free_port())])
