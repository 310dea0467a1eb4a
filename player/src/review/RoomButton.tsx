import type { Details } from '../replay/api';
import type { Replay } from '../replay/Replay';

export function RoomButton(_: { replay: Replay; details?: Details }) {
  return null;
}
