"""How Canasta is taught: its stages, and the lessons that are its own."""

from kingswidget.games.melds.books.lessons import counting_wilds
from kingswidget.games.melds.ranks import PACK, WILDS
from kingswidget.games.melds.settings import ANY, Settings
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.lessons import ending, melding, opening, pairs, pile, sevens
from kingswidget.games.melds.teaching.questions import may, predict
from kingswidget.games.melds.teaching.tables import LAST_TURN, SUITS, Setup, fits, last_turn, ready
from kingswidget.teaching.plan import Plan
from kingswidget.words import Words, msg, sentences


def stages(settings: Settings) -> dict[Words, list[Plan]]:
    return {
        msg("Make a meld"): melding.melds(),
        msg("Take a turn"): melding.turns(),
        msg("Wild cards"): melding.wild_cards(settings)
        + _wild_limit(settings)
        + _wild_mix(settings)
        + sevens.no_wilds(settings),
        msg("Canastas"): melding.canastas(settings) + sevens.bonus(settings, "canasta"),
        msg("Opening"): opening.lessons(settings),
        msg("Take the pile"): pairs.no_pair(settings) + pile.taking(settings) + pairs.always() + _one_card(),
        msg("The frozen pile"): pairs.frozen(settings),
        msg("Threes"): pile.red_threes(settings) + _threes(settings),
        msg("Going out"): ending.going_out(settings) + _fine_finishes(settings),
        msg("Ask your partner"): ending.asking(settings),
        msg("The stock runs out"): ending.stock(settings) + _must_take(),
    }


def _wild_limit(settings: Settings) -> list[Plan]:
    limit = settings.wild_limit or 0
    # A limit as high as all the wild cards in the decks cannot be broken.
    spent = min(limit, settings.decks * sum(card in WILDS for card in PACK) - 1)
    kings = 3 if settings.wild_mix == "any" else min(max(spent + 1, 3), SUITS * settings.decks)
    return [
        Plan(
            "wild-limit",
            msg("Too many wild cards"),
            Setup("JK 9 4", f"K*{kings} W*{spent} / Q*3"),
            teaches="wild-limit",
            say=msg("Add your joker to a <meld>meld</meld> that has room for it."),
            goal="meld JK",
            solution="meld JK on Q",
            wrong="meld JK on K" if spent == limit else "discard JK",
            before=may(
                "wild-limit",
                msg("Do your kings have room for one more <wild_card>wild card</wild_card>?"),
                "meld JK on K",
            ),
            when=limit and fits(settings, kings, spent),
        ),
        Plan(
            "no-wild-cards",
            msg("Natural cards only"),
            Setup("8*3 2 J*2"),
            teaches="wild-limit wild-cards",
            say=msg("Start a <meld>meld</meld> that these house rules allow."),
            goal="meld a card",
            solution="meld 8*3",
            wrong="meld J*2 2",
            before=may("wild-cards", msg("With these house rules, can your two stand in for a jack?"), "meld J*2 2"),
            when=not limit,
        ),
    ]


def _wild_mix(settings: Settings) -> list[Plan]:
    return counting_wilds(settings) if settings.wild_mix != "any" and fits(settings, 2, 2) else []


def _one_card() -> list[Plan]:
    return [
        Plan(
            "one-card-pile",
            msg("One card each"),
            Setup("9", "A*3 / K*3", pile="K", phase="draw"),
            teaches="one-card-pile",
            say=msg("You hold one card, and the <pile>pile</pile> has one. Start your turn."),
            goal="draw",
            solution="draw",
            wrong="take",
        ),
    ]


def _threes(settings: Settings) -> list[Plan]:
    unopened, finish = last_turn(settings, "J 4", "", threes="R3")
    return [
        Plan(
            "red-three-in-pile",
            msg("A red three in the pile"),
            Setup("8*2 K 4", pile="R3 6 8", phase="draw"),
            teaches="red-three",
            say=msg("Take the <pile>pile</pile>, and watch the <red_three>red three</red_three>."),
            goal="take the pile",
            solution="take 8*2",
            wrong="draw",
            success=msg(
                "A <red_three>red three</red_three> from the <pile>pile</pile> goes to the table. "
                "You draw no card for it."
            ),
        ),
        Plan(
            "red-three-unopened",
            msg("When red threes cost"),
            unopened,
            teaches="red-three-score",
            say=sentences(msg("Your <side>side</side> never opened."), LAST_TURN[unopened.phase]),
            goal="end the round",
            solution=finish,
            wrong="draw",
            success=msg(
                "Open before the <round>round</round> ends, or your <red_three>red threes</red_three> count against "
                "you."
            ),
            after=questions.red_three_points,
            when=settings.red_threes_need_opening,
        ),
        Plan(
            "plain-threes",
            msg("Black threes are plain"),
            Setup("3*3 Q 7"),
            teaches="meld-rank",
            say=msg("Find the <meld>meld</meld> in your hand, and lay it down."),
            goal="meld a card",
            solution="meld 3*3",
            wrong="meld 3*2 Q",
            success=msg(
                "In this game, <black_three>black threes</black_three> <meld>meld</meld> like any other "
                "<rank>rank</rank>."
            ),
            when=settings.black_threes == "ordinary",
        ),
    ]


def _fine_finishes(settings: Settings) -> list[Plan]:
    # The hand holds every canasta that is needed, so that the lesson works with no partner too.
    canastas = [f"{rank}*{settings.canasta_size}" for rank in ("K", "J", "10", "9", "8")[: max(settings.goals[ANY], 1)]]
    all_at_once = f"meld {', '.join(canastas)}; discard Q"
    return [
        Plan(
            "black-threes-last",
            msg("Black threes go last"),
            ready(settings, "3*3 K*3 9"),
            teaches="black-threes",
            say=msg("<go_out>Go out</go_out>. The order of your <meld>melds</meld> matters."),
            goal="go out",
            solution="meld K*3; meld 3*3; discard 9",
            wrong="meld 3*3",
        ),
        Plan(
            "concealed",
            msg("A concealed hand"),
            Setup(f"{' '.join(canastas)} Q", ""),
            teaches="concealed",
            say=msg("You have not melded yet. Lay down your whole hand and <go_out>go out</go_out>, all in this turn."),
            goal="go out concealed",
            solution=all_at_once,
            wrong="discard Q",
            before=predict(
                "concealed",
                msg(
                    "Is there an extra bonus if you <go_out>go out</go_out> in the turn that you first "
                    "<meld>meld</meld>?"
                ),
                all_at_once,
                "go out concealed",
            ),
        ),
    ]


def _must_take() -> list[Plan]:
    return [
        Plan(
            "must-take",
            msg("A card that fits"),
            Setup("9 6 4", "A*3 / K*3", pile="7 K", stock=0, phase="draw"),
            teaches="must-take",
            say=msg(
                "The <stock>stock</stock> is empty. Look at the <top_card>top card</top_card>, then make your move."
            ),
            goal="take the pile",
            solution="take",
            wrong="pass",
        ),
    ]
