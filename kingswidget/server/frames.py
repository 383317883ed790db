"""The format of a WebSocket frame. web/socket.js is the other end.

A message or a command is one line of JSON. If bytes go with it, they follow a newline in the same frame, so the two
cannot be parted. To the page, a text frame is a scene and a binary frame is a command.
"""

import json
import re
from json.decoder import scanstring  # type: ignore[attr-defined]

from kingswidget.app.shell.messages import Reply, Show
from kingswidget.words import Language, Message

LONGEST_FRAME = 20_000_000
"""This is enough for an upload, and for a page's first message, which holds all that a full browser has stored."""
LONGEST_TAP = 50_000
"""This limits every message but those about storage. The longest holds all that was typed in one field."""
MOST_STRINGS, MOST_OUTSIDE_STRINGS = 40_000, 150_000
"""A storage message should be mostly strings.

These limits keep out long lists and the like, which are slow to parse.
"""
_ABOUT_STORAGE = re.compile(r'\{"(opened|stored|refused|changed)":')


class TooLongError(Exception):
    """A message is longer than any of its kind that our page sends."""


def write_frame(reply: Reply, language: Language) -> str | bytes:
    if isinstance(reply, Show):
        return reply.scene
    # The server's own problems come as words, since only the socket knows what its page reads.
    message = {key: language.say(it) if isinstance(it, Message) else it for key, it in reply.message.items()}
    line = json.dumps(message, separators=(",", ":")).encode()
    return line if reply.data is None else line + b"\n" + reply.data


def check_length(frame: str | bytes) -> None:
    """Raise `TooLongError` if a frame is too long for its kind. Only its start is read, so this is quick."""
    if isinstance(frame, bytes):
        is_fit = len(frame) <= LONGEST_TAP or frame.find(b"\n", 0, LONGEST_TAP + 1) >= 0
    else:
        is_fit = len(frame) <= LONGEST_TAP or bool(_ABOUT_STORAGE.match(frame))
    if not is_fit:
        raise TooLongError


def _check_shape(line: str) -> None:
    at = outside = 0
    for _ in range(MOST_STRINGS + 1):
        quote = line.find('"', at)
        outside += (quote if quote >= 0 else len(line)) - at
        if outside > MOST_OUTSIDE_STRINGS:
            break
        if quote < 0:
            return
        at = scanstring(line, quote + 1)[1]
    raise TooLongError


def read_frame(frame: str | bytes) -> tuple[dict[str, object], bytes | None] | None:
    """Return a message and its bytes, or None if our page would not send this frame. Call `check_length` first."""
    line, newline, data = frame.partition(b"\n") if isinstance(frame, bytes) else (frame, b"", b"")
    try:
        if isinstance(line, str) and len(line) > LONGEST_TAP:
            _check_shape(line)
        message = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return (message, data if newline else None) if isinstance(message, dict) else None
