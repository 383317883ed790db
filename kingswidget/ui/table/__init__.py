"""The one table view, and the parts that a screen can give it."""
