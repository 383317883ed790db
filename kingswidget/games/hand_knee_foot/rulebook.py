"""The rule book and the glossary of Hand, Knee, and Foot, worded from the house rules."""

from kingswidget.engine.rules import Clause
from kingswidget.engine.words import OURS, count
from kingswidget.games.melds import rulebook as common
from kingswidget.games.melds.books import rulebook as books
from kingswidget.games.melds.phrases import canastas, capital, number
from kingswidget.games.melds.reserves import FOOT, KNEE
from kingswidget.games.melds.settings import MeldRules, Settings, settings_of


def write(rules: MeldRules) -> list[Clause]:
    settings = settings_of(rules)
    ours, knee, foot = (rules.players, settings.team_size) != (4, 2), settings.reserves[KNEE], settings.reserves[FOOT]
    return common.in_force(
        [
            common.partners(settings),
            Clause(
                "deal",
                "The deal",
                f"Use {count(settings.decks, 'deck')} with their jokers{OURS[ours]}. "
                f"Each player gets a hand of {count(settings.hand_size, 'card')}. "
                f"Each also gets a knee of {knee} and a foot of {foot}, "
                "in two heaps, face down and unseen. The rest is the stock.",
                (settings.decks, settings.hand_size, knee, foot),
                ours=ours,
            ),
            Clause(
                "first-discard",
                "The pile starts",
                "Turn up a card from the stock to start the pile. "
                "A wild card, 3, 5 or 7 goes back in the middle, and a new card is turned.",
            ),
            common.TURN,
            common.draw(settings),
            common.DISCARD,
            *_melding(settings),
            *books.taking(settings),
            *_threes(settings),
            *_going_out(settings),
            *books.ending(settings, "hands, knees and feet", ours=True),
        ]
    )


def _no_wilds(settings: Settings) -> Clause:
    text, until = "Melds of sevens and of fives take no wild cards.", settings.pure_until
    for rank, needed in until.items():
        kind = settings.pure_ranks[rank]
        text += f" Once your side has {canastas(settings, [kind] * needed)}, its later {kind} may."
    text += " With a wild card, they make a dirty book (our ruling)." * bool(until)
    return Clause("no-wilds", "Sevens and fives", text, tuple(until.items()), ours=bool(until))


def _melding(settings: Settings) -> list[Clause | None]:
    return [
        *books.melding(settings),
        _no_wilds(settings),
        *books.adding(settings),
        Clause(
            "canasta",
            "Books",
            f"{capital(number(settings.canasta_size))} cards make a meld a book. "
            "A clean book has no wild cards, and a dirty book has some. "
            "A book of sevens, fives or wild cards counts as neither.",
            settings.canasta_size,
        ),
        books.closed_book(settings, ours=True),
        *books.worth(settings),
    ]


def _threes(settings: Settings) -> list[Clause | None]:
    size, points = settings.red_three_set
    red, _ = settings.three_penalties or (0, 0)
    return [
        books.LAID_THREES,
        Clause(
            "red-three-score",
            "What red threes earn",
            f"Each set of {number(size)} red threes earns {points:,}. Any other earns {settings.red_three_points:,}. "
            f"One left in a knee or a foot costs {red:,}.",
            (size, points, settings.red_three_points, red),
        ),
        common.last_red_three(settings, ours=True),
        books.black_threes(settings),
    ]


def _knee(settings: Settings) -> Clause:
    by_book, partners = settings.knee_pickup == "first_book", settings.team_size > 1
    if not by_book:
        text = "Pick up your knee when your hand is played out. After a discard, wait for your next turn (our ruling)."
    elif not partners:
        text = "Your first book earns the knee, which joins your hand. Take it at once (our ruling)."
    elif settings.knees_together:
        text = "Your side's first book earns the knee, which joins your hand. The whole side takes its knees at once."
    else:
        text = (
            "Your side's first book earns the knee, which joins your hand. The player who made the book takes it at "
            "once. The partner takes it as their next turn starts (our ruling)."
        )
    facts = by_book, by_book and partners, settings.knees_together
    return Clause("knee", "The knee", text, facts, ours=not settings.knees_together)


def _going_out(settings: Settings) -> list[Clause | None]:
    return [
        _knee(settings),
        Clause(
            "foot",
            "The foot",
            "After the knee, pick up your foot when you have no cards. After a meld, play on with it. "
            "After a discard, wait for your next turn (our ruling).",
            ours=True,
        ),
        common.going_out(settings),
        common.canastas_needed(settings),
        books.keep_two(for_knee=settings.knee_pickup == "first_book", in_foot=any(settings.goals.values())),
    ]


def glossary(rules: MeldRules) -> dict[str, str]:
    return books.terms(settings_of(rules)) | {
        "knee": "Your second heap of cards. It stays face down until you earn it.",
        "foot": "Your third and last heap of cards. You get it after the knee, when your hand is empty.",
    }
