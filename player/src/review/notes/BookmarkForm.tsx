import { useLayoutEffect, useRef } from 'preact/hooks';

import { formatElapsed } from '../../mission/clocks';
import { MAX_NAME, ownName } from '../identity';
import type { Review } from '../Review';
import { type Draft, MAX_COMMENT, VERDICTS, type Verdict } from './types';
import { VerdictIcon } from './VerdictIcon';

export function BookmarkForm({ review, bookmark }: { review: Review; bookmark: Draft }) {
  const { replay, notebook, draft } = review;
  const field = useRef<HTMLTextAreaElement>(null);

  const earlier = notebook.bookmarks.value.find(({ id }) => id === bookmark.id);
  useLayoutEffect(() => field.current?.focus(), [bookmark.id]);

  const edit = (change: Partial<Draft>) => {
    draft.value = { ...bookmark, ...change };
  };
  const close = () => {
    draft.value = undefined;
  };
  function save(event: Event) {
    event.preventDefault();
    const written = { ...bookmark, comment: bookmark.comment.trim(), author: bookmark.author.trim() };
    if (!written.comment) return;
    if (earlier) notebook.change(written.id, { ...earlier, ...written });
    else {
      ownName.value = written.author;
      notebook.add(written);
    }
    close();
  }

  return (
    <form class="bookmark-form" aria-label="Bookmark" onSubmit={save}>
      <div>
        <b>{formatElapsed(bookmark.ms - replay.startMs)}</b>
        {(Object.keys(VERDICTS) as Verdict[]).map((verdict) => (
          <button
            key={verdict}
            type="button"
            class={verdict}
            aria-pressed={verdict === bookmark.verdict}
            onClick={() => edit({ verdict })}
          >
            <VerdictIcon verdict={verdict} /> {VERDICTS[verdict]}
          </button>
        ))}
      </div>
      <textarea
        ref={field}
        aria-label="Comment"
        placeholder={bookmark.verdict === 'sustain' ? 'What went well?' : 'What should change next time?'}
        rows={3}
        maxLength={MAX_COMMENT}
        value={bookmark.comment}
        onInput={({ currentTarget }) => edit({ comment: currentTarget.value })}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && save(event)}
      />
      <div>
        <input
          type="text"
          aria-label="Author"
          placeholder="Your name"
          maxLength={MAX_NAME}
          value={bookmark.author}
          onInput={({ currentTarget }) => edit({ author: currentTarget.value })}
        />
        <button type="button" onClick={close}>
          Cancel
        </button>
        <button type="submit" class="primary" disabled={!bookmark.comment.trim()}>
          Save
        </button>
      </div>
    </form>
  );
}
