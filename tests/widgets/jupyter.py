"""A notebook with a real kernel, and as much of Jupyter's page as it takes to run, tap and save it."""

import json
import os
from contextlib import contextmanager

import nbformat
from jupyter_client.manager import start_new_kernel

from tests.app.client import controls_in, located, words_in
from tests.stored_notebooks import LIVE

PATIENCE = 60


class Widget:
    def __init__(self, notebook, id):
        self.notebook, self.id = notebook, id

    @property
    def scene(self):
        return json.loads(self.notebook.states[self.id]["_scene"])

    @property
    def offer(self):
        return words_in(self.scene["offer"])

    def post(self, content, *buffers, **header):
        message = {"comm_id": self.id, "data": {"method": "custom", "content": content}}
        return self.notebook.post("comm_msg", message, buffers=buffers, **header)

    def send(self, content, *buffers):
        self.notebook.wait_for(self.post(content, *buffers))
        return self

    def open(self):
        return self.send({"opened": "", "stored": self.notebook.browser, "location": located(own=False)})

    def tap(self, *keys, **detail):
        for key in keys:
            assert key in controls_in(self.scene), f"{key} is not among {sorted(controls_in(self.scene))}"
            self.send({"at": self.scene["at"], "key": key, **detail})
        return self


class Notebook:
    """`browser` is the page's storage."""

    def __init__(self, path, client, browser):
        self.path, self.client, self.browser = path, client, browser
        self.document = nbformat.read(path, as_version=4)
        self.states, self._displays, self._cells = {}, {}, {}

    def post(self, kind, content, metadata=None, buffers=(), **header):
        message = self.client.session.msg(kind, content, metadata=metadata)
        message["header"].update(header)
        self.client.session.send(self.client.shell_channel.socket, message, buffers=list(buffers))
        return message["header"]["msg_id"]

    def wait_for(self, request):
        while True:
            message = self.client.get_iopub_msg(timeout=PATIENCE)
            parent, content = message["parent_header"].get("msg_id"), message["content"]
            if parent == request and content.get("execution_state") == "idle":
                return
            self._take(message, self._cells.get(parent))

    def _take(self, message, cell):
        kind, content = message["msg_type"], message["content"]
        if kind in ("comm_open", "comm_msg"):
            self.states.setdefault(content["comm_id"], {}).update(content["data"].get("state", {}))
            for write in content["data"].get("content", {}).get("store", []):
                self.browser[write["key"]] = write["text"]
        elif kind == "update_display_data":
            self._displays[content["transient"]["display_id"]].update(
                data=content["data"], metadata=content["metadata"]
            )
        elif cell and kind in ("display_data", "execute_result", "stream", "error"):
            cell.outputs.append(output := nbformat.v4.output_from_msg(message))
            self._displays[content.get("transient", {}).get("display_id")] = output

    def start(self, cell):
        cell.outputs = []
        request = {"code": cell.source, "silent": False, "allow_stdin": True}
        self._cells[id := self.post("execute_request", request, {"cellId": cell.get("id") or os.urandom(4).hex()})] = (
            cell
        )
        return id

    def _run(self, cell):
        self.wait_for(self.start(cell))
        assert [output.evalue for output in cell.outputs if output.output_type == "error"] == []
        return cell

    def run(self, number):
        """Returns the widgets that the cell shows, opened."""
        outputs = self._run(self.document.cells[number]).outputs
        return [Widget(self, it.data[LIVE]["model_id"]).open() for it in outputs if LIVE in it.get("data", {})]

    def run_all(self):
        return [widget for number in range(len(self.document.cells)) for widget in self.run(number)]

    def printed(self, number):
        return "".join(output.get("text", "") for output in self.document.cells[number].outputs).strip()

    def value(self, code):
        return json.loads(
            self._run(nbformat.v4.new_code_cell(f"import json\nprint(json.dumps({code}))")).outputs[0].text
        )

    def save(self):
        # In place, as Jupyter does.
        self.path.write_text(nbformat.writes(self.document), encoding="utf-8")
        return self.path


@contextmanager
def opened(path, home, browser=None, *, named=True):
    """With a new kernel. `home` is the folder for the computer's own data."""
    settings = {
        "XDG_DATA_HOME": str(home),
        "HOME": str(home),
        "IPYTHONDIR": str(path.parent / ".ipython"),
        "JPY_SESSION_NAME": str(path) if named else "",
    }
    manager, client = start_new_kernel(startup_timeout=PATIENCE, env=os.environ | settings, cwd=str(path.parent))
    try:
        yield Notebook(path, client, {} if browser is None else browser)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
