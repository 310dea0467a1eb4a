import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { stopAll } from '../../ui/stopAll';
import { recall, remember } from '../../ui/storage';
import { browserKey, ownName } from '../identity';
import { roomCode } from '../roomCode';
import { Connection } from './Connection';
import { Follower } from './Follower';
import type { ClientMessage, Membership, Person, Pointer, ServerMessage } from './messages';
import { type Presented, present } from './present';

/** This page's place in a review room, as its presenter or as a follower. */
export class Room {
  readonly state = signal<'outside' | 'connecting' | 'inside'>('outside');
  /** As last told, so it lasts while the page connects again. */
  readonly seat = signal<Membership | undefined>(undefined);
  readonly people = signal<Person[]>([]);
  /** Why the page was put out of its room. */
  readonly refusal = signal('');
  /** Whether the presenter is at a moment that the mission's delay still keeps from this viewer. */
  readonly ahead = signal(false);
  readonly pointer = signal<Pointer | undefined>(undefined);
  readonly follower;
  readonly leading = computed(() => this.seat.value !== undefined && this.seat.value.lead?.id === this.seat.value.you);
  private readonly following = computed(() => this.seat.value !== undefined && !this.leading.value);
  private connection: Connection | undefined;
  /** What came before the seat, which says whether it is to be followed. */
  private early: ServerMessage[] = [];

  constructor(
    private readonly recordingId: string,
    private readonly review: Presented & { order: { refresh(): void } },
  ) {
    this.follower = new Follower(review.replay);
  }

  /** It lets people in, and gives them no rights. */
  get link(): string {
    return `${location.origin}${location.pathname}?room=${roomCode.value}`;
  }

  /** Joins the room in the address, if there is one. Runs until the returned function is called. */
  run(): () => void {
    const { review, following } = this;
    const send = (message: ClientMessage) => this.connection?.send(message);
    const stop = stopAll([
      effect(() =>
        this.leading.value && this.state.value === 'inside' ? untracked(() => present(review, send)) : undefined,
      ),
      effect(() => {
        review.notebook.maySketch.value = !following.value;
        return following.value ? untracked(() => this.follower.run()) : undefined;
      }),
      ownName.subscribe((name) => this.state.peek() === 'inside' && send({ type: 'name', name })),
    ]);
    if (roomCode.value) this.enter();
    return () => {
      this.connection?.close();
      stop();
    };
  }

  /** Enters the room in the address, or else opens this browser's own. */
  enter(): void {
    this.refusal.value = '';
    this.state.value = 'connecting';
    this.connection = new Connection(this.recordingId, {
      hello: () => {
        const room = roomCode.value ?? '';
        const leading = recall('sessionStorage', 'leading') === room;
        this.early = [];
        return { type: 'hello', key: browserKey, room, name: ownName.value, leading };
      },
      onMessage: (message) => {
        if (message.type === 'seat') this.join(message);
        else if (this.state.value === 'inside') this.hear(message);
        else this.early.push(message);
      },
      onLost: () => {
        this.state.value = 'connecting';
        this.pointer.value = undefined;
      },
      onRefused: (reason) => {
        // The address keeps the room, for another try.
        this.reset();
        this.refusal.value = reason;
      },
    });
  }

  leave(): void {
    if (this.leading.value) this.handTo(0);
    else this.review.notebook.sketches.value = [];
    remember('sessionStorage', 'leading', '');
    roomCode.value = undefined;
    this.reset();
  }

  private reset(): void {
    this.connection?.close();
    batch(() => {
      this.refusal.value = '';
      this.state.value = 'outside';
      this.seat.value = undefined;
      this.people.value = [];
      this.ahead.value = false;
      this.pointer.value = undefined;
    });
  }

  takeLead(): void {
    this.connection?.send({ type: 'take' });
  }

  /** To nobody, it is left for anyone to take. */
  handTo(id: number): void {
    this.connection?.send({ type: 'hand', to: id });
  }

  private join(seat: Membership): void {
    const leads = seat.lead?.id === seat.you;
    const earlier = this.seat.value;
    // A presenter who has only been cut off knows better than the room. One who has reloaded picks up from it.
    const knowsBetter = leads && (this.leading.value || !roomCode.value);
    const early = this.early.splice(0).filter(({ type }) => !knowsBetter || type === 'people');
    if (this.state.value !== 'inside') {
      this.review.notebook.load();
      this.review.order.refresh();
    }
    remember('sessionStorage', 'leading', leads ? seat.room : '');
    batch(() => {
      if (seat.lead?.id !== earlier?.lead?.id) this.pointer.value = undefined;
      roomCode.value = seat.room;
      this.seat.value = seat;
      this.state.value = 'inside';
      for (const message of early)
        this.apply(message.type === 'view' && leads ? { ...message, playing: false } : message);
      if (leads) this.ahead.value = false;
      if (!seat.lead) this.follower.halt();
    });
    if (leads) this.follower.forget();
  }

  /** What a presenter said just before the lead came to this page is passed over. */
  private hear(message: ServerMessage): void {
    if (!this.leading.value || ['people', 'note', 'order'].includes(message.type)) this.apply(message);
  }

  private apply(message: ServerMessage): void {
    const { notebook } = this.review;
    if (message.type === 'people') this.people.value = message.people;
    else if (message.type === 'note') notebook.accept(message.id, message.note);
    else if (message.type === 'order') this.review.order.refresh();
    else if (message.type === 'sketches') notebook.sketches.value = message.drawings;
    else if (message.type === 'pointer') this.pointer.value = message;
    else if (message.type === 'view') {
      this.ahead.value = false;
      this.follower.take(message);
    } else if (message.type === 'ahead') {
      this.ahead.value = true;
      this.pointer.value = undefined;
      this.follower.halt();
    }
  }
}
