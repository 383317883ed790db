"""Installed as users and Binder install it, in a fresh environment, and run from outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.servers import TOKEN, serve, wait_until
from tests.browser.test_rooms import host, join

CHECKOUT = Path(__file__).parents[2]
BASE_IMAGE = ["notebook==7.4.7"]

pytestmark = pytest.mark.in_ci


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=CHECKOUT, text=True).splitlines():
        if (CHECKOUT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Test", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def scripts(browser, repository, tmp_path_factory):
    """The bin folder of an environment that has only what Binder has before postBuild."""
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    # In two steps, as on Binder: one step would let pip choose another notebook to suit our pins.
    run(folder / "bin/pip", "install", "-q", "--no-compile", *BASE_IMAGE)
    run(folder / "bin/pip", "install", "-q", "--no-compile", "-r", repository / "binder/requirements.txt")
    return folder / "bin"


@pytest.fixture
def fresh(scripts):
    run(scripts / "pip", "uninstall", "-qy", "kingswidget")
    return scripts


def test_binders_steps_open_the_page_and_a_room_under_a_url_prefix(fresh, repository, visit, tmp_path):
    # The steps delete a notebook, which the other installs need.
    repository = shutil.copytree(repository, tmp_path / "binder")
    run(repository / "binder/postBuild", cwd=repository, env=os.environ | {"PATH": f"{fresh}:{os.environ['PATH']}"})
    run(fresh / "pip", "check")
    assert list(repository.rglob("*teacher*.ipynb")) == []
    run(fresh / "kingswidget", "copy", "--teacher", tmp_path)
    assert (tmp_path / "kings-lesson-teacher.ipynb").exists()
    command = [fresh / "jupyter-lab", "--allow-root", "--ServerApp.base_url=/user/ada/"]
    with serve(command, repository, "/user/ada/") as hub:
        ada = visit(f"{hub.url}voila/render/notebooks/page.ipynb?game=kings&mode=play&seed=7&token={TOKEN}")
        ada.play("felt/stock")
        ada.reads("You drew the 4 of spades.")
        assert len(hub.kernels()) == 1
        ada.page.goto("about:blank")
        wait_until(lambda: not hub.kernels(), "the kernel to end")

        ada.page.goto(f"{hub.url}voila/render/notebooks/page.ipynb?game=kings&token={TOKEN}")
        ben = join(visit(link := host(ada)), "Ben")
        ada.tap("start")
        ben.reads("Ada will go first.")
        assert (link.startswith(f"{hub.url}kingswidget/room/"), ben.context.cookies()) == (True, [])


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_the_page(source, fresh, repository, visit, tmp_path):
    if source == "wheel":
        run(fresh / "pip", "wheel", "-q", "--no-deps", "--wheel-dir", tmp_path, repository)
    run(fresh / "pip", "install", "-q", next(tmp_path.glob("*.whl"), f"git+{repository.as_uri()}"))
    with serve([fresh / "kingswidget"], tmp_path) as server:
        ada = visit(server.url + "?game=kings&mode=play&seed=7")
        ada.play("felt/stock")
        ada.reads("You drew the 4 of spades.")
        ada.page.goto("about:blank")
