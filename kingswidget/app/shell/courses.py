"""Which lessons are in force: a browser keeps a teacher's course for each game, and a link can choose from ours."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import field

from kingswidget.app.shell.packed import Packed, unpack
from kingswidget.app.store.items import Incoming, StoredItem
from kingswidget.app.store.store import Store
from kingswidget.engine.errors import InputError
from kingswidget.engine.files import read_json
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.rules import RuleSet
from kingswidget.words import Words, msg

with on_first_use(globals()):
    from kingswidget.teaching.courses import Course, ours

UNREADABLE = msg("The course that this browser keeps cannot be read. Open its file or its link again.")


@light_dataclass
class _Aside:
    """Whether the visitor has gone back to the game's own lessons."""

    aside: bool = False


@light_dataclass
class _Chosen(_Aside):
    """Some of the game's own lessons, and the house rules that they were chosen under."""

    only: list[str] = field(default_factory=list)
    rules: RuleSet | None = None


def _restore_course(incoming: Incoming) -> None:
    """Restore a course if the browser has none, and with it the flag that says whether it was set aside."""
    if incoming.key not in incoming.storage.items:
        incoming.storage.put(incoming.key, unpack(incoming.text).text)
        if aside := incoming.backup.get(key := ASIDE.key(incoming.preset)):
            read_json(aside)
            incoming.storage.put(key, aside)


COURSE = StoredItem("course/{preset}", str, msg("a teacher's course"), restore=_restore_course, is_work=True)
ASIDE = StoredItem("course-aside/{preset}", _Aside, restore=None)
CHOSEN = StoredItem("only/{preset}", _Chosen, msg("a choice of lessons"))


class Courses:
    def __init__(self, store: Store) -> None:
        self._store, self._storage = store, store.storage
        # Reading a course proves its lessons, so each preset's is cached with its text. None means unreadable.
        self._read: dict[str, tuple[str, Packed | None]] = {}

    def _aside(self, preset: str) -> _Aside:
        return self._store.open(ASIDE, preset).value

    def _chosen(self, preset: str) -> _Chosen:
        return self._store.open(CHOSEN, preset).value

    def kept(self, preset: str) -> Packed | None:
        """The course last opened in this browser, in force or not."""
        if (text := self._storage.items.get(COURSE.key(preset))) is None:
            return None
        if preset not in self._read or self._read[preset][0] != text:
            self._read[preset] = text, None
            with suppress(InputError):
                if (packed := unpack(text)).course.rules.preset == preset:
                    self._read[preset] = text, packed
        return self._read[preset][1]

    def problem(self, preset: str) -> Words:
        return UNREADABLE if COURSE.key(preset) in self._storage.items and not self.kept(preset) else ""

    def keep(self, packed: Packed) -> None:
        """Put a course in force, in place of any other for its game. Results are kept by lesson, so none is lost."""
        preset = packed.course.rules.preset
        self._storage.put(COURSE.key(preset), packed.text)
        self._read[preset] = packed.text, packed
        self._aside(preset).aside = False
        self.unchoose(preset)

    def teachers(self, preset: str) -> Packed | None:
        """The kept course, if it is in force."""
        return None if self._aside(preset).aside or self.only(preset) else self.kept(preset)

    def chosen(self, preset: str) -> Sequence[str]:
        """The ids of our own lessons that were last chosen, in force or not."""
        return self._chosen(preset).only

    def only(self, preset: str) -> Sequence[str]:
        return () if self._chosen(preset).aside else self.chosen(preset)

    def choose(self, rules: RuleSet, only: Sequence[str]) -> None:
        chosen = self._chosen(rules.preset)
        chosen.only, chosen.rules, chosen.aside = list(only), rules, False

    def choose_again(self, preset: str) -> None:
        self._chosen(preset).aside = False

    def unchoose(self, preset: str) -> None:
        self._chosen(preset).aside = bool(self.chosen(preset))

    def set_aside(self, preset: str) -> None:
        self._aside(preset).aside = COURSE.key(preset) in self._storage.items
        self.unchoose(preset)

    def in_force(self, preset: str) -> Course | None:
        """The teacher's course or the chosen lessons. None means all of the game's own lessons."""
        if (only := self.only(preset)) and (rules := self._chosen(preset).rules):
            return Course(rules, (lesson for lesson in ours(rules) if lesson.id in only)) or None
        packed = self.teachers(preset)
        return packed.course if packed else None
