"""Cards, games, rules, views and saves. Nothing here knows a particular game."""
