"""The server host: one process, and a WebSocket for each visitor's `Session`."""
