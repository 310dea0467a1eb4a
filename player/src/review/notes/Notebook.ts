import { batch, computed, signal } from '@preact/signals';
import { SAME_ORIGIN_PROOF } from '../../library/api';
import { recordingUrl } from '../../replay/api';
import { Refused, request } from '../../request';
import { browserKey } from '../identity';
import { type Bookmark, type Draft, type Drawing, isDrawing, type Note } from './types';

/** All of a room's sketches travel in one message, of at most 64 KiB. */
const MAX_SKETCH_BYTES = 60_000;

interface Answer {
  drawings: Drawing[];
  bookmarks: Bookmark[];
  mayWrite?: boolean;
  /** The mark on the only notes that this viewer may change. An admin has none. */
  owner?: string;
}

/** Notes by id. One that has been erased is undefined. */
type Changes = ReadonlyMap<string, Note | undefined>;

/**
 * A recording's drawings and bookmarks. A change shows at once, and stays until it is saved or given up. Whoever may not
 * write makes sketches, which are never saved.
 */
export class Notebook {
  private readonly saved = signal<Changes>(new Map());
  readonly unsaved = signal<Changes>(new Map());
  readonly sketches = signal<Drawing[]>([]);
  readonly mayWrite = signal(false);
  readonly maySketch = signal(true);
  readonly loadFailure = signal('');
  readonly saveFailure = signal('');
  private readonly history = signal<{ id: string; before?: Note; sketched: boolean }[]>([]);
  private owner: string | undefined;
  /** What has changed since the latest fetch began, which its answer may lack. */
  private sinceFetch = new Map<string, Note | undefined>();
  private queue = Promise.resolve();

  private readonly notes = computed(() =>
    [...new Map([...this.saved.value, ...this.unsaved.value]).values()].filter((note) => note !== undefined),
  );
  readonly drawings = computed(() => [...this.notes.value.filter(isDrawing), ...this.sketches.value]);
  readonly bookmarks = computed(() =>
    this.notes.value.filter((note): note is Bookmark => !isDrawing(note)).sort((a, b) => a.ms - b.ms),
  );
  readonly canUndo = computed(() => this.history.value.length > 0);

  /** A package from the viewer's own disk has no id, and no notes. */
  constructor(readonly recordingId: string | undefined) {}

  async load(): Promise<void> {
    if (!this.recordingId) return;
    const since = new Map<string, Note | undefined>();
    this.sinceFetch = since;
    try {
      const answer: Answer = await (await this.ask('GET', '')).json();
      if (since !== this.sinceFetch) return;
      const fetched = [...answer.drawings, ...answer.bookmarks].map((note) => [note.id, note] as const);
      this.owner = answer.owner;
      batch(() => {
        this.saved.value = new Map([...fetched, ...since]);
        this.mayWrite.value = answer.mayWrite ?? false;
        this.loadFailure.value = '';
      });
    } catch (error) {
      this.loadFailure.value = reasonFor(error);
    }
  }

  /** Takes in a change that the server has made. */
  accept(id: string, note: Note | undefined): void {
    this.sinceFetch.set(id, note);
    this.saved.value = new Map(this.saved.peek()).set(id, note);
  }

  isSketch({ id }: { id: string }): boolean {
    return this.sketches.value.some((sketch) => sketch.id === id);
  }

  mayChange(note: Note): boolean {
    if (this.isSketch(note)) return this.maySketch.value;
    return this.mayWrite.value && (this.owner === undefined || this.owner === note.owner);
  }

  add(note: Drawing | Draft): void {
    this.change(note.id, { ...note, owner: this.owner ?? '' });
  }

  /** Replaces a note or, given none, erases it. */
  change(id: string, note?: Note): void {
    const before = [...this.notes.value, ...this.sketches.value].find((other) => other.id === id);
    const sketched = before ? this.isSketch(before) : !this.mayWrite.value;
    this.history.value = [...this.history.value, { id, before, sketched }];
    this.apply(id, note, sketched);
  }

  undo(): void {
    const last = this.history.value.at(-1);
    this.history.value = this.history.value.slice(0, -1);
    if (last) this.apply(last.id, last.before, last.sketched);
  }

  retry(): void {
    this.saveFailure.value = '';
    for (const [id, note] of this.unsaved.value) this.save(id, note);
  }

  discard(): void {
    batch(() => {
      this.history.value = this.history.value.filter(({ id }) => !this.unsaved.value.has(id));
      this.saveFailure.value = '';
      this.unsaved.value = new Map();
    });
  }

  private apply(id: string, note: Note | undefined, sketched: boolean): void {
    if (!sketched) {
      this.unsaved.value = new Map(this.unsaved.value).set(id, note);
      this.save(id, note);
    } else if (this.maySketch.value) {
      const others = this.sketches.value.filter((sketch) => sketch.id !== id);
      const sketches = note && isDrawing(note) ? [...others, note] : others;
      if (!note || new Blob([JSON.stringify(sketches)]).size <= MAX_SKETCH_BYTES) this.sketches.value = sketches;
      else this.saveFailure.value = 'There are too many sketches. Erase some first.';
    }
  }

  /** One at a time, so that an undo cannot overtake what it undoes. */
  private save(id: string, note: Note | undefined): void {
    const isCurrent = () => this.unsaved.value.has(id) && this.unsaved.value.get(id) === note;
    this.queue = this.queue.then(async () => {
      if (!isCurrent()) return;
      try {
        if (note) await this.ask('PUT', `/${isDrawing(note) ? 'drawings' : 'bookmarks'}/${id}`, note);
        else await this.ask('DELETE', `/${id}`);
        batch(() => {
          this.accept(id, note);
          if (isCurrent()) this.unsaved.value = new Map([...this.unsaved.value].filter(([other]) => other !== id));
          if (this.unsaved.value.size === 0) this.saveFailure.value = '';
        });
      } catch (error) {
        this.saveFailure.value = `Not saved. ${reasonFor(error)}`;
      }
    });
  }

  private ask(method: string, path: string, note?: Note): Promise<Response> {
    const headers = new Headers([[...SAME_ORIGIN_PROOF], ['X-Hotwash-Key', browserKey]]);
    if (note) headers.set('Content-Type', 'application/json');
    const body = note && JSON.stringify(note);
    return request(recordingUrl(this.recordingId ?? '', `/notes${path}`), { method, headers, body });
  }
}

function reasonFor(error: unknown): string {
  return (error instanceof Refused && error.message) || 'The server does not answer.';
}
