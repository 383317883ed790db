"""Writing a site to a folder. Only files that an earlier build wrote there are ever replaced."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from kingswidget.engine.errors import InputError
from kingswidget.engine.files import cause_of, write_file

LIST = "kingswidget-site.txt"
HEADING = "kingswidget wrote these files, and will replace them. It leaves any others here alone."
NOT_OURS = "{folder} has files that kingswidget did not write, so it was left alone. Name a new or empty folder."
IN_THE_WAY = "{path} was not written by kingswidget, and the site needs its name. Move it, and try again."
CANNOT_WRITE = "cannot write the site to {folder}. {cause} Choose another folder."


def _written_in(folder: Path) -> set[Path]:
    """The files that an earlier build listed and that are really in the folder. The list may have been edited."""
    if not folder.is_dir() or not any(folder.iterdir()):
        return set()
    listed = (folder / LIST).read_text("utf-8-sig", "replace").splitlines() if (folder / LIST).is_file() else []
    if listed[:1] != [HEADING]:
        raise InputError(NOT_OURS.format(folder=folder))
    return {path for path in folder.rglob("*") if path.relative_to(folder).as_posix() in listed and path.is_file()}


def _list(folder: Path, paths: Iterable[Path]) -> None:
    names = sorted(path.relative_to(folder).as_posix() for path in paths)
    write_file(folder / LIST, "\n".join([HEADING, *names, ""]).encode())


def check_folder(folder: Path) -> None:
    try:
        _written_in(folder)
    except OSError as error:
        raise InputError(CANNOT_WRITE.format(folder=folder, cause=cause_of(error))) from None


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the new files before deleting the old ones, because a server may be serving the folder meanwhile."""
    try:
        old, new = _written_in(folder), {folder / name: data for name, data in files.items()}
        for path in new:
            if path.exists() and path not in old:
                raise InputError(IN_THE_WAY.format(path=path))
        folder.mkdir(parents=True, exist_ok=True)
        _list(folder, old | new.keys())
        for path, data in new.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_file(path, data)
        for path in old - new.keys():
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
        _list(folder, new)
    except OSError as error:
        raise InputError(CANNOT_WRITE.format(folder=folder, cause=cause_of(error))) from None
