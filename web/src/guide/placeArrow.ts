/** Where the guide's arrow can stand. */

export const SIZE = 32;
/** How far its tip may reach over the target, the least first. */
const DEPTHS = [6, 0, 16, 24, SIZE];
/** Where along a side it may stand. */
const ALONG = [0.5, 0.25, 0.75, 0, 1];

/** Every place round a box, the most natural first. It points down when `turn` is 0. */
function places({ left, right, top, bottom, width, height }: DOMRect) {
  return DEPTHS.flatMap((depth) =>
    ALONG.flatMap((share) => {
      const [x, y] = [left + share * (width - SIZE), top + share * (height - SIZE)];
      return [
        { x, y: top - SIZE + depth, turn: 0 },
        { x, y: bottom - depth, turn: 180 },
        { x: left - SIZE + depth, y, turn: 270 },
        { x: right - depth, y, turn: 90 },
      ];
    }),
  );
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

function overlap(x: number, y: number, { left, right, top, bottom }: DOMRect): number {
  const across = Math.min(x + SIZE, right) - Math.max(x, left);
  const down = Math.min(y + SIZE, bottom) - Math.max(y, top);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** The first place that is on the board and covers no words, or else the least. It is measured from the board's corner. */
export function bestPlace(target: Element, board: Element): { x: number; y: number; turn: number } {
  const [edges, words] = [board.getBoundingClientRect(), wordsIn(board)];
  const cost = (x: number, y: number) =>
    Math.round(words.reduce((sum, word) => sum + overlap(x, y, word), SIZE * SIZE - overlap(x, y, edges)));
  const rated = places(target.getBoundingClientRect()).map((place) => ({ ...place, cost: cost(place.x, place.y) }));
  const { x, y, turn } = rated.reduce((best, place) => (place.cost < best.cost ? place : best));
  return { x: x - edges.x, y: y - edges.y, turn };
}
