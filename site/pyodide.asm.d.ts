// scripts/site puts Pyodide's runtime beside the worker.
import type { PyodideConfig } from "pyodide";

declare const createPyodideModule: PyodideConfig["createPyodideModule"];
export default createPyodideModule;
