import { Button } from '../ui/Button';

interface Props<Key extends string> {
  label: string;
  options: readonly Key[];
  nameOf: (key: Key) => string;
  chosen: string | undefined;
  onChoose: (key: Key) => void;
}

/** A few buttons side by side, of which one is on. */
export function SegmentedControl<Key extends string>({ label, options, nameOf, chosen, onChoose }: Props<Key>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map((key) => (
        <Button key={key} label={nameOf(key)} aria-pressed={key === chosen} onClick={() => onChoose(key)} />
      ))}
    </fieldset>
  );
}
