import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import type { Room } from './Room';

/** Says why this page is not showing what its room is, and offers the way back. */
export function RoomNotice({ room }: { room: Room }) {
  const notice = noticeOf(room);
  if (!notice) return null;
  const [text, action, run, extra = ''] = notice;
  return (
    <p class={`floating ${extra}`}>
      <span>{text}</span>
      {action && <Button label={action} class="primary" onClick={run} />}
    </p>
  );
}

function noticeOf(room: Room): [text: string, action?: string, run?: () => void, className?: string] | undefined {
  const { refusal, state, follower } = room;
  const seat = room.seat.value;

  if (refusal.value) return [refusal.value, t('common.close'), () => room.leave()];
  if (state.value === 'connecting') return [seat ? t('room.reconnecting') : t('room.joiningRoom')];
  if (!seat || room.leading.value) return undefined;
  if (!seat.lead)
    return seat.mayTake
      ? [t('room.nobodyIsPresenting'), t('room.takeLead'), () => room.takeLead()]
      : [t('room.waitingForPresenter')];
  if (room.ahead.value) return [t('room.presenterAhead', { name: seat.lead.name })];
  // On a phone the top bar's Rejoin has to do, since this would cover much of the map.
  return follower.detached.value
    ? [
        t('room.youAreLookingAround'),
        t('room.rejoinPresenter', { name: seat.lead.name }),
        () => follower.rejoin(),
        'wide-only',
      ]
    : undefined;
}
