import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props<T> {
  label: string;
  items: readonly T[];
  rowHeight: number;
  /** A row to keep in view, except while the viewer is busy with the list. */
  reveal?: number;
  children: (item: T, index: number) => ComponentChildren;
}

/** Enough that the Tab key always has a next row to go to. */
const SPARE_ROWS = 6;

/** A scrolling list that renders only the rows in view, so that ten thousand cost no more than thirty. */
export function VirtualList<T>({ label, items, rowHeight, reveal, children }: Props<T>) {
  const scroller = useRef<HTMLDivElement>(null);
  const top = useSignal(0);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || reveal === undefined || element.matches(':has(:focus-visible)')) return;
    if (element.matches(':hover') && matchMedia('(hover: hover)').matches) return;
    // A list that is hidden cannot scroll, so this waits until it has a height.
    const shown = new ResizeObserver(() => {
      const { clientHeight, scrollTop } = element;
      if (clientHeight === 0) return;
      shown.disconnect();
      const offset = reveal * rowHeight - scrollTop;
      if (offset < 0 || offset > clientHeight - rowHeight) element.scrollTop += offset - clientHeight / 3;
    });
    shown.observe(element);
    return () => shown.disconnect();
  }, [reveal, rowHeight]);

  const first = Math.max(0, Math.min(Math.floor(top.value / rowHeight), items.length) - SPARE_ROWS);
  const shown = items.slice(first, first + Math.ceil(innerHeight / rowHeight) + SPARE_ROWS);
  return (
    <div
      ref={scroller}
      class="virtual-list"
      onScroll={({ currentTarget }) => {
        top.value = currentTarget.scrollTop;
      }}
    >
      <ul aria-label={label} style={{ height: `${items.length * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}>
        {shown.map((item, offset) => (
          <li
            key={first + offset}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
            style={{ height: `${rowHeight}px` }}
          >
            {children(item, first + offset)}
          </li>
        ))}
      </ul>
    </div>
  );
}
