import { effect } from '@preact/signals';
import type { Backdrop } from '../rendering/overlay';
import type { Surface } from '../rendering/Surface';
import type { Replay } from '../replay/Replay';
import type { MapDescription } from '../site/maps';
import { type Theme, theme } from '../ui/theme';
import { labelPlaces } from './labelPlaces';
import { Tiles } from './Tiles';

export const NO_MAP = 'none';

/** Imagery is made to be looked at alone. Under this much of the theme's ground, the forces stand out from it. */
const VEIL: Record<Theme, number> = { dark: 0.55, light: 0.2 };

/** A link may name a map that this site lacks. */
export function chosenMap(maps: MapDescription[], choice: string | undefined): MapDescription | undefined {
  return choice === NO_MAP ? undefined : (maps.find((map) => map.id === choice) ?? maps[0]);
}

/** Keeps the chosen map under the mission, until the returned function is called. */
export function showBaseMap({ viewport, ground, display }: Replay): () => void {
  let shown: { map?: MapDescription; look?: Theme } = {};
  const removeNames = viewport.overlay({ draw: (surface: Surface) => labelPlaces(surface, shown.map?.places ?? []) });
  const redraw = () => viewport.renderer?.redraw(true);
  const stop = effect(() => {
    const map = chosenMap(ground.maps.value, display.value.base);

    if (map === shown.map && theme.value === shown.look) return;
    shown = { map, look: theme.value };
    viewport.backdrop = map && backdropOf(map, theme.value, redraw);
    redraw();
  });
  return () => {
    stop();
    removeNames();
  };
}

function backdropOf(map: MapDescription, look: Theme, onChange: () => void): Backdrop {
  const drawn = map.kind === 'survey';
  const sharp = devicePixelRatio >= 1.5;
  const query = drawn ? `${look === 'dark' ? '&theme=dark' : ''}${sharp ? '&scale=2' : ''}` : '';
  const tiles = new Tiles(map, query, !drawn && sharp ? 2 : 1, onChange);
  return (surface) => {
    tiles.draw(surface);
    if (!drawn) {
      surface.context.beginPath();
      surface.context.rect(0, 0, surface.width, surface.height);
      surface.fill(surface.palette.ground, VEIL[look]);
    }
  };
}
