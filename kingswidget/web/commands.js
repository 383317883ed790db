// Does what Python asks of the browser. A widget may have several views, and they all hear every command.

/** @import { Command, Message } from "./messages.d.ts" */
import { openChannel } from "./channel.js";
import { withFrontEnd } from "./export.js";
import { download, print } from "./files.js";
import { readOne, write } from "./storage.js";
import { wordsAt } from "./words.js";

/** @type {WeakSet<Command>} */
const stored = new WeakSet();

/** @type {(name: string, data: BufferSource, slot?: string) => Promise<void>} */
const save = async (name, data, slot) => download(name, slot ? await withFrontEnd(data, slot) : data);

/**
 * @param {HTMLElement} root
 * @param {(message: Message) => void} send
 * @param {() => string} sessionId
 * @param {(words: string) => void} warn
 * @param {AbortSignal} signal
 */
export function commands(root, send, sessionId, warn, signal) {
  // A download or a printout is for the view that was tapped last, on this page or in another tab.
  let tappedLast = false;
  const views = openChannel("kingswidget tapped");
  views.onmessage = ({ data }) => {
    if (data === sessionId()) tappedLast = false;
  };
  signal.addEventListener("abort", () => views.close());

  return {
    tapped() {
      if (!tappedLast) views.postMessage(sessionId());
      tappedLast = true;
    },
    /**
     * @param {Command} command
     * @param {BufferSource} [data]
     */
    obey(command, data) {
      // Make each write once, though every view hears it: its edits would not apply a second time.
      if (command.store && !stored.has(command)) {
        stored.add(command);
        for (const failure of command.store.map((change) => write(change, sessionId()))) if (failure) send(failure);
      }
      if (command.visit) location.replace(new URL(command.visit, location.href));
      if (command.problem) warn(command.problem);
      if (command.resume) send({ resume: command.resume });
      if (command.read) send(readOne(command.read));
      if (tappedLast && command.download && data)
        save(command.download, data, command.slot).catch(() => warn(wordsAt(root).not_made));
      if (tappedLast && command.print) print(root, command.print);
    },
  };
}
