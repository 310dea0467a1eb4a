/** How many items, of a list in order of time, lie at or before `ms`. */
export function countUpTo<T>(items: readonly T[], ms: number, timeOf: (item: T) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (timeOf(items[middle]) <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const msOf = (item: { ms: number }) => item.ms;

/** The items after `fromMs`, up to and including `toMs`. */
export function between<T extends { ms: number }>(items: readonly T[], fromMs: number, toMs: number): T[] {
  return items.slice(countUpTo(items, fromMs, msOf), countUpTo(items, toMs, msOf));
}
