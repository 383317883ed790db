"""Kings in the Corner."""

from kingswidget.engine.cards import DECK
from kingswidget.engine.definition import Definition
from kingswidget.games.kings import bots, checks, moves, picture, play, position, rulebook, scoring, words, written
from kingswidget.games.kings.options import KingsInTheCorner

KINGS = Definition(
    name="kings",
    title="Kings in the Corner",
    rules=KingsInTheCorner,
    deck=lambda _: DECK,
    deal=play.deal,
    parse=moves.parse,
    moves=checks.legal_moves,
    check=checks.check,
    apply=play.apply,
    score=scoring.score,
    best=min,
    mask=position.mask,
    view=position.KingsView,
    read=written.read,
    write=written.write,
    refusal=words.refusal,
    narrate=words.narrate,
    glossary=rulebook.glossary,
    picture=picture.draw,
    bots=bots.LEVELS,
)
