import { joinFacts } from '../messages/format';
import { t } from '../messages/t';
import { between } from '../mission/binarySearch';
import { clamp } from '../mission/clamp';
import { type Faction, isColour } from '../mission/factions';
import type { Place } from '../mission/grid';
import type { Roster } from '../mission/Roster';
import type { Scene } from '../mission/scene';
import type { MissionEvent } from '../recording/types';
import { type Display, showsFaction } from '../rendering/display';
import { FIRST_AID, HEADQUARTERS, MINE, OBJECTIVE } from '../rendering/glyphs';
import { RANK, shortened } from '../rendering/labels';
import type { Surface } from '../rendering/Surface';
import type { Objective } from './ObjectiveHistory';
import type { Sighting, Waypoint } from './ProjectileHistory';

/** In metres a pixel. From further out, only an objective's colour says who has it. */
const FURTHEST_HOLDER_LABELS = 3;
const LEAST_RING_PIXELS = 14;

/** No game says how far its smoke spreads, so the disc is a symbol of about a grenade's cloud. */
const SMOKE_METRES = 12;
const SMOKE_GROWS_MS = 4000;

const TREATMENT_MS = 6000;

export function drawObjective(surface: Surface, objective: Objective, roster: Roster): void {
  const { place, metres, headquarters, name, attacker } = objective;
  if (!place) return;
  const { palette, metresPerPixel, context } = surface;
  const [x, y] = surface.project(place);
  const radius = (metres ?? 0) / metresPerPixel;
  if (!surface.shows(x, y, radius + 20)) return;
  const holder = roster.faction(objective.holder);
  const colour = palette.legible(holder.colour);
  if (radius > 0) {
    surface.circle(x, y, radius);
    surface.fill(colour, 0.1);
    surface.stroke(colour, 1.5, 0.7);
  }
  if (attacker !== undefined) {
    context.setLineDash([7, 5]);
    surface.circle(x, y, Math.max(LEAST_RING_PIXELS, radius + 3));
    surface.stroke(palette.legible(roster.faction(attacker).colour), 3);
    context.setLineDash([]);
  }
  surface.stamp(surface.sprites.glyph(headquarters ? HEADQUARTERS : OBJECTIVE, colour), x, y);
  const text = joinFacts(
    shortened(name),
    holder.key && metresPerPixel < FURTHEST_HOLDER_LABELS && holder.name,
    attacker !== undefined && t('objective.contested'),
  );
  if (text) surface.labels.push({ x, y, radius: 9, text, colour: palette.legibleText(holder.colour), rank: RANK.area });
}

export function drawSmoke(surface: Surface, since: Waypoint, ms: number, given: string | undefined): void {
  const [x, y] = surface.project(since.place);
  const grown = clamp((ms - since.ms) / SMOKE_GROWS_MS, 0.3, 1);
  const radius = Math.max(7, SMOKE_METRES / surface.metresPerPixel) * grown;
  if (!surface.shows(x, y, radius)) return;
  surface.cloud(x, y, radius, surface.palette.legible(given));
}

export function drawMine(surface: Surface, place: Place, { colour }: Faction): void {
  const [x, y] = surface.project(place);
  if (surface.shows(x, y)) surface.stamp(surface.sprites.glyph(MINE, surface.palette.legible(colour)), x, y);
}

export function drawFlight(surface: Surface, { projectile, place, trail }: Sighting): void {
  const { palette, context } = surface;
  const colour = isColour(projectile.colour) ? palette.legible(projectile.colour) : palette.blast;
  const isHeavy = projectile.kind === 'rocket' || projectile.kind === 'shell';
  context.beginPath();
  for (const point of trail) context.lineTo(...surface.project(point));
  surface.stroke(colour, isHeavy ? 2.5 : 1.5, place ? 0.8 : 0.4);
  if (!place) return;
  surface.circle(...surface.project(place), isHeavy ? 4 : 3);
  surface.fill(colour);
  surface.stroke(palette.outline, 1);
}

/** A cross over the patient, and a line to the medic. */
export function drawTreatments(
  surface: Surface,
  events: readonly MissionEvent[],
  scene: Scene,
  display: Display,
): void {
  const { aid } = surface.palette;
  for (const event of between(events, scene.ms - TREATMENT_MS, scene.ms)) {
    if (event.type !== 'treated') continue;
    const [patient, medic] = [event.patient, event.medic].map((id) => {
      const actor = scene.actors.get(id ?? -1);
      return actor && showsFaction(display, actor.faction) ? surface.project(actor.vehicle ?? actor) : undefined;
    });
    if (!patient) continue;
    const [x, y] = patient;
    if (medic) {
      surface.line(...medic, x, y);
      surface.stroke(aid, 2);
    }
    surface.stamp(surface.sprites.glyph(FIRST_AID, aid), x, y - 17);
  }
}
