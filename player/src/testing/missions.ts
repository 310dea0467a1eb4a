import { Roster } from '../mission/Roster';
import { buildScene, type Scene, type Tick } from '../mission/scene';
import { Chunk, LIVES, type Life } from '../recording/Chunk';
import type { Block, Entity, Name, Profile } from '../recording/types';
import type { Casting, Cause, Loss, Spell, Verdicts } from '../recording/verdicts';

/** A row, in metres. */
export interface Row {
  east?: number;
  north?: number;
  up?: number;
  bearing?: number;
  life?: Life;
  crew?: number[];
}

/** A chunk of one tick, as a live mission sends them, with the rows by entity id. There is a frame a second. */
export function tickOf(frame: number, rows: Record<number, Row>): Tick {
  const tracks = Object.keys(rows).map((id, row) => ({ id: Number(id), firstTick: 0, lastTick: 0, rowOffset: row }));
  const chunk = new Chunk([frame], [frame * 1000], tracks, tracks.length);
  for (const [row, { east = 0, north = 0, up = 1, bearing = 0, life = 'alive', crew }] of Object.values(
    rows,
  ).entries()) {
    chunk.east[row] = east * 100;
    chunk.north[row] = north * 100;
    chunk.up[row] = up * 100;
    chunk.bearing[row] = bearing;
    chunk.status[row] = LIVES.indexOf(life);
    if (crew) chunk.crewIndex[row] = chunk.crews.push(crew.map((id) => ({ id, seat: 'passenger' }))) - 1;
  }
  return { chunk, index: 0, ms: frame * 1000 };
}

export function sceneOf(roster: Roster, frame: number, rows: Record<number, Row>): Scene {
  return buildScene(roster, frame * 1000, tickOf(frame, rows), undefined);
}

export function blockOf(entry: string, frame = 0, count = 1): Block {
  return { entry, firstFrame: frame, lastFrame: frame, firstMs: frame * 1000, lastMs: frame * 1000, count };
}

/** A unit that appears with its first profile. Unless they say otherwise, its profiles are of the US squad Alpha. */
export function unit(id: number, ...profiles: Partial<Profile>[]): Entity {
  const complete = (profiles.length > 0 ? profiles : [{}]).map((profile) => ({
    frame: 0,
    faction: 'US',
    group: 'Alpha',
    ...profile,
  }));
  return { id, kind: 'unit', firstFrame: complete[0].frame, lastFrame: 9999, profiles: complete };
}

export function vehicle(id: number, role = 'car'): Entity {
  return { ...unit(id, { role, faction: '', group: '' }), kind: 'vehicle' };
}

export function rosterOf(entities: Entity[], names: Name[] = [], verdicts?: Verdicts): Roster {
  return new Roster(entities, names, [], verdicts);
}

/** Unless it says otherwise, an entity keeps its first profile, in the US squad Alpha. */
export function casting(id: number, ...spells: Partial<Spell>[]): Casting {
  return { id, spells: spells.map((spell) => ({ frame: 0, profile: 0, faction: 'US', group: 'Alpha', ...spell })) };
}

export function lossOf(second: number, victim: number, cause: Cause, attacker?: number, more?: Partial<Loss>): Loss {
  const party = (entity: number) => ({ entity, frame: second });
  const by = attacker === undefined ? undefined : party(attacker);
  return { frame: second, ms: second * 1000, victim: party(victim), cause, attacker: by, ...more };
}
