import type { ComponentProps } from 'preact';
import { Select } from '../ui/Select';

/** An input under its label. */
export function Field({ label, ...attributes }: { label: string } & ComponentProps<'input'>) {
  return (
    <label>
      {label}
      <input {...attributes} />
    </label>
  );
}

export function SelectField({ label, ...props }: { label: string } & ComponentProps<typeof Select>) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Select is one.
    <label>
      {label}
      <Select {...props} />
    </label>
  );
}
