"""The last stage: the jobs that the table did for the learner until now."""

from contextlib import suppress
from typing import Any

from kingswidget.engine.game import Game
from kingswidget.games.melds import shapes
from kingswidget.games.melds.reserves import FOOT, KNEE
from kingswidget.games.melds.settings import MeldRules, Settings, settings_of
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.shorthand import with_suits
from kingswidget.games.melds.teaching.tables import LAST_TURN, Setup, clean_canasta, last_turn, ready
from kingswidget.teaching.chance import teaching_seed
from kingswidget.teaching.plan import Ask, Plan, TooFewCardsError
from kingswidget.teaching.questions import who_won
from kingswidget.words import Words, msg, sentences

BONUSES_FIRST = msg("Count the bonuses first. The cards in {noun, a} score their own points as well.")
TO_DEAL = msg("You are the dealer. Deal the next <round>round</round>.")
ALREADY_DEALT = msg("The cards are dealt. Draw to start the game.")
MOST_COUNTED = 2
"""With more canastas than this, a score takes too long to count for one lesson."""
LATE_TOTALS = (31_200, 33_450)


def lessons(rules: MeldRules) -> list[Plan]:
    settings = settings_of(rules)
    return [*_dealing(rules), *_scoring(rules), *_catching(settings)]


def _dealing(rules: MeldRules) -> list[Plan]:
    settings = settings_of(rules)
    redeals = settings.rounds != 1

    def lesson(id: str, title: Words, rule_id: str, question: Ask, seed: int, left: str, **more: Any) -> Plan:
        # A match of one round has no deal to make, so the learner checks the one that was made.
        table = Setup(left, phase="scored", stock=0) if redeals else Game(rules, seed).position()
        move, wrong = ("deal", "draw") if redeals else ("draw", "deal")
        return Plan(
            id,
            title,
            table,
            teaches=rule_id,
            say=TO_DEAL if redeals else ALREADY_DEALT,
            goal=move,
            solution=move,
            wrong=wrong,
            before=question,
            seed=seed,
            **more,
        )

    knee = KNEE in settings.reserves
    seed = questions.seed_with_bad_upcard(rules, 1 + redeals)
    return [
        lesson("deal", msg("Deal the cards"), "deal", questions.how_many_dealt("hand"), teaching_seed(0), "9 4"),
        lesson(
            "deal-heaps",
            msg("Deal the knee and foot") if knee else msg("Deal the foot"),
            "deal",
            questions.how_many_dealt(next(iter(settings.reserves), FOOT)),
            teaching_seed(1),
            "J 6",
            success=msg(
                "Keep each {knee, select, yes {<knee>knee</knee> and <foot>foot</foot>} other {<foot>foot</foot>}} "
                "face down. No one may peek.",
                knee=knee,
            ),
            when=settings.reserves,
        ),
        lesson("start-the-pile", msg("Start the pile"), "first-discard", questions.bad_upcard, seed, "Q 5"),
        lesson("who-starts", msg("Who goes first?"), "next-round", questions.who_starts, teaching_seed(2), "K 7"),
    ]


def _ends_the_match(rules: MeldRules, table: Setup, move: str) -> bool:
    """Under some card values the learner's side loses points, and so misses the target."""
    with suppress(TooFewCardsError):
        game = Game.from_position(rules, table.written(rules))
        game.play(with_suits(game, move)[0])
        return bool(game.winners)
    return False


def _scoring(rules: MeldRules) -> list[Plan]:
    settings = settings_of(rules)
    simple, finish = last_turn(settings, "Q 4", "A*3 / K*3", partner="6")
    totals = (max(settings.target - 10, 0), settings.target * 9 // 10) if settings.target else LATE_TOTALS
    if settings.rounds == 1:
        totals = (0, 0)
    final, _ = last_turn(settings, "5 4", "A*4 / K*4", partner="6", scores=totals, more={"round": settings.rounds or 3})
    whole = ready(settings, "K*3 9", threes="R3", partner="Q 6")
    # Going out gives a score to count only if it ends the round. Otherwise the stock runs out instead.
    by_going_out = not settings.play_on and len(whole.canastas) <= MOST_COUNTED
    bonuses, _ = last_turn(settings, "J 4", "A*3 / 6*3", canastas=clean_canasta(settings), threes="R3", partner="5")
    return [
        Plan(
            "count-score",
            msg("Count the score"),
            simple,
            teaches="score",
            say=sentences(LAST_TURN[simple.phase], msg("Then count your <side>side</side>'s score.")),
            goal="end the round",
            solution=finish,
            wrong="draw",
            success=msg("Add what you melded. Then take away what was left."),
            after=questions.count_score,
        ),
        Plan(
            "count-bonuses",
            msg("Count the bonuses too"),
            whole,
            teaches="score going-out",
            say=msg("<go_out>Go out</go_out>. Then count your <side>side</side>'s score, bonuses and all."),
            goal="go out",
            solution="meld K*3; discard 9",
            wrong="discard 9",
            success=BONUSES_FIRST(noun=settings.noun),
            after=questions.count_score,
            when=by_going_out,
        ),
        Plan(
            "count-canasta",
            msg("Count the bonuses too"),
            bonuses,
            teaches="score",
            say=sentences(LAST_TURN[bonuses.phase], msg("Then count your <side>side</side>'s score, bonuses and all.")),
            goal="end the round",
            solution=finish,
            wrong="draw",
            success=BONUSES_FIRST(noun=settings.noun),
            after=questions.count_score,
            when=not by_going_out,
        ),
        Plan(
            "who-wins",
            msg("Who wins <match>the match</match>?"),
            final,
            teaches="match",
            say=sentences(LAST_TURN[final.phase], msg("Then say who won <match>the match</match>.")),
            goal="end the round",
            solution=finish,
            wrong="draw",
            success=msg("The <side>side</side> with the highest total wins."),
            after=who_won,
            when=_ends_the_match(rules, final, finish),
        ),
    ]


def _catching(settings: Settings) -> list[Plan]:
    owed = shapes.owed(settings, ())
    return [
        Plan(
            "catch-run",
            msg("Catch the wrong meld"),
            Setup("J*3 8D 9D 10D 4", phase="draw"),
            teaches="meld-rank",
            say=msg("Now you hold those cards. Draw, then <meld>meld</meld> what the rules allow."),
            goal="meld J*3",
            solution="draw; meld J*3",
            wrong="draw; meld 8 9 10",
            success=msg("With real cards, no one checks the <meld>melds</meld> for you. Look at each one."),
            before=questions.catch("draw; meld J*3; meld 8 9 10"),
        ),
        Plan(
            "catch-out",
            msg("Catch the early finish"),
            ready(settings, "A Q 9", "A*3 / Q*3", lacking="".join(owed[-1:])),
            teaches="keep-two",
            say=msg(
                "Now you hold those cards. <meld>Meld</meld> what the rules allow, then <discard>discard</discard>."
            ),
            goal="meld a card; discard",
            solution="meld A; discard 9",
            wrong="meld A; meld Q",
            success=msg(
                "When a player gets down to one card, check their <side>side</side>'s {noun, many}.", noun=settings.noun
            ),
            facts=settings.kinds,
            before=questions.catch("meld A; meld Q; discard 9"),
            when=owed,
        ),
        Plan(
            "catch-take",
            msg("Catch the wrong take"),
            Setup("10*2 K*3 6 4", pile="Q 10", phase="draw"),
            teaches="turn",
            say=msg("Now you hold those cards. Get the <pile>pile</pile> the right way."),
            goal="take the pile",
            solution="take 10*2",
            wrong="draw; take 10*2",
            success=msg("A player draws or takes the <pile>pile</pile>, never both. Now you can run a real table!"),
            before=questions.catch("draw; take 10*2; meld K*3; discard 4"),
        ),
    ]
