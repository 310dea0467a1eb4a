import { useSignal } from '@preact/signals';
import { Presentation, Users } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { t } from '../../messages/t';
import { Button } from '../../ui/Button';
import { MAX_NAME, ownName } from '../identity';
import { roomCode } from '../roomCode';
import type { Room } from './Room';

/** The top bar's button, and all that can be done with a room. */
export function RoomMenu({ room }: { room: Room }) {
  const { state, people, follower } = room;
  const outside = state.value === 'outside';
  const detached = follower.detached.value && !!room.seat.value?.lead;
  const Icon = outside || room.leading.value ? Presentation : Users;

  return (
    <>
      {detached && <Button label={t('room.rejoin')} class="primary rejoin" onClick={() => follower.rejoin()} />}
      <button
        type="button"
        class={`room-button ${outside ? '' : 'inside'}`}
        title={t('room.reviewRoom')}
        popovertarget="room-menu"
        popovertargetaction={outside ? 'show' : 'toggle'}
        onClick={() => outside && room.enter()}
      >
        <Icon size={16} aria-hidden="true" />
        <span class="label">{labelOf(room)}</span>
        {people.value.length > 0 && <b>{people.value.length}</b>}
      </button>
      <div id="room-menu" class="room-menu floating" popover="auto">
        {room.seat.value ? (
          <Inside room={room} />
        ) : (
          <p class="muted">{room.refusal.value || t('room.connectingToRoom')}</p>
        )}
        {!outside && <Button label={t('room.leaveRoom')} onClick={() => leave(room)} />}
      </div>
    </>
  );
}

function leave(room: Room): void {
  document.getElementById('room-menu')?.hidePopover();
  room.leave();
}

function labelOf({ state, seat, leading, follower }: Room): string {
  const lead = seat.value?.lead;
  if (state.value === 'outside') return roomCode.value ? t('room.join') : t('room.present');
  if (leading.value) return t('room.presenting');
  return lead && !follower.detached.value ? t('room.following', { name: lead.name }) : t('room.room');
}

function Inside({ room }: { room: Room }) {
  const seat = room.seat.value;
  const people = room.people.value.toSorted(
    (a, b) => Number(b.id === seat?.lead?.id) - Number(a.id === seat?.lead?.id),
  );
  return (
    <>
      <Invitation link={room.link} />
      <label>
        <span class="caption">{t('room.yourName')}</span>
        <input
          type="text"
          maxLength={MAX_NAME}
          placeholder={t('room.guest', { number: seat?.you })}
          value={ownName.value}
          onInput={({ currentTarget }) => {
            ownName.value = currentTarget.value;
          }}
        />
      </label>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
      <ul aria-label={t('room.inRoom')} tabIndex={0}>
        {people.map(({ id, name }) => (
          <li key={id}>
            <span class="name">{name}</span>
            {id === seat?.you && <span class="muted">{t('room.you')}</span>}
            {id === seat?.lead?.id && <span class="presents">{t('room.presenting')}</span>}
            {id !== seat?.you && room.leading.value && (
              <Button
                label={t('room.handOver')}
                aria-label={t('room.handOverTo', { name })}
                onClick={() => room.handTo(id)}
              />
            )}
          </li>
        ))}
      </ul>
      {seat?.mayTake && <Button label={t('room.takeLead')} onClick={() => room.takeLead()} />}
    </>
  );
}

function Invitation({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal(false);
  async function copy() {
    field.current?.select();
    // There is no clipboard over plain HTTP, where only the older way works.
    copied.value = await (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand('copy'),
    );
    setTimeout(() => {
      copied.value = false;
    }, 2000);
  }
  return (
    <div class="invitation">
      <label>
        <span class="caption">{t('room.linkToRoom')}</span>
        <input ref={field} type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Button label={copied.value ? t('room.copied') : t('room.copy')} class="primary" onClick={copy} />
    </div>
  );
}
