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

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The value under a key, made and kept on first use. */
export function remembered<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}
