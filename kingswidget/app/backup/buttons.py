"""Downloading a backup, and opening one."""

from collections.abc import Mapping
from functools import partial

from kingswidget.app.shell.context import Context
from kingswidget.app.store import backup
from kingswidget.engine.errors import listed
from kingswidget.engine.file_kinds import BACKUP
from kingswidget.engine.presets import preset_of
from kingswidget.engine.spec import preset_named, presets
from kingswidget.engine.words import count
from kingswidget.ui.scenes.blocks import Box, Button, Upload
from kingswidget.ui.scenes.build import text

DOWNLOAD, OPEN = "Download a backup", "Open a backup"
ABOUT = "A backup is one file with all your games, score pads, house rules and lessons. It opens in any browser."
OPENED, BROUGHT_IN = "Opened the backup {name!r}.", "Brought in your earlier work."
ADDED, NOTHING_NEW = "It added {things}.", "It added nothing new."
FROM_BEFORE = "This browser has earlier games, lessons or house rules. Shall we bring them here?"
BRING_IN = "Yes, bring them in"
RULES, LESSONS = "house rules for {game}", "lessons in {game}"
SETTINGS = {
    "course": "a teacher's course",
    "check": "answers to a check",
    "only": "a choice of lessons",
    "making": "lessons that you were making",
    "party": "the guest list",
    "pad-players": "names for the score pad",
    "pupil": "a pupil's name",
    "options": "the table's options",
    "sound": "the sound switch",
}
OURS_STAY = "This browser keeps its own house rules for {games}."
THEIRS_ON = "The others are under House rules, one tap away."
UNREADABLE = "{things} in it could not be read."


def open_a_backup(context: Context) -> Upload:
    return Upload("backup/open", OPEN, partial(receive_backup, context), BACKUP.limit)


def download_a_backup(context: Context) -> Button:
    return Button(
        "backup/download", DOWNLOAD, lambda: context.download(backup.FILE_NAME, backup.to_bytes(context.storage))
    )


def backups(context: Context) -> Box:
    buttons = Box("actions", [download_a_backup(context), open_a_backup(context)])
    return Box("paper", [text(ABOUT, "quiet"), buttons])


def from_before(context: Context) -> list[Box]:
    """For somebody who said no when it was offered."""
    button = Button("before/again", BRING_IN, partial(bring_in, context))
    return [Box("paper", [text(FROM_BEFORE), button])] if context.storage.from_before else []


def bring_in(context: Context) -> None:
    """A course among it may be another site's, so it comes set aside."""
    without = [preset for preset in presets() if not context.courses.in_force(preset)]
    _restore(context, context.storage.from_before, BROUGHT_IN)
    for preset in without:
        context.courses.set_aside(preset)
    context.last_used.note_offer()
    if context.path.startswith("learn/lesson/"):
        # The lesson on show may now be done.
        context.go("learn", tapped=False)


def receive_backup(context: Context, name: str, data: bytes) -> None:
    _restore(context, backup.from_bytes(data, name), OPENED.format(name=name))


def _restore(context: Context, items: Mapping[str, str], lead: str) -> None:
    restored = backup.restore(items, context.storage, context.house, context.games, context.pads)
    context.documents.refresh()
    context.follow_ours()
    context.go(context.path, tapped=False)
    context.news = " ".join([lead, *_news(context, restored)])
    context.problem = UNREADABLE.format(things=count(restored.unreadable, "thing")) if restored.unreadable else ""


def _news(context: Context, restored: backup.Restored) -> list[str]:
    numbers = {"game": restored.added[context.games.kind.name], "score pad": restored.added[context.pads.kind.name]}
    things = [count(number, noun) for noun, number in numbers.items() if number]
    things += [RULES.format(game=preset_of(rules).title) for rules in restored.rules]
    things += [LESSONS.format(game=preset_named(preset).title) for preset in restored.progress]
    things += [words for kind, words in SETTINGS.items() if kind in restored.settings]
    news = [ADDED.format(things=listed(things)) if things else NOTHING_NEW]
    if restored.rivals:
        news.append(OURS_STAY.format(games=listed(preset_of(rules).title for rules in restored.rivals)))
        # A widget plays by the rules in its arguments.
        news += [THEIRS_ON] if context.whole_app else []
    return news
