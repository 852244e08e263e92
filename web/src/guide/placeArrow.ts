/** Where the guide's arrow can stand. */

/** It is smaller where the board is too crowded for its full size. */
const SIZES = [32, 24, 18];
/** How much of it may lie over the target. */
const DEPTHS = [0.2, 0, 0.5, 0.75, 1];
/** Where along a side it may stand. */
const ALONG = [0.5, 0.25, 0.75, 0, 1];

/** A square, by its top left corner. The arrow in it points down when `turn` is 0. */
export interface Place {
  x: number;
  y: number;
  size: number;
  turn: number;
}

/** Every place round a box, the most natural first. */
function* places({ left, right, top, bottom, width, height }: DOMRect): Generator<Place> {
  for (const size of SIZES) {
    for (const depth of DEPTHS.map((share) => share * size)) {
      for (const share of ALONG) {
        const [x, y] = [left + share * (width - size), top + share * (height - size)];
        yield { x, y: top - size + depth, size, turn: 0 };
        yield { x, y: bottom - depth, size, turn: 180 };
        yield { x: left - size + depth, y, size, turn: 270 };
        yield { x: right - depth, y, size, turn: 90 };
      }
    }
  }
}

function wordsIn(board: Element): DOMRect[] {
  const texts = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  const [range, boxes] = [new Range(), [] as DOMRect[]];
  for (let text; (text = texts.nextNode());) {
    if (!text.nodeValue?.trim() || text.parentElement?.closest(".unseen")) continue;
    range.selectNode(text);
    boxes.push(...range.getClientRects());
  }
  return boxes;
}

function overlap({ x, y, size }: Place, { left, right, top, bottom }: DOMRect): number {
  const across = Math.min(x + size, right) - Math.max(x, left);
  const down = Math.min(y + size, bottom) - Math.max(y, top);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** The first place that is on the board and covers no words, or else the fewest. It is measured from the board's corner. */
export function bestPlace(target: Element, board: Element): Place {
  const [edges, words] = [board.getBoundingClientRect(), wordsIn(board)];
  let best = { x: 0, y: 0, size: 0, turn: 0, cost: Infinity };
  for (const place of places(target.getBoundingClientRect())) {
    const offBoard = place.size ** 2 - overlap(place, edges);
    const cost = Math.round(words.reduce((sum, word) => sum + overlap(place, word), offBoard));
    if (cost < best.cost) best = { ...place, cost };
    if (!cost) break;
  }
  return { ...best, x: best.x - edges.x, y: best.y - edges.y };
}
