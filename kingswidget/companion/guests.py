"""A list of guests, as people type it or paste it from a message or a spreadsheet."""

import csv
import re

_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")
_TO_COMMAS = str.maketrans("\t;\uff0c\uff1b\u3001", ",,,,,")
# Names on one line may also be parted by "and", its Spanish, or by the numbers of a list.
_JOINT = re.compile(r"(?:^| )(?:and|y|&|\d{1,3}[.)]) ")
_MARKER = re.compile(r"^(?:[-\u2013—*•·◦☐☑✓] ?)*(?:[(#]?\d{1,3}(?:[.):,;]| [-\u2013—]| |$))?")


def split_names(typed: str) -> list[str]:
    """Each line is a guest, but a single line is split at its commas. Numbers and bullets are dropped."""
    lines = [line for line in typed.translate(_INVISIBLE).splitlines() if line.strip()]
    if len(lines) == 1:
        cells = next(csv.reader([lines[0].translate(_TO_COMMAS)], skipinitialspace=True))
        lines = [piece for cell in cells for piece in _JOINT.split(" ".join(cell.split()))]
    return list(filter(None, map(_name_in, lines)))


def _name_in(line: str) -> str:
    name = _MARKER.sub("", " ".join(line.split())).strip(" ,;")
    # A spreadsheet puts quotes round a name that has a comma in it.
    return re.sub(r'^"([^"]*)"$', r"\1", name)
