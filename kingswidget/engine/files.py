"""Reading and writing the files that users name."""

import json
import os
import secrets
import shutil
from contextlib import suppress
from os import PathLike
from pathlib import Path

from kingswidget.engine.errors import InputError, shown, whole_number


def _checked(path: object) -> Path:
    if isinstance(path, str | PathLike) and isinstance(name := os.fspath(path), str):
        with suppress(UnicodeEncodeError):
            if b"\0" not in os.fsencode(name):
                return Path(name)
    raise InputError(f"A file's name is text, such as 'game.json', not {shown(path)}.")


def write_file(path: str | PathLike[str], data: bytes) -> None:
    """A failed write leaves an older file as it was. A file keeps its permissions, and a link stays a link."""
    target = Path(os.path.realpath(_checked(path)))
    # Not from tempfile, which on Windows can try for ever in a folder that is not writable (CPython issue 66305).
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
        raise InputError(f"Cannot save to {str(path)!r}: {error.strerror}. Choose another place.") from None


def read_file(path: str | PathLike[str], limit: int, too_large: str) -> bytes:
    """A pipe has no size to check, so the read also stops, one byte past the limit."""
    source = _checked(path)
    try:
        if source.stat().st_size > limit:
            raise InputError(too_large)
        with source.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{error.strerror}. Check the file's name.") from None


def read_json(data: bytes | str) -> object:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise InputError(f"It is damaged, or it is not JSON: {error}.") from None


def write_json(saved: object) -> bytes:
    return json.dumps(saved, indent=1).encode() + b"\n"


def check_format(number: object, newest: int) -> int:
    if (checked := whole_number("format", number, 1)) > newest:
        raise InputError(f"It has format {number}, from a newer kingswidget. Upgrade kingswidget to open it.")
    return checked
