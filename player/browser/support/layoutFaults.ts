/**
 * Runs in the page, and names each control that is covered or cut off, each lead or caption that cannot be read whole,
 * and whatever lies over something else on the map. What the viewer can scroll to is not cut off.
 */
export function layoutFaults(): string[] {
  /** A list that shows less than a row is as good as hidden. */
  const LEAST_SCROLLER_PIXELS = 36;
  const faults = new Set<string>();
  const scope = document.querySelector('dialog[open], :popover-open') ?? document.body;
  const shown = (selector: string) =>
    [...scope.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('.visually-hidden'),
    );
  const nameOf = (element: Element) =>
    `“${element.ariaLabel ?? (element.textContent.trim().slice(0, 40) || element.className)}”`;

  /** The part of it that shows, if any. */
  function clip(element: Element): number[] | undefined {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const edges = [left, top, right, bottom];
    for (let around = element; around.parentElement; ) {
      const isScreen = around === scope;
      around = isScreen ? document.documentElement : around.parentElement;
      const { overflowX, overflowY, display, contain } = getComputedStyle(around);
      if (display === 'contents') continue;
      const box = isScreen ? new DOMRect(0, 0, innerWidth, innerHeight) : around.getBoundingClientRect();
      for (const [axis, overflow, from, to] of [
        [0, overflowX, box.left, box.right],
        [1, overflowY, box.top, box.bottom],
      ] as const) {
        if (overflow === 'visible' && !isScreen && contain !== 'strict') continue;
        if (edges[axis] >= from - 1 && edges[axis + 2] <= to + 1) continue;
        const scrolls = overflow === 'auto' && to - from >= LEAST_SCROLLER_PIXELS;
        if (!scrolls || element.closest('.lead')) faults.add(`${nameOf(element)} is cut off`);
        [edges[axis], edges[axis + 2]] = [Math.max(edges[axis], from), Math.min(edges[axis + 2], to)];
        if (edges[axis + 2] - edges[axis] < 8) return undefined;
      }
    }
    return edges;
  }

  for (const element of shown('button, a[href], input, select, textarea, .lead')) {
    const edges = clip(element);
    // The marks on the timeline lie on it, and on each other where their times meet.
    if (!edges || element.closest('.timeline, .chapter-marks')) continue;
    const [left, top, right, bottom] = edges;
    for (const across of [0.15, 0.5, 0.85]) {
      for (const down of [0.15, 0.5, 0.85]) {
        const over = document.elementFromPoint(left + across * (right - left), top + down * (bottom - top));
        // What takes no presses is seen through, and a table's rows scroll under its headings.
        if (over && !element.contains(over) && !over.contains(element) && !over.closest('th'))
          faults.add(`${nameOf(element)} is covered by ${nameOf(over.closest('button, .floating, .panel') ?? over)}`);
      }
    }
  }

  for (const element of shown('.lead, .lead :is(h2, .name, .detail), .chapter-caption .summary')) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
    const clips = getComputedStyle(element).overflow !== 'visible';
    if (scrollWidth > clientWidth + 1 || (clips && scrollHeight > clientHeight + 1))
      faults.add(`${nameOf(element)} cannot be read whole`);
  }

  const overMap = shown(
    '.map-pane :is(.floating, .opening > button, .map-readout p, .ol-scale-line), .sideways .sheet',
  );
  for (const [index, one] of overMap.entries()) {
    clip(one);
    for (const other of overMap.slice(0, index)) {
      const [a, b] = [one, other].map((element) => element.getBoundingClientRect());
      const meet = a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      if (meet && !other.contains(one)) faults.add(`${nameOf(one)} and ${nameOf(other)} overlap`);
    }
  }
  return [...faults];
}
