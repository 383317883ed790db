"""A course file's worksheet and its key, each written to a file of its own."""

from itertools import chain, count
from os.path import lexists
from pathlib import Path

from kingswidget.engine.errors import InputError
from kingswidget.engine.files import write_file
from kingswidget.teaching.course_files import load_course
from kingswidget.ui.printing.worksheet import key_page, worksheet_page
from kingswidget.words import (
    Language,
)

NOT_HTML = "a worksheet is a web page, so end its name with .html. For a PDF, open it and choose Print."
IN_THE_WAY = "{path} is there already. Choose another name, or add --force to replace it."


def _with_key(worksheet: Path) -> tuple[Path, Path]:
    return worksheet, worksheet.with_stem(f"{worksheet.stem}-key")


def write_worksheet(source: Path, output: Path | None, *, force: bool, language: Language) -> tuple[Path, Path]:
    """Write a worksheet and its key, and return their paths. `output` is a file or folder, or None for `source`'s."""
    course = load_course(source)
    if output is None or (lexists(output) and output.is_dir()):
        endings = chain([""], (f"-{number}" for number in count(2)))
        paths = ((output or source.parent) / f"{source.stem}-worksheet{ending}.html" for ending in endings)
        output = next(path for path in paths if force or not any(map(lexists, _with_key(path))))
    elif output.suffix.lower() not in (".html", ".htm"):
        raise InputError(NOT_HTML)
    elif not force and (taken := next(filter(lexists, _with_key(output)), None)):
        raise InputError(IN_THE_WAY.format(path=taken))
    worksheet, key = _with_key(output)
    write_file(worksheet, worksheet_page(course, language).encode())
    write_file(key, key_page(course, language).encode())
    return worksheet, key
