"""Canasta: Family, Classic, and any mix of the two."""

from kingswidget.games.canasta import rulebook
from kingswidget.games.canasta.options import Canasta
from kingswidget.games.melds.definition import define

CANASTA = define("canasta", Canasta, rulebook.glossary)
