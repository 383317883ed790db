"""The command's refusals, and its copying. The servers that it starts are tested in tests/browser."""

import socket
import subprocess

import pytest

from kingswidget.cli import NOTEBOOKS, copy_notebooks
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
        (["--colour"], "unrecognized arguments: --colour"),
        (["--port", "eighty"], "a port is a number from 1 to 65535"),
        (["lab", "--port", "70000"], "a port is a number from 1 to 65535"),
        (["--host", "a..b"], "cannot listen on 'a..b'"),
    ],
)
def test_a_bad_flag_gets_one_line(arguments, cause, tmp_path):
    assert any(part in refusal(*arguments, cwd=tmp_path) for part in cause.split("|"))


@pytest.mark.parametrize("order", ["--port {}", "lab --port {}", "--port {} lab"])
def test_a_port_in_use_gets_one_line(order, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refusal(*order.format(port).split(), cwd=tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_file_in_place_of_the_folder_gets_one_line(tmp_path):
    (tmp_path / "taken").touch()
    assert "cannot copy the notebooks" in refusal("lab", "taken", "--port", free_port(), cwd=tmp_path)


def test_copying_the_notebooks_overwrites_none(tmp_path):
    (tmp_path / "page.ipynb").write_text("my own work")
    copy_notebooks(tmp_path)
    assert (tmp_path / "page.ipynb").read_text() == "my own work"
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in NOTEBOOKS.glob("*.ipynb")}
