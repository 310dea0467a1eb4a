import type { ComponentProps } from 'preact';

type Props = ComponentProps<'select'> & {
  options: (readonly [value: string | number, label: string])[];
  /** What is chosen at first, in a form that is read when it is sent. */
  initial?: string;
  onChoose?: (value: string) => void;
};

export function Select({ options, initial, onChoose, ...attributes }: Props) {
  return (
    <select {...attributes} onChange={({ currentTarget }) => onChoose?.(currentTarget.value)}>
      {options.map(([value, label]) => (
        <option key={value} value={value} selected={value === initial || undefined}>
          {label}
        </option>
      ))}
    </select>
  );
}
