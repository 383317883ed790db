"""The rule book and the glossary of Hand and Foot, worded from the house rules."""

from kingswidget.engine.glossary import Glossary, GlossaryEntry
from kingswidget.engine.rules import OUR_RULING, Clause
from kingswidget.games.hand_and_foot.options import HandAndFoot
from kingswidget.games.melds import rulebook as common
from kingswidget.games.melds.books import rulebook as books
from kingswidget.games.melds.phrases import number
from kingswidget.games.melds.rulebook import when
from kingswidget.games.melds.settings import Settings, settings_of
from kingswidget.words import msg, sentences

FIRST_DISCARD = Clause(
    "first-discard",
    msg("The pile starts"),
    msg(
        "Turn up a card from the <stock>stock</stock> to start the <pile>pile</pile>. "
        "A <wild_card>wild card</wild_card> or a <red_three>red three</red_three> goes back in the middle, and a new "
        "card is turned."
    ),
)
CLEAN_BOOK = Clause(
    "clean-book",
    msg("A book can grow"),
    msg(
        "You may add cards to a <book>book</book>. But no <wild_card>wild card</wild_card> may join a "
        "<clean_book>clean book</clean_book>{ours}.",
        ours=OUR_RULING,
    ),
    ours=True,
)
WILD_TAKE = Clause(
    "wild-take",
    msg("Taking a wild card"),
    msg(
        "To take a two, you need two twos. To take a joker, you need two jokers. "
        "They go in a <meld>meld</meld> of <wild_card>wild cards</wild_card>."
    ),
)
FOOT = Clause(
    "foot",
    msg("The foot"),
    msg(
        "Pick up your <foot>foot</foot> when your hand is empty. If you melded your last card, play on with it. "
        "If you discarded it, wait for your next turn."
    ),
)
LAST_DISCARD = Clause(
    "last-discard",
    msg("End with a discard"),
    msg("You may not <meld>meld</meld> the last card of your <foot>foot</foot>. <discard>Discard</discard> it."),
)
SCORE = msg(
    "Add up your bonuses and the cards you melded. Take away the cards left in your <side>side</side>'s hands and feet."
)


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
            *_going_out(rules),
            *books.ending(settings, SCORE, ours=False),
        ]
    )


def _deal(rules: HandAndFoot) -> Clause:
    settings, alone = settings_of(rules), rules.sides == rules.players
    ours = alone and rules.team_size is None
    text = sentences(
        msg(
            "Use {decks, plural, one {# deck} other {# decks}} with their jokers. "
            "Each player gets a hand of {hand, plural, one {# card} other {# cards}}. "
            "Each also gets a <foot>foot</foot> of {foot}, face down and unseen. The rest is the <stock>stock</stock>.",
            decks=settings.decks,
            hand=rules.hand_size,
            foot=rules.foot_size,
        ),
        msg("Everyone plays alone{ours}.", ours=OUR_RULING if ours else "") if alone else "",
    )
    return Clause("deal", msg("The deal"), text, (settings.decks, rules.hand_size, rules.foot_size, alone), ours=ours)


def _books(settings: Settings) -> Clause:
    said = [books.BOOKS(size=number(settings.canasta_size))]
    if settings.wild_melds:
        said.append(msg("A <wild_book>wild book</wild_book> has nothing else."))
    if settings.pure_ranks:
        said.append(
            msg(
                "A <book>book</book> of sevens is a kind of its own, and does not count as a <clean_book>clean "
                "book</clean_book>."
            )
        )
    return Clause("canasta", msg("Books"), sentences(*said), (settings.canasta_size, settings.kinds))


def _red_threes(settings: Settings) -> list[Clause | None]:
    cost, _ = settings.three_penalties or (0, 0)
    if not settings.laid_threes:
        return [
            Clause(
                "red-three",
                msg("Red threes"),
                msg(
                    "A <red_three>red three</red_three> is never laid down or melded. "
                    "<discard>Discard</discard> it, like a <black_three>black three</black_three>."
                ),
            ),
            Clause(
                "red-three-score",
                msg("What red threes cost"),
                msg("Each one left in a hand or a <foot>foot</foot> costs {cost}.", cost=cost),
                cost,
            ),
        ]
    earns = settings.red_three_points
    worth = msg(
        "Each <red_three>red three</red_three> on the table earns {earns}. "
        "One left in a <foot>foot</foot> costs {cost}.",
        earns=earns,
        cost=cost,
    )
    return [
        books.LAID_THREES,
        Clause("red-three-score", msg("What red threes earn"), worth, (earns, cost)),
        common.last_red_three(settings, ours=True),
    ]


def _going_out(rules: HandAndFoot) -> list[Clause | None]:
    settings = settings_of(rules)
    fewer = rules.sides == rules.players and None in (rules.clean_books_needed, rules.dirty_books_needed)
    several = settings.team_size > 2
    partner = msg(
        "You may not <go_out>go out</go_out> until {several, select, yes {each of your partners} other {your partner}} "
        "has picked up the <foot>foot</foot>.",
        several=several,
    )
    return [
        common.going_out(settings),
        common.canastas_needed(settings, ours=fewer),
        when(settings.partners_in_foot, Clause("partner-in-foot", msg("Wait for your partner"), partner, several)),
        books.keep_two(for_knee=False, in_foot=any(settings.goals.values()) or settings.partners_in_foot),
        when(settings.last_discard, LAST_DISCARD),
    ]


def glossary(rules: HandAndFoot) -> Glossary:
    foot = msg("Your second heap of cards. It stays face down until your hand is empty.")
    return books.terms(settings_of(rules)) | {"foot": GlossaryEntry(msg("Foot", "a term"), foot)}
