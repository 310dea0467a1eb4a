import { signal } from '@preact/signals';
import type { Block } from '../recording/types';

const REQUESTS_AT_ONCE = 4;

/** All the items of a series that is small enough to hold whole, such as the events, in order of time. */
export class Series<T extends { ms: number }> {
  readonly items = signal<readonly T[]>([]);
  /** Until then, no items means that none have arrived, and not that there are none. */
  readonly loaded = signal(false);
  private held = new Map<string, Promise<T[]>>();
  private wanted: Block[] | undefined;

  constructor(private readonly fetchBlock: (entry: string) => Promise<T[]>) {}

  /** Makes the items those of `blocks`, fetching only what is new. The old items stay until then. */
  async show(blocks: Block[]): Promise<void> {
    if (blocks === this.wanted) return;
    this.wanted = blocks;
    const listed = new Set(blocks.map((block) => block.entry));
    for (const entry of this.held.keys()) if (!listed.has(entry)) this.held.delete(entry);

    const parts: T[][] = [];
    try {
      for (let at = 0; at < blocks.length && blocks === this.wanted; at += REQUESTS_AT_ONCE) {
        parts.push(
          ...(await Promise.all(blocks.slice(at, at + REQUESTS_AT_ONCE).map(({ entry }) => this.part(entry)))),
        );
      }
    } catch (error) {
      if (blocks !== this.wanted) return;
      this.wanted = undefined;
      throw error;
    }
    if (blocks !== this.wanted) return;
    this.items.value = parts.flat().sort((a, b) => a.ms - b.ms);
    this.loaded.value = true;
  }

  /** Forgets the blocks, whose names are about to mean something else. */
  forget(): void {
    this.held = new Map();
    this.wanted = undefined;
  }

  private part(entry: string): Promise<T[]> {
    const held = this.held;
    let part = held.get(entry);
    if (!part) {
      part = this.fetchBlock(entry);
      held.set(entry, part);
      part.catch(() => held.delete(entry));
    }
    return part;
  }
}
