import type { Replay } from '../replay/Replay';
import { useRunningReview } from './useReview';

export function RoomButton({ replay }: { replay: Replay }) {
  const loaded = useRunningReview(replay);
  const room = loaded?.review.room;
  return room ? <loaded.views.RoomMenu room={room} /> : null;
}
