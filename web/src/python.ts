// Starts Python. It is a bundle of its own, so that the menu does not wait for it.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { assetUrl, download } from "./downloads";

let started: Promise<PyodideAPI> | undefined;

export function python(): Promise<PyodideAPI> {
  started ??= start();
  return started;
}

async function start(): Promise<PyodideAPI> {
  // Pyodide only logs a module that it cannot compile, and then waits for ever.
  if (!WebAssembly.validate(await (await download("pyodide.asm.wasm")).arrayBuffer())) {
    throw new Error("this browser is too old for it");
  }
  // Pyodide asks for its files by address. It gets the ones that the progress bar has counted.
  const browserFetch = window.fetch;
  window.fetch = async (address) => {
    const file = await download(String(address).slice(assetUrl(".").length));
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  const pyodide = await loadPyodide({
    indexURL: assetUrl("."),
    packageBaseUrl: assetUrl("."),
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    createPyodideModule,
  }).finally(() => {
    window.fetch = browserFetch;
  });
  for (const name of ["msgspec.zip", "referee.zip"]) {
    pyodide.unpackArchive(await (await download(name)).arrayBuffer(), "zip");
  }
  return pyodide;
}
