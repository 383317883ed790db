"""The table of any game that brings none of its own: hands, a stock and named piles."""
