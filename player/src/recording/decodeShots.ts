import { type Column, coordinate, readColumns } from './columns';
import type { Position, Shot } from './types';

const MOST_SHOTS = 8192;
const HAS_ORIGIN = 1;
const HAS_TARGET = 2;

/** Decodes a gunzipped `shots` block, which is stored by shooter, into order of time. */
export function decodeShots(block: Uint8Array): Shot[] {
  const [heads, frames, times, kinds, far, near, ups, origins] = readColumns(block, 8);
  const frameMs = heads.number();
  const weapons = Array.from({ length: heads.count(MOST_SHOTS, 'weapons') }, () => heads.text());

  const shots: Shot[] = [];
  let origin: Position = [0, 0, 0];
  let target: Position = [0, 0, 0];
  for (let shooters = heads.number(), shooter = 0; shooters > 0; shooters--) {
    shooter += heads.signed();
    const count = heads.count(MOST_SHOTS - shots.length, 'shots');
    const grid = heads.grid();
    for (let index = 0, frame = 0, ms = 0; index < count; index++) {
      const framesLater = frames.number();
      frame += framesLater;
      ms += framesLater * frameMs + times.signed();
      const kind = kinds.number();
      if (kind & HAS_ORIGIN) origin = readPosition(origin, grid, origins, origins);
      if (kind & HAS_TARGET) target = readPosition(target, grid, framesLater === 0 ? near : far, ups);
      shots.push({
        frame,
        ms,
        shooter,
        weapon: weapons[kind >> 2] ?? '',
        origin: kind & HAS_ORIGIN ? origin : undefined,
        target: kind & HAS_TARGET ? target : undefined,
      });
    }
  }
  return shots.sort((a, b) => a.ms - b.ms);
}

function readPosition(guess: Position, grid: Position, level: Column, vertical: Column): Position {
  return [
    coordinate(guess[0], level.signed(), grid[0]),
    coordinate(guess[1], level.signed(), grid[1]),
    coordinate(guess[2], vertical.signed(), grid[2]),
  ];
}
