"""The stage on playing well. A game has only the tips that `tests/benchmarks/claims.py` bears out for it."""

from kingswidget.games.melds.checks import KEPT
from kingswidget.games.melds.reserves import FOOT, KNEE
from kingswidget.games.melds.settings import ANY, Settings
from kingswidget.games.melds.teaching.tables import Setup, first_book, fits
from kingswidget.teaching.plan import Plan, Tip
from kingswidget.words import msg

# The pile in the lesson on taking is big only beside a draw of at most so many cards.
_SMALL_DRAW, _BIG_PILE = 2, 7
# In a smaller book, a meld of three is not far from finished.
_LONG_CANASTA = 7


def lessons(settings: Settings) -> list[Plan]:
    return [plan for part in (_discarding, _threes, _prizes, _pile, _wild_cards, _ending) for plan in part(settings)]


def _is_race(settings: Settings) -> bool:
    """Is it like Classic Canasta, in which a canasta lets a side go out and so end the round?"""
    return bool(settings.goals.get(ANY)) and not settings.play_on


def _is_patient(settings: Settings) -> bool:
    """Is it like Family Canasta, in which the others play on and going out earns nothing?"""
    return settings.play_on and not settings.going_out_bonus


def _discarding(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "well-lone-card",
            msg("Keep your pairs"),
            Setup("6*2 9*2 Q"),
            teaches="discard",
            say=msg("Which card do you need least? <discard>Discard</discard> it."),
            goal="discard Q",
            solution="discard Q",
            wrong="discard 6",
            success=msg("Let a lone card go before you break up a pair."),
            tip=Tip(
                "Discard a lone card, not one of a pair",
                msg("A pair needs just one more card to make a <meld>meld</meld>. Your queen is all alone."),
            ),
        ),
        Plan(
            "well-no-gift",
            msg("Do not feed them"),
            Setup("K 9 8", theirs="K*4 / 9*4", pile="J 6 K 10 9 4"),
            teaches="discard",
            say=msg(
                "The <pile>pile</pile> is big. Look at the next player's <meld>melds</meld>, and pick your "
                "<discard>discard</discard>."
            ),
            goal="discard 8",
            solution="discard 8",
            wrong="discard K",
            success=msg(
                "When the <pile>pile</pile> is big, check their <meld>melds</meld> before you "
                "<discard>discard</discard>."
            ),
            tip=Tip(
                "Do not feed a big pile to their meld",
                msg("A king or a 9 fits their <meld>melds</meld>. It would let them take the whole <pile>pile</pile>."),
            ),
            when=settings.pair_needed != "always" and not settings.reserves,
        ),
    ]


def _threes(settings: Settings) -> list[Plan]:
    if not settings.three_penalties:
        return []
    penalty = settings.three_penalties[1]
    return [
        Plan(
            "well-black-three",
            msg("The card that never helps"),
            Setup("3 J 8 4"),
            teaches="discard",
            say=msg("One of these cards will never help you. <discard>Discard</discard> it."),
            goal="discard 3",
            solution="discard 3",
            wrong="discard 4",
            success=msg(
                "Let <black_three>black threes</black_three> go first. Any other card might make a <meld>meld</meld>."
            ),
            tip=Tip(
                "Discard black threes first",
                msg(
                    "You can never <meld>meld</meld> a <black_three>black three</black_three>. "
                    "If you are left with it, it costs {points, plural, one {# point} other {# points}}.",
                    points=penalty,
                ),
            ),
            when=penalty,
        ),
    ]


def _prizes(settings: Settings) -> list[Plan]:
    if "fives" not in settings.kinds:
        return []
    points = settings.canasta_points
    return [
        Plan(
            "well-prizes",
            msg("Small cards, big books"),
            Setup("5 7 K"),
            teaches="discard",
            say=msg("Two of these cards are worth holding back. <discard>Discard</discard> the other one."),
            goal="discard K",
            solution="discard K",
            wrong="discard 5",
            success=msg("Hold on to your fives and sevens, even one at a time."),
            tip=Tip(
                "Keep your fives and sevens",
                msg(
                    "A <book>book</book> of sevens earns {sevens, plural, one {# point} other {# points}}, and fives "
                    "earn {fives}. Kings earn less.",
                    sevens=points["sevens"],
                    fives=points["fives"],
                ),
            ),
            when=all(
                settings.goals[kind] and points[kind] > max(points["clean"], points["dirty"])
                for kind in settings.pure_ranks.values()
            ),
        ),
    ]


def _pile(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "well-big-pile",
            msg("A pile worth taking"),
            Setup("9*2 K J 4", pile="K A J K A J 9", phase="draw"),
            teaches="take-pile",
            say=msg("Under the 9 are two kings, two jacks and two aces. Will you draw, or take the <pile>pile</pile>?"),
            goal="take the pile",
            solution="take 9*2",
            wrong="draw",
            success=msg("Take a big <pile>pile</pile> when you can use its cards."),
            tip=Tip(
                "Take a big pile that you can use",
                msg(
                    "This <pile>pile</pile> is full of cards that you can <meld>meld</meld>. A draw gives you far less."
                ),
            ),
            when=settings.cards_drawn <= _SMALL_DRAW and (settings.take_limit or _BIG_PILE) >= _BIG_PILE,
        ),
        Plan(
            "well-small-pile",
            msg("A pile to leave"),
            Setup("10*2 K", pile="10", phase="draw"),
            teaches="take-pile",
            say=msg("Your two 10s could take the <pile>pile</pile>. Is it worth it? Start your turn."),
            goal="draw",
            solution="draw",
            wrong="take 10*2",
            success=msg("You do not have to take the <pile>pile</pile> just because you can."),
            tip=Tip(
                "Leave a pile that is worth less than a draw",
                msg(
                    "This <pile>pile</pile> would leave you one card, so you would have to <go_out>go out</go_out>. "
                    "Draw, and stay in."
                ),
            ),
            when=_is_patient(settings) and not settings.goals[ANY],
        ),
        Plan(
            "well-hold-pair",
            msg("Hold a pair back"),
            Setup("8*2 K 6 4", "8*3", pile="4 2 5 7 9 Q 4 5 7"),
            teaches="frozen-pile",
            say=msg(
                "The <pile>pile</pile> is big, and <frozen>frozen</frozen>. "
                "Will you <meld>meld</meld> your 8s, or hold them back? Play your turn."
            ),
            goal="keep 8*2; discard",
            solution="discard 4",
            wrong="meld 8*2",
            success=msg(
                "If the player before you <discard>discards</discard> an 8, your pair can take the whole "
                "<pile>pile</pile>."
            ),
            tip=Tip(
                "Hold cards back while the pile needs a pair",
                msg(
                    "Only a pair in your hand can take a <frozen>frozen</frozen> <pile>pile</pile>. "
                    "So keep both your 8s."
                ),
            ),
            when=_is_race(settings),
        ),
    ]


def _wild_cards(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "well-save-wild",
            msg("Save a wild card"),
            Setup("2 J 8 4"),
            teaches="wild-cards",
            say=msg("Your two could go on your aces. Is this the time to spend it? Play your turn."),
            goal="keep 2; discard",
            solution="discard 4",
            wrong="meld 2 on A",
            success=msg("A <wild_card>wild card</wild_card> in your hand can still go wherever it helps most."),
            tip=Tip(
                "Keep wild cards off pairs and short melds",
                msg("Your aces are a long way from {noun, a}. Keep your two until it can do more.", noun=settings.noun),
            ),
            when=fits(settings, 3, 1) and settings.canasta_size >= _LONG_CANASTA,
        ),
        Plan(
            "well-spend-wild",
            msg("Spend a wild card"),
            Setup("JK 9 8 4", "A*3 / K*5 2"),
            teaches="wild-cards",
            say=msg(
                "Your <side>side</side> has no <canasta>canasta</canasta> yet. Is this the time to spend your joker? "
                "Make your move."
            ),
            goal="make a canasta",
            solution="meld JK on K",
            wrong="discard 4",
            success=msg("Your first <canasta>canasta</canasta> is well worth a <wild_card>wild card</wild_card>."),
            tip=Tip(
                "Spend wild cards on the first canasta or book",
                msg(
                    "Your joker turns your kings into a <canasta>canasta</canasta>. "
                    "Your <side>side</side> cannot <go_out>go out</go_out> until it has one."
                ),
            ),
            when=_is_race(settings) and fits(settings, 5, 2),
        ),
    ]


def _ending(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "well-wild-for-foot",
            msg("Spend a wild card"),
            Setup("9*2 2 4", canastas=first_book(settings), picked_up=[KNEE]),
            teaches="foot",
            say=msg("Your <foot>foot</foot> is still waiting. Is this the time to spend your two? Play your turn."),
            goal="empty the hand",
            solution="meld 9*2 2; discard 4",
            wrong="discard 4",
            success=msg(
                "Your <foot>foot</foot> is well worth a <wild_card>wild card</wild_card>. "
                "You pick it up as your next turn starts."
            ),
            tip=Tip(
                "Spend wild cards to reach the foot",
                msg("Spend your two on your 9s, and you can play out your hand. That earns your <foot>foot</foot>."),
            ),
            when=settings.reserves.get(FOOT, 0) >= KEPT,
        ),
        Plan(
            "well-stay-in",
            msg("Hold a card back"),
            Setup("A 9"),
            teaches="going-out",
            say=msg(
                "You could <go_out>go out</go_out> now, but the <stock>stock</stock> is still big. Is it wise? "
                "Play your turn."
            ),
            goal="keep A; discard",
            solution="discard 9",
            wrong="meld A",
            success=msg("Stay in while the <stock>stock</stock> is big. Each turn can add to your <meld>melds</meld>."),
            tip=Tip(
                "Do not always go out as soon as you can",
                msg("If you <go_out>go out</go_out>, the others play on without you. So keep your ace."),
            ),
            when=_is_patient(settings) and not settings.goals[ANY],
        ),
    ]
