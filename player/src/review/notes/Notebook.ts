import { batch, computed, signal } from '@preact/signals';
import type { Recording } from '../../mission/Recording';
import { fetchNotes } from './api';
import { reasonFor } from './reasonFor';
import { SaveQueue } from './SaveQueue';
import {
  type Changes,
  type Draft,
  type Drawing,
  isBookmark,
  isDrawing,
  isPlace,
  type NamedPlace,
  type Note,
} from './types';

/** All of a room's sketches travel in one message, of at most 64 KiB. */
const MAX_SKETCH_BYTES = 60_000;

/**
 * A recording's drawings and bookmarks. A change shows at once, and stays until it is saved or given up. Whoever may not
 * write makes sketches, which are never saved.
 */
export class Notebook {
  private readonly saved = signal<Changes>(new Map());
  readonly queue: SaveQueue;
  readonly sketches = signal<Drawing[]>([]);
  readonly mayWrite = signal(false);
  readonly isAdmin = signal(false);
  readonly maySketch = signal(true);
  private readonly loaded = signal(false);
  readonly loadFailure = signal('');
  readonly tooManySketches = signal(false);
  /** The note that the last change deleted, which an undo brings back. */
  readonly justDeleted = signal<Note | undefined>(undefined);
  private readonly history = signal<{ id: string; before?: Note; sketched: boolean }[]>([]);
  private owner: string | undefined;
  /** What has changed since the latest fetch began, which its answer may lack. */
  private sinceFetch = new Map<string, Note | undefined>();

  private readonly notes = computed(() =>
    [...new Map([...this.saved.value, ...this.queue.unsaved.value]).values()].filter((note) => note !== undefined),
  );
  readonly drawings = computed(() => [...this.notes.value.filter(isDrawing), ...this.sketches.value]);
  readonly bookmarks = computed(() => this.notes.value.filter(isBookmark).sort((a, b) => a.ms - b.ms));
  readonly places = computed(() => this.notes.value.filter(isPlace).sort((a, b) => a.name.localeCompare(b.name)));
  /** Changes with the places that the server has. Missing until it has said. */
  readonly placesEdition = computed(() => {
    const places = [...this.saved.value.values()].filter(isPlace).map(({ name, at }) => JSON.stringify([name, at]));
    return this.loaded.value ? places.sort().join() : undefined;
  });
  readonly canUndo = computed(() => this.history.value.length > 0);

  /** A package from the viewer's own disk has no id, and only the notes that it carries. */
  constructor(
    readonly recordingId: string | undefined,
    private readonly recording: Recording,
  ) {
    this.queue = new SaveQueue(recordingId ?? '', (id, note) => this.accept(id, note));
  }

  async load(): Promise<void> {
    const since = new Map<string, Note | undefined>();
    this.sinceFetch = since;
    try {
      const answer = await fetchNotes(this.recordingId, this.recording);
      if (since !== this.sinceFetch) return;
      const fetched = [...answer.drawings, ...answer.bookmarks, ...(answer.places ?? [])].map(
        (note) => [note.id, note] as const,
      );
      this.owner = answer.owner;
      batch(() => {
        this.saved.value = new Map([...fetched, ...since]);
        this.mayWrite.value = answer.mayWrite ?? false;
        this.isAdmin.value = this.mayWrite.value && answer.owner === undefined;
        this.loadFailure.value = '';
        this.loaded.value = true;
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

  isUnsaved({ id }: Note): boolean {
    return this.queue.unsaved.value.has(id);
  }

  mayChange(note: Note): boolean {
    if (this.isSketch(note)) return this.maySketch.value;
    return this.mayWrite.value && (this.owner === undefined || this.owner === note.owner);
  }

  add(note: Drawing | Draft | NamedPlace): void {
    this.change(note.id, { ...note, owner: this.owner ?? '' });
  }

  /** Replaces a note or, given none, erases it. */
  change(id: string, note?: Note): void {
    const before = [...this.notes.value, ...this.sketches.value].find((other) => other.id === id);
    const sketched = before ? this.isSketch(before) : !this.mayWrite.value;
    this.history.value = [...this.history.value, { id, before, sketched }];
    this.apply(id, note, sketched);
    if (!note) this.justDeleted.value = before;
  }

  undo(): void {
    const last = this.history.value.at(-1);
    this.history.value = this.history.value.slice(0, -1);
    if (last) this.apply(last.id, last.before, last.sketched);
  }

  /** Gives up what is not saved. */
  discard(): void {
    batch(() => {
      this.history.value = this.history.value.filter(({ id }) => !this.queue.unsaved.value.has(id));
      this.justDeleted.value = undefined;
      this.queue.discard();
    });
  }

  private apply(id: string, note: Note | undefined, sketched: boolean): void {
    this.justDeleted.value = undefined;
    if (!sketched) this.queue.add(id, note);
    else if (this.maySketch.value) {
      const others = this.sketches.value.filter((sketch) => sketch.id !== id);
      const sketches = note && isDrawing(note) ? [...others, note] : others;
      this.tooManySketches.value = !!note && new Blob([JSON.stringify(sketches)]).size > MAX_SKETCH_BYTES;
      if (!this.tooManySketches.value) this.sketches.value = sketches;
    }
  }
}
