import type { ComponentChildren } from 'preact';
import { reasonOf } from './api';
import { type Remote, refresh } from './remote';

interface Props<T> {
  /** As in "Loading the recordings". */
  what: string;
  remote: Remote<T>;
  children: (value: T) => ComponentChildren;
}

/** Shows an answer of the server's, or that it is on its way, or why it is not. */
export function RemoteContent<T>({ what, remote: { value, error, outdated }, children }: Props<T>) {
  if (value) {
    return (
      <div class="stack" aria-busy={outdated}>
        {!!error && (
          <p class="alert" role="alert">
            {reasonOf(error)} This may be out of date.
          </p>
        )}
        {children(value)}
      </div>
    );
  }
  return error && !outdated ? (
    <div class="placeholder" role="alert">
      <h2>The {what} did not load</h2>
      <p>{reasonOf(error)}</p>
      <button type="button" onClick={refresh}>
        Try again
      </button>
    </div>
  ) : (
    <div class="placeholder" role="status">
      <p>Loading the {what}</p>
      <div class="busy-bar" />
    </div>
  );
}
