"""The draft that every screen of the maker works on, and the ways to start a lesson in it."""

import secrets
from contextlib import suppress
from copy import deepcopy
from typing import Any

from kingswidget.app.maker import entries
from kingswidget.app.maker.spread import Spread, empty_table, from_seat_to_move, laid_from
from kingswidget.app.maker.stored import DRAFT, CameFrom, CourseDraft, Laid, LessonDraft
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.position import FINISHED
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.course_files import written_out
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.teaching.proof import read_move
from kingswidget.ui.scenes.blocks import Button
from kingswidget.ui.sight import Sight
from kingswidget.words import Language, Words, msg

ROUND_IS_OVER = msg(
    "This round is over, so there is no move to make a lesson of. Choose a position in the middle of one."
)
NOT_IN_SIGHT = msg("The hand that is to move is hidden. Wait until it is your turn, and then try again.")
HIDDEN_STAY_HIDDEN = msg(
    "The cards that you could not see are dealt afresh in this lesson, so your game is not spoilt."
)
NO_QUESTION = msg("Our lesson has a question too. A copy has only the cards and the task, so add words of your own.")
COPY = msg("{title} (copy)")


class Bench:
    """The maker's access to the draft. It looks the draft up at each use, because another tab may replace it."""

    def __init__(self, nav: Navigation, platform: Platform, setup: Setup) -> None:
        self.nav, self.platform, self.setup = nav, platform, setup

    @property
    def draft(self) -> CourseDraft:
        return self.setup.open(DRAFT).value

    @property
    def rules(self) -> RuleSet:
        draft = self.draft
        return draft.rules if draft.rules and draft.lessons else self.setup.rules

    @property
    def language(self) -> Language:
        """The teacher's language. Whatever we write into her lessons is in it, and is her own from then on."""
        return self.platform.language

    @property
    def came_from(self) -> CameFrom:
        return self.setup.draft("came-from", CameFrom).value

    def find(self, number: int) -> LessonDraft | None:
        return next((lesson for lesson in self.draft.lessons if lesson.number == number), None)

    def use_rules(self, rules: RuleSet) -> None:
        """Change the course's rules. Each lesson that has a table keeps its number of players."""
        players = self.rules.players
        for lesson in self.draft.lessons:
            if "position" in lesson.entry and players != rules.players:
                lesson.entry.setdefault("players", players)
        self.draft.rules = rules

    def start(self, rules: RuleSet, entry: dict[str, Any], laid: Laid | None = None, screen: str = "") -> None:
        entry |= {"position": Spread(rules, laid).position} if laid else {}
        (lesson,) = self.draft.add(rules, [LessonDraft(entry=entry, laid=laid, shared_as="")])
        self.nav.go(OpenLesson(self, lesson.number).path(screen))

    def start_empty(self) -> None:
        self.start(self.rules, {}, empty_table(self.rules), "table")

    def start_with_a_deal(self) -> None:
        written = Game(self.rules, secrets.randbits(48)).position()
        del written["stock"]
        self.start(self.rules, {}, laid_from(self.rules, from_seat_to_move(self.rules, written)), "table")

    def start_with_no_table(self) -> None:
        self.start(self.rules, {"choices": ["", ""]})

    def start_with_ours(self, lesson: Lesson) -> None:
        plan = task_of(lesson).plan
        asks = plan.before or plan.after
        # Leave out `teaches`, which the solution decides. A question is code and cannot be copied, so drop its words
        # too.
        left_out = ("teaches", "say", "success") if asks else ("teaches",)
        entry = written_out(lesson, self.language)
        self.start(lesson.start().rules, {key: it for key, it in entry.items() if key not in left_out})
        self.nav.news = NO_QUESTION if asks else ""

    def start_here(self, game: Game, sight: Sight | None) -> None:
        """Start a lesson from a game's position. With a `sight`, the cards that it hides are dealt afresh."""
        rules, position = game.rules, sight.position if sight else record_of(game).position
        if position.phase in FINISHED:
            raise InputError(ROUND_IS_OVER)
        written = definition_of(rules).write(position)
        if sight:
            if not all(card.rank for card in sight.hands[position.turn]):
                raise InputError(NOT_IN_SIGHT)
            written["hands"] = [" ".join(hand) for hand in sight.hands]
        self.came_from.path = self.nav.path
        self.start(rules, {}, laid_from(rules, from_seat_to_move(rules, written)))
        self.nav.news = HIDDEN_STAY_HIDDEN if sight else ""

    def duplicate(self, lesson: LessonDraft, title: Words) -> None:
        (twin,) = self.draft.add(self.rules, [deepcopy(lesson)])
        twin.entry = {key: value for key, value in twin.entry.items() if key not in ("id", "stage")}
        twin.entry["title"] = self.language.say(COPY(title=title))
        lessons = self.draft.lessons
        lessons.insert(lessons.index(lesson) + 1, lessons.pop())


class OpenLesson:
    """One lesson of the draft."""

    def __init__(self, bench: Bench, number: int) -> None:
        self.bench, self.number = bench, number

    @property
    def lesson(self) -> LessonDraft:
        lesson = self.bench.find(self.number)
        assert lesson, "A screen is made again when its lesson is deleted."
        return lesson

    @property
    def entry(self) -> dict[str, Any]:
        return self.lesson.entry

    @property
    def rules(self) -> RuleSet:
        return entries.rules_for(self.bench.rules, self.entry)

    def path(self, screen: str = "") -> str:
        return f"make/{self.number}/{screen}".rstrip("/")

    def link(self, screen: str, label: Words, style: str = "") -> Button:
        """A button to one of this lesson's screens. Its key leaves out the lesson's number."""
        return Button(f"to/{screen or 'lesson'}", label, lambda: self.bench.nav.go(self.path(screen)), style)


def opening(rules: RuleSet, entry: entries.Entry) -> Game | None:
    """The game at a lesson's table, if it has one that is legal."""
    with suppress(InputError):
        return Game.from_position(rules, entry.get("position", ()), entries.seed_in(entry))
    return None


def played(rules: RuleSet, entry: entries.Entry) -> Game | None:
    """The game at a lesson's table, after as many of the lesson's moves as are still legal."""
    if game := opening(rules, entry):
        with suppress(InputError):
            for move in entries.moves_in(entry):
                game.play(read_move(game, move))
    return game
