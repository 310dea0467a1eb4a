import type { Chunk } from '../recording/Chunk';
import type { Block, Manifest, Position } from '../recording/types';
import type { BlockCache } from './BlockCache';
import { countUpTo } from './binarySearch';
import { clamp } from './clamp';
import type { Tick } from './scene';

/** Looking any further would push the chunks that are playing out of the cache. */
const MOST_ROWS_BEHIND = 200_000;
const MOST_ROWS_AHEAD = 100_000;
const MOST_CHUNKS_AHEAD = 24;
const MOST_CHUNKS_BEHIND = 100;

/** Finds ticks by time, across chunks of any size. What is not at hand is fetched for next time. */
export class Tracks {
  private readonly blocks: Block[];

  constructor(
    private readonly manifest: Manifest,
    private readonly cache: BlockCache<Chunk>,
  ) {
    this.blocks = manifest.blocks.tracks;
  }

  /** The last tick at or before `ms`, else the very first. */
  tickAt(ms: number): Tick | undefined {
    const block = this.blocks[this.indexAt(ms)];
    const chunk = block && this.cache.get(block);
    return chunk && tick(chunk, Math.max(0, countUpTo(chunk.times, ms, Number) - 1));
  }

  /** The ticks on either side of `ms`. Nothing is known of how people moved in a pause or gap, so it has no `to`. */
  around(ms: number): { from: Tick; to?: Tick } | undefined {
    const from = this.tickAt(ms);
    if (!from) return undefined;
    const { chunk, index } = from;
    let to = index + 1 < chunk.times.length ? tick(chunk, index + 1) : undefined;
    const nextBlock = this.blocks[this.indexAt(ms) + 1];
    if (!to && nextBlock) {
      const next = this.cache.get(nextBlock);
      if (!next) return undefined;
      to = tick(next, 0);
    }
    return { from, to: to && !this.isBroken(from.ms, to.ms) ? to : undefined };
  }

  /** Resolves once `around` has an answer. */
  async load(ms: number): Promise<void> {
    const index = this.indexAt(ms);
    for (const block of this.blocks.slice(index, index + 2)) {
      const { times } = await this.cache.load(block);
      if (times.some((time) => time > ms)) return;
    }
  }

  /** Up to `count` ticks at multiples of `stepMs` before `ms`, the latest first, as far back as they are at hand. */
  ticksBefore(ms: number, stepMs: number, count: number): Tick[] {
    const ticks: Tick[] = [];
    let reached = this.indexAt(ms);
    let rows = 0;
    for (
      let at = Math.floor(ms / stepMs) * stepMs;
      ticks.length < count && at >= this.blocks[0]?.firstMs;
      at -= stepMs
    ) {
      const index = this.indexAt(at);
      if (index < reached) rows += this.blocks[index].count;
      reached = index;
      const found = rows <= MOST_ROWS_BEHIND && this.tickAt(at);
      if (!found) break;
      ticks.push(found);
    }
    return ticks;
  }

  /** Where an entity last had a position before a tick, as far back as the chunks are at hand. */
  lastSeen(id: number, from: Tick): Position | undefined {
    const here = this.indexAt(from.ms);
    let chunk: Chunk | undefined = from.chunk;
    for (let behind = 1, rows = 0; chunk; behind++) {
      for (let index = chunk === from.chunk ? from.index : chunk.times.length - 1; index >= 0; index--) {
        const row = chunk.rowOf(id, index);
        if (row < 0) return undefined;
        if (chunk.isPlaced(row)) return [chunk.east[row], chunk.north[row], chunk.up[row]];
      }
      const block = this.blocks[here - behind];
      rows += block?.count ?? Infinity;
      chunk = rows <= MOST_ROWS_BEHIND && behind <= MOST_CHUNKS_BEHIND ? this.cache.get(block) : undefined;
    }
    return undefined;
  }

  /** Fetches the next chunk on the way from `ms` to `towardsMs`, and more of them if they are small. */
  prefetch(ms: number, towardsMs: number): void {
    const here = this.indexAt(ms);
    const direction = towardsMs < ms ? -1 : 1;
    const wanted = clamp(Math.abs(this.indexAt(towardsMs) - here) + 1, 1, MOST_CHUNKS_AHEAD);
    for (let ahead = 1, rows = 0; ahead <= wanted; ahead++) {
      const block = this.blocks[here + ahead * direction];
      if (!block) return;
      rows += block.count;
      if (ahead > 1 && rows > MOST_ROWS_AHEAD) return;
      this.cache.get(block);
    }
  }

  /** When a frame was, to judge by the ends of its chunk. */
  roughMsOf(frame: number): number {
    const block = this.blocks.find(({ lastFrame }) => lastFrame >= frame);
    if (!block) return 0;
    const share = clamp((frame - block.firstFrame) / (block.lastFrame - block.firstFrame || 1), 0, 1);
    return Math.ceil(block.firstMs + share * (block.lastMs - block.firstMs));
  }

  private indexAt(ms: number): number {
    return Math.max(0, countUpTo(this.blocks, ms, (block) => block.firstMs) - 1);
  }

  /** Whether a pause or gap lies between two moments. */
  isBroken(fromMs: number, toMs: number): boolean {
    const { gaps, pauses } = this.manifest.remarks;
    return [...gaps, ...pauses].some((span) => span.fromMs < toMs && span.toMs > fromMs);
  }
}

function tick(chunk: Chunk, index: number): Tick {
  return { chunk, index, ms: chunk.times[index] };
}
