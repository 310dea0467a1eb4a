import { expect, it } from 'vitest';
import { DEFAULT_DISPLAY, type Display } from '../rendering/display';
import { areaAround, placesOfAction } from '../rendering/framing';
import { rosterOf, sceneOf, unit, vehicle } from '../testing/missions';
import { layOut, pick, selectedSquadsOf } from './layout';

const roster = rosterOf([
  unit(1),
  unit(2),
  unit(3),
  unit(4),
  unit(5),
  unit(6, { faction: 'USSR' }),
  vehicle(7),
  vehicle(8),
]);
const scene = sceneOf(roster, 0, {
  1: { east: 0, life: 'dead' },
  2: { east: 1 },
  3: { east: 21 },
  4: { east: 900 },
  5: { east: 50 },
  6: { east: 10 },
  7: { east: 52, crew: [5] },
  8: { east: 70 },
});

function layoutAt(metresPerPixel: number, display: Partial<Display> = {}, selected = -1) {
  const scale = (metres: number) => metres / metresPerPixel;
  return layOut(
    scene,
    { metresPerPixel, scaleAt: () => metresPerPixel, project: ({ east, north }) => [scale(east), scale(north)] },
    { ...DEFAULT_DISPLAY, ...display },
    scene.actors.get(selected),
  );
}

function ownSymbols(...view: Parameters<typeof layoutAt>): number[] {
  return layoutAt(...view)
    .figures.filter((figure) => figure.drawnAs === 'symbol')
    .map((figure) => figure.actor.identity.id);
}

it('makes a squad one symbol from afar, less its dead, its stragglers and its enemy namesakes', () => {
  expect(ownSymbols(1)).toEqual([1, 2, 3, 4, 6, 7, 8]);
  expect(ownSymbols(5)).toEqual([1, 4, 6, 7, 8]);
  expect(layoutAt(5).squads.map(({ name, x }) => [name, x])).toEqual([['Alpha', 11 / 5]]);
});

it('keeps a selected squad in front with its dead and its vehicle, and not its enemy namesake', () => {
  const { figures } = selectedSquadsOf(layoutAt(1), scene, { ...DEFAULT_DISPLAY, squads: ['US/Alpha'] });
  expect(figures.map(({ actor }) => actor.identity.id)).toEqual([1, 2, 3, 4, 5, 7]);
});

it('never hides the selection in a squad', () => {
  expect(ownSymbols(5, {}, 2)).toContain(2);
});

it('shows a crew by themselves when vehicles are off', () => {
  expect(ownSymbols(1, { hidden: ['vehicles', 'dead'] })).toEqual([2, 3, 4, 5, 6]);
});

it('shows one side with the vehicles that belong to nobody', () => {
  expect(ownSymbols(1, { side: 'EAST' })).toEqual([6, 8]);
});

it('picks the living before the dead beneath them', () => {
  expect(pick(layoutAt(1), 0, 0, 0)).toMatchObject({ actor: { identity: { id: 2 } } });
  expect(pick(layoutAt(1), 400, 0, 8)).toBeUndefined();
});

it('opens on the action, and not on someone far from it', () => {
  const ids = Array.from({ length: 21 }, (_, id) => id);
  const rows = Object.fromEntries(ids.map((id) => [id, id < 20 ? { east: 5000 + id * 100, north: 3000 } : {}]));
  const places = placesOfAction(sceneOf(rosterOf(ids.map((id) => unit(id))), 0, rows), DEFAULT_DISPLAY);
  expect(areaAround(places)).toEqual({ east: 5950, north: 3000, width: 1900, height: 0 });
});
