import './review.css';
import type { Feature, Tab } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { TextPrompt } from './drawing/TextPrompt';
import { Toolbar } from './drawing/Toolbar';
import { BookmarkMarks } from './notes/BookmarkMarks';
import { NoteList } from './notes/NoteList';
import { NoteNotices } from './notes/NoteNotices';
import { Review } from './Review';
import { RoomMenu } from './room/RoomMenu';
import { RoomNotice } from './room/RoomNotice';

export function reviewViews(replay: Replay, notesTab: Tab): Feature {
  const review = new Review(replay);
  return {
    slots: {
      topBar: review.room && <RoomMenu room={review.room} />,
      overMap: <OverMap review={review} />,
      timeline: <BookmarkMarks review={review} />,
    },
    tabs: (tabs) => tabs.toSpliced(-1, 0, { ...notesTab, content: <NoteList review={review} /> }),
    run: () => review.run(),
  };
}

function OverMap({ review }: { review: Review }) {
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
