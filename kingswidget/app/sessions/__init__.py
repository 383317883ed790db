"""The sessions that hosts offer: the whole app, and each part of it that can stand alone."""
