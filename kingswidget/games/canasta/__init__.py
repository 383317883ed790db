"""Canasta: Family, Classic, and any mix of the two."""
