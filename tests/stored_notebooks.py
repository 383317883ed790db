"""Stores the tutorial notebooks with their outputs: python -m tests.stored_notebooks [NOTEBOOK...]

The rest stay bare. A pupil's notebook must give nothing away, nor a key that is browsed on GitHub, and a reader of the
laboratory's should guess before they run a cell.
"""

import copy
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

COMMAND = "python -m tests.stored_notebooks"
FOLDER = Path(__file__).parent.parent / "notebooks"
STORED = sorted(
    [FOLDER / "kings-first-game.ipynb", *FOLDER.glob("*-tutorial.ipynb"), *FOLDER.glob("*/*-tutorial.ipynb")]
)
LIVE = "application/vnd.jupyter.widget-view+json"

# Stock widgets carry no still, so the kernel is taught those that the tutorials use.
STOCK_STILLS = """
def _teach():
    from html import escape
    import ipywidgets

    html = get_ipython().display_formatter.formatters["text/html"]

    def still(widget):
        return html(widget) or widget._repr_mimebundle_()[0]["text/html"]

    def setting(name, value):
        return f"<p>{escape(name)}: <b>{escape(value)}</b></p>"

    html.for_type(ipywidgets.Box, lambda box: "\\n".join(map(still, box.children)))
    html.for_type(ipywidgets.HTML, lambda words: f"<p>{words.value}</p>")
    html.for_type(ipywidgets.Dropdown, lambda menu: setting(menu.description, menu.label))
    html.for_type(ipywidgets.IntSlider, lambda slider: setting(slider.description, str(slider.value)))
    html.for_type(ipywidgets.Checkbox, lambda box: setting(box.description, "yes" if box.value else "no"))


_teach()
"""


def _for_keeping(output):
    data = output.get("data", {})
    # With this, JupyterLab and Jupyter Book would look for a widget that ended with the kernel.
    if data.pop(LIVE, None):
        kind = data["text/plain"].partition("(")[0]
        data["text/plain"], output.metadata["kingswidget"] = f"<{kind}>", {"widget": kind}
    # It is in the HTML too, which every renderer prefers.
    if "text/html" in data:
        data.pop("image/svg+xml", None)
    return output


def current(path):
    """The text that the notebook's file should hold."""
    notebook = nbformat.read(path, as_version=4)
    run = copy.deepcopy(notebook)
    run.cells.insert(0, nbformat.v4.new_code_cell(STOCK_STILLS))
    with TemporaryDirectory() as folder:
        NotebookClient(run, timeout=120, coalesce_streams=True, resources={"metadata": {"path": folder}}).execute()
    code = [(cell, ran) for cell, ran in zip(notebook.cells, run.cells[1:], strict=True) if cell.cell_type == "code"]
    for number, (cell, ran) in enumerate(code, 1):
        cell.outputs, cell.execution_count = [_for_keeping(output) for output in ran.outputs], number
        for output in cell.outputs:
            if "execution_count" in output:
                output.execution_count = number
    return nbformat.writes(notebook) + "\n"


if __name__ == "__main__":
    for path in [*map(Path, sys.argv[1:])] or STORED:
        path.write_text(current(path), encoding="utf-8", newline="\n")
