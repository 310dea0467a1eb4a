import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { LogEntry } from '../mission/log';
import type { RendererClass } from '../rendering/Viewport';
import type { Footage } from './reel';

/** The places in the page where a feature may put something. Whatever goes in `panels` is a `Panel`. */
export type SlotName =
  | 'topBar'
  | 'opening'
  | 'selection'
  | 'person'
  | 'layerMenu'
  | 'mapTools'
  | 'overMap'
  | 'mapFoot'
  | 'panels'
  | 'page'
  | 'aboveTimeline'
  | 'timeline'
  | 'detailsTab';

export interface Tab {
  id: string;
  label: string;
  content?: ComponentChildren;
}

export interface Shortcut {
  /** Values of `KeyboardEvent.key`. Where there are two, the first is for backwards or less. */
  keys: string[];
  does: string;
  run(direction: 1 | -1, event: KeyboardEvent): void;
}

/** What a feature adds to a replay. The replay knows it by this alone. */
export interface Feature {
  slots?: Partial<Record<SlotName, ComponentChildren>>;
  /** By heading. */
  shortcuts?: Record<string, Shortcut[]>;
  /** A `name=value` that the address bar keeps, and that is no part of a link to a moment. */
  addressParameter?: ReadonlySignal<string | undefined>;
  /** Draws in place of the flat map, while it holds one. */
  renderer?: ReadonlySignal<RendererClass | undefined>;
  /** Adds to the side panel's tabs, or takes from them. */
  tabs?(tabs: Tab[]): Tab[];
  /** Runs once the link has been opened, until the returned function is called. */
  run?(): () => void;
  /** Fetches the part that the first frame does not wait for. Its members are laid over these. */
  loadRest?(): Promise<Feature>;
  /** A link or a presenter is about to take the playhead. */
  onTakeOver?(): void;
  /** Returns whether it had a use for the Escape key. */
  onEscape?(): boolean;
  /** The viewer has chosen squads by name, and would see them. */
  onSquadsShown?(): void;
  footage?(): Footage | undefined;
  /** Offered beside each kill. */
  examine?(kill: LogEntry): void;
}
