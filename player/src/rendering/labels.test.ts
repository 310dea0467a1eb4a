import { expect, it } from 'vitest';
import { type Label, placeLabels, RANK } from './labels';

const AREA = { width: 400, height: 300, covers: [], lineHeight: 14, measure: () => 60 };

function label(x: number, y: number, rank: number = RANK.player): Label {
  return { x, y, radius: 8, text: 'name', colour: '', rank };
}

it('goes to the right of its symbol, or to the left at the edge or of a neighbour', () => {
  const place = (x: number, ...symbols: Label[]) => placeLabels([label(x, 100)], symbols, AREA)[0].x - x;
  expect([place(200), place(390), place(200, label(230, 100))]).toEqual([42, -42, -42]);
});

it('lets no two labels overlap in a crowd', () => {
  const crowd = Array.from({ length: 60 }, (_, index) => label(100 + ((index * 37) % 200), 60 + ((index * 53) % 170)));
  const placed = placeLabels(crowd, [], AREA);
  expect(placed.length).toBeGreaterThan(10);
  for (const one of placed) {
    expect(placed.filter((other) => Math.abs(one.x - other.x) < 60 && Math.abs(one.y - other.y) < 14)).toEqual([one]);
  }
});

it('gives the best place to the more important label', () => {
  const [first] = placeLabels([label(200, 100, RANK.other), label(200, 100, RANK.squad)], [], AREA);
  expect([first.label.rank, first.x]).toEqual([RANK.squad, 242]);
});

it('names the selection even where there is no room', () => {
  const everywhere = { x: 200, y: 150, radius: 500 };
  const placed = placeLabels([label(200, 100), label(200, 100, RANK.selected)], [everywhere], AREA);
  expect(placed.map((one) => one.label.rank)).toEqual([RANK.selected]);
});

it('does not name what is off screen', () => {
  expect(placeLabels([label(405, 100)], [], AREA)).toEqual([]);
});

it('keeps out from under a button or drawn words', () => {
  const [{ x }] = placeLabels([label(200, 100)], [], { ...AREA, covers: [[230, 90, 300, 110]] });
  expect(x).toBe(158);
});
