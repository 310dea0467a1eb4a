import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';

/** Within this of its edge, a list scrolls under what is dragged. */
const EDGE_PIXELS = 32;
const SCROLL_PIXELS = 8;

/** Lets a list's items be dragged by a handle. It uses pointer events, since HTML's own dragging fails on many phones. */
export function useDragToReorder(onDrop: (id: string, to: number) => void) {
  const drag = useSignal<{ id: string; from: number; to: number } | undefined>(undefined);
  const stop = useRef(() => {});
  useEffect(() => () => stop.current(), []);

  function start(id: string, press: PointerEvent) {
    const handle = press.currentTarget as HTMLElement;
    const [item, scroller] = [handle.closest('li'), handle.closest('.scrolling')];
    if (press.button !== 0 || !item || !scroller) return;
    const items = [...(item.parentElement?.children ?? [])];
    const from = items.indexOf(item);
    const listening = new AbortController();
    let y = press.clientY;
    let frame = 0;

    function follow(pointerY: number) {
      y = pointerY;
      const to = items.filter((other) => other !== item && middleOf(other) < y).length;
      if (drag.value?.to !== to) drag.value = { id, from, to };
    }
    const scroll = () => {
      const { top, bottom } = scroller.getBoundingClientRect();
      const direction = Number(y > bottom - EDGE_PIXELS) - Number(y < top + EDGE_PIXELS);
      if (y !== press.clientY) scroller.scrollTop += SCROLL_PIXELS * direction;
      follow(y);
      frame = requestAnimationFrame(scroll);
    };
    stop.current();
    stop.current = () => {
      listening.abort();
      cancelAnimationFrame(frame);
      drag.value = undefined;
    };
    const release = ({ clientY }: PointerEvent) => {
      follow(clientY);
      const to = drag.value?.to ?? from;
      stop.current();
      onDrop(id, to);
    };
    const { signal } = listening;
    handle.setPointerCapture(press.pointerId);
    handle.addEventListener('pointermove', ({ clientY }) => follow(clientY), { signal });
    handle.addEventListener('pointerup', release, { signal });
    handle.addEventListener('pointercancel', stop.current, { signal });
    scroll();
  }

  return { drag: drag.value, start };
}

function middleOf(element: Element): number {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2;
}
