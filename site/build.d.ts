// What scripts/site writes into js/build.js.

/** A hash of the site's files. */
export const VERSION: string;
/** The folder that holds Pyodide and the Python package, named after its contents. */
export const ENGINE: string;
/** The calls that run the solver. */
export const SEARCHES: string[];
