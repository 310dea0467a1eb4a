import { expect, it } from 'vitest';
import type { Marker, MarkerChange } from '../recording/types';
import { MarkerHistory } from './MarkerHistory';

const at = (ms: number) => ({ frame: 0, ms, id: 'm' });
const put = (ms: number, style: Partial<Marker>): MarkerChange => ({
  ...at(ms),
  type: 'marker',
  position: [0, 0, 0],
  ...style,
});
const move = (ms: number, east: number): MarkerChange => ({ ...at(ms), type: 'markerMoved', position: [east, 0, 0] });
const remove = (ms: number): MarkerChange => ({ ...at(ms), type: 'markerRemoved' });

it('shows a marker as it was, never as it will be', () => {
  const history = new MarkerHistory([
    put(10, { text: 'HQ', bearing: 90 }),
    move(20, 500),
    remove(30),
    move(40, 9),
    put(50, {}),
  ]);
  const seen = [9, 19, 20, 30, 40, 50].map((ms) =>
    history.at(ms).map(({ text, position, bearing }) => [text, position[0], bearing]),
  );
  expect(seen).toEqual([[], [['HQ', 0, 90]], [['HQ', 500, 90]], [], [], [[undefined, 0, undefined]]]);
});

it('flies a projectile between its positions, unless it lay still', () => {
  const history = new MarkerHistory([put(0, { icon: 'magIcons/rocket.paa' }), move(1000, 400), move(60_000, 900)]);
  expect([250, 30_000].map((ms) => history.at(ms)[0].position[0])).toEqual([100, 400]);
});
