"""A meld game, as the engine sees it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from kingswidget.engine.definition import Definition
from kingswidget.engine.glossary import Glossary
from kingswidget.engine.rules import Clause
from kingswidget.games.melds import (
    bots,
    checks,
    dealing,
    listing,
    moves,
    narration,
    picture,
    play,
    position,
    refusals,
    scoring,
    written,
)
from kingswidget.games.melds.cautions import cautions
from kingswidget.games.melds.commentary import COMMENTARY
from kingswidget.games.melds.settings import MeldRules, settings_of
from kingswidget.words import Words

R = TypeVar("R", bound=MeldRules)


def define(
    title: Words, rulebook: Callable[[R], Sequence[Clause]], glossary: Callable[[R], Glossary]
) -> Definition[R, position.MeldPosition, moves.MeldMove]:
    return Definition(
        title=title,
        rulebook=rulebook,
        cautions=cautions,
        deck=dealing.deck,
        deal=dealing.deal,
        parse=moves.parse,
        moves=listing.legal_moves,
        check=checks.check,
        apply=play.apply,
        formerly=play.formerly,
        score=scoring.score,
        highest_wins=lambda _: True,
        mask=position.mask,
        never_held=lambda rules: settings_of(rules).laid_threes,
        view=position.MeldView,
        read=written.read,
        write=written.write,
        refusal=refusals.refusal,
        narrate=narration.narrate,
        commentary=COMMENTARY,
        glossary=glossary,
        picture=picture.draw,
        bots=bots.LEVELS,
    )
