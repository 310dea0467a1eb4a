import { computed, effect, signal, untracked } from '@preact/signals';
import { t } from '../../messages/t';
import type { Replay } from '../../replay/Replay';
import { stopAll } from '../../ui/stopAll';
import { warnOnLeaving } from '../../ui/warnOnLeaving';
import { randomId } from '../identity';
import { packageServer, siteServer } from './api';
import { addStep, backToProposed, dropStep } from './edits';
import { OrderBook } from './OrderBook';
import { Slideshow } from './Slideshow';
import { stepOnScreen } from './stepView';
import { MAX_STEPS, type Step } from './types';

/** The running order's part of a replay. */
export class OrderSession {
  readonly book: OrderBook;
  readonly slideshow: Slideshow;
  /** The id of the step whose form is open. */
  readonly editing = signal<string | undefined>(undefined);
  /** What the last change did, for those that a leader may not see or may regret. */
  readonly done = signal<{ words: string; undoable: boolean; changes: number } | undefined>(undefined);

  /** `linked` is the query with which the page opened. `reload` reads the recording anew, after a correction. */
  constructor(
    readonly replay: Replay,
    private readonly linked: URLSearchParams,
    readonly reload?: () => Promise<unknown>,
  ) {
    const id = replay.details.peek()?.id;
    this.book = new OrderBook(id ? siteServer(id) : packageServer(replay.recording));
    this.slideshow = new Slideshow(replay, this.book);
  }

  /** Runs until the returned function is called. */
  run(): () => void {
    const { replay, book, slideshow, linked } = this;
    const corrections = computed(() => JSON.stringify(replay.recording.manifest.value.corrections));
    let startsAt = linked.has('t') || linked.has('room') ? undefined : linked.get('step');
    const isMissing = computed(() => slideshow.index.value < 0 && slideshow.presentedId.value);
    return stopAll([
      book.run(replay.details.peek()?.id ?? ''),
      effect(() => {
        corrections.value;
        if (replay.status.value === 'ready') book.load();
      }),
      effect(() => {
        if (!startsAt || !book.answer.value) return;
        const id = startsAt;
        startsAt = undefined;
        untracked(() => slideshow.index.value >= 0 && slideshow.present(id));
      }),
      // A presenter may have added it while this page was cut off.
      isMissing.subscribe((missing) => missing && this.refresh()),
      slideshow.presentedId.subscribe(() => {
        this.done.value = undefined;
      }),
      warnOnLeaving(() => book.isUnsaved.value),
      () => slideshow.letGo(),
    ]);
  }

  /** Brings in what others have changed. */
  refresh(): void {
    if (this.replay.status.peek() === 'ready') this.book.load();
  }

  addView(): void {
    this.add(stepOnScreen(this.replay, this.book.answer.value?.chapters ?? []));
  }

  addChapter(chapter: Step): void {
    this.add({ ...chapter, id: randomId() });
  }

  drop({ id, title }: Step): void {
    this.book.edit(dropStep(id));
    this.say(t('order.dropped', { title }));
  }

  goBackToProposed(): void {
    const answer = this.book.answer.value;
    if (answer) this.book.edit(backToProposed(answer));
    this.say(t('order.wentBack'));
  }

  private say(words: string, undoable = true): void {
    this.done.value = { words, undoable, changes: this.book.changes.value };
  }

  add(step: Step): void {
    const { book, editing, slideshow } = this;
    if ((book.order.value?.steps.length ?? 0) >= MAX_STEPS) {
      this.say(t('order.full', { count: MAX_STEPS }), false);
      return;
    }
    book.edit(addStep(step, slideshow.presentedId.value ?? editing.value));
    editing.value = step.id;
    const number = (book.order.value?.steps.indexOf(step) ?? 0) + 1;
    this.say(t('order.added', { number, title: step.title }));
  }
}
