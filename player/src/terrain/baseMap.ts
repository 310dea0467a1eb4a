import { effect } from '@preact/signals';
import type { Backdrop } from '../map/overlay';
import type { Replay } from '../replay/Replay';
import { type Theme, theme } from '../ui/theme';
import type { MapDescription } from './api';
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
export function showBaseMap({ map: view, ground, display }: Replay): () => void {
  let shown: { map?: MapDescription; look?: Theme } = {};
  const removeNames = view.overlay({ draw: (sheet) => labelPlaces(sheet, shown.map?.places ?? []) });
  const stop = effect(() => {
    const map = chosenMap(ground.maps.value, display.value.base);
    view.grid = ground.grid.value;
    if (map === shown.map && theme.value === shown.look) return;
    shown = { map, look: theme.value };
    view.setBackdrop(map && backdropOf(map, theme.value, () => view.redrawBackdrop()));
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
  return (sheet) => {
    tiles.draw(sheet);
    if (!drawn) {
      sheet.pen.beginPath();
      sheet.pen.rect(0, 0, sheet.width, sheet.height);
      sheet.fill(sheet.palette.ground, VEIL[look]);
    }
  };
}
