import { effect } from '@preact/signals';
import type { Backdrop } from '../rendering/overlay';
import type { Surface } from '../rendering/Surface';
import { Tiles } from '../rendering/Tiles';
import type { Replay } from '../replay/Replay';
import { hasTiles, type MapDescription } from '../site/maps';
import { type Theme, theme } from '../ui/theme';
import { labelPlaces } from './labelPlaces';

export const NO_MAP = 'none';

/** A link may name a map that this site lacks. */
export function chosenMap(maps: MapDescription[], choice: string | undefined): MapDescription | undefined {
  return choice === NO_MAP ? undefined : (maps.find((map) => map.id === choice) ?? maps[0]);
}

/** Keeps the chosen map under the mission, until the returned function is called. */
export function showBaseMap({ viewport, ground, display }: Replay): () => void {
  let shown: { map?: MapDescription; look?: Theme } = {};
  // A map without names borrows those of another.
  const places = () => (!shown.map ? [] : shown.map.places.length > 0 ? shown.map.places : ground.places.value);
  const removeNames = viewport.overlay({
    partOf: 'mission',
    draw: (surface: Surface) => labelPlaces(surface, places()),
  });
  const redraw = () => viewport.renderer?.redraw(true);
  const stop = effect(() => {
    const map = chosenMap(ground.maps.value, display.value.base);

    if (map === shown.map && theme.value === shown.look) return;
    shown = { map, look: theme.value };
    viewport.backdrop = map && hasTiles(map) ? backdropOf(map, theme.value, redraw) : undefined;
    redraw();
  });
  return () => {
    stop();
    removeNames();
  };
}

function backdropOf(map: MapDescription, look: Theme, onChange: () => void): Backdrop {
  const tiles = new Tiles(map, look, onChange);
  return (surface) => tiles.draw(surface);
}
