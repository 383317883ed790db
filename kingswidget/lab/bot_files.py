"""The bot in one pupil's file. This runs the file, so it is called in a child process."""

import ast
import json
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from inspect import isfunction, signature
from pathlib import Path
from types import CodeType, ModuleType

from kingswidget.engine.errors import InputError
from kingswidget.engine.files import cause_of
from kingswidget.lab.child import Watch
from kingswidget.lab.deals import takes_view_and_rng
from kingswidget.lab.packing import pack
from kingswidget.words import listed

NAME = "mine"
NO_BOT = "It has no bot. It needs a function such as: def mine(view, rng)."
NOT_A_BOT = "Its mine must be a function of two things: def mine(view, rng)."
SEVERAL = "It has several bots: {names}. Call the one that should play mine."
SYNTAX = "Python cannot read line {line}: {cause}."
SYNTAX_IN_CELL = "Python cannot read line {line} of code cell {cell}: {cause}."
NOT_CODE = "Python cannot read it. Save it as plain text, in UTF-8."
NOT_A_NOTEBOOK = "It is damaged, or is not a notebook. Save it again from Jupyter."
RAISED = "Line {line} raised {error}."
ASKS = "Line {line} waits for somebody to type. Take out input()."
EXITS = "Line {line} stops the program. Take out exit()."
CANNOT_TRAVEL = "Its bot uses something that cannot be copied: {error}."

_MODULE = "kingswidget_pupil"
_MAGIC = re.compile(r"^([ \t]*)(%{1,2}[a-z]|![a-z]).*", re.MULTILINE)
_DEFINES = re.compile(rf"^\s*(def|class)\b|^{NAME}\b", re.MULTILINE)
# A notebook calls these only to try its bot out, so statements that call them are skipped.
_TRIALS = {"simulate", "load_bots", "Table", "Walkthrough"}


def read_bot(seconds: float, watch: Watch, path: Path) -> bytes | str:
    """Return the file's bot, pickled, or else a message that says why there is none."""
    watch.allow(seconds)
    try:
        bot = _bot_in(_run(path))
    except InputError as error:
        return str(error)
    try:
        return pack(bot)
    except Exception as error:
        return CANNOT_TRAVEL.format(error=error)


def _run(path: Path) -> dict[str, object]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(cause_of(error)) from None
    # A dataclass needs its module in sys.modules while it is defined. The module is removed afterwards, so that its
    # functions are pickled by value and not by name.
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = str(path)
    try:
        (_run_notebook if path.suffix.lower() == ".ipynb" else _run_script)(data, str(path), vars(module))
    finally:
        del sys.modules[_MODULE]
    return vars(module)


def _run_script(data: bytes, name: str, names: dict[str, object]) -> None:
    try:
        code = compile(data, name, "exec")
    except SyntaxError as error:
        raise InputError(SYNTAX.format(line=error.lineno, cause=error.msg) if error.lineno else NOT_CODE) from None
    except ValueError:
        raise InputError(NOT_CODE) from None
    try:
        exec(code, names)
    except BaseException as error:
        line = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == name][-1]
        template = EXITS if isinstance(error, SystemExit) else ASKS if isinstance(error, EOFError) else RAISED
        raise InputError(template.format(line=line, error=repr(error))) from None


def _run_notebook(data: bytes, name: str, names: dict[str, object]) -> None:
    """Run each statement, and carry on past any that fails.

    A bot that needed that statement will fail when it plays.
    """
    for code in list(_statements(data, name)):
        with suppress(Exception, SystemExit):
            exec(code, names)


def _statements(data: bytes, name: str) -> Iterator[CodeType]:
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(NOT_A_NOTEBOOK) from None
    for number, cell in enumerate(cells, 1):
        try:
            for statement in _parsed(cell).body:
                if not _is_trial(statement):
                    yield compile(ast.Module([statement], []), f"{name}, code cell {number}", "exec")
        except SyntaxError as error:
            # A broken cell that defines something is an error. Skipping it might enter an older version of the bot.
            if _DEFINES.search(cell):
                raise InputError(SYNTAX_IN_CELL.format(line=error.lineno, cell=number, cause=error.msg)) from None


def _parsed(cell: str) -> ast.Module:
    try:
        return ast.parse(cell)
    except SyntaxError:
        return ast.parse(_MAGIC.sub(r"\1pass", cell))


def _is_trial(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return False
    called = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(getattr(each, "attr", getattr(each, "id", "")) in _TRIALS for each in called)


def _bot_in(names: dict[str, object]) -> object:
    if NAME in names:
        if not takes_view_and_rng(names[NAME]):
            raise InputError(NOT_A_BOT)
        return names[NAME]
    own = dict.fromkeys(each for each in names.values() if isfunction(each) and each.__module__ == _MODULE)
    bots = [each for each in own if takes_view_and_rng(each)]
    # A helper function may take two arguments too, so prefer functions whose arguments are named view and rng.
    bots = [each for each in bots if list(signature(each).parameters)[:2] == ["view", "rng"]] or bots
    if len(bots) != 1:
        raise InputError(SEVERAL.format(names=listed(each.__name__ for each in bots)) if bots else NO_BOT)
    return bots[0]
