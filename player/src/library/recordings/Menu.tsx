import { Ellipsis, type LucideIcon } from 'lucide-preact';
import { useId, useRef } from 'preact/hooks';
import { Button } from '../../ui/Button';

export interface MenuItem {
  icon: LucideIcon;
  label: string;
  /** What to do, or the address of a file to download. */
  action: (() => void) | string;
}

const GAP_PX = 4;

/** A button that unfolds a list of actions. The browser sees to Escape, clicks elsewhere and the order of focus. */
export function Menu({ label, items }: { label: string; items: MenuItem[] }) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);

  function placeByButton() {
    if (!button.current || !list.current) return;
    const { top, right, bottom } = button.current.getBoundingClientRect();
    const above = top > innerHeight / 2;
    Object.assign(list.current.style, {
      left: `${right + scrollX}px`,
      top: `${(above ? top - GAP_PX : bottom + GAP_PX) + scrollY}px`,
      translate: above ? '-100% -100%' : '-100% 0',
    });
  }

  function choose(action: MenuItem['action']) {
    list.current?.hidePopover();
    if (typeof action !== 'string') action();
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        class="icon-button"
        aria-label={label}
        popovertarget={id}
        onClick={placeByButton}
      >
        <Ellipsis size={16} aria-hidden="true" />
      </button>
      <div ref={list} id={id} popover="auto" class="menu floating">
        {items.map(({ icon: Icon, label, action }) =>
          typeof action === 'string' ? (
            <a key={label} class="button" href={action} download onClick={() => choose(action)}>
              <Icon size={15} aria-hidden="true" /> {label}
            </a>
          ) : (
            <Button key={label} icon={Icon} iconSize={15} label={label} onClick={() => choose(action)} />
          ),
        )}
      </div>
    </>
  );
}
