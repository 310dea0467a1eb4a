import { readFileSync } from 'node:fs';
import { expect, inject } from 'vitest';
import type { DrawnFrame } from '../../src/replay/testHook';

export interface Sample {
  id: number;
  /** Centimetres east, north and up. */
  position: [number, number, number];
  bearing: number;
  life: string;
  crew: { unit: number }[];
}

interface Profile {
  name: string;
  uid: string;
  player: boolean;
  faction: string;
}

/** What really happened in the shared battle, from the simulator itself and not through the recorder. */
export const truth: {
  info: { title: string; factions: { key: string; side: string }[] };
  entities: { id: number; kind: string; firstFrame: number; profiles: { frame: number; profile: Profile }[] }[];
  /** One a second. */
  snapshots: { ms: number; samples: Sample[] }[];
  events: { ms: number; detail: { type: string; victim?: number } }[];
} = JSON.parse(readFileSync(inject('truthFile'), 'utf8'));

export function profileAt(id: number, second: number): Profile {
  const profiles = truth.entities.find((entity) => entity.id === id)?.profiles ?? [];
  return (profiles.findLast(({ frame }) => frame <= second) ?? profiles[0]).profile;
}

export function sampleAt(id: number, second: number): Sample | undefined {
  return truth.snapshots[second].samples.find((sample) => sample.id === id);
}

/** Everyone who was there at that second is drawn, where and as they were, and nobody else. */
export function expectTruth(frame: DrawnFrame, second: number): void {
  const { ms, samples } = truth.snapshots[second];
  expect(frame.ms).toBe(ms);
  expect(frame.entities.toSorted((a, b) => a.id - b.id)).toMatchObject(
    samples.map(({ id, position: [east, north], bearing, life }) => {
      const { name, faction } = profileAt(id, second);
      const isUnit = truth.entities.some((entity) => entity.id === id && entity.kind.toLowerCase() === 'unit');
      return {
        id,
        name,
        east: expect.closeTo(east / 100, 2),
        north: expect.closeTo(north / 100, 2),
        bearing,
        life: life.toLowerCase(),
        // A vehicle takes its crew's side.
        ...(isUnit && { side: truth.info.factions.find(({ key }) => key === faction)?.side }),
      };
    }),
  );
}
