import { getOrCreate } from '../../mission/getOrCreate';
import { isProjectile, MarkerHistory } from '../../mission/MarkerHistory';
import type { Marker, MarkerChange, ProjectileEvent } from '../../recording/types';
import { RADIANS } from '../../rendering/Surface';
import type { Drawing, Point } from '../notes/types';

/** Some ground, which may move. */
export interface Zone {
  /** Names it in links. */
  key: string;
  name: string;
  faction?: string;
  /** When it first was there. */
  fromMs: number;
  /** Whether it is only the ground round a point. */
  isPoint?: boolean;
  /** The same array for as long as it stays as it is. There is none while the zone does not exist. */
  outlineAt(ms: number): Point[] | undefined;
}

export const POINT_RADIUS = 50;
const ELLIPSE_CORNERS = 180;
const RECTANGLE: Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const CIRCLE = Array.from({ length: ELLIPSE_CORNERS }, (_, index): Point => {
  const angle = (2 * Math.PI * index) / ELLIPSE_CORNERS;
  return [Math.cos(angle), Math.sin(angle)];
});

/** It counts for the whole mission, however briefly it is shown. */
export function drawnZone({ id, points, fromMs }: Drawing, name: string): Zone {
  return { key: `d${id}`, name, fromMs, outlineAt: () => points };
}

/** Every area, and every point that has words. */
export function markerZones(changes: readonly (MarkerChange | ProjectileEvent)[]): Zone[] {
  const byId = new Map<string, MarkerChange[]>();
  for (const change of changes) if (change.type !== 'projectile') getOrCreate(byId, change.id, () => []).push(change);
  return [...byId].flatMap(([id, own]) => {
    const first = own.find((change) => change.type === 'marker');
    if (!first || isProjectile(first) || first.shape === 'line' || !(isArea(first) || first.text)) return [];
    const history = new MarkerHistory(own);
    let last: { form: string; outline: Point[] } | undefined;
    function outlineAt(ms: number) {
      const [marker] = history.at(ms);
      if (!marker) return undefined;
      const form = [marker.shape, marker.position, marker.width, marker.height, marker.bearing].join();
      if (last?.form !== form) last = { form, outline: outlineOf(marker) };
      return last.outline;
    }
    const { text, faction, ms } = first;
    return { key: `m${digest(id)}`, name: text || id, faction, fromMs: ms, isPoint: !isArea(first), outlineAt };
  });
}

function isArea({ shape }: Marker): boolean {
  return shape === 'rectangle' || shape === 'ellipse';
}

function outlineOf(marker: Marker): Point[] {
  const { shape, position, width = 0, height = 0, bearing = 0 } = marker;
  const [across, along] = isArea(marker) ? [width / 100, height / 100] : [POINT_RADIUS, POINT_RADIUS];
  const [sin, cos] = [Math.sin(bearing * RADIANS), Math.cos(bearing * RADIANS)];
  return (shape === 'rectangle' ? RECTANGLE : CIRCLE).map(([x, y]) => [
    position[0] / 100 + x * across * cos + y * along * sin,
    position[1] / 100 - x * across * sin + y * along * cos,
  ]);
}

/** A marker's id may be any text, and a link's key may not. */
function digest(text: string): string {
  let hash = 0n;
  for (const letter of text) hash = BigInt.asUintN(64, hash * 1_000_003n + BigInt(letter.codePointAt(0) ?? 0));
  return hash.toString(36);
}
