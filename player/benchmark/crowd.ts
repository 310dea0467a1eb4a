import { END, frameOf, GameServer, startOf } from '../browser/support/GameServer';
import { awaitRecording } from '../browser/support/processes';

const SQUADS = 200;
/** Nine on foot and a vehicle. */
const SQUAD_SIZE = 10;
export const CROWD_SIZE = SQUADS * SQUAD_SIZE;
const SECONDS = 720;
const SECONDS_A_BATCH = 20;
const SQUADS_ACROSS = 20;
const SQUAD_SPACING_CM = 5500;
const SIDES = ['WEST', 'EAST', 'GUER'];
const ROLES = ['Rifleman', 'Medic', 'Machine Gunner', 'Squad Leader'];

/** The middle of the ground that they cover, in metres. */
export const CROWD_CENTRE = [1520, 1250];

const ids = Array.from({ length: CROWD_SIZE }, (_, id) => id);
const squadOf = (id: number) => Math.floor(id / SQUAD_SIZE);

function describe(id: number): object {
  if (id % SQUAD_SIZE === 0) return { id, type: 'vehicle', name: `Truck ${id}`, class: 'truck' };
  const [side, role] = [SIDES[squadOf(id) % SIDES.length], ROLES[id % ROLES.length]];
  return { id, type: 'unit', name: `Soldier ${id}`, group: `Squad ${squadOf(id)}`, side, role, isPlayer: 1 };
}

/** Each circles their squad's place, at a radius of their own. */
function rowOf(id: number, second: number): number[] {
  const radius = 1000 + 200 * (id % SQUAD_SIZE);
  const angle = id + (second * 150) / radius;
  const east = 100_000 + (squadOf(id) % SQUADS_ACROSS) * SQUAD_SPACING_CM + radius * Math.sin(angle);
  const north = 100_000 + Math.floor(squadOf(id) / SQUADS_ACROSS) * SQUAD_SPACING_CM + radius * Math.cos(angle);
  return [id, Math.round(east), Math.round(north), 0, Math.round((angle * 180) / Math.PI + 90) % 360];
}

/** Records a mission in which everyone moves all the time, as few do in a battle, and resolves to its id. */
export async function recordCrowd(site: string): Promise<string> {
  const game = new GameServer(site);
  await game.send(startOf('Crowd'), { kind: 'entities', entities: ids.map(describe) });
  for (let from = 0; from < SECONDS; from += SECONDS_A_BATCH) {
    const seconds = Array.from({ length: SECONDS_A_BATCH }, (_, offset) => from + offset);
    await game.send(
      ...seconds.map((second) =>
        frameOf(
          second,
          ids.map((id) => rowOf(id, second)),
        ),
      ),
    );
  }
  await game.send(END);
  return awaitRecording(site, { title: 'Crowd' });
}
