"""Choosing a task's goal, from those that its solution meets."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from kingswidget.app.maker import entries
from kingswidget.engine.cards import Card, in_order, name_of
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.attempt import Script
from kingswidget.teaching.goals import COMMON, KEEP, PLAY, Part, achieved, read_goal
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.teaching.task import trail_of
from kingswidget.ui.scenes.blocks import Block, Box, Button, CardButton
from kingswidget.ui.scenes.build import choice, text
from kingswidget.words import Message, msg

PICK = msg("Tap what the pupil must do. Any moves that do it will count, and you may pick more than one.")
NONE_MET = msg("These moves meet no goal yet. Play some more.")
WHICH_CARDS, HOW_MANY = msg("Which cards count? Tap one to leave it out."), msg("How many?")
NOT_MET = msg("These moves do not do this.")
# A label names no more cards than this.
FEW_CARDS, ALL_CARDS, SOME_CARDS = 4, msg("all {number} cards"), msg("{number} chosen cards")


def chosen_in(rules: RuleSet, entry: entries.Entry) -> list[Part]:
    """The parts of an entry's goal, leaving out any that cannot be read."""
    vocabulary, found = syllabus_of(rules).goals(rules), list[Part]()
    for written in entries.parts(entry.get("goal")):
        with suppress(InputError):
            found += read_goal(vocabulary, written)
    return found


def _label(part: Part, whole: Part | None = None) -> Message:
    cards = ALL_CARDS if whole and len(part.cards) == len(whole.cards) else SOME_CARDS
    many = len(part.cards) > FEW_CARDS
    return part.aim.label(cards=cards(number=len(part.cards))) if many else part.label


class Goals:
    """The switches that choose a task's goal. The task's solution has been played in `game`."""

    def __init__(self, game: Game, entry: dict[str, object]) -> None:
        self._entry, self._chosen = entry, chosen_in(game.rules, entry)
        trail = trail_of(game, Script.of(game.history))
        self._start, self._end = trail[0], trail[-1]
        # Skip goals that are already met at the start. Keeping cards is one, so offer it only beside another goal.
        self._offered = [
            part
            for part in achieved(syllabus_of(game.rules).goals(game.rules), self._end)
            if not part(self._start) or (part.aim is KEEP and self._chosen)
        ]
        # Where the game has its own words for laying cards, such as meld and discard, "play" would only repeat them.
        if any(part.cards and part.aim not in COMMON for part in self._offered):
            self._offered = [part for part in self._offered if part.aim is not PLAY]

    def blocks(self) -> list[Block]:
        rows: list[Block] = []
        strays = list(self._chosen)
        for whole in self._offered:
            part = next((it for it in strays if it.aim.wording == whole.aim.wording and it(self._end)), None)
            run = partial(self._swap, part, None if part else whole)
            rows.append(Button(f"goal/{whole.aim.wording}", _label(part or whole, whole), run, "switch", on=bool(part)))
            if part:
                strays.remove(part)
                rows += self._narrowing(whole, part)
        for index, part in enumerate(strays):
            run, detail = partial(self._swap, part, None), "" if part(self._end) else NOT_MET
            rows.append(Button(f"goal/other/{index}", _label(part), run, "switch", on=True, detail=detail))
        return [text(PICK if self._offered else NONE_MET, "quiet"), Box("stack", rows)]

    def _narrowing(self, whole: Part, part: Part) -> list[Block]:
        key = f"goal/{whole.aim.wording}"
        if len(whole.cards) > 1:
            return [Box("narrowing", list(self._cards(key, whole, part)), WHICH_CARDS)]
        numbers = {number: str(number) for number in range(2, whole.number + 1)}
        if len(numbers) > 1:
            return [choice(HOW_MANY, key, numbers, part.number, lambda it: self._swap(part, part._replace(number=it)))]
        return []

    def _cards(self, key: str, whole: Part, part: Part) -> Iterator[CardButton]:
        # A file may name a card by rank alone, which then stands for whichever card of that rank was played.
        wanted = Counter(part.cards) & Counter(whole.cards)
        alike = Counter(map(part.likeness, (Counter(part.cards) - wanted).elements()))
        counted: list[int] = []
        for index, card in enumerate(whole.cards):
            if wanted[card] > 0:
                wanted[card] -= 1
                counted.append(index)
            elif alike[part.likeness(card)] > 0:
                alike[part.likeness(card)] -= 1
                counted.append(index)
        for index, card in enumerate(whole.cards):
            after: list[Card] = [whole.cards[each] for each in {*counted} ^ {index}]
            run = partial(self._swap, part, part._replace(cards=in_order(after)) if after else None)
            yield CardButton(f"{key}/{index}", card, name_of(card), run, repeats=False, on=index in counted)

    def _swap(self, old: Part | None, new: Part | None) -> None:
        chosen = [new if part is old else part for part in self._chosen] if old else [*self._chosen, new]
        self._entry["goal"] = [part.wording for part in chosen if part]
