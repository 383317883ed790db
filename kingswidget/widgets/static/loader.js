// An anywidget is one module with no address, so it cannot import its neighbours. This links them as blobs instead.

/** Import `entry` from `sources`, a map of file name to code, and return its default export. */
export async function load(sources, entry) {
  const urls = new Map();
  const link = (name) => {
    if (!urls.has(name)) {
      const code = sources[name].replace(/from "\.\/([\w-]+\.js)"/g, (_, other) => `from "${link(other)}"`);
      urls.set(name, URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    }
    return urls.get(name);
  };
  try {
    return (await import(link(entry))).default;
  } finally {
    for (const url of urls.values()) URL.revokeObjectURL(url);
  }
}
