import type { Faction } from '../mission/factions';
import { type DatedMarker, isProjectile } from '../mission/MarkerHistory';
import type { Recording } from '../mission/Recording';

/** What can be switched off, by its name in links. */
export const LAYERS = [
  'units',
  'vehicles',
  'dead',
  'squads',
  'trails',
  'fire',
  'projectiles',
  'smoke',
  'mines',
  'turrets',
  'treatments',
  'objectives',
  'markers',
  'grid',
] as const;

export type LayerName = (typeof LAYERS)[number];

export const LABEL_MODES = ['all', 'players', 'none'] as const;

export type LabelMode = (typeof LABEL_MODES)[number];

/** The views that features open, by their names in links. Each holds a short key of what it shows, while it is open. */
export const FEATURE_VIEWS = [
  'chapter',
  'incident',
  'heat',
  'stats',
  'moments',
  'chart',
  'plan',
  'step',
  'person',
  'figure',
  'sight',
  'knew',
  'referee',
] as const;

/** What a link carries as short keys: those views, whether it is in 3D, and that view's camera and angle. */
export const KEYED = [...FEATURE_VIEWS, 'mode', 'camera', 'angle'] as const;

/** What the viewer has chosen to see. */
export interface Display extends Partial<Record<(typeof KEYED)[number], string>> {
  hidden: readonly LayerName[];
  labels: LabelMode;
  /** The one side that is shown, if not all: `WEST`, or `WEST.UN` for one of the forces that share a side. */
  side?: string;
  /** The id of the base map, or `none`. Without one, the best that there is. */
  base?: string;
  /** The keys of the squads that are selected. Everyone else is dimmed. */
  squads?: string[];
}

export const DEFAULT_DISPLAY: Display = { hidden: [], labels: 'players' };

/** Names a squad in links. Unlike its index in the debrief, it outlasts a new analysis. */
export function squadKey(faction: Faction, name: string): string {
  return `${faction.key}/${name}`;
}

/** What belongs to nobody is shown with every side. */
export function showsFaction({ side }: Pick<Display, 'side'>, faction: Faction): boolean {
  return !side || !faction.key || side === faction.side || side === narrowly(faction);
}

export function shownMarkers({ markers, roster }: Recording, ms: number, display: Display): DatedMarker[] {
  const shown = (layer: LayerName) => !display.hidden.includes(layer);
  return markers.value
    .at(ms)
    .filter(
      (marker) =>
        marker.alpha !== 0 &&
        (isProjectile(marker) ? shown('fire') && shown('projectiles') : shown('markers')) &&
        showsFaction({ side: display.side ?? display.knew }, roster.value.faction(marker.faction)),
    );
}

/** The value of `side` that shows one of some forces alone. */
export function sideFilter(force: Faction, all: Faction[]): string {
  return all.some(({ side, key }) => key && side === force.side && key !== force.key) ? narrowly(force) : force.side;
}

function narrowly({ side, key }: Faction): string {
  return `${side}.${key}`;
}
