import { between } from '../mission/binarySearch';
import { spotAt } from '../mission/grid';
import type { Recording } from '../mission/Recording';
import type { Scene } from '../mission/scene';
import type { HitOrKill, MissionEvent } from '../recording/types';
import { type Display, showsFaction } from '../rendering/display';
import type { Pixel, Surface } from '../rendering/Surface';

// How long each lingers, in the mission's time, so that a paused moment looks the same at any speed.
const SHOT_MS = 2000;
const HIT_MS = 2500;
const KILL_MS = 6000;
const EXPLOSION_MS = 4000;
const MOST_SHOTS = 400;
/** The core of a shot in 3D, where it must be told from trails and drop lines. */
const TRACER = '#fff2c4';
const USUAL_BLAST_CENTIMETRES = 500;

/** With `only`, just the shots that those entities fire, and the blows that they give or take. */
export function drawFire(
  surface: Surface,
  recording: Recording,
  scene: Scene,
  display: Display,
  only?: Set<number>,
): void {
  const concerns = (...ids: (number | undefined)[]) => !only || ids.some((id) => only.has(id ?? -1));
  const pixelOf = (id: number | undefined): Pixel | undefined => {
    const actor = scene.actors.get(id ?? -1);
    if (!actor || !showsFaction(display, actor.faction)) return undefined;
    return surface.project(actor.vehicle ?? actor);
  };

  // Some sources time their shots only to the frame, and would otherwise flash between long silences.
  const shotMs = Math.max(SHOT_MS, recording.manifest.value.mission.frameSeconds * 1000);
  const shots = recording.shotsBetween(scene.ms - shotMs, scene.ms).slice(-MOST_SHOTS);
  const rounds = new Map<number, number>();
  for (const { shooter } of shots) rounds.set(shooter, (rounds.get(shooter) ?? 0) + 1);
  for (const shot of shots) {
    if (scene.strangers?.has(shot.shooter) && !scene.actors.has(shot.shooter)) continue;
    const faction = recording.roster.value.identity(shot.shooter, shot.frame)?.faction;
    const from = shot.origin ? surface.pixel(shot.origin) : pixelOf(shot.shooter);
    if (!from || !faction || !concerns(shot.shooter) || !showsFaction(display, faction)) continue;
    // Each round of a long burst is fainter, or a machine gun would paint over the map.
    const strength = (1 - (scene.ms - shot.ms) / shotMs) * Math.min(1, (3 / (rounds.get(shot.shooter) ?? 1)) ** 0.6);
    drawShot(
      surface,
      from,
      shot.target && surface.pixel(shot.target),
      surface.palette.legibleText(faction.colour),
      strength,
    );
  }

  for (const event of between(recording.events.items.value, scene.ms - EXPLOSION_MS, scene.ms)) {
    const age = scene.ms - event.ms;
    if (event.type === 'explosion' && !only) drawExplosion(surface, event, age);
    if (event.type === 'hit' && concerns(event.victim)) drawHitOrKill(surface, 'hit', age, pixelOf(event.victim));
  }
  for (const { ms, victim, attacker, loss } of between(recording.deaths.value, scene.ms - KILL_MS, scene.ms)) {
    if (!concerns(victim, loss ? loss.attacker?.entity : attacker)) continue;
    const faction = recording.roster.value.party(loss?.attacker)?.faction;
    const from = loss
      ? faction && showsFaction(display, faction) && loss.from && surface.pixel(loss.from)
      : pixelOf(attacker);
    drawHitOrKill(surface, 'killed', scene.ms - ms, pixelOf(victim), from || undefined);
  }
}

/** The dot where it struck tells a shot from a trail. Where that is unknown, the shooter is ringed. */
function drawShot(surface: Surface, from: Pixel, to: Pixel | undefined, colour: string, strength: number): void {
  if (to) surface.line(...from, ...to);
  else surface.circle(...from, 12);
  if (surface.solids) surface.stroke(colour, 3.5, 0.4 * strength);
  surface.stroke(surface.solids ? TRACER : colour, 1, 0.7 * strength);
  if (!to) return;
  surface.circle(...to, 1.8);
  surface.fill(colour, Math.sqrt(strength));
}

function drawExplosion(surface: Surface, event: Extract<MissionEvent, { type: 'explosion' }>, age: number): void {
  const left = 1 - age / EXPLOSION_MS;
  if (left <= 0) return;
  const spot = spotAt(event.position);
  const radius = Math.max(7, (event.radius ?? USUAL_BLAST_CENTIMETRES) / 100 / surface.scaleAt(spot));
  surface.circle(...surface.project(spot), radius);
  surface.fill(surface.palette.blast, 0.4 * left);
  surface.stroke(surface.palette.blast, 1.5, left);
}

function drawHitOrKill(surface: Surface, type: HitOrKill['type'], age: number, victim?: Pixel, attacker?: Pixel): void {
  const left = 1 - age / (type === 'killed' ? KILL_MS : HIT_MS);
  if (left <= 0 || !victim) return;
  const colour = type === 'killed' ? surface.palette.text : surface.palette.blast;
  surface.circle(...victim, 11 + 7 * (1 - left));
  surface.stroke(colour, 1.5, left);
  if (!attacker) return;
  surface.context.setLineDash([5, 4]);
  surface.line(...attacker, ...victim);
  surface.stroke(colour, 1.2, 0.85 * left);
  surface.context.setLineDash([]);
}
