import type { LucideIcon } from 'lucide-preact';
import type { ComponentProps } from 'preact';

type Props = ComponentProps<'button'> & { label: string; icon?: LucideIcon; iconSize?: number };

export function Button({ label, icon: Icon, iconSize = 14, ...attributes }: Props) {
  return (
    <button type="button" {...attributes}>
      {Icon && <Icon size={iconSize} aria-hidden="true" />}
      {label}
    </button>
  );
}
