import type { Faction } from '../mission/factions';
import { getOrCreate } from '../mission/getOrCreate';
import { type Actor, livingCrew, type Scene } from '../mission/scene';
import type { LabelMode } from '../rendering/display';
import { type Circle, RANK, shortened } from '../rendering/labels';
import type { EntitySymbol } from '../rendering/Renderer';
import { RADIANS, type Surface } from '../rendering/Surface';
import type { Layout } from './layout';

/** For empty slots and abandoned bodies. */
const FAINT = 0.3;
/** A shape of this radius needs no ring round it. */
const UNMISTAKABLE_PIXELS = 45;

/** Draws the fallen, so that everything else can go over them. */
export function drawFallen(surface: Surface, figures: EntitySymbol[], small: boolean): void {
  for (const figure of figures) if (figure.actor.life === 'dead') drawFigure(surface, figure, small);
}

/** Draws the living and the squads, and returns the spots that labels must keep off. */
export function drawLiving(
  surface: Surface,
  scene: Scene,
  figures: EntitySymbol[],
  { squads, small }: Layout,
  turrets: boolean,
): Circle[] {
  const living = figures.filter((figure) => figure.actor.life !== 'dead');
  const units = living.filter((figure) => figure.actor.identity.kind === 'unit');
  const vehicles = living.filter((figure) => figure.actor.identity.kind !== 'unit');
  const badges: Circle[] = [];

  for (const figure of vehicles) {
    drawFigure(surface, figure, small, turrets ? figure.actor.turret : undefined);
    const aboard = livingCrew(figure.actor, scene).length;
    if (aboard === 0 || (surface.solids && aboard === 1)) continue;
    const badge = { x: figure.x + figure.radius - 1, y: figure.y - figure.radius, radius: 4 };
    surface.stamp(surface.sprites.crewBadge(figure.actor.faction, aboard), badge.x, badge.y);
    badges.push(badge);
  }
  if (!surface.solids) drawHeadings(surface, units, small);
  for (const figure of units) drawFigure(surface, figure, small);
  for (const { faction, members, x, y } of squads) {
    if (!surface.shows(x, y)) continue;
    surface.stamp(surface.sprites.squad(faction, members.length), x, y);
    if (surface.solids) for (const member of members) drawFigure(surface, member, small);
  }
  return [...living, ...badges, ...squads];
}

function drawFigure(surface: Surface, { actor, x, y }: EntitySymbol, small: boolean, turret?: number): void {
  const { identity, faction, life, bearing, crew } = actor;
  if (surface.solids) surface.solids.add(actor, identity.nobody ? FAINT : surface.context.globalAlpha);
  else if (identity.kind === 'unit') {
    if (identity.nobody) surface.context.globalAlpha = FAINT;
    surface.stamp(surface.sprites.unit(faction, identity.role, life, small), x, y);
    if (identity.nobody) surface.context.globalAlpha = 1;
  } else {
    // From afar, parked vehicles give way to those in use.
    const scale = !small ? 1.1 : crew.length > 0 ? 0.8 : 0.6;
    surface.stampTurned(
      surface.sprites.vehicle(faction, identity.role, life === 'dead', turret !== undefined),
      x,
      y,
      bearing,
      scale,
    );
    if (turret !== undefined) surface.stampTurned(surface.sprites.turret(), x, y, turret, scale);
  }
}

/** One path for each faction, since a stroke costs far more than a line in it. */
function drawHeadings(surface: Surface, units: EntitySymbol[], small: boolean): void {
  const reach = small ? 9.5 : 15;
  const byFaction = new Map<Faction, EntitySymbol[]>();
  for (const unit of units)
    if (unit.actor.life === 'alive' && !unit.actor.identity.nobody)
      getOrCreate(byFaction, unit.actor.faction, () => []).push(unit);
  for (const [faction, members] of byFaction) {
    surface.context.beginPath();
    for (const { actor, x, y } of members) {
      surface.context.moveTo(x, y);
      surface.context.lineTo(
        x + Math.sin(actor.bearing * RADIANS) * reach,
        y - Math.cos(actor.bearing * RADIANS) * reach,
      );
    }
    surface.stroke(surface.palette.legible(faction.colour), small ? 1 : 2);
  }
}

/** Rings and names the selected figure, whatever the choice of labels. */
export function drawSelection(surface: Surface, figure: EntitySymbol, small: boolean): void {
  const { actor, x, y, radius } = figure;
  const ring = actor.vehicle && !surface.solids ? 19 : radius + 6;
  surface.circle(x, y, ring);
  if (!surface.solids) surface.fill(surface.palette.accent, 0.12);
  if ((surface.solids?.radiusOf(actor.vehicle ?? actor) ?? 0) < UNMISTAKABLE_PIXELS)
    surface.stroke(surface.palette.accent, 2);
  // Again, since a neighbour may have covered it.
  if (figure.drawnAs === 'symbol' && actor.identity.kind === 'unit') drawFigure(surface, figure, small);
  const text = shortened(actor.identity.name);
  surface.labels.push({ x, y, radius: ring, text, colour: surface.palette.accent, rank: RANK.selected });
}

export function labelForces(
  surface: Surface,
  scene: Scene,
  figures: EntitySymbol[],
  layout: Layout,
  mode: LabelMode,
): void {
  if (mode === 'none') return;
  const { text, faintText } = surface.palette;
  const add = ({ x, y, radius }: Circle, words: string, rank: number, colour: string) =>
    surface.labels.push({ x, y, radius, text: shortened(words), rank, colour });

  for (const squad of layout.squads) {
    if (surface.shows(squad.x, squad.y)) add(squad, `${squad.name} (${squad.members.length})`, RANK.squad, text);
  }
  for (const figure of figures) {
    const { identity, life } = figure.actor;
    if (life === 'dead' || identity.nobody) continue;
    const crew = livingCrew(figure.actor, scene);
    const player = crew.find((member) => member.identity.player);
    if (player || (mode === 'all' && crew.length > 0))
      add(figure, crewLabel(figure.actor, player ?? crew[0], layout), RANK.vehicle, text);
    else if (identity.player && identity.kind === 'unit') add(figure, identity.name, RANK.player, text);
    else if (mode === 'all') add(figure, identity.name, RANK.other, faintText);
  }
}

/** From afar a vehicle goes by its call sign, as the squads around it do. */
function crewLabel(vehicle: Actor, { identity }: Actor, { small }: Layout): string {
  if (vehicle.identity.role === 'parachute') return identity.name;
  return small ? identity.group || identity.name : `${identity.name} · ${vehicle.identity.name}`;
}
