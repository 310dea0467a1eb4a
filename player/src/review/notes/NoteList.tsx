import { ArrowLeftToLine, ArrowRightToLine, BookmarkPlus, Pencil, Trash2, Undo2 } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { joinFacts } from '../../messages/format';
import { formatElapsed } from '../../mission/clocks';
import { formatLink } from '../../replay/link';
import { signInUrl } from '../../site/navigation';
import { IconButton } from '../../ui/IconButton';
import { ownName, randomId } from '../identity';
import type { Review } from '../Review';
import { BookmarkForm } from './BookmarkForm';
import { goTo } from './goTo';
import { type Bookmark, COLOURS, type Drawing, SHAPES, VERDICTS } from './types';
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
          <button type="button" onClick={begin}>
            <BookmarkPlus size={15} aria-hidden="true" /> Bookmark this moment
          </button>
          <IconButton
            icon={Undo2}
            label="Undo the last change to the notes"
            disabled={!notebook.canUndo.value}
            onClick={() => notebook.undo()}
          />
        </div>
      )}
      {notebook.loadFailure.value && <p class="empty">The notes did not load. {notebook.loadFailure.value}</p>}
      {!notebook.loadFailure.value && bookmarks.length === 0 && <NoBookmarks review={review} />}
      <ul aria-label="Bookmarks">
        {bookmarks.map((bookmark) => (
          <BookmarkRow key={bookmark.id} review={review} bookmark={bookmark} />
        ))}
      </ul>
      {drawings.length > 0 && (
        <header>
          <h2 class="caption">Drawings</h2>
          <label>
            <input
              type="checkbox"
              checked={showsDrawings.value}
              onChange={({ currentTarget }) => {
                showsDrawings.value = currentTarget.checked;
              }}
            />
            Show on the map
          </label>
        </header>
      )}
      <ul aria-label="Drawings">
        {drawings.map((drawing) => (
          <DrawingRow key={drawing.id} review={review} drawing={drawing} />
        ))}
      </ul>
    </div>
  );
}

function NoBookmarks({ review: { notebook, room } }: { review: Review }) {
  if (!notebook.recordingId) return <p class="empty">Notes are kept on a server, and a package has none.</p>;
  return (
    <p class="empty">
      No bookmarks.{' '}
      {notebook.mayWrite.value && 'Mark what to sustain and what to improve, and it is kept for everyone.'}
      {!notebook.mayWrite.value && room && (
        <>
          To add some, <a href={signInUrl()}>sign in</a> as an admin.
        </>
      )}
    </p>
  );
}

function Unsaved() {
  return <span class="unsaved">Not saved yet</span>;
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
            <VerdictIcon verdict={verdict} /> {VERDICTS[verdict]}
          </b>
          <span class="muted">{joinFacts(formatElapsed(ms - replay.startMs), author)}</span>
        </span>
        <span class="comment">{comment}</span>
        {notebook.isUnsaved(bookmark) && <Unsaved />}
      </button>
      {notebook.mayChange(bookmark) && (
        <div class="actions">
          <IconButton icon={Pencil} label="Edit the bookmark" disabled={!!draft.value} onClick={edit} />
          <IconButton icon={Trash2} label="Delete the bookmark" onClick={() => notebook.change(id)} />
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
  return (
    <li class="drawing">
      <button type="button" class="note" onClick={() => goTo(replay, drawing)}>
        <span class="heading">
          <span class="swatch" style={{ background: COLOURS[colour] }} />
          <span class="name">{text || SHAPES[shape]}</span>
          <span class="muted">{joinFacts(span, notebook.isSketch(drawing) && 'sketch')}</span>
        </span>
        {notebook.isUnsaved(drawing) && <Unsaved />}
      </button>
      {notebook.mayChange(drawing) && (
        <div class="actions">
          <IconButton icon={ArrowLeftToLine} label="Show it from this moment" onClick={startHere} />
          <IconButton icon={ArrowRightToLine} label="Show it until this moment" onClick={endHere} />
          <IconButton icon={Trash2} label="Erase the drawing" onClick={() => notebook.change(id)} />
        </div>
      )}
    </li>
  );
}
