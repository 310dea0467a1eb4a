interface Props<Key extends string> {
  label: string;
  options: Partial<Record<Key, string>>;
  chosen: string | undefined;
  onChoose: (key: Key) => void;
}

/** A few buttons side by side, of which one is on. */
export function SegmentedControl<Key extends string>({ label, options, chosen, onChoose }: Props<Key>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.keys(options) as Key[]).map((key) => (
        <button key={key} type="button" aria-pressed={key === chosen} onClick={() => onChoose(key)}>
          {options[key]}
        </button>
      ))}
    </fieldset>
  );
}
