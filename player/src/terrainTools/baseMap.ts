import { effect } from '@preact/signals';
import type { Backdrop } from '../rendering/overlay';
import type { Surface } from '../rendering/Surface';
import type { Replay } from '../replay/Replay';
import { type MapDescription, mapUrl } from '../site/maps';
import { type Theme, theme } from '../ui/theme';
import { labelPlaces } from './labelPlaces';
import { loadImage, Tiles } from './Tiles';
import { sampleOf, type Toning, toned, toningFor } from './toning';

export const NO_MAP = 'none';

export function hasTiles({ kind }: MapDescription): boolean {
  return kind !== 'blank';
}

/** A link may name a map that this site lacks. */
export function chosenMap(maps: MapDescription[], choice: string | undefined): MapDescription | undefined {
  return choice === NO_MAP ? undefined : (maps.find((map) => map.id === choice) ?? maps[0]);
}

/** Keeps the chosen map under the mission, until the returned function is called. */
export function showBaseMap({ viewport, ground, display }: Replay): () => void {
  let shown: { map?: MapDescription; look?: Theme } = {};
  // A map without names borrows those of another.
  const places = () => (!shown.map ? [] : shown.map.places.length > 0 ? shown.map.places : ground.places.value);
  const removeNames = viewport.overlay({ draw: (surface: Surface) => labelPlaces(surface, places()) });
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
  const sharp = devicePixelRatio >= 1.5;
  const tiles =
    map.kind === 'survey'
      ? new Tiles(map, `${look === 'dark' ? '&theme=dark' : ''}${sharp ? '&scale=2' : ''}`, 1, onChange)
      : new Tiles(map, '', sharp ? 2 : 1, onChange, toner(map, look));
  return (surface) => tiles.draw(surface);
}

/** Tones all of a map's tiles alike, judging by its coarsest one, or by the first to arrive if it lacks that. */
function toner(map: MapDescription, look: Theme): (image: HTMLImageElement) => Promise<ImageBitmap> {
  const whole = loadImage(mapUrl(map, '/tiles/0/0/0')).catch(() => undefined);
  let toning: Toning | undefined;
  return async (image) => {
    const sample = (await whole) ?? image;
    toning ??= toningFor(sampleOf(sample), look);
    return toned(image, toning, look);
  };
}
