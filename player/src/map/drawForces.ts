import type { Faction } from '../mission/factions';
import { type Actor, livingCrew, type Scene } from '../mission/scene';
import { remembered } from '../mission/search';
import { RANK, type Spot, shortened } from './labels';
import type { LabelMode } from './layers';
import type { Figure, Layout } from './layout';
import { RADIANS, type Sheet } from './Sheet';

/** Draws the fallen, so that everything else can go over them. */
export function drawFallen(sheet: Sheet, figures: Figure[], small: boolean): void {
  for (const figure of figures) if (figure.actor.life === 'dead') drawFigure(sheet, figure, small);
}

/** Draws the living and the squads, and returns the spots that labels must keep off. */
export function drawLiving(sheet: Sheet, scene: Scene, figures: Figure[], { squads, small }: Layout): Spot[] {
  const living = figures.filter((figure) => figure.actor.life !== 'dead');
  const units = living.filter((figure) => figure.actor.identity.kind === 'unit');
  const vehicles = living.filter((figure) => figure.actor.identity.kind !== 'unit');
  const badges: Spot[] = [];

  for (const figure of vehicles) {
    drawFigure(sheet, figure, small);
    const aboard = livingCrew(figure.actor, scene).length;
    if (aboard === 0) continue;
    const badge = { x: figure.x + figure.radius - 1, y: figure.y - figure.radius, radius: 4 };
    sheet.stamp(sheet.sprites.crewBadge(figure.actor.faction, aboard), badge.x, badge.y);
    badges.push(badge);
  }
  drawHeadings(sheet, units, small);
  for (const figure of units) drawFigure(sheet, figure, small);
  for (const { faction, members, x, y } of squads) {
    if (sheet.shows(x, y)) sheet.stamp(sheet.sprites.squad(faction, members.length), x, y);
  }
  return [...living, ...badges, ...squads];
}

function drawFigure(sheet: Sheet, { actor, x, y }: Figure, small: boolean): void {
  const { identity, faction, life, bearing, crew } = actor;
  if (identity.kind === 'unit') {
    sheet.stamp(sheet.sprites.unit(faction, identity.role, life, small), x, y);
  } else {
    // From afar, parked vehicles give way to those in use.
    const scale = !small ? 1.1 : crew.length > 0 ? 0.8 : 0.6;
    sheet.stampTurned(sheet.sprites.vehicle(faction, identity.role, life === 'dead'), x, y, bearing, scale);
  }
}

/** One path for each faction, since a stroke costs far more than a line in it. */
function drawHeadings(sheet: Sheet, units: Figure[], small: boolean): void {
  const reach = small ? 9.5 : 15;
  const byFaction = new Map<Faction, Figure[]>();
  for (const unit of units)
    if (unit.actor.life === 'alive') remembered(byFaction, unit.actor.faction, () => []).push(unit);
  for (const [faction, members] of byFaction) {
    sheet.pen.beginPath();
    for (const { actor, x, y } of members) {
      sheet.pen.moveTo(x, y);
      sheet.pen.lineTo(x + Math.sin(actor.bearing * RADIANS) * reach, y - Math.cos(actor.bearing * RADIANS) * reach);
    }
    sheet.stroke(sheet.palette.legible(faction.colour), small ? 1 : 2);
  }
}

/** Rings and names the selected figure, whatever the choice of labels. */
export function drawSelection(sheet: Sheet, figure: Figure, small: boolean): void {
  const { actor, x, y, radius } = figure;
  const ring = actor.vehicle ? 19 : radius + 6;
  sheet.circle(x, y, ring);
  sheet.fill(sheet.palette.accent, 0.12);
  sheet.stroke(sheet.palette.accent, 2);
  // Again, since a neighbour may have covered it.
  if (figure.drawnAs === 'symbol' && actor.identity.kind === 'unit') drawFigure(sheet, figure, small);
  const text = shortened(actor.identity.name);
  sheet.labels.push({ x, y, radius: ring, text, colour: sheet.palette.accent, rank: RANK.selected });
}

export function labelForces(sheet: Sheet, scene: Scene, figures: Figure[], layout: Layout, mode: LabelMode): void {
  if (mode === 'none') return;
  const { text, faintText } = sheet.palette;
  const add = ({ x, y, radius }: Spot, words: string, rank: number, colour: string) =>
    sheet.labels.push({ x, y, radius, text: shortened(words), rank, colour });

  for (const squad of layout.squads) {
    if (sheet.shows(squad.x, squad.y)) add(squad, `${squad.name} (${squad.members.length})`, RANK.squad, text);
  }
  for (const figure of figures) {
    const { identity, life } = figure.actor;
    if (life === 'dead') continue;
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
  return small ? identity.group || identity.name : `${identity.name} · ${vehicle.identity.name}`;
}
