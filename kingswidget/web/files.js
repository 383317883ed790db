// Downloads, uploads and printing.

/** @import { Tap } from "./messages.d.ts" */
import { wordsAt } from "./words.js";

/**
 * @param {string} name
 * @param {BlobPart} bytes
 */
export function download(name, bytes) {
  // Give the file a type, or a phone may add an extension of its own to the name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Print a document of its own, so that neither the table nor Jupyter is on the paper.
 * @param {HTMLElement} root
 * @param {string} html
 */
export function print(root, html) {
  root.querySelector(".kw-printout")?.remove();
  const title = wordsAt(root).printout;
  const frame = Object.assign(document.createElement("iframe"), { className: "kw-printout", title });
  frame.sandbox.add("allow-modals", "allow-same-origin");
  frame.srcdoc = html;
  frame.onload = () => frame.contentWindow?.print();
  root.append(frame);
}

/**
 * Report the files that are chosen, one to a message, as a host limits a message's size.
 * One byte past the limit is enough for Python to refuse a file, and one message to refuse too many.
 * @param {HTMLElement} root
 * @param {(tap: Tap, more: {data?: ArrayBuffer}) => void} send
 */
export function watchUploads(root, send) {
  root.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.type === "file")) return;
    const { key, limit, most } = target.dataset;
    const files = Array.from(target.files ?? []);
    if (!key) return;
    if (files.length > Number(most)) send({ key, chosen: files.length }, {});
    else
      for (const [place, file] of files.entries()) {
        // Send an unreadable choice, such as a folder or a deleted file, as empty, so that the rest still open.
        const data = await file
          .slice(0, Number(limit) + 1)
          .arrayBuffer()
          .catch(() => new ArrayBuffer(0));
        send({ key, file: file.name, chosen: files.length, more: files.length - 1 - place }, { data });
      }
    // Clear the input. Otherwise choosing the same file again would fire no change event.
    target.value = "";
  });
}
