// Runs bytecode.py on a folder of archives. Node runs this, from beside Pyodide's files.

const [folder, program] = /** @type {any} */ (globalThis).process.argv.slice(2);
const [files, loader] = await Promise.all(["node:fs", "./pyodide.mjs"].map((name) => import(name)));
const pyodide = await loader.loadPyodide();
pyodide.FS.mkdir("/archives");
pyodide.mountNodeFS("/archives", folder);
pyodide.runPython(files.readFileSync(program, "utf8"));

export {};
