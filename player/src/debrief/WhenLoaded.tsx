import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LazyValue } from './LazyValue';

interface Props<T> {
  from: LazyValue<T>;
  /** For a sentence, as `the charts`. */
  what: string;
  children: (result: T) => ComponentChildren;
}

/** Asks for something, and shows it, the wait for it, or why it failed. */
export function WhenLoaded<T>({ from, what, children }: Props<T>) {
  useEffect(() => void from.load(), [from]);
  const result = from.result.value;
  if (result !== undefined) return children(result);
  if (!from.failure.value) return <p class="empty">Loading {what}…</p>;
  return (
    <p class="empty" role="alert">
      Could not load {what}. {from.failure.value}{' '}
      <button type="button" onClick={() => from.load()}>
        Try again
      </button>
    </p>
  );
}
