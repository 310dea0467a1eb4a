import { signal } from '@preact/signals';
import { expect, it } from 'vitest';
import type { Recording } from '../mission/Recording';
import type { Shot } from '../recording/types';
import type { Relation } from '../recording/verdicts';
import type { Sight } from '../terrain/sight/line';
import { rosterOf, sceneOf, unit } from '../testing/missions';
import type { Eyes } from './glance';
import { Knowledge } from './Knowledge';

/** BLUFOR's 1 stands at 0. OPFOR's 2 walks east a metre a second, and the independents' 3 stands at 900. */
async function known(second: number, { shots = [] as Shot[], relations = [] as Relation[], blind = false } = {}) {
  const roster = rosterOf(['WEST', 'EAST', 'GUER'].map((faction, index) => unit(index + 1, { faction })));
  const sceneAt = (ms: number) => sceneOf(roster, ms / 1000, { 1: {}, 2: { east: 100 + ms / 1000 }, 3: { east: 900 } });
  const recording = {
    manifest: signal({ mission: { frameSeconds: 1 } }),
    span: signal({ fromMs: 0, toMs: 600_000 }),
    roster: signal(roster),
    verdicts: signal({ relations }),
    deaths: signal([]),
    events: { items: signal([]) },
    loadScene: async (ms: number) => sceneAt(ms),
    loadShots: async (fromMs: number, toMs: number) => shots.filter(({ ms }) => ms > fromMs && ms <= toMs),
  } as unknown as Recording;
  const sightAt = (east: number): Sight => (east <= 150 ? 'seen' : east >= 400 && east <= 450 ? 'unsure' : 'hidden');
  const eyes: Eyes = {
    eyeOf: async ({ east, north }) => ({ east, north, above: 1.7 }),
    spot: async (_, targets) => targets.map(({ east }) => sightAt(east)),
  };
  const knowledge = new Knowledge(recording, roster.faction('WEST'), blind ? undefined : eyes);
  await knowledge.ready(second * 1000);
  const scene = knowledge.narrow(sceneAt(second * 1000));
  const ghosts = knowledge
    .ghostsIn(scene)
    .map(({ actor, freshness, doubtful }) => [actor.east, doubtful ? '?' : freshness]);
  return { shown: [...scene.actors.keys()], ghosts };
}

it.each([
  ['shows an enemy in sight', 22, [1, 2], []],
  ['leaves them fading where they were last seen', 110, [1], [[150, 0.5]]],
  ['forgets them', 171, [1], []],
  ['doubts where the map cannot tell', 322, [1], [[422, '?']]],
])('%s', async (_, second, shown, ghosts) => {
  expect(await known(second)).toEqual({ shown, ghosts });
});

it('knows of those who shoot at it, but not of those who shoot elsewhere, even without heights', async () => {
  const shot = (shooter: number, east: number): Shot => ({
    ms: 199_000,
    frame: 199,
    shooter,
    weapon: '',
    target: [east * 100, 0, 0],
  });
  expect((await known(201, { shots: [shot(2, 20), shot(3, 290)], blind: true })).shown).toEqual([1, 2]);
});

it('shows an ally for as long as the alliance lasts', async () => {
  const relations = [true, false].map(
    (allied, index): Relation => ({ faction: 'GUER', other: 'WEST', fromMs: index * 250_000, allied, source: 'game' }),
  );
  expect((await known(200, { relations })).shown).toEqual([1, 3]);
  expect((await known(260, { relations })).shown).toEqual([1]);
});
