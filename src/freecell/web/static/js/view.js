// What the package tells the table about a position, and ways to look things up in it.
// Cards are named like `TH`. Places are `1`–`8`, `a`–`d` and `hC`–`hS`; any foundation is target `h`.

/**
 * @typedef {object} Board
 * @property {Record<string, string[]>} piles The cards in each place, buried card first.
 * @property {string[]} ordered The cards that lie in order on the one below.
 *
 * @typedef {object} Drop
 * @property {string} move
 * @property {string[]} swept The cards that then go home by themselves, in order.
 *
 * @typedef {object} Lift A card that can be picked up, with those on top of it.
 * @property {Record<string, Drop>} drops
 * @property {Record<string, string>} refusals
 * @property {string | null} best The target of a double-tap.
 *
 * @typedef {object} View
 * @property {Board} board
 * @property {string} text The board as the package writes it.
 * @property {"playing" | "stuck" | "won"} status
 * @property {Record<string, Lift>} lifts
 * @property {Record<string, Record<string, string>>} parts By source and column, the card meant.
 * @property {{column: string, home: string}} fixed Why the other cards cannot be picked up.
 * @property {{board: Board, swept: string[]}} [opening] The deal, before any card went home.
 *
 * @typedef {Drop & {cards: string[], source: string, place: string}} Play
 */

export const COLUMNS = [..."12345678"];
export const CELLS = [..."abcd"];
export const FOUNDATIONS = ["hC", "hD", "hH", "hS"];
export const DECK = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

/** @param {string} place */
export const targetOf = (place) => place[0];

/**
 * @param {string} target
 * @param {string} card
 */
export const placeFor = (target, card) => (target === "h" ? `h${card[1]}` : target);

/** @param {string} line Moves parted by spaces. */
export const movesOf = (line) => (line ? line.split(" ") : []);

/**
 * @param {Board} board
 * @param {string} card
 */
export function placeOf({ piles }, card) {
  return Object.keys(piles).find((place) => piles[place].includes(card)) ?? "";
}

/**
 * A card and those that lie on it.
 * @param {Board} board
 * @param {string} card
 */
export function cardsFrom(board, card) {
  const pile = board.piles[placeOf(board, card)];
  return pile.slice(pile.indexOf(card));
}

/** @param {Board} board */
export function allHome({ piles }) {
  return FOUNDATIONS.flatMap((place) => piles[place]).length === DECK.length;
}

/**
 * What putting `card` on `target` does, if the view allows it.
 * @param {View} view
 * @param {string} card
 * @param {string} target
 * @returns {Play | undefined}
 */
export function playFor({ board, lifts }, card, target) {
  const drop = lifts[card]?.drops[target];
  if (!drop) return undefined;
  const source = placeOf(board, card);
  return { ...drop, cards: cardsFrom(board, card), source, place: placeFor(target, card) };
}

/**
 * @param {View} view
 * @param {string} move In standard notation.
 */
export function findPlay(view, move) {
  const target = move[1];
  const card = Object.keys(view.lifts).find((c) => view.lifts[c].drops[target]?.move === move);
  return card ? playFor(view, card, target) : undefined;
}

/**
 * The board once a play's cards have landed, and again once the swept ones are home.
 * @param {Board} board
 * @param {Play} play
 */
export function boardsAfter(board, { cards, source, place, swept }) {
  const landed = structuredClone(board);
  landed.piles[place].push(...landed.piles[source].splice(-cards.length));
  landed.ordered.push(cards[0]);
  const after = structuredClone(landed);
  for (const card of swept) {
    after.piles[placeOf(after, card)].pop();
    after.piles[placeFor("h", card)].push(card);
  }
  return { landed, after };
}
