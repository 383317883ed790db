"""The one anywidget. It only carries messages between a page and a `Session`."""

import warnings
from collections.abc import Mapping
from typing import Any

import anywidget
import traitlets

from kingswidget import web
from kingswidget.app import stills
from kingswidget.app.messages import Command, Reply, Show
from kingswidget.app.scenes.scene import Scene
from kingswidget.app.session import Session
from kingswidget.hosting import hosting
from kingswidget.widgets import audience

IGNORED = "{widget} has no argument called {name!r}, so it was ignored. See help(kingswidget.{widget})."


class Host(anywidget.AnyWidget):
    _esm = web.LOADER
    _assets = traitlets.Dict(web.ASSETS).tag(sync=True)
    # A trait, not a message: a view that is displayed later must find it.
    # JSON text, because ipywidgets walks through any other value several times on each side.
    _scene = traitlets.Unicode("{}").tag(sync=True)
    # A widget whose arguments were refused is closed too, without ever having had a session.
    _session: Session | None = None

    def __init__(self, session: Session, widget_arguments: Mapping[str, Any]) -> None:
        known = {*self.class_trait_names(), "model_id"}
        for name in sorted(widget_arguments.keys() - known):
            # ipywidgets gives only a DeprecationWarning, which nobody is shown.
            warnings.warn(IGNORED.format(widget=type(self).__name__, name=name), stacklevel=3)
        super().__init__(**{name: value for name, value in widget_arguments.items() if name in known})
        self._session, session.hosting = session, hosting()
        self.on_msg(self._receive)
        session.start(self._carry)

    def _receive(self, _: object, message: object, buffers: list[memoryview]) -> None:
        # Each view is told as it opens, since it will need the link only when there is no Python left to ask.
        if isinstance(message, dict) and "opened" in message and (link := hosting().binder):
            self._carry([Command({"binder": link})])
        if self._session:
            self._carry(self._session.receive(message, bytes(buffers[0]) if buffers else None))

    def _carry(self, replies: list[Reply]) -> None:
        for reply in replies:
            if isinstance(reply, Show):
                self._scene = reply.scene
            else:
                self.send(reply.message, None if reply.data is None else [reply.data])

    def _still(self) -> Scene | None:
        return self._session.screen.still() if self._session and self._session.screen else None

    def __repr__(self) -> str:
        scene = self._still()
        return f"<{type(self).__name__}: {stills.summary(scene)}>" if scene else f"<{type(self).__name__}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is None or audience.in_voila() or (scene := self._still()) is None:
            return bundle
        data, metadata = ({"text/plain": repr(self)}, {}) if audience.unattended() else bundle
        return data | {"text/html": stills.html(scene)}, metadata | {"kingswidget": {"widget": type(self).__name__}}

    def close(self) -> None:
        if self._session:
            self._session.close()
        super().close()
