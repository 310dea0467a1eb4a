import type { Life } from '../archive/Chunk';
import type { Marker, Side } from '../archive/types';
import type { Figure } from '../map/layout';
import type { Camera } from '../map/Sheet';
import type { Replay } from './Replay';
import type { Stage } from './Stage';

export interface DrawnEntity {
  id: number;
  kind: 'unit' | 'vehicle';
  name: string;
  side: Side;
  /** Metres. */
  east: number;
  north: number;
  bearing: number;
  life: Life;
  drawnAs: Figure['drawnAs'];
  /** CSS pixels from the map's top left corner. It may lie off screen. */
  pixel: [number, number];
}

export interface DrawnFrame {
  /** Since the mission began, as in the package. */
  ms: number;
  /** Since the recording's start, as in links. */
  seconds: number;
  camera: Camera;
  entities: DrawnEntity[];
  squads: { name: string; members: number[]; pixel: [number, number] }[];
  markers: Marker[];
  labels: string[];
}

/** Lets browser tests and benchmarks see what is on the canvas. */
export interface Hook {
  frame(): DrawnFrame | undefined;
  /** Resolves once that moment is drawn. */
  seek(seconds: number): Promise<void>;
  /** Milliseconds of script in each of the last 600 frames, the oldest first. */
  frameTimes(): number[];
}

declare global {
  interface Window {
    hotwash?: Hook;
  }
}

/** Sets `window.hotwash`, and returns how to take it away. */
export function exposeHook(replay: Replay, stage: Stage): () => void {
  window.hotwash = Object.freeze({
    frame: () => describeFrame(replay),
    seek(seconds: number) {
      replay.playback.seek(replay.startMs + seconds * 1000);
      return stage.drawn();
    },
    frameTimes: () => [...stage.frameTimes],
  });
  return () => {
    delete window.hotwash;
  };
}

function describeFrame({ map, startMs }: Replay): DrawnFrame | undefined {
  if (!map.painted) return undefined;
  const { scene, layout, markers, labels } = map.painted;
  return {
    ms: scene.ms,
    seconds: (scene.ms - startMs) / 1000,
    camera: map.camera,
    entities: layout.figures.map(({ actor, drawnAs, x, y }) => {
      const { identity, faction, east, north, bearing, life } = actor;
      const { id, kind, name } = identity;
      return { id, kind, name, side: faction.side, east, north, bearing, life, drawnAs, pixel: [x, y] };
    }),
    squads: layout.squads.map(({ name, members, x, y }) => ({
      name,
      members: members.map((member) => member.actor.identity.id),
      pixel: [x, y],
    })),
    markers: structuredClone(markers),
    labels: labels.map(({ label }) => label.text),
  };
}
