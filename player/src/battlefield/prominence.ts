import { clamp } from '../mission/clamp';
import type { DatedMarker } from '../mission/MarkerHistory';
import type { MarkerSymbol } from '../rendering/markerSymbols';

const FRESH_MS = 2 * 60_000;
const STALE_MS = 15 * 60_000;

/** The metres a pixel up to which a fresh marker is shown in full. */
const REACH = 7;
const MINOR_REACH = 3;

export interface Prominence {
  opacity: number;
  scale: number;
  labelled: boolean;
}

/** A player's report goes out of date, and what the mission marks does not. */
function isReport({ author, faction }: DatedMarker): boolean {
  return author !== undefined || Boolean(faction);
}

/** From 1 down to 0. */
export function freshness(marker: DatedMarker, ms: number): number {
  return isReport(marker) ? clamp((STALE_MS - (ms - marker.ms)) / (STALE_MS - FRESH_MS), 0, 1) : 1;
}

/** A match has hundreds of markers, which would bury the forces. Old and minor ones give way first. */
export function prominence(marker: DatedMarker, symbol: MarkerSymbol, ms: number, metresPerPixel: number): Prominence {
  const fresh = freshness(marker, ms);
  const reach = (symbol.minor && !marker.text ? MINOR_REACH : REACH) * (0.35 + 0.65 * fresh);
  const beyond = metresPerPixel / reach;
  // The mission's own never go, since rows of its dots often mark a boundary.
  const nearness = clamp(1.5 - beyond / 2, isReport(marker) ? 0 : 0.5, 1);
  return {
    opacity: (0.5 + 0.4 * fresh) * nearness,
    scale: clamp(1.1 - metresPerPixel / 20, 0.65, 1),
    labelled: beyond < 1,
  };
}
