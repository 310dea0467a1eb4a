import type { Details } from '../replay/api';
import type { Replay } from '../replay/Replay';

export function DrawingTools(_: { replay: Replay; details?: Details }) {
  return null;
}
