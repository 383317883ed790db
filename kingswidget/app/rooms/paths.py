"""The address of a page in a room has the screen's path after "#", and nothing else."""

from kingswidget.app.shell.address import LONGEST_PATH
from kingswidget.app.shell.link import without_punctuation


def path_in(address: str, usual: str) -> str:
    path = without_punctuation(address).partition("#")[2]
    return path if 0 < len(path) <= LONGEST_PATH else usual


def address_of(path: str, usual: str) -> str:
    return "" if path == usual else f"#{path}"
