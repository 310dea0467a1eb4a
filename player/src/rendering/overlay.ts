import type { Place } from '../mission/grid';
import type { Scene } from '../mission/scene';
import type { Surface } from './Surface';
import type { TopDownSurface } from './TopDownSurface';

/** The ground under the mission. It has a canvas of its own, which is drawn only when it or the camera changes. */
export type Backdrop = (surface: TopDownSurface) => void;

/**
 * What a feature draws: on the ground `beneath` the forces, as a heat map is, or else on the screen over them. One that
 * `dims` is the subject of the picture: the mission recedes behind it, except for the selected squads.
 */
export type Overlay = (
  | { beneath: true; dims?: false; draw(surface: TopDownSurface, scene: Scene): void }
  | { beneath?: false; dims?: boolean; draw(surface: Surface, scene: Scene): void }
) & {
  /** Most go with the view that is open. One of the `mission` is in every clip, and one of the `screen` in none. */
  partOf?: 'mission' | 'screen';
  /** Resolves once it can draw a scene in full. A clip waits for this, and the map does not. */
  ready?(scene: Scene): Promise<void>;
};

/** Takes presses on the map, which then neither pan it nor select. */
export interface Tool {
  press(place: Place): void;
  drag(place: Place): void;
  release(place: Place): void;
}
