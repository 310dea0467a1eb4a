import './review.css';
import type { Feature, Tab } from '../replay/Feature';
import type { Replay } from '../replay/Replay';
import { stopAll } from '../ui/stopAll';
import { TextPrompt } from './drawing/TextPrompt';
import { Toolbar } from './drawing/Toolbar';
import { BookmarkMarks } from './notes/BookmarkMarks';
import { NoteList } from './notes/NoteList';
import { NoteNotices } from './notes/NoteNotices';
import { Caption } from './order/Caption';
import { OrderNotices } from './order/OrderNotices';
import { OrderSession } from './order/OrderSession';
import { AddViewButton, OrderTab } from './order/OrderTab';
import { PlanKey, PlanMenu } from './order/PlanMenu';
import { NamePrompt } from './places/NamerViews';
import { Review } from './Review';
import { RefereeView } from './referee/RefereeViews';
import { RoomMenu } from './room/RoomMenu';
import { RoomNotice } from './room/RoomNotice';

export function reviewViews(
  replay: Replay,
  [notesTab, orderTab]: Tab[],
  linked: URLSearchParams,
  reload?: () => Promise<unknown>,
): Feature {
  const order = new OrderSession(replay, linked, reload);
  const review = new Review(replay, order);
  return {
    slots: {
      topBar: (
        <>
          <AddViewButton session={order} />
          {review.room && <RoomMenu room={review.room} />}
        </>
      ),
      layerMenu: <PlanMenu session={order} />,
      panels: (
        <>
          <Caption session={order} />
          <RefereeView review={review} />
        </>
      ),
      page: <OrderNotices session={order} />,
      overMap: <OverMap review={review} />,
      mapFoot: <PlanKey session={order} notebook={review.notebook} />,
      timeline: <BookmarkMarks review={review} />,
    },
    tabs: (tabs) =>
      tabs.toSpliced(
        -1,
        0,
        { ...notesTab, content: <NoteList review={review} /> },
        { ...orderTab, content: <OrderTab session={order} notebook={review.notebook} /> },
      ),
    run: () => stopAll([review.run(), order.run()]),
    onTakeOver: () => order.slideshow.letGo(),
  };
}

function OverMap({ review }: { review: Review }) {
  return (
    <>
      {review.mayDraw.value && <Toolbar review={review} />}
      <TextPrompt review={review} />
      <NamePrompt review={review} />
      <div class="review-notices" role="status">
        {review.room && <RoomNotice room={review.room} />}
        <NoteNotices notebook={review.notebook} />
      </div>
    </>
  );
}
