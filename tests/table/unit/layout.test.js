import assert from "node:assert/strict";
import { test } from "node:test";
import { planFlights } from "../../../src/freecell/web/static/js/table/flights.js";
import {
  arrange,
  frameFor,
  hit,
  overlapped,
} from "../../../src/freecell/web/static/js/table/layout.js";
import {
  boardsAfter,
  CELLS,
  COLUMNS,
  DECK,
  FOUNDATIONS,
} from "../../../src/freecell/web/static/js/view.js";
import { seeded } from "./random.js";

const below = seeded(1);
const SIZES = Array.from({ length: 400 }, (_, n) => ({
  width: 300 + below(n % 2 ? 700 : 2400),
  height: 280 + below(n % 3 ? 700 : 1400),
  leftHanded: n % 5 === 0,
}));

/** A board whose first column has `length` cards, the last `run` of them in order. */
function boardWith(length, run = 1) {
  const piles = Object.fromEntries([...COLUMNS, ...CELLS, ...FOUNDATIONS].map((p) => [p, []]));
  for (const [n, card] of DECK.entries()) piles[n < length ? 1 : 2 + (n % 7)].push(card);
  return { piles, ordered: DECK.slice(length - run + 1, length) };
}

function steps(frame, board) {
  const spots = arrange(frame, board);
  const tops = board.piles[1].map((card) => spots.get(card).y);
  return tops.slice(1).map((top, n) => top - tops[n]);
}

test("at any size, places stay on the felt and apart", () => {
  for (const size of SIZES) {
    const { places, tray } = frameFor(size);
    const rects = Object.values(places);
    for (const { x, y, width, height } of [...rects, tray]) {
      assert.ok(
        x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height,
        JSON.stringify(size),
      );
    }
    for (const [n, a] of rects.entries()) {
      for (const b of rects.slice(n + 1)) {
        const across = a.x < b.x + b.width && b.x < a.x + a.width;
        assert.ok(!(across && a.y < b.y + b.height && b.y < a.y + a.height), JSON.stringify(size));
      }
    }
  }
});

test("a column of up to 14 cards shows every index whole, and no column leaves the felt", () => {
  for (const size of SIZES) {
    const frame = frameFor(size);
    assert.ok(frame.strip >= 0.25 * frame.cardWidth);
    for (const length of [2, 7, 13, 14, 19, 52]) {
      const shown = steps(frame, boardWith(length));
      if (length <= 14) assert.ok(Math.min(...shown) >= frame.strip - 1e-6);
      const bottom = frame.places[1].y + shown.reduce((a, b) => a + b) + frame.cardHeight;
      assert.ok(bottom <= size.height);
    }
  }
});

test("a longer column closes up only in the middle of its run", () => {
  for (const size of SIZES) {
    const frame = frameFor(size);
    for (let length = 15; length <= 19; length++) {
      const shown = steps(frame, boardWith(length, length - 6));
      assert.ok(Math.min(...shown.slice(0, 7)) >= frame.strip - 1e-6);
      assert.ok(Math.min(...shown) >= frame.strip / 2);
    }
  }
});

test("a point on a card's index means that card", () => {
  const board = boardWith(19, 13);
  for (const size of SIZES.slice(0, 40)) {
    const frame = frameFor(size);
    for (const [card, { x, y }] of arrange(frame, board)) {
      assert.equal(hit(frame, board, { x: x + frame.cardWidth / 2, y: y + 2 }).card, card);
    }
  }
});

test("a dropped card overlaps the nearer column most, and bare felt not at all", () => {
  const [frame, board] = [frameFor({ width: 390, height: 700 }), boardWith(3)];
  const { x, y } = frame.places[2];
  assert.deepEqual(overlapped(frame, board, { x: x + 10, y }), ["2", "3"]);
  assert.deepEqual(overlapped(frame, board, { x: x - 30, y }), ["1", "2"]);
  assert.deepEqual(overlapped(frame, board, { x, y: 620 }), []);
});

test("a moved card lands before it is swept home, and swept cards leave in turn", () => {
  const [frame, board] = [frameFor({ width: 1300, height: 900 }), boardWith(2)];
  const play = { cards: ["AD"], source: "1", place: "a", swept: ["AC", "AD"] };
  const { landed, after } = boardsAfter(board, play);
  const spots = arrange(frame, board);
  const flights = planFlights(frame, after, { landed, swept: play.swept }, (c) => spots.get(c));
  const [[toCell, toHome], [first]] = [flights.get("AD"), flights.get("AC")];
  assert.equal(flights.size, 2);
  assert.deepEqual([toCell.to.x, toHome.to.x], [frame.places.a.x, frame.places.hD.x]);
  assert.ok(toCell.duration <= first.start && first.start < toHome.start);
});
