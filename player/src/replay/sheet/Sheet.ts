import { computed, type Signal, signal } from '@preact/signals';
import { clamp } from '../../mission/clamp';

/** How far up the sheet is: with only its page's lead, sharing the screen with the map, or over all of the map. */
export const STOPS = ['low', 'half', 'full'] as const;
export type Stop = (typeof STOPS)[number];

export interface Page {
  id: string;
  name: Signal<string>;
  opens: Stop;
  /** Where the viewer has put it. Each has its own, so that closing one brings back the one behind as it was left. */
  stop: Signal<Stop | undefined>;
  /** A `base` page opens behind the others. A `pinned` one shows beside the front one, and takes the base's place. */
  kind?: 'base' | 'pinned';
}

/** The open panels as a phone shows them: as pages of one sheet, of which the last one turned to is in front. */
export class Sheet {
  /** From the back to the front. */
  private readonly stack = signal<Page[]>([]);
  private readonly opened = signal<Page[]>([]);
  private readonly pinned = computed(() => this.opened.value.find(({ kind }) => kind === 'pinned'));
  /** Those that the viewer can turn to, in an order that turning does not change. */
  readonly pages = computed(() =>
    this.opened.value.filter(({ kind }) => !kind || (kind === 'base' && !this.pinned.value)),
  );
  readonly front = computed(() => this.stack.value.findLast((page) => this.pages.value.includes(page)));
  /** The page whose stop the sheet is at. */
  private readonly leader = computed(() => this.pinned.value ?? this.front.value);
  readonly stop = computed((): Stop => {
    const { stop, opens = 'low', kind } = this.leader.value ?? {};
    // Held sideways, a low sheet has no room for a page's lead.
    return stop?.value ?? (this.isSideways() && stop && kind !== 'base' ? 'half' : opens);
  });

  constructor(private readonly isSideways: () => boolean) {}

  /** Returns how to close it. */
  open(page: Page): () => void {
    const lists = [this.stack, this.opened];
    for (const list of lists) list.value = page.kind === 'base' ? [page, ...list.peek()] : [...list.peek(), page];
    return () => {
      for (const list of lists) list.value = list.peek().filter((other) => other !== page);
    };
  }

  /** Brings a page to the front, if it is open. */
  turnTo(id: string): void {
    const stack = this.stack.peek();
    const page = stack.find((one) => one.id === id);
    if (page) this.stack.value = [...stack.filter((other) => other !== page), page];
  }

  /** Turns to a page, and shows more than its lead. */
  raise(id: string): void {
    this.turnTo(id);
    if (this.front.peek()?.id === id && this.stop.peek() === 'low') this.moveTo('half');
  }

  moveTo(stop: Stop): void {
    const page = this.leader.peek();
    if (page) page.stop.value = stop;
  }

  moveBy(stops: number): void {
    this.moveTo(STOPS[clamp(STOPS.indexOf(this.stop.peek()) + stops, 0, STOPS.length - 1)]);
  }

  /** There is something to see on the map. */
  uncoverMap(): void {
    if (this.stop.peek() === 'full') this.moveTo('half');
  }
}
