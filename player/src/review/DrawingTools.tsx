import type { Details } from '../replay/api';
import type { Replay } from '../replay/Replay';
import { useReview } from './useReview';

export function DrawingTools({ replay }: { replay: Replay; details?: Details }) {
  const loaded = useReview(replay);
  return loaded ? <loaded.views.OverMap review={loaded.review} /> : null;
}
