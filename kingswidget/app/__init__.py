"""The product as plain Python: a `Session` takes a visitor's messages and gives back scenes."""
