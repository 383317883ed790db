// Runs bytecode.py in Pyodide. The argument is a folder that has both, and the sources in "python".

const [folder] = process.argv.slice(2);

// Without the columns that tracebacks underline, bytecode is much smaller.
require(`${folder}/node_modules/pyodide`)
  .loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" } })
  .then((/** @type {Pyodide} */ pyodide) => {
    pyodide.FS.mkdir("/build");
    pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: folder }, "/build");
    pyodide.runPython("import sys; sys.path[:0] = ['/build', '/build/python']");
    pyodide.pyimport("bytecode").pack("/build/python", "/build");
  })
  .catch((/** @type {Error} */ error) => {
    // Left to itself, Node would begin with a long line of Pyodide's source. A traceback ends with its cause.
    console.error(error.message.slice(-300));
    process.exitCode = 1;
  });
