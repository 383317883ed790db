"""How Hand and Foot is taught: its stages, and the lessons that are its own."""

from kingswidget.games.melds.books import lessons as shared
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.lessons import ending, melding, opening, pairs, pile, sevens
from kingswidget.games.melds.teaching.questions import may, predict
from kingswidget.games.melds.teaching.tables import LAST_TURN, Setup, last_turn, ready
from kingswidget.teaching.plan import Plan
from kingswidget.words import Words, msg, sentences


def stages(settings: Settings) -> dict[Words, list[Plan]]:
    red_threes = pile.red_threes(settings) if settings.laid_threes else _costly_threes(settings)
    return {
        msg("Make a meld"): melding.melds(),
        msg("Take a turn"): melding.turns(),
        msg("Wild cards"): [
            *melding.wild_cards(settings),
            *shared.counting_wilds(settings),
            *sevens.no_wilds(settings),
            *_wild_melds(settings),
        ],
        msg("Books"): [
            *melding.canastas(settings),
            *sevens.bonus(settings, "book-score"),
            *shared.books(settings),
            *_open_books(settings),
        ],
        msg("Opening"): opening.lessons(settings),
        msg("Take the pile"): [*shared.taking(settings), *_tops(settings)],
        msg("The frozen pile"): pairs.frozen(settings),
        msg("Threes"): [*red_threes, *shared.black_threes()],
        msg("The foot"): [*shared.foot(settings), *_foot_early()],
        msg("Going out"): [
            *ending.going_out(settings),
            *shared.right_book(settings),
            *_out(settings),
            *ending.stock(settings),
        ],
        msg("Ask your partner"): ending.asking(settings),
    }


def _wild_melds(settings: Settings) -> list[Plan]:
    none = Plan(
        "no-wild-meld",
        msg("No wild books"),
        Setup("2*2 JK 8 4", "9*3"),
        teaches="meld-naturals",
        say=msg("Get one of your <wild_card>wild cards</wild_card> onto the table."),
        goal="meld a card",
        solution="meld JK on 9",
        wrong="meld 2*2 JK",
        success=msg(
            "With these house rules, <wild_card>wild cards</wild_card> go only with <natural_card>natural "
            "cards</natural_card>."
        ),
        before=may(
            "meld-naturals",
            msg(
                "May three <wild_card>wild cards</wild_card> make a <meld>meld</meld> with no <natural_card>natural "
                "card</natural_card>?"
            ),
            "meld 2*2 JK",
        ),
    )
    return shared.wild_meld(settings) if settings.wild_melds else [none]


def _open_books(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "clean-book",
            msg("A book can grow"),
            Setup("K 2 9 4", f"K*{settings.canasta_size}"),
            teaches="clean-book",
            say=msg("Your kings make a <clean_book>clean book</clean_book>. Add a card to it."),
            goal="meld a card",
            solution="meld K",
            wrong="meld 2 on K",
            success=msg(
                "A <book>book</book> can take more cards, but a clean one takes no <wild_card>wild card</wild_card>."
            ),
        ),
    ]


def _tops(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "wild-take",
            msg("Take a wild card"),
            Setup("2*2 JK Q 4", pile="6 Q 2", phase="draw"),
            teaches="wild-take",
            say=msg("A two is on top. Take the <pile>pile</pile>. Which cards will do it?"),
            goal="take the pile",
            solution="take 2*2",
            wrong="take 2 JK",
            success=msg("Only twos take a two, and only jokers take a joker."),
        ),
        Plan(
            "three-on-top",
            msg("A three on top"),
            Setup("3*2 9 4", pile="6 Q 3", phase="draw"),
            teaches="blocked-pile",
            say=msg("Look at the <pile>pile</pile>. Then start your turn."),
            goal="draw",
            solution="draw",
            wrong="take 3*2",
            success=msg("A three on top blocks the <pile>pile</pile>. You have to draw."),
            when=settings.wild_take,
        ),
    ]


def _costly_threes(settings: Settings) -> list[Plan]:
    caught, finish = last_turn(settings, "R3*2 4")
    return [
        Plan(
            "red-three-held",
            msg("A red three"),
            Setup("3*2 K 8", top="R3", phase="draw"),
            teaches="red-three",
            say=msg("Draw. Then get rid of the <red_three>red three</red_three>."),
            goal="discard R3",
            solution="draw; discard R3",
            wrong="draw; discard 3",
            success=msg(
                "A <red_three>red three</red_three> stays in your hand until you <discard>discard</discard> it."
            ),
            before=predict(
                "red-three",
                msg("Say you draw a <red_three>red three</red_three>. Does it stay in your hand?"),
                "draw",
                "keep R3",
            ),
        ),
        Plan(
            "red-three-cost",
            msg("Caught with red threes"),
            caught,
            teaches="red-three-score",
            say=sentences(
                LAST_TURN[caught.phase], msg("Let your 4 go, and see what your <red_three>red threes</red_three> cost.")
            ),
            goal="discard 4; end the round",
            solution=finish,
            wrong="draw",
            success=msg(
                "In a real game, <discard>discard</discard> a <red_three>red three</red_three> as soon as you can."
            ),
            after=questions.red_three_points,
        ),
    ]


def _foot_early() -> list[Plan]:
    return [
        Plan(
            "foot-not-yet",
            msg("A book is not enough"),
            Setup("J 8 4", "A*3 / J*3", canastas=("clean",)),
            teaches="foot",
            say=msg(
                "Your <side>side</side> has a <book>book</book>. <meld>Meld</meld> what you can, then "
                "<discard>discard</discard>."
            ),
            goal="meld J; discard",
            solution="meld J; discard 4",
            wrong="discard 4",
            success=msg(
                "You still hold a card, so your <foot>foot</foot> stays face down. "
                "<book>Books</book> make no difference."
            ),
            before=predict(
                "foot",
                msg("Will you get your <foot>foot</foot> in this turn?"),
                "meld J; discard 4",
                "pick up the foot",
            ),
        ),
    ]


def _out(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "partner-in-foot",
            msg("Wait for your partner"),
            ready(settings, "A 8 10", ending.TWO_MELDS, partners_behind=True),
            teaches="partner-in-foot keep-two",
            say=msg(
                "Your partner still has a <foot>foot</foot>. <meld>Meld</meld> as much as you may, then "
                "<discard>discard</discard>."
            ),
            goal=ending.ONE_OF_TWO,
            solution="meld A; discard 10",
            wrong="meld A, 8",
            success=msg("No one goes out until the whole <side>side</side> is in the <foot>foot</foot>."),
            before=may(
                "keep-two",
                msg("May you <meld>meld</meld> your ace and your 8, and <go_out>go out</go_out>?"),
                "meld A, 8",
            ),
        ),
        Plan(
            "last-discard",
            msg("Keep one to discard"),
            ready(settings, "Q*3 A"),
            teaches="last-discard going-out",
            say=msg("All of your cards could be melded. <go_out>Go out</go_out> the right way."),
            goal="go out",
            solution="meld Q*3; discard A",
            wrong="meld Q*3, A",
            before=may(
                "going-out", msg("May you <go_out>go out</go_out> with no <discard>discard</discard>?"), "meld Q*3, A"
            ),
        ),
    ]
