import { formatKilometres, formatMinutes, formatWholeMetres } from '../messages/format';
import { t } from '../messages/t';
import { type Faction, factionLookup, isColour } from '../mission/factions';
import type { Side } from '../recording/types';
import type { Debrief } from './types';

/** `640 m`, or `12.4 km` from two kilometres on. */
export function formatMetres(metres: number): string {
  return metres < 2000 ? formatWholeMetres(metres) : formatKilometres(metres);
}

/** `40 s`, `12 min` or `1 h 5 min`. */
export function formatDuration(seconds: number): string {
  return seconds < 90 ? t('unit.seconds', { seconds: Math.round(seconds) }) : formatMinutes(seconds);
}

/** A side as the debrief names and colours it, in the shape that emblems take. */
export function factionOf({ sides }: Debrief, side: Side | undefined): Faction {
  const stock = factionLookup([])(side);
  const force = sides.find((force) => force.side === side);
  return force ? { ...stock, name: force.name, colour: isColour(force.colour) ? force.colour : stock.colour } : stock;
}
