import { type Signal, signal } from '@preact/signals';

type Plain = string | number | boolean;
export type Choice = Plain | readonly Plain[];

/**
 * The choices that a room's followers see and that no link holds, such as a search or the side panel's tab. Unlike a
 * change to the link, a follower's own does not stop them following.
 */
export class Shown {
  /** By name. Each is added when it is first asked for. */
  readonly all = signal(new Map<string, { initial: Choice; chosen: Signal<Choice> }>());

  /** The same signal for everyone who asks by this name, so it outlasts the panel that shows it. */
  choice(name: string, initial: string): Signal<string>;
  choice(name: string, initial: number): Signal<number>;
  choice(name: string, initial: boolean): Signal<boolean>;
  choice<T extends Choice>(name: string, initial: T): Signal<T>;
  choice(name: string, initial: Choice): Signal<Choice> {
    const all = this.all.peek();
    const entry = all.get(name) ?? { initial, chosen: signal(initial) };
    if (!all.has(name)) this.all.value = new Map(all).set(name, entry);
    return entry.chosen;
  }
}
