"""`kingswidget site`."""

from pathlib import Path

from kingswidget.app.shell.packed import Packed
from kingswidget.site.folder import check_folder, write_folder
from kingswidget.site.pages import site_files
from kingswidget.site.runtime import runtime
from kingswidget.site.tutorials import tutorials


def build_site(folder: Path, notebooks: Path, query: str, course: Packed | None, rooms: str = "") -> None:
    """`query` serves a visitor whose address says nothing. It may name the `course` by its id.

    `rooms` is the address of a server host, if there is one for playing together.
    """
    check_folder(folder)
    text = course.text if course else ""
    write_folder(folder, site_files(runtime(), tutorials(notebooks, query), query, text, rooms))
