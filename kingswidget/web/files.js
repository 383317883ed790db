// Downloads, uploads and printing.

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Print a document of its own, so that neither the table nor Jupyter is on the paper. */
export function print(root, html) {
  root.querySelector(".kw-printout")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "kw-printout", title: "Printout" });
  frame.sandbox = "allow-modals allow-same-origin";
  frame.srcdoc = html;
  frame.onload = () => frame.contentWindow.print();
  root.append(frame);
}

/** Report a file that is chosen. One over its limit is reported unread. */
export function watchUploads(root, send) {
  root.addEventListener("change", async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    const buffers = file.size > Number(target.dataset.limit) ? [] : [await file.arrayBuffer()];
    send({ key: target.dataset.key, file: file.name }, { buffers });
    // Or choosing the same file again would do nothing.
    target.value = "";
  });
}
