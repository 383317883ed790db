"""The rule book and the glossary of Hand, Knee, and Foot, worded from the house rules."""

from kingswidget.engine.glossary import Glossary, GlossaryEntry
from kingswidget.engine.rules import OUR_RULING, Clause
from kingswidget.games.melds import rulebook as common
from kingswidget.games.melds.books import rulebook as books
from kingswidget.games.melds.phrases import canastas, number
from kingswidget.games.melds.reserves import FOOT, KNEE
from kingswidget.games.melds.settings import MeldRules, Settings, settings_of
from kingswidget.words import msg, sentences

SCORE = msg(
    "Add up your bonuses and the cards you melded. Take away the cards left in your <side>side</side>'s hands, "
    "<knee>knees</knee> and feet."
)


def write(rules: MeldRules) -> list[Clause]:
    settings = settings_of(rules)
    ours, knee, foot = (rules.players, settings.team_size) != (4, 2), settings.reserves[KNEE], settings.reserves[FOOT]
    return common.in_force(
        [
            common.partners(settings),
            Clause(
                "deal",
                msg("The deal"),
                msg(
                    "Use {decks, plural, one {# deck} other {# decks}} with their jokers{ours}. "
                    "Each player gets a hand of {hand, plural, one {# card} other {# cards}}. "
                    "Each also gets a <knee>knee</knee> of {knee} and a <foot>foot</foot> of {foot}, in two heaps, "
                    "face down and unseen. The rest is the <stock>stock</stock>.",
                    decks=settings.decks,
                    ours=OUR_RULING if ours else "",
                    hand=settings.hand_size,
                    knee=knee,
                    foot=foot,
                ),
                (settings.decks, settings.hand_size, knee, foot),
                ours=ours,
            ),
            Clause(
                "first-discard",
                msg("The pile starts"),
                msg(
                    "Turn up a card from the <stock>stock</stock> to start the <pile>pile</pile>. "
                    "A <wild_card>wild card</wild_card>, 3, 5 or 7 goes back in the middle, and a new card is turned."
                ),
            ),
            common.TURN,
            common.draw(settings),
            common.DISCARD,
            *_melding(settings),
            *books.taking(settings),
            *_threes(settings),
            *_going_out(settings),
            *books.ending(settings, SCORE, ours=True),
        ]
    )


def _no_wilds(settings: Settings) -> Clause:
    said, until = (
        [msg("<meld>Melds</meld> of sevens and of fives take no <wild_card>wild cards</wild_card>.")],
        settings.pure_until,
    )
    later = msg("Once your <side>side</side> has {books}, its later {kind} may.")
    for rank, needed in until.items():
        kind = settings.pure_ranks[rank]
        said.append(later(books=canastas(settings, [kind] * needed), kind=settings.kind_names[kind]))
    if until:
        said.append(
            msg(
                "With a <wild_card>wild card</wild_card>, they make a <dirty_book>dirty book</dirty_book>{ours}.",
                ours=OUR_RULING,
            )
        )
    return Clause("no-wilds", msg("Sevens and fives"), sentences(*said), tuple(until.items()), ours=bool(until))


def _melding(settings: Settings) -> list[Clause | None]:
    return [
        *books.melding(settings),
        _no_wilds(settings),
        *books.adding(settings),
        Clause(
            "canasta",
            msg("Books"),
            sentences(
                books.BOOKS(size=number(settings.canasta_size)),
                msg("A <book>book</book> of sevens, fives or <wild_card>wild cards</wild_card> counts as neither."),
            ),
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
            msg("What red threes earn"),
            msg(
                "Each set of {size} <red_three>red threes</red_three> earns {points}. Any other earns {each}. "
                "One left in a <knee>knee</knee> or a <foot>foot</foot> costs {cost}.",
                size=number(size),
                points=points,
                each=settings.red_three_points,
                cost=red,
            ),
            (size, points, settings.red_three_points, red),
        ),
        common.last_red_three(settings, ours=True),
        books.black_threes(settings),
    ]


def _knee(settings: Settings) -> Clause:
    by_book, partners = settings.knee_pickup == "first_book", settings.team_size > 1
    if not by_book:
        text = msg(
            "Pick up your <knee>knee</knee> when your hand is played out. "
            "After a <discard>discard</discard>, wait for your next turn{ours}.",
            ours=OUR_RULING,
        )
    elif not partners:
        text = msg(
            "Your first <book>book</book> earns the <knee>knee</knee>, which joins your hand. Take it at once{ours}.",
            ours=OUR_RULING,
        )
    elif settings.knees_together:
        text = msg(
            "Your <side>side</side>'s first <book>book</book> earns the <knee>knee</knee>, which joins your hand. "
            "The whole side takes its knees at once."
        )
    else:
        text = msg(
            "Your <side>side</side>'s first <book>book</book> earns the <knee>knee</knee>, which joins your hand. "
            "The player who made the book takes it at once. The partner takes it as their next turn starts{ours}.",
            ours=OUR_RULING,
        )
    facts = by_book, by_book and partners, settings.knees_together
    return Clause("knee", msg("The knee"), text, facts, ours=not settings.knees_together)


def _going_out(settings: Settings) -> list[Clause | None]:
    return [
        _knee(settings),
        Clause(
            "foot",
            msg("The foot"),
            msg(
                "After the <knee>knee</knee>, pick up your <foot>foot</foot> when you have no cards. "
                "After a <meld>meld</meld>, play on with it. After a <discard>discard</discard>, wait for your next "
                "turn{ours}.",
                ours=OUR_RULING,
            ),
            ours=True,
        ),
        common.going_out(settings),
        common.canastas_needed(settings),
        books.keep_two(for_knee=settings.knee_pickup == "first_book", in_foot=any(settings.goals.values())),
    ]


def glossary(rules: MeldRules) -> Glossary:
    return books.terms(settings_of(rules)) | {
        "knee": GlossaryEntry(
            msg("Knee", "a term"), msg("Your second heap of cards. It stays face down until you earn it.")
        ),
        "foot": GlossaryEntry(
            msg("Foot", "a term"),
            msg("Your third and last heap of cards. You get it after the knee, when your hand is empty."),
        ),
    }
