import type { Life } from '../recording/Chunk';
import type { Marker, Side } from '../recording/types';
import { shownMarkers } from '../rendering/display';
import type { Camera } from '../rendering/framing';
import type { EntitySymbol, Renderer } from '../rendering/Renderer';
import type { FrameLoop } from './FrameLoop';
import type { Replay } from './Replay';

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
  drawnAs: EntitySymbol['drawnAs'];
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
  /** Only in 3D. */
  load: Renderer['load'];
}

/** Lets browser tests and benchmarks see what is on the canvas. */
export interface TestHook {
  frame(): DrawnFrame | undefined;
  /** Resolves once that moment is drawn. */
  seek(seconds: number): Promise<void>;
  /** Milliseconds of script in each of the last 600 frames, the oldest first. */
  frameTimes(): number[];
}

declare global {
  interface Window {
    hotwash?: TestHook;
  }
}

/** Sets `window.hotwash`, and returns how to take it away. */
export function exposeTestHook(replay: Replay, frameLoop: FrameLoop): () => void {
  window.hotwash = Object.freeze({
    frame: () => describeFrame(replay),
    seek(seconds: number) {
      replay.reveal(replay.startMs + seconds * 1000);
      replay.playback.seek(replay.startMs + seconds * 1000);
      return frameLoop.drawn();
    },
    frameTimes: () => [...frameLoop.frameTimes],
  });
  return () => {
    delete window.hotwash;
  };
}

function describeFrame({ viewport, startMs, recording, display }: Replay): DrawnFrame | undefined {
  if (!viewport.renderer?.lastFrame) return undefined;
  const { scene, figures, squads, labels } = viewport.renderer.lastFrame;
  return {
    ms: scene.ms,
    seconds: (scene.ms - startMs) / 1000,
    camera: viewport.camera,
    entities: figures.map(({ actor, drawnAs, x, y }) => {
      const { identity, faction, east, north, bearing, life } = actor;
      const { id, kind, name } = identity;
      return { id, kind, name, side: faction.side, east, north, bearing, life, drawnAs, pixel: [x, y] };
    }),
    squads: squads.map(({ name, members, x, y }) => ({
      name,
      members: members.map((member) => member.actor.identity.id),
      pixel: [x, y],
    })),
    markers: structuredClone(shownMarkers(recording, scene.ms, display.value)),
    labels: labels.map(({ label }) => label.text),
    load: viewport.renderer.load,
  };
}
