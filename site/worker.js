/** Starts Python, then answers the page's calls one at a time. */

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

// If its WebAssembly fails to arrive, Pyodide logs a warning and waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (source, imports) => {
  const instance = instantiateStreaming(source, imports);
  instance.catch(reportError);
  return instance;
};

async function serve() {
  const folder = new URL(".", import.meta.url).href;
  const [python, archive] = await Promise.all([
    loadPyodide({ indexURL: folder, createPyodideModule }),
    fetch(`${folder}freecell.zip`).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(archive, "zip");
  const { reply } = python.pyimport("bridge");
  const memory = /** @type {any} */ (python)._module;
  self.onmessage = ({ data: { name, request } }) => {
    postMessage({ reply: reply(name, request), bytes: memory.HEAP8.length });
  };
  postMessage({ bytes: memory.HEAP8.length });
}

serve().catch(reportError);
