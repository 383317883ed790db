"""Opening: what cards are worth, and what counts toward the minimum."""

from collections.abc import Iterator
from operator import gt, lt
from typing import Any

from kingswidget.engine.written import Written
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.openings import Opening, first_opening, opening_for
from kingswidget.games.melds.teaching.tables import Setup
from kingswidget.teaching.plan import Plan
from kingswidget.words import Words, msg

INTO_STEP = 100
"""How far from a threshold a total is set, so that it looks like a real one."""


def lessons(settings: Settings) -> list[Plan]:
    first = first_opening(settings)
    pair = "7*2" if "A" in first.cards else "A*2"
    return [
        _opening(
            "first-opening",
            msg("Your side's first melds"),
            first,
            "4 5",
            guidance="arrow",
            facts=first.minimum,
            say=msg(
                "Your <side>side</side> has no <meld>melds</meld> yet. "
                "Lay down {points, plural, one {# point} other {# points}} or more, all in one move.",
                points=first.minimum,
            ),
            success=msg(
                "That is called <opening>opening</opening>. From now on, your <side>side</side> may lay "
                "<meld>melds</meld> of any value."
            ),
        ),
        Plan(
            "card-values",
            msg("Count the cards"),
            Setup("8*3 A 6 4"),
            teaches="card-values",
            say=msg("<meld>Meld</meld> your 8s and your ace."),
            goal="meld 8*3 A",
            solution="meld 8*3; meld A",
            wrong="meld 8*3 A",
            before=questions.worth("8*3, A"),
        ),
        _opening(
            "only-melds-count",
            msg("Only melds count"),
            first,
            f"{pair} 4",
            wrong=f"meld K*3, {pair}",
            facts=first.minimum,
            say=msg(
                "Open with {points, plural, one {# point} other {# points}} or more. Not all of your cards can help.",
                points=first.minimum,
            ),
            success=msg("A card counts only if it goes down in a <meld>meld</meld>. A pair adds nothing."),
            before=None if settings.laid_threes else questions.to_open,
        ),
        _opening(
            "no-bonus-counts",
            msg("Bonuses do not count"),
            first,
            "4 7",
            table={"threes": "R3"},
            say=msg("Your <side>side</side> has a <red_three>red three</red_three>, which earns a bonus. Now open."),
            success=msg(
                "A <red_three>red three</red_three> does not count toward the <opening>opening</opening>. "
                "Nor does any other bonus."
            ),
            before=questions.to_open,
            when=first.enough and settings.laid_threes,
        ),
        *_other_minimums(settings, first.minimum),
    ]


def _opening(id: str, title: Words, opening: Opening, spare: str, table: Written | None = None, **words: Any) -> Plan:
    given: dict[str, Any] = {"wrong": opening.slip, "when": opening.enough} | words
    at = Setup(f"{opening.cards} {spare}", "", **(table or {}))
    return Plan(
        id,
        title,
        at,
        teaches="opening",
        goal="open",
        solution=f"meld {opening.enough}",
        **given,
    )


def _other_minimums(settings: Settings, usual: int) -> Iterator[Plan]:
    """A lesson on the first higher minimum that a match can reach, and one on the first lower."""
    if settings.minimum_by_round:
        steps = [(0, later) for later in range(2, settings.last_step + 1)]
        say = msg("It is <round>round</round> {round}, and the minimum has changed. Open.")
    else:
        totals = [total for step in settings.thresholds for total in (step + INTO_STEP, step - INTO_STEP, step)]
        steps = [
            (total, 2)
            for total in totals
            if settings.rounds != 1 and (settings.target is None or total < settings.target)
        ]
        say = msg("Your <side>side</side>'s total is {total}, so the minimum has changed. Open.")
    changes = ("higher-minimum", msg("A higher minimum"), gt), ("lower-minimum", msg("A lower minimum"), lt)
    for id, title, differs in changes:
        for total, round_number in [step for step in steps if differs(settings.minimum(*step), usual)][:1]:
            opening = opening_for(settings, settings.minimum(total, round_number))
            yield _opening(
                id,
                title,
                opening,
                "4 5 7",
                table={"scores": (total, 0), "more": {"round": round_number}},
                say=say(round=round_number, total=total),
                before=questions.to_open,
                facts=(settings.minimum_by_round, total, round_number, opening.minimum),
                success=msg(
                    "You needed {points, plural, one {# point} other {# points}} this time. "
                    "Check the minimum at each deal.",
                    points=opening.minimum,
                ),
            )
