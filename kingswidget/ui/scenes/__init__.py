"""Scenes: what the page draws, as typed data. A control carries the function that answers it."""
