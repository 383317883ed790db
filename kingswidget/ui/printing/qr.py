"""A link as a QR code."""

from functools import lru_cache
from io import BytesIO

LONGEST = 1_273
"""Characters. They make 117 squares a side, each 4 pixels on a small projector. A finer code seldom scans."""
LONGEST_FROM_AFAR = 271
"""These make 57 squares a side."""


def fits_a_code(link: str) -> bool:
    return len(link.encode()) <= LONGEST


# Every scene of an open sheet or a room's invitation asks, and a large code is slow to make.
@lru_cache(maxsize=128)
def qr_svg(link: str) -> str | None:
    """Black on white whatever the theme, with its clear border. None if the link is too long."""
    if not fits_a_code(link):
        return None
    # It stays off the page's start-up path.
    import segno

    picture = BytesIO()
    code = segno.make_qr(link)
    code.save(picture, kind="svg", light="white", omitsize=True, xmldecl=False, svgclass=None, lineclass=None, nl=False)
    # Or grey seams show between the rows.
    return picture.getvalue().decode().replace("<svg ", '<svg shape-rendering="crispEdges" ', 1)
