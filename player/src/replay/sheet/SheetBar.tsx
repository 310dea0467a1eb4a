import { ChevronDown, ChevronUp } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages/t';
import { bindDrag } from './drag';
import type { Sheet } from './Sheet';

/** The top of a phone's sheet: a button for each page, and the handle. */
export function SheetBar({ sheet }: { sheet: Sheet }) {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bindDrag(bar.current?.parentElement as HTMLElement, sheet), [sheet]);
  const [pages, front, stop] = [sheet.pages.value, sheet.front.value, sheet.stop.value];
  const Icon = stop === 'full' ? ChevronDown : ChevronUp;

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    sheet.moveBy(step);
  }

  return (
    <div ref={bar} class="sheet-bar">
      {pages.length > 1 &&
        pages.map((page) => (
          <button
            key={page.id}
            type="button"
            class="page"
            aria-pressed={page === front}
            onClick={() => (page === front ? sheet.moveTo(stop === 'low' ? 'half' : 'low') : sheet.turnTo(page.id))}
          >
            <span>{page.name}</span>
          </button>
        ))}
      <button
        type="button"
        class="handle"
        aria-label={t(stop === 'full' ? 'sheet.lower' : 'sheet.raise')}
        aria-expanded={stop !== 'low'}
        onClick={() => sheet.moveBy(stop === 'full' ? -2 : 1)}
        onKeyDown={onKeyDown}
      >
        <Icon size={16} aria-hidden="true" />
      </button>
    </div>
  );
}
