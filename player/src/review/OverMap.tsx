import { TextPrompt } from './drawing/TextPrompt';
import { Toolbar } from './drawing/Toolbar';
import { NoteNotices } from './notes/NoteNotices';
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
        <NoteNotices notebook={review.notebook} />
      </div>
    </>
  );
}
