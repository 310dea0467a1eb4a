import type { Block } from '../recording/types';

const RETRY_AFTER_MS = 2000;
/** The fewest that let playback cross from one block to the next with one more on its way. */
const FEWEST_KEPT = 4;
/** A live mission's blocks have few rows, but each has its overhead. */
const MOST_KEPT = 200;

/** The decoded blocks of one series that were used last, up to a number of rows, so that memory stays flat. */
export class BlockCache<T> {
  /** A map keeps its order of insertion, which here is the order of last use. */
  private readonly kept = new Map<string, { value: T; rows: number }>();
  private readonly loading = new Map<string, Promise<T>>();
  private rows = 0;

  constructor(
    private readonly fetchBlock: (entry: string) => Promise<T>,
    private readonly mostRows: number,
    private readonly onSettled: (error?: unknown) => void,
  ) {}

  /** The block if it is at hand. If it is not, it is fetched, and `onSettled` tells when to ask again. */
  get(block: Block): T | undefined {
    const hit = this.kept.get(block.entry);
    if (!hit) {
      if (!this.loading.has(block.entry)) this.start(block);
      return undefined;
    }
    this.kept.delete(block.entry);
    this.kept.set(block.entry, hit);
    return hit.value;
  }

  async load(block: Block): Promise<T> {
    return this.get(block) ?? (this.loading.get(block.entry) as Promise<T>);
  }

  private start({ entry, count }: Block): void {
    const request = this.fetchBlock(entry);
    this.loading.set(entry, request);
    request.then(
      (value) => {
        this.loading.delete(entry);
        this.keep(entry, value, count);
        this.onSettled();
      },
      (error) => {
        // The failure is remembered for a while, or every frame would ask again.
        setTimeout(() => this.loading.delete(entry), RETRY_AFTER_MS);
        this.onSettled(error);
      },
    );
  }

  private keep(entry: string, value: T, rows: number): void {
    this.kept.set(entry, { value, rows });
    this.rows += rows;
    for (const [oldest, held] of this.kept) {
      const fits = this.rows <= this.mostRows && this.kept.size <= MOST_KEPT;
      if (fits || this.kept.size <= FEWEST_KEPT) break;
      this.kept.delete(oldest);
      this.rows -= held.rows;
    }
  }
}
