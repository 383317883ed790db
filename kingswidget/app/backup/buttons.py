"""Downloading a backup, and opening one."""

from collections.abc import Mapping
from functools import partial

from kingswidget.app.shell.last_used import LastUsed
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.setup import Setup
from kingswidget.app.store import backup
from kingswidget.app.store.items import Restored
from kingswidget.app.store.store import Store
from kingswidget.engine.file_kinds import BACKUP
from kingswidget.engine.presets import preset_of
from kingswidget.engine.spec import presets
from kingswidget.ui.scenes.blocks import Box, Button, Upload
from kingswidget.ui.scenes.build import text
from kingswidget.words import Words, joined, listed, msg

DOWNLOAD, OPEN = msg("Download a backup"), msg("Open a backup")
ABOUT = msg("A backup is one file with all your games, score pads, house rules and lessons. It opens in any browser.")
OPENED, BROUGHT_IN = msg("Opened the backup {name}."), msg("Brought in your earlier work.")
ADDED, NOTHING_NEW = msg("It added {things}."), msg("It added nothing new.")
FROM_BEFORE = msg("This browser has earlier games, lessons or house rules. Shall we bring them here?")
BRING_IN = msg("Yes, bring them in")
OURS_STAY = msg("This browser keeps its own house rules for {games}.")
THEIRS_ON = msg("The others are under {house_rules}, one tap away.")
UNREADABLE = msg("{number, plural, one {# thing} other {# things}} in it could not be read.")


def open_a_backup(nav: Navigation, setup: Setup) -> Upload:
    return Upload("backup/open", OPEN, partial(receive_backup, nav, setup), BACKUP.limit)


def download_a_backup(platform: Platform, store: Store) -> Button:
    return Button(
        "backup/download", DOWNLOAD, lambda: platform.download(backup.FILE_NAME, backup.to_bytes(store.storage))
    )


def backups(nav: Navigation, platform: Platform, setup: Setup) -> Box:
    buttons = Box("actions", [download_a_backup(platform, setup.store), open_a_backup(nav, setup)])
    return Box("paper", [text(ABOUT, "quiet"), buttons])


def has_earlier_work(store: Store) -> bool:
    """Whether the browser has work from before it kept this site or this user apart from others."""
    return backup.has_work(store.storage.from_before, store)


def from_before(nav: Navigation, setup: Setup) -> list[Box]:
    """Offer the earlier work again, for somebody who said no to the banner."""
    button = Button("before/again", BRING_IN, partial(bring_in, nav, setup))
    return [Box("paper", [text(FROM_BEFORE), button])] if has_earlier_work(setup.store) else []


def bring_in(nav: Navigation, setup: Setup) -> None:
    """Restore the work from before sites were kept apart. A course in it may be another site's, so it is set aside."""
    without = [preset for preset in presets() if not setup.courses.in_force(preset)]
    _restore(nav, setup, setup.store.storage.from_before, BROUGHT_IN)
    for preset in without:
        setup.courses.set_aside(preset)
    LastUsed(setup.store).note_offer()
    if nav.path.startswith("learn/lesson/"):
        # Leave the open lesson, because the restored progress may show it as done.
        nav.go("learn", tapped=False)


def receive_backup(nav: Navigation, setup: Setup, name: str, data: bytes) -> None:
    _restore(nav, setup, backup.from_bytes(data, name), OPENED(name=repr(name)))


def _restore(nav: Navigation, setup: Setup, items: Mapping[str, str], lead: Words) -> None:
    restored = backup.restore(items, setup.store)
    setup.follow_ours()
    nav.go(nav.path, tapped=False)
    nav.news = joined(" ", [lead, *_news(nav, restored)])
    nav.problem = UNREADABLE(number=restored.unreadable) if restored.unreadable else ""


def _news(nav: Navigation, restored: Restored) -> list[Words]:
    things = [*(called(number=number) for called, number in restored.added.items()), *dict.fromkeys(restored.changed)]
    news: list[Words] = [ADDED(things=listed(things)) if things else NOTHING_NEW]
    if restored.rivals:
        news.append(OURS_STAY(games=listed(preset_of(rules).title for rules in restored.rivals)))
        news += [THEIRS_ON(house_rules=msg("House rules"))] if nav.reaches("house") else []
    return news
