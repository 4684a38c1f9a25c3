// Runs the package under Pyodide. The first message starts it, and each later one is a request.

/** @import { Engine } from "../../assets/types.js" */

// The rest of the progress bar stands for starting.
const DOWNLOAD_PERCENT = 90;

/** @type {(body: string, send: (line: string) => void) => void} */
let reply;

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failed: true });
}

onunhandledrejection = ({ reason }) => fail(reason);
onmessage = async ({ data }) => {
  try {
    if (data.engine) await start(data.engine, data.site);
    else reply(data.body, (line) => postMessage({ line }));
    postMessage({ done: true });
  } catch (error) {
    fail(error);
  }
};

/**
 * @param {Engine} engine
 * @param {string} site
 */
async function start(engine, site) {
  const runtime = new URL(`${engine.runtime}/`, site).href;
  const app = new URL(`${engine.app}/`, site).href;
  const download = downloader(engine.bytes);
  const [loader, module, wasm, stdlib, packages] = await Promise.all([
    ...[`${runtime}pyodide.js`, `${runtime}pyodide.asm.js`].map(imported),
    ...[`${runtime}wasm.bin`, `${runtime}stdlib.bin`, `${app}packages.bin`].map(download),
  ]);
  postMessage({ arrived: true });
  const takeBack = handOver({ [`${runtime}pyodide.asm.wasm`]: wasm, [`${runtime}python_stdlib.zip`]: stdlib });
  const pyodide = await loader.loadPyodide({
    indexURL: runtime,
    createPyodideModule: module.default,
  });
  takeBack();
  unpack(new Uint8Array(packages), pyodide.FS, pyodide.pyimport("site").getsitepackages()[0]);
  // Imports make many objects and no cycles, so frequent collection only costs time.
  pyodide.pyimport("gc").set_threshold(50_000);
  reply = pyodide.pyimport("scopa_cli.web.replying").reply;
}

/** @param {string} url */
function imported(url) {
  return import(url).catch((error) => {
    // It has come, but this browser cannot read it.
    if (error instanceof SyntaxError) postMessage({ arrived: true });
    throw error;
  });
}

/**
 * Writes out the files that `end_to_end` in bundle.py put together.
 * @param {Uint8Array} bytes
 * @param {any} disk Pyodide's.
 * @param {string} folder
 */
function unpack(bytes, disk, folder) {
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${folder}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, bytes.subarray(at, at + size));
    at += size;
  }
}

/**
 * A way to fetch and decompress files that tells the page how far all of them have got.
 * @param {number} bytes
 */
function downloader(bytes) {
  let [loaded, told] = [0, 0];
  return async (/** @type {string} */ url) => {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        loaded += chunk.length;
        const percent = Math.floor((DOWNLOAD_PERCENT * loaded) / bytes);
        if (percent > told) postMessage({ loaded: (told = percent) / 100 });
        onward.enqueue(chunk);
      },
    });
    const whole = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(whole).arrayBuffer();
  };
}

/**
 * Pyodide's loader is given what has been downloaded, under the names that it asks for.
 * @param {Record<string, ArrayBuffer>} files By address.
 * @returns {() => void} It undoes this, so that their memory is freed.
 */
function handOver(files) {
  const [fromNetwork, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) =>
    String(url) in files ? new Response(files[String(url)], { headers }) : fromNetwork(url);
  // The loader would only log this failure, and then wait for ever.
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => {
      fail(error);
      throw error;
    });
  return () => {
    self.fetch = fromNetwork;
    WebAssembly.instantiateStreaming = instantiate;
  };
}

export {};
