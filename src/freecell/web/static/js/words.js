// Cards, places, times and days in a player's words.

const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @type {(table: Record<string, string>, key: string) => string} */
const lookUp = (table, key) => table[key] ?? key;

/** @param {string} card `TH` is "10 of hearts". */
export function cardName(card) {
  return `${lookUp(RANKS, card[0])} of ${lookUp(SUITS, card[1])}`;
}

/** @param {string} card `TH` is "10♥". */
export function cardLabel(card) {
  return card[0].replace("T", "10") + lookUp(SYMBOLS, card[1]);
}

/** @param {string} place */
export function placeName(place) {
  if (place[0] === "h") return `${lookUp(SUITS, place[1])} foundation`;
  return /\d/.test(place) ? `column ${place}` : `free cell ${place.toUpperCase()}`;
}

/** @param {string} text Screen readers say "black heart suit" for the symbol in "10♥". */
export function spoken(text) {
  return text.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, symbol) =>
    cardName(rank.replace("10", "T") + "CDHS"["♣♦♥♠".indexOf(symbol)]),
  );
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {{deal: number | null}} start */
export function dealName({ deal }) {
  return deal === null ? "Pasted board" : `Deal ${deal}`;
}
