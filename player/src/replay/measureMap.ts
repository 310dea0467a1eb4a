import { meet, type Rect } from '../rendering/clearArea';
import type { Viewport } from '../rendering/Viewport';

/** What may lie over the map for long. */
const COVERS =
  '.map-tools, .ol-scale-line, .drawing-tools, .map-foot :is(.floating, .opening > button), .sideways .sheet, .desk :is(.card, .ruler-card)';

/** Keeps the viewport told of the map's size and of what covers it, until the returned function is called. */
export function measureMap(map: HTMLElement, viewport: Viewport): () => void {
  const player = map.closest('.player') as HTMLElement;
  let watched: Element[] = [];

  function measure() {
    const { x, y, width, height } = map.getBoundingClientRect();
    const covers = watched
      .map((element) => element.getBoundingClientRect())
      .map(({ left, top, right, bottom }) => [left - x, top - y, right - x, bottom - y].map(Math.round) as Rect)
      .filter((rect) => rect[0] < rect[2] && meet(rect, [0, 0, width, height]));
    viewport.setRoom([Math.max(1, map.clientWidth), Math.max(1, map.clientHeight)], covers);
  }

  // It measures after layout, so that a panel's update does not force one.
  const resizes = new ResizeObserver(measure);
  function watch() {
    const present = [...player.querySelectorAll(COVERS)];
    if (present.length === watched.length && present.every((element, at) => element === watched[at])) return;
    watched = present;
    resizes.disconnect();
    for (const element of [map, ...present]) resizes.observe(element);
  }
  const changes = new MutationObserver(watch);
  changes.observe(player, { childList: true, subtree: true, attributeFilter: ['class'] });
  watch();
  measure();
  return () => {
    resizes.disconnect();
    changes.disconnect();
  };
}
