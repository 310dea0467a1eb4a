import { formatKilometres, formatMinutes, formatWholeMetres } from '../messages/format';
import { t } from '../messages/t';
import { type Faction, factionLookup, factionOfForce } from '../mission/factions';
import { sideFilter } from '../rendering/display';
import type { Debrief } from './types';

/** `640 m`, or `12.4 km` from two kilometres on. */
export function formatMetres(metres: number): string {
  return metres < 2000 ? formatWholeMetres(metres) : formatKilometres(metres);
}

/** `40 s`, `12 min` or `1 h 5 min`. */
export function formatDuration(seconds: number): string {
  return seconds < 90 ? t('unit.seconds', { seconds: Math.round(seconds) }) : formatMinutes(seconds);
}

/** A row of the debrief's sides, in the shape that emblems take. */
export function factionOf({ sides }: Debrief, force: number | undefined): Faction {
  const row = sides[force ?? -1];
  return row ? factionOfForce(row) : factionLookup([])();
}

/** The display's `side` that shows one of the debrief's sides alone. */
export function filterOf(debrief: Debrief, force: number): string {
  return sideFilter(
    factionOf(debrief, force),
    debrief.sides.map((row) => factionOfForce(row)),
  );
}
