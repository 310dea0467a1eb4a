import type { Signal } from '@preact/signals';

export function SearchBox({ label, query }: { label: string; query: Signal<string> }) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={query.value}
      onInput={({ currentTarget }) => {
        query.value = currentTarget.value;
      }}
    />
  );
}
