/**
 * Tries a packed package under Pyodide as the worker will, and prints the files of the standard
 * library that it needed. Usage: node trial.js freecell.zip
 */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.unpackArchive(new Uint8Array(readFileSync(process.argv[2])), "zip");
console.log(
  python.runPython(`
import json, sys
import bridge

for name in sorted(bridge.api.SEARCHES):
    reply = json.loads(bridge.reply(name, '{"deal": 1, "cells": 4}'))
    assert "answer" in reply, (name, reply)
origins = (getattr(module.__spec__, "origin", None) for module in list(sys.modules.values()))
json.dumps(sorted({origin.split(".zip/")[1] for origin in origins if ".zip/" in str(origin)}))
`),
);
