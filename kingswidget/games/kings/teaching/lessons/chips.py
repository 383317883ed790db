"""The lessons of the game with chips: those on the pot, and the words that take the place of those on penalties."""

from dataclasses import replace
from typing import Any

from kingswidget.games.kings.options import KingsInTheCorner, has_pot
from kingswidget.games.kings.scoring import pot_after
from kingswidget.games.kings.teaching.tables import table
from kingswidget.teaching.plan import Plan, Tip
from kingswidget.words import msg


def lessons(rules: KingsInTheCorner) -> list[Plan]:
    return [
        Plan(
            "pot-pay",
            msg("A chip for the pot"),
            table(rules, "3C 9D", "6S / QD / 8H / 2C", top="5S"),
            teaches="pot",
            say=msg("You have no play. End your turn, and watch the <pot>pot</pot>."),
            goal="end the turn",
            solution="end",
            wrong="play 9D S",
            success=msg("Each player puts in a <chip>chip</chip> at the deal. A turn with no play costs one more."),
            guidance="arrow",
        ),
        Plan(
            "pot-save",
            msg("No chip this time"),
            table(rules, "3C JD", "6S / QD / 7H / 2C"),
            teaches="pot move-pile",
            say=msg("No card in your hand fits. Find a play, so that you pay no <chip>chip</chip>."),
            goal="move a pile",
            solution="move N S",
            wrong="end",
            success=msg("A pile move is a play too. After any play, you pay no <chip>chip</chip>."),
        ),
        Plan(
            "drawn-king",
            msg("Draw a king"),
            table(rules, "4C 9D", "6S / QD / 8H / 2C", top="KH"),
            teaches="drawn-king",
            say=msg("No card fits. End your turn, and watch the card that you draw."),
            goal="end the turn",
            solution="end",
            wrong="draw",
            success=msg("A king that you draw goes to a <corner>corner</corner> at once. You do not draw again."),
        ),
    ]


def reworded(rules: KingsInTheCorner, plans: list[Plan]) -> list[Plan]:
    """The usual lessons, made true of the pot if there is one."""
    if not has_pot(rules):
        return plans
    changes = _changes(rules)
    return [
        replace(plan, **changes[plan.id], facts=(rules.scoring, plan.facts)) if plan.id in changes else plan
        for plan in plans
    ]


def _changes(rules: KingsInTheCorner) -> dict[str, dict[str, Any]]:
    pot = pot_after(rules, passes=3)
    return {
        "drop-the-king": {
            "say": msg(
                "The next player may go out soon. Each card you hold then costs a <chip>chip</chip>, so play your king."
            ),
            "success": msg("That is one <chip>chip</chip> less for them to win. A king costs the same as any card."),
        },
        "cut-your-score": {
            "title": msg("Keep their pot small"),
            "say": msg("If the next player goes out, you pay a <chip>chip</chip> for each card. Play two of yours."),
            "success": msg("Each card that you play is one <chip>chip</chip> less for them to win."),
        },
        "blocked": {
            "success": msg(
                "No one drew and no one played. So the <round>round</round> ends, and no one wins the <pot>pot</pot>."
            )
        },
        "win-the-round": {"success": msg("You went out, so you won the <pot>pot</pot>. The others score no points.")},
        "deal": {
            "success": msg(
                "Deal {cards, plural, one {# card} other {# cards}} to each player, and start the <side_pile>side "
                "piles</side_pile>. Then you all put in a <chip>chip</chip>.",
                cards=rules.hand_size,
            )
        },
        "count-score": {
            "position": table(rules, "6H 5C", "7S / 10D / QH / 3H", rival="2S 8D JC KH", pot=pot),
            "success": msg(
                "Count the <pot>pot</pot>, and add a <chip>chip</chip> for each card left. The winner scores them all."
            ),
        },
        "who-wins": {"success": msg("Points are good in this game. The highest score wins.")},
        "well-king": {
            "success": msg("That is one card less in your hand, and one more pile to play on."),
            "tip": Tip(
                "Play kings at once",
                msg("A king in a <corner>corner</corner> gives you a new pile to play on. Play it now."),
            ),
            "when": rules.must_play == "nothing",
        },
        "well-hold": {
            "success": msg(
                "That cost a <chip>chip</chip>, but you may win it back. The pile is shut until you open it."
            )
        },
    }
