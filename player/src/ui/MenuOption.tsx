import type { ComponentChildren } from 'preact';

interface Props {
  /** With one, it is a radio button, and without, a checkbox. */
  group?: string;
  checked: boolean;
  onChange: () => void;
  label: ComponentChildren;
}

export function MenuOption({ group, checked, onChange, label }: Props) {
  return (
    <label>
      <input type={(group ? 'radio' : 'checkbox') as 'radio'} name={group} checked={checked} onChange={onChange} />
      {label}
    </label>
  );
}

export function MenuOptions({ legend, children }: { legend: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend class="caption">{legend}</legend>
      {children}
    </fieldset>
  );
}
