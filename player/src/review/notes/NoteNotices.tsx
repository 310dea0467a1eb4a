import { useEffect } from 'preact/hooks';
import { counted } from '../../mission/wording';
import { signInUrl } from '../../site/navigation';
import type { Notebook } from './Notebook';
import { isDrawing } from './types';

const UNDO_SHOWN_MS = 10_000;

/** Says what is not saved yet, and offers to bring back what has just been deleted. */
export function NoteNotices({ notebook }: { notebook: Notebook }) {
  return (
    <>
      <Deleted notebook={notebook} />
      <Unsaved notebook={notebook} />
      {notebook.tooManySketches.value && <p class="floating passive">There are too many sketches. Erase some first.</p>}
    </>
  );
}

function Deleted({ notebook }: { notebook: Notebook }) {
  const note = notebook.justDeleted.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      notebook.justDeleted.value = undefined;
    }, UNDO_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notebook, note]);
  if (!note) return null;
  return (
    <p class="floating">
      <span>{isDrawing(note) ? 'Drawing erased.' : 'Bookmark deleted.'}</span>
      <button type="button" onClick={() => notebook.undo()}>
        Undo
      </button>
    </p>
  );
}

function Unsaved({ notebook }: { notebook: Notebook }) {
  const { queue } = notebook;
  const failure = queue.failure.value;
  if (queue.unsaved.value.size === 0) return null;
  const changes = counted(queue.unsaved.value.size, 'change');
  if (!failure) return <p class="floating passive">Saving {changes}…</p>;
  return (
    <p class="floating">
      <span>
        {changes} not saved, but kept in this browser. {failure.reason}
      </span>
      {failure.needsSignIn && <a href={signInUrl()}>Sign in</a>}
      <button type="button" class="primary" onClick={() => queue.send()}>
        Try again
      </button>
      <button type="button" onClick={() => notebook.discard()}>
        Discard
      </button>
    </p>
  );
}
