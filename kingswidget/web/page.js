// The entry point of the server host's page, server/page.html.

import { readFaces } from "./faces.js";
import { mount } from "./main.js";
import { beOwnPage } from "./own_page.js";
import { withSecret } from "./secret.js";
import { openSocket } from "./socket.js";

const PATIENCE_MS = 45_000;

beOwnPage();

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const notice = /** @type {HTMLElement} */ (document.getElementById("waiting"));
/** @param {string} [why] */
const giveUp = (why) => notice.replaceChildren(why ?? early("gave_up"));
// This timer needs no cancelling, because the notice is removed once the table is drawn.
setTimeout(() => giveUp(), PATIENCE_MS);

// A room's socket is under the room's own address, so that a proxy can tell which room it is for.
const socket = new URL(`${location.origin}${location.pathname.replace(/\/?$/, "/")}socket`);

openSocket(socket, giveUp).then((transport) => {
  const line = "room" in main.dataset ? withSecret(transport) : transport;
  mount(main, line, (answered, why) => (answered ? notice.remove() : giveUp(why)));
  readFaces(main.dataset.cards?.split(" ") ?? []);
});
