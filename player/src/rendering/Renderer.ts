import type { Faction } from '../mission/factions';
import type { GridSystem, Place } from '../mission/grid';
import type { Recording } from '../mission/Recording';
import type { Actor, Scene } from '../mission/scene';
import type { Display } from './display';
import type { Camera } from './framing';
import type { Circle, PlacedLabel } from './labels';
import type { Pixel } from './Surface';

/** Everything that decides a frame, apart from the camera. */
export interface FrameContent {
  recording: Recording;
  scene: Scene;
  display: Display;
  grid?: GridSystem;
  selected?: Actor;
}

/** A unit or vehicle, and how it appears: by its own symbol, among a vehicle's crew, or within a squad's symbol. */
export interface EntitySymbol extends Circle {
  actor: Actor;
  drawnAs: 'symbol' | 'crew' | 'squad';
}

export interface SquadSymbol extends Circle {
  faction: Faction;
  name: string;
  members: EntitySymbol[];
}

/** What a frame came out as. */
export interface RenderedFrame {
  scene: Scene;
  figures: EntitySymbol[];
  squads: SquadSymbol[];
  labels: PlacedLabel[];
}

/** Draws the mission and the viewport's overlays, moves the camera, and tells the viewport what the pointer does. */
export interface Renderer {
  readonly camera: Camera;
  readonly lastFrame: RenderedFrame | undefined;
  /** What its last frame asked of the graphics card, and whether more of the ground is to come. */
  readonly load?: { calls: number; triangles: number; loading: boolean };
  /** Draws at once, with any `centre` in the middle, so that a followed unit and the camera move as one. */
  show(content: FrameContent, centre?: Place): void;
  /** Draws the last content again at the next animation frame. The backdrop is kept unless it has changed. */
  redraw(backdropChanged?: boolean): void;
  moveTo(camera: Camera): void;
  zoomBy(factor: number): void;
  /** In pixels. */
  panBy(right: number, up: number): void;
  project(place: Place): Pixel;
  dispose(): void;
}
