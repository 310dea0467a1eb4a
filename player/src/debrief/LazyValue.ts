import { signal } from '@preact/signals';
import { t } from '../messages/t';

/** Something that is fetched when first wanted, and again on request if that fails. */
export class LazyValue<T> {
  readonly result = signal<T | undefined>(undefined);
  /** Why it failed, as a sentence. */
  readonly failure = signal('');
  private asked = false;

  constructor(private readonly fetch: () => Promise<T>) {}

  /** Fetches it anew, if it has been wanted. The old result stays until then. */
  refresh(): void {
    if (!this.asked) return;
    this.asked = false;
    this.load();
  }

  async load(): Promise<void> {
    if (this.asked) return;
    this.asked = true;
    this.failure.value = '';
    try {
      this.result.value = await this.fetch();
    } catch (error) {
      this.asked = false;
      // A TypeError is how a browser reports a request that failed.
      this.failure.value =
        (error instanceof Error && !(error instanceof TypeError) && error.message) || t('debrief.noAnswer');
    }
  }
}
