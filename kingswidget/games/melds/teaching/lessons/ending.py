"""How a round ends: going out, asking the partner, and the end of the stock."""

from kingswidget.engine.cards import RANK_CODES
from kingswidget.games.melds import shapes
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching.questions import may, predict
from kingswidget.games.melds.teaching.tables import Setup, ready
from kingswidget.teaching.plan import Plan
from kingswidget.words import msg

TWO_MELDS = "A*3 / 8*3"
ONE_OF_TWO = "meld a card; discard"


def going_out(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "go-out",
            msg("Go out"),
            ready(settings, "K*3 9"),
            teaches="going-out",
            say=msg("<meld>Meld</meld> your kings, then <discard>discard</discard> your last card."),
            goal="go out",
            solution="meld K*3; discard 9",
            wrong="discard 9",
            guidance="arrow",
        ),
        Plan(
            "out-by-meld",
            msg("No card to discard"),
            ready(settings, "Q*3 A"),
            teaches="going-out",
            say=msg("<go_out>Go out</go_out> by melding every card."),
            goal="go out; meld Q*3 A",
            solution="meld Q*3; meld A",
            wrong="discard A",
            success=msg("You do not need a <discard>discard</discard> to <go_out>go out</go_out>."),
            before=may(
                "going-out", msg("May you <go_out>go out</go_out> with no <discard>discard</discard>?"), "meld Q*3, A"
            ),
            when=not settings.last_discard,
        ),
        Plan(
            "after-out",
            msg("What happens next?"),
            ready(settings, "A 8 J", TWO_MELDS),
            teaches="after-going-out",
            say=msg("<go_out>Go out</go_out>, and see what the others do."),
            goal="go out",
            solution="meld A; meld 8; discard J",
            wrong="meld A; discard J",
            before=predict(
                "after-going-out",
                msg("Does the <round>round</round> end as soon as you <go_out>go out</go_out>?"),
                "meld A, 8; discard J",
                "end the round",
            ),
        ),
        *(lesson for kind in shapes.owed(settings, ())[:1] for lesson in _one_short(settings, kind)),
    ]


def _one_short(settings: Settings, kind: str) -> list[Plan]:
    """The side lacks one canasta of this kind."""
    rank = {"wild": "W", **{name: RANK_CODES[rank] for rank, name in settings.pure_ranks.items()}}.get(kind, "K")
    card, move = ("2", "meld 2 on K") if kind == "dirty" else (rank, f"meld {rank}")
    queens, finish = ("Q*4", "meld Q*3; discard Q") if settings.last_discard else ("Q*3", "meld Q*3")
    return [
        Plan(
            "canasta-first",
            msg("One {noun} short", noun=settings.noun),
            ready(settings, f"{card} {queens}", f"{rank}*{settings.canasta_size - 1}", lacking=kind),
            teaches="canastas-needed",
            say=msg("<go_out>Go out</go_out>. Your <side>side</side> needs something first."),
            goal="go out",
            solution=f"{move}; {finish}",
            wrong=f"meld {queens}",
            before=may(
                "canastas-needed",
                msg(
                    "May you <meld>meld</meld> your queens now, and <go_out>go out</go_out> with a "
                    "<discard>discard</discard>?"
                ),
                f"meld {queens}",
            ),
        ),
        Plan(
            "keep-two",
            msg("Too soon to go out"),
            ready(settings, "A 8 9", TWO_MELDS, lacking=kind),
            teaches="keep-two",
            say=msg(
                "Your <side>side</side> is still {noun, a} short. <meld>Meld</meld> as much as you may, then "
                "<discard>discard</discard>.",
                noun=settings.noun,
            ),
            facts=settings.kinds,
            goal=ONE_OF_TWO,
            solution="meld A; discard 9",
            wrong="meld A, 8",
            success=msg(
                "You cannot <go_out>go out</go_out> yet. So keep one card to <discard>discard</discard>, and one to "
                "hold."
            ),
        ),
    ]


def asking(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "ask",
            msg("Ask your partner"),
            ready(settings, "J*3 9"),
            teaches="ask",
            say=msg("You could <go_out>go out</go_out> now. Ask your partner first."),
            goal="ask",
            solution="ask",
            wrong="meld J*3; ask",
            success=msg("You never have to ask. If you do, you must obey the answer."),
            before=may("ask", msg("May you <meld>meld</meld> your jacks first, and then ask?"), "meld J*3; ask"),
        ),
        Plan(
            "told-yes",
            msg("Your partner said yes"),
            ready(settings, "10*3 9", more={"answer": "yes"}),
            teaches="answer",
            say=msg("You asked to <go_out>go out</go_out>, and the answer was yes. Finish your turn."),
            goal="go out",
            solution="meld 10*3; discard 9",
            wrong="discard 9",
            success=msg("After a yes, you must <go_out>go out</go_out>."),
        ),
        Plan(
            "told-no",
            msg("Your partner said no"),
            ready(settings, "A 8 Q", TWO_MELDS, more={"answer": "no"}),
            teaches="answer",
            say=msg(
                "This time the answer was no. <meld>Meld</meld> as much as you may, then <discard>discard</discard>."
            ),
            goal=ONE_OF_TWO,
            solution="meld A; discard Q",
            wrong="meld A, 8",
            success=msg("After a no, you must keep a card."),
        ),
        Plan(
            "say-no",
            msg("Now you answer"),
            ready(settings, "JK K*3 Q*3", partner="A 9", phase="answer"),
            teaches="answer",
            say=msg(
                "Your partner asks to <go_out>go out</go_out>. Give the answer that leaves you time to "
                "<meld>meld</meld> your cards."
            ),
            goal="say no",
            solution="no",
            wrong="yes",
            success=msg("Cards left in your hand would cost your <side>side</side> points. A no buys you time."),
        ),
    ]


def stock(settings: Settings) -> list[Plan]:
    return [
        Plan(
            "last-draw",
            msg("The last draw"),
            Setup("A 10 6", stock=settings.least_stock, phase="draw"),
            teaches="empty-stock",
            say=msg(
                "Draw the last of the <stock>stock</stock>. <meld>Meld</meld> what you can, then "
                "<discard>discard</discard>."
            ),
            goal="meld A; end the round",
            solution="draw; meld A; discard 6",
            wrong="draw; discard 6",
            when=settings.least_stock,
            before=predict(
                "empty-stock",
                msg("Does the <round>round</round> end at once when you draw the last card?"),
                "draw",
                "end the round",
            ),
        ),
        Plan(
            "pass",
            msg("No stock left"),
            Setup("J 10 6", pile="5 9", stock=0, phase="draw"),
            teaches="empty-stock",
            say=msg(
                "The <stock>stock</stock> is empty, and the <top_card>top card</top_card> is no use to you. "
                "Make your move."
            ),
            goal="end the round",
            solution="pass",
            wrong="draw",
            when=not settings.least_stock,
        ),
    ]
