import type { Harm, MissionEvent } from '../archive/types';
import type { Recording } from '../mission/Recording';
import type { Scene } from '../mission/scene';
import { between } from '../mission/search';
import { type Display, showsFaction } from './layers';
import type { Sheet } from './Sheet';

type Pixel = [number, number];

// How long each lingers, in the mission's time, so that a paused moment looks the same at any speed.
const SHOT_MS = 2000;
const HIT_MS = 2500;
const KILL_MS = 6000;
const EXPLOSION_MS = 4000;
const MOST_SHOTS = 400;
const USUAL_BLAST_CENTIMETRES = 500;

export function drawFire(sheet: Sheet, recording: Recording, scene: Scene, display: Display): void {
  const pixelOf = (id: number | undefined): Pixel | undefined => {
    const actor = scene.actors.get(id ?? -1);
    if (!actor || !showsFaction(display, actor.faction)) return undefined;
    const { east, north } = actor.vehicle ?? actor;
    return [sheet.x(east), sheet.y(north)];
  };

  // Some sources time their shots only to the frame, and would otherwise flash between long silences.
  const shotMs = Math.max(SHOT_MS, recording.manifest.value.mission.frameSeconds * 1000);
  const shots = recording.shotsBetween(scene.ms - shotMs, scene.ms).slice(-MOST_SHOTS);
  const rounds = new Map<number, number>();
  for (const { shooter } of shots) rounds.set(shooter, (rounds.get(shooter) ?? 0) + 1);
  for (const shot of shots) {
    const faction = recording.roster.value.identity(shot.shooter, shot.frame)?.faction;
    const from = shot.origin ? sheet.pixel(shot.origin) : pixelOf(shot.shooter);
    if (!from || !faction || !showsFaction(display, faction)) continue;
    // Each round of a long burst is fainter, or a machine gun would paint over the map.
    const strength = (1 - (scene.ms - shot.ms) / shotMs) * Math.min(1, (3 / (rounds.get(shot.shooter) ?? 1)) ** 0.6);
    drawShot(sheet, from, shot.target && sheet.pixel(shot.target), sheet.palette.legibleText(faction.colour), strength);
  }

  for (const event of between(recording.events.items.value, scene.ms - KILL_MS, scene.ms)) {
    const age = scene.ms - event.ms;
    if (event.type === 'explosion') drawExplosion(sheet, event, age);
    if (event.type === 'killed' || event.type === 'hit')
      drawHarm(sheet, event, age, pixelOf(event.victim), pixelOf(event.attacker));
  }
}

/** The dot where it struck tells a shot from a trail. Where that is unknown, the shooter is ringed. */
function drawShot(sheet: Sheet, from: Pixel, to: Pixel | undefined, colour: string, strength: number): void {
  if (to) sheet.line(...from, ...to);
  else sheet.circle(...from, 12);
  sheet.stroke(colour, 1, 0.7 * strength);
  if (!to) return;
  sheet.circle(...to, 1.8);
  sheet.fill(colour, Math.sqrt(strength));
}

function drawExplosion(sheet: Sheet, event: Extract<MissionEvent, { type: 'explosion' }>, age: number): void {
  const left = 1 - age / EXPLOSION_MS;
  if (left <= 0) return;
  const radius = Math.max(7, (event.radius ?? USUAL_BLAST_CENTIMETRES) / 100 / sheet.metresPerPixel);
  sheet.circle(...sheet.pixel(event.position), radius);
  sheet.fill(sheet.palette.blast, 0.4 * left);
  sheet.stroke(sheet.palette.blast, 1.5, left);
}

function drawHarm(sheet: Sheet, { type }: Harm, age: number, victim?: Pixel, attacker?: Pixel): void {
  const left = 1 - age / (type === 'killed' ? KILL_MS : HIT_MS);
  if (left <= 0 || !victim) return;
  const colour = type === 'killed' ? sheet.palette.text : sheet.palette.blast;
  sheet.circle(...victim, 11 + 7 * (1 - left));
  sheet.stroke(colour, 1.5, left);
  if (type !== 'killed' || !attacker) return;
  sheet.pen.setLineDash([5, 4]);
  sheet.line(...attacker, ...victim);
  sheet.stroke(colour, 1.2, 0.85 * left);
  sheet.pen.setLineDash([]);
}
