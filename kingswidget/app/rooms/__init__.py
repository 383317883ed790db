"""Rooms: a table or a class that several devices share. Only the server host has them."""
