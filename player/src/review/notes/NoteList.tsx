import { ArrowLeftToLine, ArrowRightToLine, BookmarkPlus, Pencil, Route, Trash2, Undo2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { rich, t } from '../../messages/t';
import { formatElapsed } from '../../mission/clocks';
import { formatLink } from '../../replay/link';
import { signInUrl } from '../../site/navigation';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { MenuOption } from '../../ui/MenuOption';
import { ownName, randomId } from '../identity';
import { PlaceList } from '../places/PlaceList';
import type { Review } from '../Review';
import { BookmarkForm } from './BookmarkForm';
import { goTo } from './goTo';
import { showDrawnPlan } from './plan';
import { type Bookmark, COLOURS, type Drawing } from './types';
import { VerdictIcon } from './VerdictIcon';

export function NoteList({ review }: { review: Review }) {
  const { replay, notebook, draft, showsDrawings } = review;
  const bookmarks = notebook.bookmarks.value;
  const drawings = notebook.drawings.value.toSorted((a, b) => a.fromMs - b.fromMs);
  // Outside a room, nothing else brings in what others have written meanwhile.
  useEffect(() => void notebook.load(), [notebook]);

  function begin() {
    const { playback, link } = replay;
    const [ms, view] = [Math.round(playback.ms.value), formatLink(link)];
    draft.value = { id: randomId(), ms, view, verdict: 'improve', comment: '', author: ownName.value };
  }

  return (
    <div class="scrolling notes">
      {draft.value && <BookmarkForm review={review} bookmark={draft.value} />}
      {!draft.value && notebook.mayWrite.value && (
        <div class="note-tools">
          <Button icon={BookmarkPlus} iconSize={15} label={t('notes.bookmarkThisMoment')} onClick={begin} />
          <IconButton
            icon={Undo2}
            label={t('notes.undoLastChange')}
            disabled={!notebook.canUndo.value}
            onClick={() => notebook.undo()}
          />
        </div>
      )}
      {notebook.loadFailure.value && (
        <p class="empty">{t('notes.didNotLoad', { reason: notebook.loadFailure.value })}</p>
      )}
      {!notebook.loadFailure.value && bookmarks.length === 0 && <NoBookmarks review={review} />}
      <ul aria-label={t('notes.bookmarks')}>
        {bookmarks.map((bookmark) => (
          <BookmarkRow key={bookmark.id} review={review} bookmark={bookmark} />
        ))}
      </ul>
      <PlaceList review={review} />
      {drawings.length > 0 && (
        <header>
          <h2 class="caption">{t('notes.drawings')}</h2>
          <MenuOption
            label={t('notes.showOnMap')}
            checked={showsDrawings.value}
            onChange={() => {
              showsDrawings.value = !showsDrawings.value;
            }}
          />
        </header>
      )}
      <ul aria-label={t('notes.drawings')}>
        {drawings.map((drawing) => (
          <DrawingRow key={drawing.id} review={review} drawing={drawing} />
        ))}
      </ul>
    </div>
  );
}

function NoBookmarks({ review: { notebook, room } }: { review: Review }) {
  if (!notebook.recordingId) return <p class="empty">{t('notes.noServer')}</p>;
  if (notebook.mayWrite.value) return <p class="empty">{t('notes.noneYet')}</p>;
  const link = (words: ComponentChildren) => <a href={signInUrl()}>{words}</a>;
  return <p class="empty">{room ? rich('notes.noneSignIn', { link }) : t('notes.none')}</p>;
}

function UnsavedTag() {
  return <span class="unsaved">{t('notes.notSavedYet')}</span>;
}

function BookmarkRow({ review: { replay, notebook, draft }, bookmark }: { review: Review; bookmark: Bookmark }) {
  const { id, ms, verdict, comment, author } = bookmark;
  const edit = () => {
    draft.value = bookmark;
  };
  return (
    <li class="bookmark">
      <button type="button" class="note" onClick={() => goTo(replay, bookmark)}>
        <span class="heading">
          <b class={verdict}>
            <VerdictIcon verdict={verdict} /> {t(`verdict.${verdict}`)}
          </b>
          <span class="muted">{joinFacts(formatElapsed(ms - replay.startMs), author)}</span>
        </span>
        <span class="comment">{comment}</span>
        {notebook.isUnsaved(bookmark) && <UnsavedTag />}
      </button>
      {notebook.mayChange(bookmark) && (
        <div class="actions">
          <IconButton icon={Pencil} label={t('notes.editBookmark')} disabled={!!draft.value} onClick={edit} />
          <IconButton icon={Trash2} label={t('notes.deleteBookmark')} onClick={() => notebook.change(id)} />
        </div>
      )}
    </li>
  );
}

function DrawingRow({ review: { replay, notebook }, drawing }: { review: Review; drawing: Drawing }) {
  const { id, shape, colour, text, fromMs, toMs } = drawing;
  const span = [fromMs, toMs].map((ms) => formatElapsed(ms - replay.startMs)).join('–');
  // Moved past its other end, it keeps its length.
  const startHere = () => {
    const ms = Math.floor(replay.playback.ms.value);
    notebook.change(id, { ...drawing, fromMs: ms, toMs: ms <= toMs ? toMs : ms + toMs - fromMs });
  };
  const endHere = () => {
    const ms = Math.ceil(replay.playback.ms.value);
    notebook.change(id, { ...drawing, fromMs: ms >= fromMs ? fromMs : ms - (toMs - fromMs), toMs: ms });
  };
  const togglePlan = () => {
    notebook.change(id, { ...drawing, plan: !drawing.plan });
    if (!drawing.plan) showDrawnPlan(replay);
  };
  return (
    <li class="drawing">
      <button type="button" class="note" onClick={() => goTo(replay, drawing)}>
        <span class="heading">
          <span class="swatch" style={{ background: COLOURS[colour] }} />
          <span class="name">{text || t(`penMode.${shape}`)}</span>
          <span class="muted">
            {joinFacts(drawing.plan ? t('plan.plan') : span, notebook.isSketch(drawing) && t('notes.sketch'))}
          </span>
        </span>
        {notebook.isUnsaved(drawing) && <UnsavedTag />}
      </button>
      {notebook.mayChange(drawing) && (
        <div class="actions">
          {!drawing.plan && (
            <>
              <IconButton icon={ArrowLeftToLine} label={t('notes.showFromHere')} onClick={startHere} />
              <IconButton icon={ArrowRightToLine} label={t('notes.showUntilHere')} onClick={endHere} />
            </>
          )}
          <IconButton icon={Route} label={t('plan.partOfPlan')} pressed={!!drawing.plan} onClick={togglePlan} />
          <IconButton icon={Trash2} label={t('notes.eraseDrawing')} onClick={() => notebook.change(id)} />
        </div>
      )}
    </li>
  );
}
