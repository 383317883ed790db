"""The rule book and the glossary of Hand and Foot, worded from the house rules."""

from kingswidget.engine.rules import Clause
from kingswidget.engine.words import OURS, count
from kingswidget.games.hand_and_foot.options import HandAndFoot
from kingswidget.games.melds import rulebook as common
from kingswidget.games.melds.books import rulebook as books
from kingswidget.games.melds.phrases import capital, number
from kingswidget.games.melds.rulebook import when
from kingswidget.games.melds.settings import Settings, settings_of

FIRST_DISCARD = Clause(
    "first-discard",
    "The pile starts",
    "Turn up a card from the stock to start the pile. "
    "A wild card or a red three goes back in the middle, and a new card is turned.",
)
CLEAN_BOOK = Clause(
    "clean-book",
    "A book can grow",
    "You may add cards to a book. But no wild card may join a clean book (our ruling).",
    ours=True,
)
WILD_TAKE = Clause(
    "wild-take",
    "Taking a wild card",
    "To take a two, you need two twos. To take a joker, you need two jokers. They go in a meld of wild cards.",
)
FOOT = Clause(
    "foot",
    "The foot",
    "Pick up your foot when your hand is empty. If you melded your last card, play on with it. "
    "If you discarded it, wait for your next turn.",
)
LAST_DISCARD = Clause("last-discard", "End with a discard", "You may not meld the last card of your foot. Discard it.")


def write(rules: HandAndFoot) -> list[Clause]:
    settings = settings_of(rules)
    return common.in_force(
        [
            common.partners(settings),
            _deal(rules),
            FIRST_DISCARD,
            common.TURN,
            common.draw(settings),
            common.DISCARD,
            *books.melding(settings),
            common.sevens(settings),
            *books.adding(settings),
            _books(settings),
            books.closed_book(settings, ours=False) or CLEAN_BOOK,
            *books.worth(settings),
            *books.taking(settings),
            when(settings.wild_take, WILD_TAKE),
            *_red_threes(settings),
            books.black_threes(settings),
            FOOT,
            *_going_out(settings),
            *books.ending(settings, "hands and feet", ours=False),
        ]
    )


def _deal(rules: HandAndFoot) -> Clause:
    settings, alone = settings_of(rules), rules.sides == rules.players
    ours = alone and rules.team_size is None
    text = (
        f"Use {count(settings.decks, 'deck')} with their jokers. "
        f"Each player gets a hand of {count(rules.hand_size, 'card')}. "
        f"Each also gets a foot of {rules.foot_size}, face down and unseen. The rest is the stock."
    )
    text += f" Everyone plays alone{OURS[ours]}." * alone
    return Clause("deal", "The deal", text, (settings.decks, rules.hand_size, rules.foot_size, alone), ours=ours)


def _books(settings: Settings) -> Clause:
    text = (
        f"{capital(number(settings.canasta_size))} cards make a meld a book. "
        "A clean book has no wild cards, and a dirty book has some."
    )
    text += " A wild book has nothing else." * settings.wild_melds
    text += " A book of sevens is a kind of its own, and does not count as a clean book." * bool(settings.pure_ranks)
    return Clause("canasta", "Books", text, (settings.canasta_size, settings.kinds))


def _red_threes(settings: Settings) -> list[Clause | None]:
    cost, _ = settings.three_penalties or (0, 0)
    if not settings.laid_threes:
        return [
            Clause(
                "red-three", "Red threes", "A red three is never laid down or melded. Discard it, like a black three."
            ),
            Clause(
                "red-three-score", "What red threes cost", f"Each one left in a hand or a foot costs {cost:,}.", cost
            ),
        ]
    earns = settings.red_three_points
    worth = f"Each red three on the table earns {earns:,}. One left in a foot costs {cost:,}."
    return [
        books.LAID_THREES,
        Clause("red-three-score", "What red threes earn", worth, (earns, cost)),
        common.last_red_three(settings, ours=True),
    ]


def _going_out(settings: Settings) -> list[Clause | None]:
    several = settings.team_size > 2
    partner = (
        f"You may not go out until {'each of your partners' if several else 'your partner'} has picked up the foot."
    )
    return [
        common.going_out(settings),
        common.canastas_needed(settings),
        when(settings.partners_in_foot, Clause("partner-in-foot", "Wait for your partner", partner, several)),
        books.keep_two(for_knee=False, in_foot=any(settings.goals.values()) or settings.partners_in_foot),
        when(settings.last_discard, LAST_DISCARD),
    ]


def glossary(rules: HandAndFoot) -> dict[str, str]:
    foot = "Your second heap of cards. It stays face down until your hand is empty."
    return books.terms(settings_of(rules)) | {"foot": foot}
