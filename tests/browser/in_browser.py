"""A `Session` that runs in a built site's own Python, for a `Client` to drive with nothing drawn."""

import json
from base64 import b64decode

from kingswidget.app.shell.messages import Command, Show
from kingswidget.app.shell.session import Session

# Share draws a code only for an address that others can reach.
PUBLISHED = {"origin": "https://cards.example", "path": "/", "base": "/", "own": True}
START = """async () => {
    const { startPython } = await import(document.querySelector("[href$='/python.js']").href);
    const open = startPython();
    window.connect = async () => {
        const transport = await open("visitor", "open_page");
        // A message may have any number of replies, so it is followed by one whose reply is known.
        window.ask = (message, data) => new Promise((resolve, reject) => {
            const replies = [];
            transport.listen({
                scene: () => replies.push(transport.scene()),
                command(command, bytes) {
                    if (!Object.keys(command).length && replies.length) resolve(replies);
                    replies.push([command, bytes?.toBase64()]);
                },
                lost: () => reject(new Error(`Python failed at ${JSON.stringify(message)}.`)),
            });
            transport.send(message, data && new Uint8Array(data).buffer);
            transport.send({ more: true });
        });
        return transport.scene();
    };
}"""


class InBrowser(Session):
    """Of a page that has run `START`. Only the latest can be used."""

    def __init__(self, page):
        self._page = page

    def start(self, push):
        push([Show(self._page.evaluate("connect()"))])

    def receive(self, message, data=None):
        if "opened" in message:
            message |= {"location": PUBLISHED}
        asked = [json.dumps(message), None if data is None else list(data)]
        replies = self._page.evaluate("([message, data]) => ask(JSON.parse(message), data)", asked)
        return [Show(it) if isinstance(it, str) else Command(it[0], it[1] and b64decode(it[1])) for it in replies]
