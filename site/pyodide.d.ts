// scripts/site puts Pyodide's loader beside the worker.
export { loadPyodide } from "pyodide";
