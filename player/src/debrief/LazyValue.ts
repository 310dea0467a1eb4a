import { signal } from '@preact/signals';
import { t } from '../messages/t';

/** Something that is fetched when first wanted, and again on request if that fails. */
export class LazyValue<T> {
  readonly result = signal<T | undefined>(undefined);
  /** Why it failed, as a sentence. */
  readonly failure = signal('');
  private asked = false;
  private requests = 0;

  constructor(private readonly fetch: () => Promise<T>) {}

  /** Drops what is out of date, and fetches it anew if it has been wanted. */
  refresh(): void {
    this.result.value = undefined;
    this.renew();
  }

  /** Fetches it anew if it has been wanted, and meanwhile keeps what there is. */
  renew(): void {
    if (this.requests === 0) return;
    this.asked = false;
    this.load();
  }

  async load(): Promise<void> {
    if (this.asked) return;
    this.asked = true;
    this.failure.value = '';
    const request = ++this.requests;
    try {
      const result = await this.fetch();
      if (request === this.requests) this.result.value = result;
    } catch (error) {
      if (request !== this.requests) return;
      this.asked = false;
      // A TypeError is how a browser reports a request that failed.
      this.failure.value =
        (error instanceof Error && !(error instanceof TypeError) && error.message) || t('debrief.noAnswer');
    }
  }
}
