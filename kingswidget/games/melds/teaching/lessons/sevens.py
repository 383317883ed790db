"""The ranks that take no wild cards, and have a bonus of their own."""

from kingswidget.engine.cards import RANK_CODES
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.tables import Setup, fits
from kingswidget.teaching.plan import Plan
from kingswidget.words import Message, capital, listed, msg

_NAMES = {"sevens": msg("sevens", "the cards of a rank"), "fives": msg("fives", "the cards of a rank")}


def pure_names(settings: Settings) -> Message:
    """Such as "sevens and fives"."""
    return listed(_NAMES[kind] for kind in settings.pure_ranks.values())


def no_wilds(settings: Settings) -> list[Plan]:
    if not settings.pure_ranks or not fits(settings, 2, 1):
        return []
    pairs = " ".join(f"{RANK_CODES[rank]}*2" for rank in settings.pure_ranks)
    return [
        Plan(
            "pure-ranks",
            capital(pure_names(settings)),
            Setup(f"{pairs} 9*2 2"),
            teaches="no-wilds",
            say=msg("Use your two to turn one of your pairs into a <meld>meld</meld>."),
            goal="meld 2 9*2",
            solution="meld 9*2 2",
            wrong="meld 7*2 2",
        ),
    ]


def bonus(settings: Settings, rule: str) -> list[Plan]:
    """`rule` is the id of the rule that gives the bonuses."""
    return [
        Plan(
            "book-of-sevens",
            msg("A {noun} of sevens", noun=settings.noun),
            Setup("7 2 9 4", f"7*{settings.canasta_size - 1}"),
            teaches=f"{rule} no-wilds",
            say=msg("Finish your <side>side</side>'s {noun} of sevens.", noun=settings.noun),
            goal="make a sevens book",
            solution="meld 7",
            wrong="meld 2 on 7",
            after=questions.bonus,
            when=settings.pure_ranks,
        ),
    ]
