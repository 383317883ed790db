"""Hand, Knee, and Foot, as the rest of the product sees it."""

from dataclasses import replace
from functools import cache

from kingswidget.engine.cards import parse_heap
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.spec import AnySpec, GameSpec, Preset
from kingswidget.games.hand_knee_foot.options import ASKED_FIRST, HandKneeFoot
from kingswidget.games.melds.nouns import BOOK
from kingswidget.games.melds.phrases import some
from kingswidget.games.melds.settings import settings_of
from kingswidget.games.melds.spec import table
from kingswidget.words import Words, in_form, msg

with on_first_use(globals()):
    from kingswidget.games.hand_knee_foot import rulebook, teaching
    from kingswidget.games.melds.companion import common
    from kingswidget.games.melds.definition import define
    from kingswidget.games.melds.teaching.syllabus import syllabus

NAME, TITLE = "hand-knee-foot", msg("Hand, Knee, and Foot")
# By whether there are partners.
PITCH = {True: msg("Big hands, partners, and {books} to make."), False: msg("Big hands, and {books} to make.")}


def _pitch(rules: HandKneeFoot) -> Words:
    needed = sum(settings_of(rules).goals.values())
    return PITCH[rules.sides < rules.players](books=some(needed, BOOK) if needed else in_form(BOOK, "many"))


HAND_KNEE_FOOT: AnySpec = GameSpec(
    name=NAME,
    title=TITLE,
    rules=HandKneeFoot,
    presets=(Preset(NAME, TITLE, _pitch, parse_heap("5D 5C 7H 7S"), HandKneeFoot),),
    definition=lambda: define(TITLE, rulebook.write, rulebook.glossary),
    course=cache(lambda: syllabus(teaching.stages)),
    companion=cache(lambda: replace(common.COMPANION, asked_first=ASKED_FIRST)),
    shortened=lambda rules: replace(rules, rounds=1),
    table=table,
    party_sizes=(4, 6, 8),
)
