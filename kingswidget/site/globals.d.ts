// What worker.js, offline.js and pack.cjs are given.

/** A Python object. */
interface PyProxy {
  (...given: unknown[]): PyProxy;
  toJs(): unknown;
}

interface Pyodide {
  FS: {
    mkdir(path: string): void;
    mount(kind: unknown, options: { root: string }, path: string): void;
    filesystems: { NODEFS: unknown };
  };
  runPython(code: string): void;
  pyimport(module: string): Record<string, PyProxy>;
  toPy(value: unknown): PyProxy;
}

declare function loadPyodide(options: object): Promise<Pyodide>;
declare function require(path: string): { loadPyodide: typeof loadPyodide };
declare const process: { argv: string[]; exitCode: number };

/** The build's digest, and the size of each of its files. */
declare const BUILD: string;
declare const FILES: Record<string, number>;
