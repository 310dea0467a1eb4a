import { TextPrompt } from './drawing/TextPrompt';
import { Toolbar } from './drawing/Toolbar';
import type { Notebook } from './notes/Notebook';
import type { Review } from './Review';
import { RoomNotice } from './room/RoomNotice';

/** What the review puts over the map. */
export function OverMap({ review }: { review: Review }) {
  return (
    <>
      {review.mayDraw.value && <Toolbar review={review} />}
      <TextPrompt review={review} />
      <div class="review-notices" role="status">
        {review.room && <RoomNotice room={review.room} />}
        <SaveNotice notebook={review.notebook} />
      </div>
    </>
  );
}

function SaveNotice({ notebook }: { notebook: Notebook }) {
  if (!notebook.saveFailure.value) return null;
  const retries = notebook.unsaved.value.size > 0;
  return (
    <p class="floating">
      <span>{notebook.saveFailure.value}</span>
      {retries && (
        <button type="button" class="primary" onClick={() => notebook.retry()}>
          Try again
        </button>
      )}
      <button type="button" onClick={() => notebook.discard()}>
        {retries ? 'Discard' : 'Close'}
      </button>
    </p>
  );
}
