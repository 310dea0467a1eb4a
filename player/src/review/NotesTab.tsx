import type { Details } from '../replay/api';
import type { Replay } from '../replay/Replay';
import { useReview } from './useReview';

export function NotesTab({ replay }: { replay: Replay; details?: Details }) {
  const loaded = useReview(replay);
  return loaded ? <loaded.views.NoteList review={loaded.review} /> : null;
}
