import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

interface Props {
  icon: LucideIcon;
  label: string;
  id: string;
  /** Whether a choice in the menu leaves something off the map. */
  filtered?: boolean;
  onOpen?: () => void;
  children: ComponentChildren;
}

/** One of the map's tools, whose menu opens beside them. */
export function MenuButton({ icon: Icon, label, id, filtered, onOpen, children }: Props) {
  return (
    <>
      <button
        type="button"
        class={filtered ? 'icon-button filtered' : 'icon-button'}
        aria-label={label}
        title={label}
        popovertarget={id}
      >
        <Icon size={16} aria-hidden="true" />
      </button>
      <div
        id={id}
        class="layer-menu floating"
        popover="auto"
        onToggle={({ newState }) => newState === 'open' && onOpen?.()}
      >
        {children}
      </div>
    </>
  );
}
