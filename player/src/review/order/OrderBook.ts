import { batch, computed, effect, signal } from '@preact/signals';
import { Refused } from '../../site/request';
import { recallJson, remember } from '../../ui/storage';
import { reasonFor } from '../notes/reasonFor';
import { type Clash, merge, same } from './merge';
import type { Order, OrderAnswer } from './types';

/** Typing is saved when it pauses. */
const TYPING_MS = 600;
const RETRY_MS = 5000;
const UNDOS_KEPT = 30;

export interface OrderServer {
  /** Nothing, where the recording can have no running order. */
  fetch(): Promise<OrderAnswer | undefined>;
  save(revision: string, order: Order): Promise<OrderAnswer>;
}

interface Change {
  before: Order;
  after: Order;
  /** The field that was typed in, whose next letters belong to the same change. */
  field?: string;
}

/** A running order, which shows a change at once and keeps it until it is saved. Others' changes are merged in. */
export class OrderBook {
  readonly answer = signal<OrderAnswer | undefined>(undefined);
  readonly loadFailure = signal('');
  readonly saveFailure = signal<{ reason: string; needsSignIn: boolean } | undefined>(undefined);
  /** Kept until the leader has seen them. */
  readonly clashes = signal<Clash[]>([]);
  /** Counts this page's changes and undos. */
  readonly changes = signal(0);
  /** What the server has yet to confirm, and the order from which it was made. */
  private readonly unsaved = signal<Change | undefined>(undefined);
  private readonly history = signal<Change[]>([]);
  /** One request at a time, so that no answer overtakes a later one. */
  private queue = Promise.resolve();
  private loadWaits = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stopped = false;

  readonly order = computed(() => this.answer.value && (this.unsaved.value?.after ?? this.answer.value.order));
  readonly mayWrite = computed(() => this.answer.value?.mayWrite ?? false);
  readonly isUnsaved = computed(() => this.unsaved.value !== undefined);
  readonly canUndo = computed(() => this.history.value.length > 0);

  constructor(private readonly server: OrderServer) {}

  /** Keeps unsaved changes and the undos over a reload, until the returned function is called. */
  run(recordingId: string): () => void {
    const name = `order.${recordingId}`;
    const kept = recallJson<{ unsaved?: Change; history: Change[] }>('sessionStorage', name);
    this.unsaved.value = kept?.unsaved;
    this.history.value = kept?.history ?? [];
    const stop = effect(() => {
      const history = this.history.value.slice(-3);
      remember('sessionStorage', name, JSON.stringify({ unsaved: this.unsaved.value, history }));
    });
    return () => {
      stop();
      // Whatever was typed last still goes out.
      this.save();
      this.stopped = true;
    };
  }

  load(): Promise<void> {
    if (this.loadWaits) return this.queue;
    this.loadWaits = true;
    return this.inTurn(async () => {
      this.loadWaits = false;
      try {
        this.accept(await this.server.fetch());
        this.loadFailure.value = '';
        await this.send();
      } catch (error) {
        this.loadFailure.value = reasonFor(error);
      }
    });
  }

  edit(change: (order: Order) => Order, field?: string): void {
    const before = this.order.value;
    if (!before) return;
    const after = change(before);
    if (same(before, after)) return;
    const history = this.history.value;
    const last = history.at(-1);
    const goesOn = field && last?.field === field && same(writtenIn(last.after), writtenIn(before));
    batch(() => {
      this.history.value = goesOn
        ? history.with(-1, { ...last, after })
        : [...history.slice(1 - UNDOS_KEPT), { before, after, field }];
      this.propose(after, field ? TYPING_MS : 0);
    });
  }

  /** Takes back my last change, and leaves what others have done since. */
  undo(): void {
    const [last, now] = [this.history.value.at(-1), this.order.value];
    if (!last || !now) return;
    batch(() => {
      this.history.value = this.history.value.slice(0, -1);
      this.propose(this.merged(last.after, last.before, now), 0);
    });
  }

  /** Gives up what is not saved. */
  discard(): void {
    batch(() => {
      this.unsaved.value = undefined;
      this.history.value = [];
      this.saveFailure.value = undefined;
    });
  }

  save(): Promise<void> {
    return this.inTurn(() => this.send());
  }

  private propose(after: Order, waitMs: number): void {
    this.unsaved.value = { before: (this.answer.value as OrderAnswer).order, after };
    this.changes.value++;
    this.saveIn(waitMs);
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer);
    if (!this.stopped) this.timer = setTimeout(() => this.save(), ms);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work);
    return this.queue;
  }

  private async send(): Promise<void> {
    const [answer, sent] = [this.answer.value, this.unsaved.value?.after];
    if (!answer || !sent) return;
    try {
      this.accept(await this.server.save(answer.revision, sent), sent);
    } catch (error) {
      const status = error instanceof Refused ? error.status : undefined;
      const newer = status === 409 ? await this.server.fetch().catch(() => undefined) : undefined;
      if (newer && newer.revision !== answer.revision) {
        this.accept(newer);
        return this.send();
      }
      if (!this.unsaved.value) return;
      this.saveFailure.value = { reason: reasonFor(error), needsSignIn: status === 401 };
      if (status === undefined || status >= 500 || [408, 409, 429].includes(status)) this.saveIn(RETRY_MS);
    }
  }

  /** Lays what is still unsaved over the server's order. `sent` is what that order has just been made from. */
  private accept(answer: OrderAnswer | undefined, sent?: Order): void {
    const unsaved = this.unsaved.value;
    batch(() => {
      this.answer.value = answer;
      if (sent) this.saveFailure.value = undefined;
      if (!answer || !unsaved) return;
      this.unsaved.value =
        unsaved.after === sent
          ? undefined
          : { before: answer.order, after: this.merged(sent ?? unsaved.before, unsaved.after, answer.order) };
    });
  }

  private merged(base: Order, mine: Order, theirs: Order): Order {
    const { order, clashes } = merge(base, mine, theirs);
    if (clashes.length > 0) this.clashes.value = [...this.clashes.value, ...clashes];
    return order;
  }
}

/** What people have written, without what the server adds. */
function writtenIn({ missionStatement, intent, steps, actions }: Order): unknown {
  return [missionStatement, intent, steps.map(({ id, title, comment, view }) => [id, title, comment, view]), actions];
}
