"""What is in a WebSocket frame. web/socket.js is the other end.

A message or a command is one line of JSON. If bytes go with it, they follow a newline in the same frame, so the two
cannot be parted. To the page, a text frame is a scene and a binary frame is a command.
"""

import json

from kingswidget.app.messages import Reply, Show


def write_frame(reply: Reply) -> str | bytes:
    if isinstance(reply, Show):
        return reply.scene
    line = json.dumps(reply.message, separators=(",", ":")).encode()
    return line if reply.data is None else line + b"\n" + reply.data


def read_frame(frame: str | bytes) -> tuple[dict[str, object], bytes | None] | None:
    """A message and its bytes, or None if the frame is not one that our page would send."""
    line, newline, data = frame.partition(b"\n") if isinstance(frame, bytes) else (frame, b"", b"")
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return (message, data if newline else None) if isinstance(message, dict) else None
