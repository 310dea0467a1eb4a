import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { Button } from '../../ui/Button';
import { MAX_NAME, ownName } from '../identity';
import type { Review } from '../Review';
import { type Draft, MAX_COMMENT, VERDICTS } from './types';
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
    <form class="bookmark-form" aria-label={t('notes.bookmark')} onSubmit={save}>
      <div>
        <b>{formatElapsed(bookmark.ms - replay.startMs)}</b>
        {VERDICTS.map((verdict) => (
          <button
            key={verdict}
            type="button"
            class={verdict}
            aria-pressed={verdict === bookmark.verdict}
            onClick={() => edit({ verdict })}
          >
            <VerdictIcon verdict={verdict} /> {t(`verdict.${verdict}`)}
          </button>
        ))}
      </div>
      <textarea
        ref={field}
        aria-label={t('notes.comment')}
        placeholder={bookmark.verdict === 'sustain' ? t('notes.sustainPrompt') : t('notes.improvePrompt')}
        rows={3}
        maxLength={MAX_COMMENT}
        value={bookmark.comment}
        onInput={({ currentTarget }) => edit({ comment: currentTarget.value })}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && save(event)}
      />
      <div>
        <input
          type="text"
          aria-label={t('notes.author')}
          placeholder={t('room.yourName')}
          maxLength={MAX_NAME}
          value={bookmark.author}
          onInput={({ currentTarget }) => edit({ author: currentTarget.value })}
        />
        <Button label={t('common.cancel')} onClick={close} />
        <Button label={t('common.save')} type="submit" class="primary" disabled={!bookmark.comment.trim()} />
      </div>
    </form>
  );
}
