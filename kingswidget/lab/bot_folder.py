"""`load_bots`: a class's bots, from the files that it handed in."""

import logging
import pickle
from collections import Counter
from contextlib import closing
from functools import partial
from os import PathLike
from pathlib import Path

from kingswidget.engine.bots import Bot
from kingswidget.engine.errors import InputError
from kingswidget.engine.folders import files_in, tidy_name
from kingswidget.lab.bot_files import CANNOT_TRAVEL, read_bot
from kingswidget.lab.child import Child, ChildEndedError, checked_limit
from kingswidget.lab.packing import pack

NO_FILES = "The folder {name!r} has no .py or .ipynb files. Put the pupils' files straight into it."
LEFT_OUT = "{file} is left out. {cause}"
OTHER_KIND = "It is not a .py or .ipynb file."
TOO_SLOW = "It was still running after {seconds:g} s. Look for a loop that never ends, outside the bot's function."
ENDED = "It made Python stop."

_SUFFIXES = (".py", ".ipynb")


class Bots(dict[str, Bot]):
    """Bots by name. `left_out` says, by file name, why each other file gave none."""

    def __init__(self) -> None:
        self.left_out: dict[str, str] = {}


def load_bots(folder: str | PathLike[str], *, time_limit: float = 10) -> Bots:
    """The bot in each .py and .ipynb file of a folder, by the file's name, as a dict that `simulate` takes.

    This runs the files, with no sandbox. A file's bot is its function `mine`, or else its only function of (view, rng).
    One that fails, has no bot or runs for over `time_limit` seconds is named in a warning and in `.left_out`.
    """
    seconds, paths, bots = checked_limit(time_limit), _files_in(folder), Bots()
    stems = Counter(tidy_name(path.stem).casefold() for path in paths if _is_code(path))
    with closing(Child(pack(partial(read_bot, seconds)))) as child:
        for path in paths:
            if isinstance(found := _load(child, path, seconds), str):
                bots.left_out[path.name] = found
                logging.getLogger(__name__).warning(LEFT_OUT.format(file=path.name, cause=found))
            else:
                name = tidy_name(path.stem)
                bots[name if name and stems[name.casefold()] == 1 else path.name] = found
    return bots


def _files_in(folder: object) -> list[Path]:
    paths = files_in(folder, "bots")
    if not any(map(_is_code, paths)):
        raise InputError(NO_FILES.format(name=str(folder)))
    return paths


def _is_code(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def _load(child: Child, path: Path, seconds: float) -> Bot | str:
    if not _is_code(path):
        return OTHER_KIND
    try:
        found: bytes | str = child.run(path)
    except ChildEndedError as ended:
        return TOO_SLOW.format(seconds=seconds) if ended.timed_out else ENDED
    if isinstance(found, str):
        return found
    try:
        bot: Bot = pickle.loads(found)
    except Exception as error:
        # The pupil's file may have imported a module from a path that only it added.
        return CANNOT_TRAVEL.format(error=error)
    return bot
