import type { Room } from './Room';

/** Says why this page is not showing what its room is, and offers the way back. */
export function RoomNotice({ room }: { room: Room }) {
  const notice = noticeOf(room);
  if (!notice) return null;
  // On a phone the top bar's Rejoin has to do, since this would cover much of the map.
  const [text, action, run] = notice;
  return (
    <p class={`floating ${action?.startsWith('Rejoin') ? 'wide-only' : ''}`}>
      <span>{text}</span>
      {action && (
        <button type="button" class="primary" onClick={run}>
          {action}
        </button>
      )}
    </p>
  );
}

function noticeOf(room: Room): [text: string, action?: string, run?: () => void] | undefined {
  const { refusal, state, follower } = room;
  const seat = room.seat.value;

  if (refusal.value) return [refusal.value, 'Close', () => room.leave()];
  if (state.value === 'connecting') return [seat ? 'The room was lost. Reconnecting…' : 'Joining the room…'];
  if (!seat || room.leading.value) return undefined;
  if (!seat.lead)
    return seat.mayTake
      ? ['Nobody is presenting.', 'Take the lead', () => room.takeLead()]
      : ['Waiting for the presenter…'];
  if (room.ahead.value) return [`${seat.lead.name} is showing a moment that the delay has not let through yet.`];
  return follower.detached.value
    ? ['You are looking around.', `Rejoin ${seat.lead.name}`, () => follower.rejoin()]
    : undefined;
}
