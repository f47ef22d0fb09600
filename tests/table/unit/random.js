/** A seeded source of whole numbers below a limit, so that a failure repeats. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** `text` with a few characters dropped, and perhaps some noise in their place. */
export function garble(text, below) {
  const noise = [
    "",
    ...'&=#%{}[]":,-.09avh \0\ud800',
    "null",
    "1e999",
    "__proto__",
    "9".repeat(400),
  ];
  const at = below(text.length);
  return text.slice(0, at) + noise[below(noise.length)] + text.slice(at + below(4));
}
