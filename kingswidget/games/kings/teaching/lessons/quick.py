"""The quick start: two turns of a round, which meet every rule that a first game needs."""

from collections.abc import Iterator

from kingswidget.engine.cards import DECK, parse_heap
from kingswidget.games.kings.options import KingsInTheCorner, has_pot
from kingswidget.teaching.plan import Intro, Plan
from kingswidget.teaching.quick_start import AS_IT_STANDS, Chapter, one_round
from kingswidget.words import msg, sentences

AIM = {
    "cards": msg("Be the first to play all your cards."),
    "chips": msg("Play all your cards first, and win the <pot>pot</pot> of <chip>chips</chip>."),
}
A_PILE = (msg("A pile goes down: red, black, red."), "KD QS JH 10C 9D")
# Each lesson starts from a set position. With only one corner free, the learner's king is where they put it.
PILES = {"E": "5D", "S": "JC", "W": "7S", "SE": "KS", "SW": "KH", "NW": "KC"}
# None of these fits anywhere while the other players have their turns.
IDLE = "2S 9D JH 4S 8H 10D 5S 8D AD 7C 9H 10S AC 2D JD 3C 8C 5C JS 7D"
IDLE_HAND = 3
TURN_ENDED = {
    "start": msg("Now the next player goes."),
    "end": msg("You draw a card as each turn ends."),
    "when_stuck": msg("You draw a card only if you make no play."),
}
PASSING = msg("A turn with no play costs a <chip>chip</chip>.")
WON = {
    "cards": msg("Cards left cost points, so the low score wins."),
    "chips": msg(
        "You won the <pot>pot</pot>, and a <chip>chip</chip> for each card left. "
        "Chips are points, so the high score wins."
    ),
}
MAY_END = {
    "nothing": msg("No more cards fit. End your turn."),
    "kings": msg("A king must be played, and you did that. End your turn."),
    "everything": msg("You must make every play, and you did. End your turn."),
}


def lessons(rules: KingsInTheCorner) -> list[Plan]:
    draws_first = rules.draw == "start"
    # If all plays must be made, the rival could not leave a pile to move. So the learner holds the link.
    own_link = rules.must_play == "everything"
    idle = iter(IDLE.split())
    hands = [" ".join(next(idle) for _ in range(IDLE_HAND)) for _ in range(1, rules.players)]
    north, link = ("8S", "7H") if own_link else ("7H", "6C")
    piles = {"N": north, **PILES}
    hands[0] += f" {link}"
    hands.insert(0, "10H 4C 4H KD 3S 2H" + " 6C" * own_link + " AS" * (not draws_first))
    # Under "when_stuck" the rival plays, and so draws nothing.
    theirs = [next(idle) for _ in range(1 + (rules.draw == "when_stuck"), rules.players)]
    drawn = {"start": ["AS", *theirs, "QS"], "end": ["QS", *theirs], "when_stuck": theirs}[rules.draw]
    named = parse_heap(" ".join([*hands, *piles.values(), *drawn]))
    stock = [*(card for card in DECK if card not in named), *reversed(drawn)]
    position = {"hands": hands, "piles": piles, "stock": " ".join(stock)}
    intro = Intro(AIM[rules.scoring], (A_PILE,))
    return one_round(rules, position, intro, [*_first_turn(rules), *_second_turn(rules, own_link=own_link)])


def _first_turn(rules: KingsInTheCorner) -> Iterator[Chapter]:
    plans = (
        Plan(
            "quick-draw",
            msg("Start your turn"),
            AS_IT_STANDS,
            teaches="draw",
            say=msg("Draw a card."),
            goal="draw",
            solution="draw",
            wrong="end",
            success=msg("Each turn starts like that."),
            when=rules.draw == "start",
        ),
        Plan(
            "quick-build",
            msg("Count down"),
            AS_IT_STANDS,
            teaches="build-down",
            say=msg("Put your 10 on the jack."),
            goal="play 10H",
            solution="play 10H S",
            wrong="play 10H N",
            success=msg("A card goes on one that is one higher."),
        ),
        Plan(
            "quick-colours",
            msg("Switch colours"),
            AS_IT_STANDS,
            teaches="build-colour",
            say=msg("Put your black 4 on the red 5."),
            goal="play 4C",
            solution="play 4C E",
            wrong="play 4H E",
            success=msg("Black goes on red, and red on black."),
        ),
        Plan(
            "quick-king",
            msg("The king's corner"),
            AS_IT_STANDS,
            teaches="king-corner",
            say=msg("Put your king in the empty <corner>corner</corner>."),
            goal="play KD",
            solution="play KD NE",
            wrong="play 4H NE",
            success=msg("Only a king can start a <corner>corner</corner>. It stays there."),
        ),
        Plan(
            "quick-end-turn",
            msg("All done"),
            AS_IT_STANDS,
            teaches="end-turn",
            say=MAY_END[rules.must_play],
            goal="end the turn",
            solution="end",
            wrong="play 4H E",
            success=sentences(TURN_ENDED[rules.draw], PASSING) if has_pot(rules) else TURN_ENDED[rules.draw],
        ),
    )
    return map(Chapter, plans)


def _second_turn(rules: KingsInTheCorner, *, own_link: bool) -> Iterator[Chapter]:
    draw = "draw;" * (rules.draw == "start")
    others = f"{draw} play {'7H' if own_link else '6C'} N; end;" + f"{draw} end;" * (rules.players - 2)
    first = [msg("Draw first.")] * bool(draw) + [msg("Put your 6 on the red 7.")] * own_link
    move = Plan(
        "quick-pile",
        msg("A whole pile"),
        AS_IT_STANDS,
        teaches="move-pile",
        say=sentences(*first, msg("Move the pile with the red 5 onto the black 6.")),
        goal="move a pile",
        solution=draw + "play 6C N;" * own_link + "move E N",
        wrong=f"{draw} move N E",
        success=msg("A <side_pile>side pile</side_pile> can move if its <bottom_card>bottom card</bottom_card> fits."),
    )
    fill = Plan(
        "quick-fill",
        msg("A gap"),
        AS_IT_STANDS,
        teaches="fill",
        say=msg("Put your 4 on the <empty_side>empty side</empty_side>."),
        goal="play 4H",
        solution="play 4H E",
        wrong="move W E",
        success=msg("Any card from your hand can go there. A pile cannot."),
    )
    out = Plan(
        "quick-go-out",
        msg("Win the round"),
        AS_IT_STANDS,
        teaches="going-out ace-low",
        say=msg("Play the rest yourself. An ace is low."),
        goal="go out",
        solution="play 3S E; play 2H E; play AS E;" + "play QS NE" * (rules.draw != "when_stuck"),
        wrong="play AS NE",
        success=WON[rules.scoring],
    )
    return iter([Chapter(move, others), Chapter(fill), Chapter(out)])
