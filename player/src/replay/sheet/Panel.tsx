import { signal, useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Replay } from '../Replay';
import type { Page, Stop } from './Sheet';

interface Props {
  replay: Replay;
  id: string;
  as?: 'section' | 'aside' | 'div';
  /** Places it on a desk. With `fits`, a phone's sheet at half is only as high as it needs. */
  class?: string;
  /** For a screen reader, and for the sheet unless it has a `name`. */
  label?: string;
  name?: string;
  opens?: Stop;
  kind?: Page['kind'];
  /** What it is about. A change brings it to the front. */
  subject?: unknown;
  /** Hidden and not removed, so that a list is where it was left. */
  covered?: boolean;
  children: ComponentChildren;
}

/**
 * Anything in the slot `panels`. On a phone it is a page of the sheet, and while that is low it shows only what has the
 * class `lead`.
 */
export function Panel({ replay: { sheet }, id, as: Tag = 'section', label, name, subject, covered, ...rest }: Props) {
  const page = useMemo<Page>(
    () => ({ id, name: signal(''), opens: rest.opens ?? 'half', stop: signal(), kind: rest.kind }),
    [],
  );
  useLayoutEffect(() => {
    page.name.value = name ?? label ?? '';
  }, [name, label]);
  useLayoutEffect(() => (covered ? undefined : sheet.open(page)), [sheet, covered]);
  useLayoutEffect(() => {
    if (subject !== undefined) sheet.turnTo(id);
  }, [sheet, subject]);
  const shown = useComputed(() => page.kind === 'pinned' || sheet.front.value === page).value;

  return (
    <Tag class={`panel ${rest.class ?? ''} ${shown ? '' : 'behind'} ${covered ? 'covered' : ''}`} aria-label={label}>
      {rest.children}
    </Tag>
  );
}
