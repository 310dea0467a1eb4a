import { t } from '../messages/t';
import { ANGLES, Chunk, type Poses, SEATS, type Seat, type Track } from './Chunk';
import { type Column, coordinate, readColumns } from './columns';
import { BadPackage } from './source';
import type { Position } from './types';

const MOST_TICKS = 256;
const MOST_ROWS = 200_000;

const HAS_EAST = 1;
const HAS_NORTH = 2;
const HAS_UP = 4;
const HAS_BEARING = 8;
const HAS_STATUS = 16;
const HAS_CREW = 32;

const KEEPS_GOING = 1;
const FOLLOWS_LEADER = 2;
const FOLLOWS_NEW_LEADER = 3;

const ALIVE_ON_FOOT = 1;

const COLUMNS = 10;
const POSE_COLUMNS = 4;
const HAS_NEW_FORM = 16;

/** Decodes a gunzipped `tracks` block. docs/reference/package-format.md describes each step. */
export function decodeChunk(block: Uint8Array): Chunk {
  const columns = readColumns(block, COLUMNS);
  const [ticks, heads, ...rowColumns] = columns;
  const { frames, times } = readTicks(ticks);

  const tracks: Track[] = [];
  const grids: Position[] = [];
  let rows = 0;
  for (let left = heads.count(MOST_ROWS, 'tracks'), id = 0; left > 0; left--) {
    id += heads.signed();
    const firstTick = heads.number();
    const lastTick = frames.length - 1 - heads.number();
    if (lastTick < firstTick) throw new BadPackage(t('package.backwardTrack', { id }));
    tracks.push({ id, firstTick, lastTick, rowOffset: rows - firstTick });
    grids.push(heads.grid());
    rows += lastTick - firstTick + 1;
  }
  if (rows > MOST_ROWS) throw new BadPackage(t('package.tooManyRows', { rows, most: MOST_ROWS }));

  const chunk = new Chunk(frames, times, tracks, rows);
  for (let index = 0; index < tracks.length; index++) readRows(chunk, index, grids[index], rowColumns);
  if (columns.length >= COLUMNS + POSE_COLUMNS) chunk.poses = readPoses(tracks, rows, columns.slice(COLUMNS));
  return chunk;
}

function readPoses(tracks: Track[], rows: number, [masks, newForms, attitudes, turrets]: Column[]): Poses {
  const forms = new Uint8Array(rows);
  const angles = new Int16Array(rows * ANGLES);
  for (const { firstTick, lastTick, rowOffset } of tracks) {
    if (newForms.number() === 0) continue;
    for (let tick = firstTick, form = 0; tick <= lastTick; tick++) {
      const row = rowOffset + tick;
      const mask = masks.number();
      if (mask & HAS_NEW_FORM) form = newForms.number();
      forms[row] = form;
      for (let angle = 0, at = row * ANGLES; angle < ANGLES; angle++, at++) {
        const previous = tick === firstTick ? 0 : angles[at - ANGLES];
        const turn = mask & (1 << angle) ? (angle < 2 ? attitudes : turrets).signed() : 0;
        angles[at] = turn === 0 ? previous : ((previous + (turn % 360) + 900) % 360) - 180;
      }
    }
  }
  return { forms, angles };
}

function readTicks(column: Column) {
  const frames: number[] = [];
  const times: number[] = [];
  for (let left = column.count(MOST_TICKS, 'ticks'), frame = 0, ms = 0, step = 0; left > 0; left--) {
    frame += column.number();
    step += column.signed();
    ms += step;
    frames.push(frame);
    times.push(ms);
  }
  if (frames.length === 0) throw new BadPackage(t('package.chunkHasNoTicks'));
  return { frames, times };
}

function readRows(chunk: Chunk, index: number, grid: Position, columns: Column[]): void {
  const [starts, restingMasks, movingMasks, easts, norths, ups, bearings, rare] = columns;
  const { firstTick, lastTick, rowOffset } = chunk.tracks[index];
  const preceding = index > 0 ? chunk.tracks[index - 1] : undefined;
  const origin = preceding ? preceding.rowOffset + preceding.firstTick : -1;
  let east = preceding ? chunk.east[origin] : 0;
  let north = preceding ? chunk.north[origin] : 0;
  let up = preceding ? chunk.up[origin] : 0;
  let bearing = 0;
  let status = ALIVE_ON_FOOT;
  let crewIndex = 0;
  let mask = 0;
  let leader: Track | undefined;

  for (let tick = firstTick; tick <= lastTick; tick++) {
    const row = rowOffset + tick;
    mask = (mask === 0 ? restingMasks : movingMasks).number();

    // Both kinds of guess repeat a step: the track's own last one, or the one its leader takes now.
    const guess = mask >> 6;
    let stepTo = guess === KEEPS_GOING && tick > firstTick + 1 ? row - 1 : -1;
    if (guess === FOLLOWS_NEW_LEADER) leader = chunk.tracks[rare.count(index - 1, 'leader')];
    if (guess >= FOLLOWS_LEADER) {
      if (!leader || tick <= leader.firstTick || tick > leader.lastTick) {
        throw new BadPackage(t('package.absentLeader'));
      }
      stepTo = leader.rowOffset + tick;
      bearing += chunk.bearing[stepTo] - chunk.bearing[stepTo - 1];
    }
    if (stepTo >= 0) {
      east += chunk.east[stepTo] - chunk.east[stepTo - 1];
      north += chunk.north[stepTo] - chunk.north[stepTo - 1];
      up += chunk.up[stepTo] - chunk.up[stepTo - 1];
    }

    if (mask & HAS_STATUS) status = rare.number();
    if (mask & HAS_CREW) crewIndex = chunk.crews.push(readCrew(rare)) - 1;

    const first = tick === firstTick;
    east = coordinate(east, mask & HAS_EAST ? (first ? starts : easts).signed() : 0, grid[0]);
    north = coordinate(north, mask & HAS_NORTH ? (first ? starts : norths).signed() : 0, grid[1]);
    up = coordinate(up, mask & HAS_UP ? (first ? starts : ups).signed() : 0, grid[2]);
    if (mask & HAS_BEARING) bearing += (first ? starts : bearings).signed();
    if (bearing < 0 || bearing >= 360) bearing = ((bearing % 360) + 360) % 360;

    chunk.east[row] = east;
    chunk.north[row] = north;
    chunk.up[row] = up;
    chunk.bearing[row] = bearing;
    chunk.status[row] = status;
    chunk.crewIndex[row] = crewIndex;
  }
}

function readCrew(rare: Column): Seat[] {
  const crew: Seat[] = [];
  for (let left = rare.number(), id = 0; left > 0; left--) {
    id += rare.signed();
    crew.push({ id, seat: SEATS[rare.number()] ?? 'unknown' });
  }
  return crew;
}
