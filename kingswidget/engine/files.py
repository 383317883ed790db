"""Reading and writing the files that users name."""

import errno
import json
import os
import re
import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import TypeVar

from kingswidget.engine.errors import ClassNeededError, InputError, shown, whole_number
from kingswidget.engine.file_kinds import FileKind, bare, likeness_of
from kingswidget.words import Words, joined, msg

CANNOT_OPEN = msg("Cannot open {name} as {kind}. {reason}")
CANNOT_SAVE = msg("Cannot save to {name}. {cause} Choose another place.")
CANNOT_READ = msg("{cause} Check the file's name.")
CHOOSE_ANOTHER = msg("Choose another file.")
EMPTY = msg("It is empty. Try another copy of it.")
OTHER_KIND = msg(
    "It is some other kind of file, or its encoding is not UTF-8. Choose one just as kingswidget saved it."
)
NEWER = msg("It has format {number}, from a newer kingswidget. Upgrade kingswidget to open it.")
DAMAGED_AT = msg("It is damaged or cut short, at line {line}.")
NOT_UTF_8 = msg("It is damaged, or was saved again in an encoding other than UTF-8.")
NOT_PLAIN_TEXT = msg("It is not plain UTF-8 text. Save it again from a text editor, with the encoding UTF-8.")
LONG_NUMBER = msg("It holds a number that is far too long.")
TOO_DEEP = msg("It holds lists within lists, far too deep.")
_CAUSES = {
    errno.ENOENT: msg("There is no such file or folder."),
    errno.ENOTDIR: msg("There is no such folder."),
    errno.EISDIR: msg("That is a folder, not a file."),
    errno.EEXIST: msg("A file of that name is in the way."),
    errno.ENAMETOOLONG: msg("The name is too long."),
    errno.EINVAL: msg("The name has a character that is not allowed."),
    errno.EACCES: msg("You are not allowed to use it."),
    errno.EPERM: msg("You are not allowed to use it."),
    errno.EROFS: msg("That disk cannot be written to."),
    errno.ENOSPC: msg("The disk is full."),
}
_OTHER_CAUSE = msg("The computer could not reach it.")
_OURS = re.compile(rb'\{.*"format"', re.DOTALL)

T = TypeVar("T")


class NewerFormatError(InputError):
    """The file is from a newer release. It is not damaged, so the refusal does not suggest another copy."""


def cause_of(error: OSError) -> Words:
    return _CAUSES.get(error.errno or 0, _OTHER_CAUSE)


def _checked(path: object) -> Path:
    if isinstance(path, str | PathLike) and isinstance(name := os.fspath(path), str):
        with suppress(UnicodeEncodeError):
            if b"\0" not in os.fsencode(name):
                return Path(name)
    raise InputError(f"A file's name is text, such as 'game.json', not {shown(path)}.")


def write_file(path: str | PathLike[str], data: bytes) -> None:
    """A failed write leaves an older file as it was. A file keeps its permissions, and a link stays a link."""
    target = Path(os.path.realpath(_checked(path)))
    # tempfile is avoided: on Windows it can loop for ever in a read-only folder (CPython issue 66305).
    draft = target.parent / f".kingswidget-{secrets.token_hex(8)}"
    try:
        replacing = target.exists()
        draft.touch(0o600 if replacing else 0o666, exist_ok=False)
        try:
            draft.write_bytes(data)
            if replacing:
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(CANNOT_SAVE(name=repr(str(path)), cause=cause_of(error))) from None


def load_file(path: str | PathLike[str], kind: FileKind) -> bytes:
    """Read a file for `parse_file`, stopping one byte past the limit, which is enough for it to be refused."""
    try:
        with _checked(path).open("rb") as file:
            return file.read(kind.limit + 1)
    except OSError as error:
        raise _refusal(str(path), kind, CANNOT_READ(cause=cause_of(error))) from None


def parse_file(data: bytes, name: str, kind: FileKind, parse: Callable[[bytes], T]) -> T:
    """Return `parse(data)`. A refusal names the file, and says so if it looks like another kind of file."""
    reason: Words
    if not data:
        reason = EMPTY
    elif len(data) > kind.limit:
        reason = joined(" ", [kind.too_large, CHOOSE_ANOTHER])
    else:
        try:
            return parse(data)
        except (NewerFormatError, ClassNeededError) as error:
            reason = error.words
        except InputError as error:
            reason = joined(" ", [error.words, kind.cure])
    likeness = likeness_of(data)
    raise _refusal(name, kind, likeness.words if likeness and not likeness.is_of(kind) else reason)


def parse_text_file(data: bytes, name: str, kind: FileKind, parse: Callable[[str], T]) -> T:
    """Decode a file as UTF-8, with or without a byte-order mark, and parse it as `parse_file` does."""

    def decoded(data: bytes) -> T:
        try:
            return parse(data.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise InputError(NOT_PLAIN_TEXT) from None

    return parse_file(data, name, kind, decoded)


def parse_json_file(data: bytes, name: str, kind: FileKind, read: Callable[[object], T]) -> T:
    """Parse one of our JSON files.

    One that is not an object with a "format" key is called another kind, not damaged.
    """
    if 0 < len(data) <= kind.limit and not _OURS.match(bare(data)) and not likeness_of(data):
        raise _refusal(name, kind, OTHER_KIND)
    return parse_file(data, name, kind, lambda data: read(read_json(data)))


def _refusal(name: str, kind: FileKind, reason: Words) -> InputError:
    return InputError(CANNOT_OPEN(name=repr(name), kind=kind.name, reason=reason))


def read_json(data: bytes | str) -> object:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise InputError(DAMAGED_AT(line=error.lineno)) from None
    except UnicodeDecodeError:
        raise InputError(NOT_UTF_8) from None
    except ValueError:
        # Python will not read a number with thousands of digits.
        raise InputError(LONG_NUMBER) from None
    except RecursionError:
        raise InputError(TOO_DEEP) from None


def write_json(saved: object) -> bytes:
    return json.dumps(saved, indent=1).encode() + b"\n"


def check_format(number: object, newest: int) -> int:
    if (checked := whole_number("format", number, 1)) > newest:
        raise NewerFormatError(NEWER(number=number))
    return checked
