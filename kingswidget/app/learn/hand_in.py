"""Handing in: a pupil types their name, and gets a file for their teacher."""

import secrets
import time
from functools import partial

from kingswidget.app.learn.check import checks_taken
from kingswidget.app.learn.erasing import Erasing, signature
from kingswidget.app.learn.studies import Studies
from kingswidget.app.lesson import learner_in
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.app.store.storage import HostStorage
from kingswidget.engine.errors import InputError
from kingswidget.engine.players import LONGEST_NAME, as_heard, read_name
from kingswidget.teaching.hand_ins import HandIn
from kingswidget.teaching.results import stars_won
from kingswidget.teaching.titles import title_to_store
from kingswidget.ui import labels
from kingswidget.ui.labels import LESSONS
from kingswidget.ui.scenes.blocks import Block, Box, Button, Input
from kingswidget.ui.scenes.build import caution, text, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Words, msg

LEAD = msg(
    "You have done {done} of {lessons, plural, one {# lesson} other {# lessons}}, and won {stars, plural, one {# "
    "star} other {# stars}}."
)
NAME, GET = msg("Your name"), msg("Get my file")
NO_NAME = msg("Type your name first.")
ABOUT = msg("You get a small file with your name and how you did. Give it to your teacher.")
IN_A_NOTEBOOK = msg("Does your teacher want this notebook? Then just save it, and hand it in. It holds all your work.")
PRACTICE = msg("This is practice, not an exam. You can do more and save again.")
SAVED = msg("Your file is {file}. Look for it in your downloads, and give it to your teacher.")
SOMEBODY_ELSE = msg("This work was handed in by {name}. If that is not you, start again as the next pupil.")
SHARING = msg(
    "Is somebody else next? Give your file to your teacher first. "
    "Starting again erases your name, your lessons, your stars and your check."
)
NEXT_PUPIL = msg("Start again for the next pupil")


def work_so_far(setup: Setup, name: str, code: str) -> HandIn:
    studies = Studies(setup)
    return HandIn(
        name=name,
        code=code,
        time=int(time.time()),
        title=studies.lessons.title,
        by_a_teacher=studies.by_a_teacher,
        course=studies.lessons.id,
        rules=studies.rules,
        lessons=[studies.result(it).row(it) | {"title": title_to_store(it)} for it in studies.lessons],
        shown=[rule.id for rule in learner_in(setup).progress.learnt(studies.rules) if rule in studies.taught],
        check=checks_taken(setup),
    )


class HandInScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform, setup: Setup) -> None:
        self._nav, self._platform, self._setup = nav, platform, setup
        self._erasing = Erasing(setup, partial(nav.go, "learn/map"))
        self._saved: Words = ""
        self._refusal: Words = ""

    def scene(self) -> Page:
        nav, store, rows, signed = self._nav, self._setup.store, Studies(self._setup).rows, signature(self._setup)
        lead = LEAD(
            done=sum(row["stars"] > 0 for row in rows),
            lessons=len(rows),
            stars=stars_won(rows),
        )
        another = signed.handed_in_as and as_heard(signed.name) != as_heard(signed.handed_in_as)
        form: list[Block] = [
            *([text(IN_A_NOTEBOOK, "name")] if isinstance(store.storage, HostStorage) else []),
            text(ABOUT),
            Box("stack", [Input("name", NAME, signed.name, self._write, LONGEST_NAME)], NAME),
            *trouble(self._refusal),
            *caution(SOMEBODY_ELSE(name=signed.handed_in_as) if another else ""),
            Box("actions", [nav.link("learn/map", LESSONS), Button("hand-in", GET, self._hand_in, "primary")]),
            *([Box("note good", [text(self._saved)])] if self._saved else []),
            text(PRACTICE, "quiet"),
        ]
        items = [Box("paper", form), Box("paper", [text(SHARING), self._erasing.button(NEXT_PUPIL)])]
        return Page(labels.HAND_IN, lead, items, sheet=self._erasing.sheet, announce=self._refusal or self._saved)

    def _write(self, name: str) -> None:
        signature(self._setup).name = name
        self._saved = self._refusal = ""

    def _hand_in(self) -> None:
        platform, setup, signed = self._platform, self._setup, signature(self._setup)
        try:
            name = read_name(signed.name)
        except InputError as error:
            self._refusal = error.words
            return
        if not name:
            self._refusal = NO_NAME
            return
        signed.code, signed.handed_in_as = signed.code or secrets.token_hex(6), name
        work = work_so_far(setup, name, signed.code)
        platform.download(work.file_name, work.to_bytes())
        self._saved = SAVED(file=work.file_name)
