import type { Scene } from '../mission/scene';
import type { Place } from './framing';
import type { Sheet } from './Sheet';

/** The ground under the mission. It has a canvas of its own, which is drawn only when it or the camera changes. */
export type Backdrop = (sheet: Sheet) => void;

/** Something that a feature draws on the map. */
export interface Overlay {
  /** Whether it goes under the forces, as a heat map does, or over them. */
  beneath?: boolean;
  draw(sheet: Sheet, scene: Scene): void;
}

/** Takes presses on the map, which then neither pan it nor select. */
export interface Tool {
  press(place: Place): void;
  drag(place: Place): void;
  release(place: Place): void;
}
