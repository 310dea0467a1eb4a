import type { Faction } from '../mission/factions';
import { getOrCreate } from '../mission/getOrCreate';
import type { Actor, Scene } from '../mission/scene';
import { type Display, showsFaction, squadKey } from '../rendering/display';
import type { EntitySymbol, SquadSymbol } from '../rendering/Renderer';
import type { Surface } from '../rendering/Surface';

/** Where everything goes on screen. Drawing, pointing and the test hook all read this. */
export interface Layout {
  figures: EntitySymbol[];
  squads: SquadSymbol[];
  /** Too far out for role symbols. */
  small: boolean;
}

export type Projection = Pick<Surface, 'metresPerPixel' | 'project' | 'scaleAt' | 'solids'>;

const SMALL_FROM_METRES_PER_PIXEL = 0.9;
const SQUADS_FROM_METRES_PER_PIXEL = 2.2;
/** Whoever is further than this from the rest keeps their own symbol, so that stragglers and split squads show. */
const SQUAD_REACH_PIXELS = 40;
/** Solid shapes stay in view, under their squad's symbol. */
const SQUAD_LIFT_PIXELS = 28;

export function layOut(scene: Scene, view: Projection, display: Display, selected?: Actor): Layout {
  const small = view.metresPerPixel >= SMALL_FROM_METRES_PER_PIXEL;
  const [units, vehicles, dead, squads] = (['units', 'vehicles', 'dead', 'squads'] as const).map(
    (layer) => !display.hidden.includes(layer),
  );

  const figures: EntitySymbol[] = [];
  for (const actor of scene.actors.values()) {
    const isUnit = actor.identity.kind === 'unit';
    if (!(isUnit ? units : vehicles) || (actor.life === 'dead' && !dead)) continue;
    if (!showsFaction(display, actor.faction)) continue;
    const carrier = vehicles && (dead || actor.vehicle?.life !== 'dead') ? actor.vehicle : undefined;
    const [x, y] = view.project(carrier ?? actor);
    const radius = view.solids?.radiusOf(carrier ?? actor) ?? (isUnit ? (small ? 5 : 9) : small ? 10 : 13);
    figures.push({ actor, x, y, radius, drawnAs: carrier ? 'crew' : 'symbol' });
  }
  const distant = squads ? figures.filter(({ actor }) => view.scaleAt(actor) >= SQUADS_FROM_METRES_PER_PIXEL) : [];
  const gathered = gatherSquads(distant, selected);
  if (view.solids) for (const squad of gathered) squad.y -= SQUAD_LIFT_PIXELS;
  return { figures, small, squads: gathered };
}

function gatherSquads(figures: EntitySymbol[], selected: Actor | undefined): SquadSymbol[] {
  const byFaction = new Map<Faction, Map<string, SquadSymbol[]>>();
  const all: SquadSymbol[] = [];
  for (const figure of figures) {
    const { actor, x, y } = figure;
    const { kind, group, faction, nobody } = actor.identity;
    if (
      kind !== 'unit' ||
      nobody ||
      !group ||
      actor.life === 'dead' ||
      figure.drawnAs !== 'symbol' ||
      actor === selected
    )
      continue;

    const parts = getOrCreate(
      getOrCreate(byFaction, faction, () => new Map()),
      group,
      (): SquadSymbol[] => [],
    ) as SquadSymbol[];
    const near = parts.find((part) => (part.x - x) ** 2 + (part.y - y) ** 2 < SQUAD_REACH_PIXELS ** 2);
    if (near) {
      const count = near.members.push(figure);
      near.x += (x - near.x) / count;
      near.y += (y - near.y) / count;
    } else {
      const part = { faction, name: group, members: [figure], x, y, radius: 12 };
      parts.push(part);
      all.push(part);
    }
  }
  const squads = all.filter((part) => part.members.length > 1);
  for (const squad of squads) for (const member of squad.members) member.drawnAs = 'squad';
  return squads;
}

/** The part of a layout that shows the selected squads, with the vehicles that they are in. */
export function selectedSquadsOf(layout: Layout, scene: Scene, { squads: keys = [] }: Display): Layout {
  const isMember = (actor: Actor | undefined) =>
    actor?.identity.kind === 'unit' && keys.includes(squadKey(actor.identity.faction, actor.identity.group));
  return {
    small: layout.small,
    figures: layout.figures.filter(
      ({ actor }) => isMember(actor) || actor.crew.some(({ id }) => isMember(scene.actors.get(id))),
    ),
    squads: layout.squads.filter(({ faction, name }) => keys.includes(squadKey(faction, name))),
  };
}

/** What lies under a pointer. The living are preferred to the dead beneath them. */
export function pick(
  { figures, squads }: Pick<Layout, 'figures' | 'squads'>,
  x: number,
  y: number,
  slack: number,
): EntitySymbol | SquadSymbol | undefined {
  let best: EntitySymbol | SquadSymbol | undefined;
  let bestDistance = Infinity;
  for (const spot of [...squads, ...figures.filter((figure) => figure.drawnAs === 'symbol')]) {
    const distance = Math.hypot(spot.x - x, spot.y - y);
    const weighed = distance + ('actor' in spot && spot.actor.life === 'dead' ? spot.radius : 0);
    if (distance <= spot.radius + slack && weighed < bestDistance) {
      best = spot;
      bestDistance = weighed;
    }
  }
  return best;
}
