"""Somebody at JupyterLab, or at Jupyter Notebook."""

import json
import re

from playwright.sync_api import expect

from tests.browser.servers import TOKEN, wait_until

# JupyterLab may not draw a cell that is out of sight.
TALL = (1366, 6000)


def address_of(server, name):
    """In a workspace of its own, so that no other notebook opens with it."""
    return f"{server.url}lab/workspaces/{re.sub(r'[^a-z]', '', name.lower())}/tree/{name}?token={TOKEN}"


def choose(visitor, menu, command):
    visitor.page.get_by_role("menuitem", name=menu, exact=True).click()
    visitor.page.locator(f'.lm-Menu [data-command="{command}"]').click()


def wait_for_kernel(visitor):
    """Until then, Run does nothing. The indicator says "idle" before there is a kernel too."""
    expect(visitor.page.locator(".jp-Toolbar-kernelName:visible")).to_contain_text("Python", timeout=90_000)
    idle = visitor.page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]:visible')
    expect(idle).to_be_attached(timeout=90_000)


def _running(visitor, start, widgets):
    for view in visitor.page.locator(".kw").all():
        view.evaluate("view => view.classList.add('old')")
    start()
    expect(visitor.page.locator(".kw[data-answered]:not(.old)")).to_have_count(widgets, timeout=90_000)
    return visitor


def run_all(visitor, widgets):
    wait_for_kernel(visitor)
    return _running(visitor, lambda: choose(visitor, "Run", "runmenu:run-all"), widgets)


def restart_and_run_all(visitor, widgets):
    def start():
        choose(visitor, "Run", "runmenu:restart-and-run-all")
        visitor.page.locator(".jp-Dialog .jp-mod-accept").click()

    return _running(visitor, start, widgets)


def save(visitor, path):
    """Returns the notebook, as it then is in its file."""
    wait_for_kernel(visitor)
    before = path.stat().st_mtime_ns
    with visitor.page.expect_response(lambda response: response.request.method == "PUT" and path.name in response.url):
        choose(visitor, "File", "docmanager:save")
    wait_until(lambda: path.stat().st_mtime_ns != before, "the notebook to be saved")
    return json.loads(path.read_bytes())


def rename(visitor, name):
    choose(visitor, "File", "docmanager:rename")
    visitor.page.locator(".jp-Dialog input").fill(name)
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_contain_text(name)
