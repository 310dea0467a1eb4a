import { computed, signal } from '@preact/signals';
import { t } from '../messages/t';
import type { Replay } from '../replay/Replay';
import { Cut, type Frame } from './Cut';
import { makeClip, makePicture, PICTURE_PIXEL_RATIO } from './make';
import { offerOf } from './offer';
import { Studio } from './Studio';

/** Showing each frame would slow the clip down. */
const PROGRESS_INTERVAL_MS = 250;

/** What the viewer chooses to save, and the making of it. */
export class SaveSession {
  readonly offer;
  /** For the view on the screen. A tour's takes have their own. */
  readonly title;
  readonly chosen = signal(0);
  /** The latest frame to look at. A new object tells that the canvas has been drawn on. */
  readonly preview = signal<{ canvas: HTMLCanvasElement } | undefined>(undefined);
  /** From 0 to 1, while a file is being made. */
  readonly progress = signal<number | undefined>(undefined);
  readonly file = signal<File | undefined>(undefined);
  readonly failure = signal('');
  private job = new AbortController();

  private readonly take = computed(() => ({ ...this.offer.take, title: this.title.value.trim() }));
  private readonly still = computed<Frame>(() => ({ take: this.take.value, ms: this.offer.ms }));
  /** One for each of the offer's reels. */
  readonly cuts = computed(() =>
    this.offer.reels.map(({ takes }) => {
      const titled = takes.map((take) => (take === this.offer.take ? this.take.value : take));
      return new Cut(titled, this.replay.recording.manifest.peek().remarks.pauses);
    }),
  );

  constructor(private readonly replay: Replay) {
    this.offer = offerOf(replay);
    this.title = signal(this.offer.take.title);
  }

  /** Keeps the preview up to date, until the returned function is called. */
  run(): () => void {
    const closing = new AbortController();
    const studio = Studio.open(this.replay, PICTURE_PIXEL_RATIO, closing.signal);
    const isIdle = computed(() => this.progress.value === undefined);
    let drawing = Promise.resolve();
    const redraw = async () => {
      const opened = await studio;
      await opened.draw(this.still.value);
      if (isIdle.value) this.preview.value = { canvas: opened.canvas };
    };
    const stop = computed(() => isIdle.value && this.still.value).subscribe(() => {
      drawing = drawing.then(redraw).catch((error) => this.fail(error, closing.signal));
    });
    return () => {
      stop();
      closing.abort();
      this.cancel();
    };
  }

  savePicture(): void {
    this.make((cancel) => makePicture(this.replay, this.still.value, cancel));
  }

  saveClip(): void {
    // With nothing to call it, the offline page holds no encoder.
    if (IS_OFFLINE_PAGE) return;
    let shownAt = 0;
    this.make((cancel) =>
      makeClip(this.replay, this.cuts.value[this.chosen.value], cancel, (canvas, share) => {
        if (cancel.aborted || performance.now() - shownAt < PROGRESS_INTERVAL_MS) return;
        shownAt = performance.now();
        this.preview.value = { canvas };
        this.progress.value = share;
      }),
    );
  }

  cancel(): void {
    this.job.abort();
    this.progress.value = undefined;
  }

  private async make(work: (cancel: AbortSignal) => Promise<File>): Promise<void> {
    this.job = new AbortController();
    const cancel = this.job.signal;
    this.failure.value = '';
    this.progress.value = 0;
    try {
      const file = await work(cancel);
      if (!cancel.aborted) this.file.value = file;
    } catch (error) {
      this.fail(error, cancel);
    }
    if (!cancel.aborted) this.cancel();
  }

  private fail(error: unknown, cancel: AbortSignal): void {
    if (cancel.aborted) return;
    // A TypeError is how a browser reports a request that failed.
    const reason =
      error instanceof Error && !(error instanceof TypeError) ? error.message : t('common.serverUnreachable');
    this.failure.value = t('clips.failed', { reason });
  }
}
