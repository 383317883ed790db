"""Kings in the Corner, as the engine sees it."""

from kingswidget.engine.cards import DECK
from kingswidget.engine.definition import Definition, Redeal
from kingswidget.games.kings import bots, checks, moves, picture, play, position, rulebook, scoring, words, written
from kingswidget.games.kings.bots.normal import choose
from kingswidget.games.kings.cautions import cautions
from kingswidget.games.kings.commentary import COMMENTARY
from kingswidget.games.kings.options import TITLE, has_pot

DEFINITION = Definition(
    title=TITLE,
    rulebook=rulebook.write,
    cautions=cautions,
    deck=lambda _: DECK,
    deal=play.deal,
    parse=moves.parse,
    moves=checks.legal_moves,
    check=checks.check,
    apply=play.apply,
    score=scoring.score,
    highest_wins=has_pot,
    mask=position.mask,
    view=position.KingsView,
    read=written.read,
    write=written.write,
    refusal=words.refusal,
    narrate=words.narrate,
    commentary=COMMENTARY,
    glossary=rulebook.glossary,
    picture=picture.draw,
    bots=bots.LEVELS,
    redeal=Redeal(choose, position.rearranged),
)
