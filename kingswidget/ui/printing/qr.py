"""A link as a QR code."""

from functools import lru_cache
from io import BytesIO

LONGEST = 1_273
"""The longest link, in bytes. Its code has 117 squares a side, each 4 pixels on a small projector.

A finer code seldom scans.
"""
LONGEST_FROM_AFAR = 271
"""The longest link whose code scans from a distance. That code has 57 squares a side."""


def fits_a_code(link: str) -> bool:
    return len(link.encode()) <= LONGEST


# This is cached because a large code is slow to make, and every scene of a sheet or an invitation asks for it.
@lru_cache(maxsize=128)
def qr_svg(link: str) -> str | None:
    """The code as SVG, black on white whatever the theme, with its clear border. None if the link is too long."""
    if not fits_a_code(link):
        return None
    # Import segno only when it is needed, so that the page starts sooner.
    import segno

    picture = BytesIO()
    code = segno.make_qr(link)
    code.save(picture, kind="svg", light="white", omitsize=True, xmldecl=False, svgclass=None, lineclass=None, nl=False)
    # Turn off anti-aliasing, or grey seams show between the rows.
    return picture.getvalue().decode().replace("<svg ", '<svg shape-rendering="crispEdges" ', 1)
