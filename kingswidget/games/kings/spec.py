"""Kings in the Corner, as the rest of the product sees it."""

from dataclasses import replace

from kingswidget.engine.cards import DECK, parse_heap
from kingswidget.engine.definition import Definition, Redeal
from kingswidget.engine.spec import GameSpec, Preset
from kingswidget.games.kings import bots, checks, moves, picture, play, position, rulebook, scoring, words, written
from kingswidget.games.kings.bots.normal import choose
from kingswidget.games.kings.cautions import cautions
from kingswidget.games.kings.commentary import COMMENTARY
from kingswidget.games.kings.companion import COMPANION
from kingswidget.games.kings.options import KingsInTheCorner, has_pot
from kingswidget.games.kings.teaching import SYLLABUS
from kingswidget.words import msg

NAME, TITLE = "kings", msg("Kings in the Corner")
PITCH = {
    "cards": msg("Play all your cards. Quick to learn."),
    "chips": msg("Play all your cards to win the pot. Quick to learn."),
}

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


def table() -> object:
    # A program that only plays games does not pay for loading the table.
    from kingswidget.games.kings.table.tabletop import TABLETOP

    return TABLETOP


KINGS = GameSpec(
    name=NAME,
    rules=KingsInTheCorner,
    presets=(Preset(NAME, TITLE, lambda rules: PITCH[rules.scoring], parse_heap("KS KH KC KD"), KingsInTheCorner),),
    definition=DEFINITION,
    course=SYLLABUS,
    companion=COMPANION,
    shortened=lambda rules: replace(rules, target=min(rules.target, 10)),
    table=table,
)
