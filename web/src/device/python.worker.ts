/** A worker that runs one of `pondside.device`'s modules under Pyodide, passing each event to its `handle`. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";

export interface Beginning {
  module: string;
  /** Gzipped, by name. If "bytecode.zip" isn't among them, the worker sends it once it has started. */
  files: Record<string, Blob>;
}

/** A bundle is more Python, to be unpacked before the next event. */
export type Incoming = { begin: Beginning } | { bundle: Blob } | { event: object };

const HOME = "/pondside";

let python: PyodideAPI;
let handle: PyCallable;
let alarm = 0;

function unpacked(file: Blob, type = "application/octet-stream"): Response {
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });
}

async function imported(file: Blob) {
  return import(/* @vite-ignore */ URL.createObjectURL(await unpacked(file, "text/javascript").blob()));
}

function fail(error: unknown): void {
  postMessage({ failure: String(error) });
}

async function install(bundle: Blob): Promise<void> {
  python.unpackArchive(await unpacked(bundle).arrayBuffer(), "zip", { extractDir: HOME });
}

async function sendBytecode(): Promise<void> {
  const zip = python.pyimport("pondside.device.bytecode").compiled(HOME);
  const packing = new Blob([zip.toJs()]).stream().pipeThrough(new CompressionStream("gzip"));
  zip.destroy();
  postMessage({ bytecode: await new Response(packing).blob() });
}

async function begin({ module, files }: Beginning): Promise<void> {
  // Pyodide's files are all here already. With this, the worker can't reach any host.
  self.fetch = async (address) => unpacked(files[String(address).split("/").at(-1)!], "application/wasm");
  // If a browser can't compile it, Pyodide only logs that, and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => Promise.reject(fail(error)));
  const [loader, runtime] = await Promise.all([imported(files["pyodide.mjs"]), imported(files["pyodide.asm.mjs"])]);
  postMessage({ woken: 0.25 });
  python = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: new URL(".", location.href).href,
    createPyodideModule: runtime.default,
  });
  postMessage({ woken: 0.6 });
  await install(files["pondside.zip"]);
  const bytecode = files["bytecode.zip"];
  if (bytecode) await install(bytecode);
  const sys = python.pyimport("sys");
  sys.path.insert(0, HOME);
  sys.dont_write_bytecode = !!bytecode;
  handle = python.pyimport(module).handle;
  postMessage({ woken: 0.9 });
  if (!bytecode) await sendBytecode();
}

function pass(event: object): void {
  const given = python.toPy(event);
  const found = handle(given);
  const outcome = found.toJs({ dict_converter: Object.fromEntries });
  given.destroy();
  found.destroy();
  clearTimeout(alarm);
  if (outcome.wait !== undefined) alarm = setTimeout(() => take({ event: { type: "tick" } }), outcome.wait * 1000 + 1);
  postMessage({ outcome });
}

let line = Promise.resolve();

function take(message: Incoming): void {
  const step = () =>
    "begin" in message ? begin(message.begin) : "bundle" in message ? install(message.bundle) : pass(message.event);
  line = line.then(step).catch(fail);
}

onmessage = ({ data }) => take(data);
