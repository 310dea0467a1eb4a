import type { LucideIcon } from 'lucide-preact';
import { t } from '../messages/t';

interface Props {
  icon: LucideIcon;
  /** The accessible name and the tooltip. */
  label: string;
  onClick: () => void;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
}

export function IconButton({ icon: Icon, label, onClick, shortcut, pressed, disabled, class: extra = '' }: Props) {
  return (
    <button
      type="button"
      class={`icon-button ${extra}`}
      aria-label={label}
      aria-pressed={pressed}
      title={shortcut ? t('common.withShortcut', { label, shortcut }) : label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon size={16} aria-hidden="true" />
    </button>
  );
}
