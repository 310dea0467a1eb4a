import type { Marker, MarkerChange, Position, ProjectileEvent } from '../recording/types';
import { countUpTo, msOf } from './binarySearch';
import { getOrCreate } from './getOrCreate';

/** A marker, and when it was last placed, changed or moved. */
export type DatedMarker = Marker & { ms: number };

interface Version {
  ms: number;
  /** Missing once it is removed. */
  marker?: DatedMarker;
}

/** OCAP records grenades, rockets, shells and mines as markers with these icons. */
export function isProjectile(marker: Marker): boolean {
  return marker.icon?.startsWith('magIcons/') ?? false;
}

/** A projectile that has not moved for longer than this was lying still, and not on its way. */
const LONGEST_FLIGHT_STEP_MS = 5000;

/** Every version of every marker, so that any moment is looked up and not played towards. */
export class MarkerHistory {
  private readonly versionsById = new Map<string, Version[]>();

  constructor(changes: readonly (MarkerChange | ProjectileEvent)[]) {
    for (const change of changes) {
      if (change.type === 'projectile') continue;
      const versions = getOrCreate(this.versionsById, change.id, () => []);
      const current = versions.at(-1)?.marker;
      if (change.type === 'marker') {
        versions.push({ ms: change.ms, marker: change });
      } else if (change.type === 'markerRemoved') {
        versions.push({ ms: change.ms });
      } else if (change.type === 'markerMoved' && current) {
        versions.push({ ms: change.ms, marker: moved(current, change.ms, change.position, change.bearing) });
      }
    }
  }

  at(ms: number): DatedMarker[] {
    const markers: DatedMarker[] = [];
    for (const versions of this.versionsById.values()) {
      const reached = countUpTo(versions, ms, msOf);
      const version = reached > 0 ? versions[reached - 1] : undefined;
      if (!version?.marker) continue;
      const next = isProjectile(version.marker) ? versions[reached] : undefined;
      if (next?.marker && next.ms - version.ms <= LONGEST_FLIGHT_STEP_MS) {
        const share = (ms - version.ms) / (next.ms - version.ms);
        markers.push(moved(version.marker, ms, partWay(version.marker.position, next.marker.position, share)));
      } else {
        markers.push(version.marker);
      }
    }
    return markers;
  }
}

function moved(marker: Marker, ms: number, position: Position, bearing = marker.bearing): DatedMarker {
  return { ...marker, ms, position, bearing };
}

function partWay(from: Position, to: Position, share: number): Position {
  return from.map((value, axis) => value + (to[axis] - value) * share) as Position;
}
