import { useSignal } from '@preact/signals';
import { Presentation, Users } from 'lucide-preact';
import { useRef } from 'preact/hooks';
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
      {detached && (
        <button type="button" class="primary rejoin" onClick={() => follower.rejoin()}>
          Rejoin
        </button>
      )}
      <button
        type="button"
        class={`room-button ${outside ? '' : 'inside'}`}
        title="Review room"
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
          <p class="muted">{room.refusal.value || 'Connecting to the room…'}</p>
        )}
        {!outside && (
          <button type="button" onClick={() => leave(room)}>
            Leave the room
          </button>
        )}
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
  if (state.value === 'outside') return roomCode.value ? 'Join' : 'Present';
  if (leading.value) return 'Presenting';
  return lead && !follower.detached.value ? `Following ${lead.name}` : 'Room';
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
        <span class="caption">Your name</span>
        <input
          type="text"
          maxLength={MAX_NAME}
          placeholder={`Guest ${seat?.you}`}
          value={ownName.value}
          onInput={({ currentTarget }) => {
            ownName.value = currentTarget.value;
          }}
        />
      </label>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
      <ul aria-label="In the room" tabIndex={0}>
        {people.map(({ id, name }) => (
          <li key={id}>
            <span class="name">{name}</span>
            {id === seat?.you && <span class="muted">you</span>}
            {id === seat?.lead?.id && <span class="presents">Presenting</span>}
            {id !== seat?.you && room.leading.value && (
              <button type="button" aria-label={`Hand over to ${name}`} onClick={() => room.handTo(id)}>
                Hand over
              </button>
            )}
          </li>
        ))}
      </ul>
      {seat?.mayTake && (
        <button type="button" onClick={() => room.takeLead()}>
          Take the lead
        </button>
      )}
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
        <span class="caption">Link to the room</span>
        <input ref={field} type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <button type="button" class="primary" onClick={copy}>
        {copied.value ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
