"""The one anywidget. It carries messages between a page and a `Session`, and tells Python's listeners what changed.

A table is one widget with one trait, because a table made of many stock buttons repaints slowly.
"""

import json
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

import anywidget
import traitlets
from traitlets.utils.bunch import Bunch

from kingswidget import web
from kingswidget.app.shell.messages import Command, Reply, Show, progress
from kingswidget.app.shell.session import Session
from kingswidget.engine.errors import one_of
from kingswidget.engine.tracking import reporting_to
from kingswidget.hosting import hosting
from kingswidget.ui import stills
from kingswidget.ui.scenes.scene import Scene
from kingswidget.widgets import audience
from kingswidget.widgets.kernel import LOCK, kernel
from kingswidget.widgets.live import Live
from kingswidget.widgets.log import Log
from kingswidget.widgets.notebook.outputs import Member
from kingswidget.words import ENGLISH, Language, languages
from kingswidget.words.language import code_of

NO_SUCH_ARGUMENT = "{widget}() got an unexpected keyword argument {name!r}. See help(kingswidget.{widget})."


class Host(anywidget.AnyWidget):
    _esm = web.LOADER
    # Only a kernel's first widget carries the front end. A page that lacks it asks for it.
    _assets = traitlets.Dict().tag(sync=True)
    _assets_are_sent: ClassVar = False
    _digest = traitlets.Int().tag(sync=True)
    # The scene is a trait, not a message, so that a view displayed later finds it. It is JSON text because ipywidgets
    # walks through any other value several times on each side.
    _scene = traitlets.Unicode("{}").tag(sync=True)
    # The front end's own words, as the command that gives them. It is a trait for the same reasons.
    _words = traitlets.Unicode().tag(sync=True)
    _session_id = traitlets.Unicode().tag(sync=True)
    _log_id = traitlets.Unicode().tag(sync=True)
    # These need class defaults, because `close` also runs on a widget whose arguments were refused.
    _session: Session | None = None
    _member: Member | None = None

    language: Live[str] = Live(
        lambda self: self._language.code,
        lambda self, tag: self._set_language(tag),
        help='The language on show, such as "es". Unless it is set, it follows the reader once a page opens.',
    )

    def __init__(self, session: Session, widget_arguments: Mapping[str, Any]) -> None:
        traits, kind = self.class_traits(), type(self).__name__
        live = {name: trait for name, trait in traits.items() if isinstance(trait, Live)}
        for name in widget_arguments:
            if name != "model_id" and (name not in traits or traits[name].read_only):
                raise TypeError(NO_SUCH_ARGUMENT.format(widget=kind, name=name))
        with LOCK:
            assets = {} if Host._assets_are_sent else web.widget_assets()
            stock = {name: value for name, value in widget_arguments.items() if name not in live}
            super().__init__(_assets=assets, _digest=web.widget_digest(), _session_id=session.id, **stock)
            Host._assets_are_sent = True
            self._session, self._log = session, Log(partial(setattr, self, "_log_id"))
            # Each trait as its observers last heard of it, and the callbacks that are yet to be called.
            self._told: dict[str, object] = {}
            self._events: deque[Callable[[], object]] = deque()
            self._busy = False
            session.hosting, session.show_traceback = hosting(), self._log.show
            choice = session.language_choice
            choice.suggested = session.hosting.language
            if notebook := kernel().notebook:
                self._member = notebook.join(kind, session, self.send, kernel().output)
            elif audience.in_marimo():
                session.keeping = "browser instead"
            self.on_msg(self._receive)
            session.start(self._carry)
            for name in live.keys() & widget_arguments.keys():
                setattr(self, name, widget_arguments[name])
            if audience.in_voila():
                # A reload runs the cell again there, and its argument must not undo the visitor's switch.
                choice.suggested, choice.fixed = choice.fixed or choice.suggested, ""
            self._told = {name: getattr(self, name) for name in live}

    @property
    def _language(self) -> Language:
        return self._session.platform.language if self._session else ENGLISH

    def _set_language(self, tag: object) -> None:
        code = code_of(tag) or one_of("language", tag, list(languages()))
        if session := self._session:
            self._change(partial(setattr, session.language_choice, "fixed", code))

    def _receive(self, _: object, message: object, buffers: list[memoryview]) -> None:
        if message == {"assets": True}:
            self.send({"assets": web.widget_assets()})
        else:
            data = bytes(buffers[0]) if buffers else None
            kernel().between_cells(partial(self._answer, message, data))

    def _answer(self, message: object, data: bytes | None) -> None:
        # Send the Binder link to each view as it opens, since the view needs it only after the kernel has gone.
        if isinstance(message, dict) and "opened" in message and (link := hosting().binder):
            self._carry([Command({"binder": link})])
        if self._member and (notebook := kernel().notebook):
            notebook.hear(self._member, message)
        if session := self._session:
            with reporting_to(lambda status: self.send(progress(status, self._language).message)):
                self._carry_out(lambda: session.receive(message, data))

    def _change(self, action: Callable[[], object]) -> None:
        """Change the session as a tap would, for a cell."""
        if session := self._session:
            self._carry_out(lambda: session.act(action))

    def _carry_out(self, answer: Callable[[], list[Reply]]) -> None:
        """Run `answer` and send its replies. Listeners are called only afterwards, as they may change the session."""
        was, self._busy = self._busy, True
        try:
            replies = answer()
        finally:
            self._busy = was
        self._carry(replies)

    def _carry(self, replies: list[Reply]) -> None:
        for reply in replies:
            if isinstance(reply, Show):
                self._scene = reply.scene
            elif "words" in reply.message:
                self._words = json.dumps(reply.message)
            else:
                self.send(reply.message, None if reply.data is None else [reply.data])
        if self._member and self._member.session.is_drawn and (notebook := kernel().notebook):
            notebook.stirred(self._member)
        self._tell()

    def _tell(self) -> None:
        """Notify observers, and then callbacks. A change that one of them makes is reported after it returns."""
        if self._busy:
            return
        self._busy = True
        try:
            while event := self._next_change() or (self._events.popleft() if self._events else None):
                self._log.run(event)
        finally:
            self._busy = False

    def _next_change(self) -> Callable[[], object] | None:
        for name, old in self._told.items():
            if (new := getattr(self, name)) != old:
                self._told[name] = new
                if self._trait_notifiers.keys() & {name, traitlets.All}:
                    return partial(self.notify_change, Bunch(name=name, old=old, new=new, owner=self, type="change"))
        return None

    def _still(self) -> Scene | None:
        with LOCK:
            return self._session.screen.still() if self._session and self._session.screen else None

    def __repr__(self) -> str:
        scene, kind = self._still(), type(self).__name__
        return f"<{kind}: {stills.summary(scene, self._language)}>" if scene else f"<{kind}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is None or audience.in_voila() or (scene := self._still()) is None:
            return bundle
        if self._member and (output := kernel().output):
            # The static picture goes in a separate output, which can be updated without redrawing the live view.
            output.shown += [] if self._member in output.shown else [self._member]
            return bundle[0] | {"text/plain": f"<{type(self).__name__}>"}, bundle[1]
        data, metadata = ({"text/plain": repr(self)}, {}) if audience.unattended() else bundle
        still = stills.html(scene, self._language)
        return data | {"text/html": still}, metadata | {"kingswidget": {"widget": type(self).__name__}}

    def close(self) -> None:
        if self._session and self.comm:
            with LOCK:
                self._session.close()
                self._log.close()
                if self._member and (notebook := kernel().notebook):
                    self._member.closed = True
                    notebook.stirred(self._member)
        super().close()
