import { type Action, MAX_PROSE, type Order, type Step, type StepView } from './types';

/** Something that two people changed in different ways. */
export type Clash =
  | { kind: 'joined' | 'restored' | 'view'; subject: string }
  | { kind: 'replaced'; words: string }
  | { kind: 'sequence' };

type Three<T> = [base: T, mine: T, theirs: T];

/** Whatever order their keys are in. */
export function same(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(Reflect.get(one, key), Reflect.get(other, key)));
}

/** Makes my changes to `base` in their order too. Where both changed one thing, nobody's words go without a clash. */
export function merge(...orders: Three<Order>): { order: Order; clashes: Clash[] } {
  const clashes: Clash[] = [];

  function pick<T>([base, mine, theirs]: Three<T>, clash?: Clash): T {
    if (same(mine, base)) return theirs;
    if (clash && !same(theirs, base) && !same(theirs, mine)) clashes.push(clash);
    return mine;
  }

  /** Prose, which has a subject, has room for both. */
  function words([base, mine, theirs]: Three<string>, subject?: string): string {
    if (mine === base) return theirs;
    // After a save whose answer was lost, theirs is only what I had typed so far.
    if (theirs === base || mine.startsWith(theirs)) return mine;
    if (!mine) return theirs;
    const both = `${theirs}\n${mine}`;
    const joins = subject !== undefined && both.length <= MAX_PROSE;
    clashes.push(joins ? { kind: 'joined', subject } : { kind: 'replaced', words: theirs });
    return joins ? both : mine;
  }

  function step(steps: Three<Step>): Step {
    const title = words(each(steps, (one) => one.title));
    const views = each(steps, viewOf);
    return {
      id: steps[0].id,
      title,
      text: pick(each(steps, (one) => one.text)),
      comment: words(
        each(steps, (one) => one.comment),
        title,
      ),
      origin: pick(each(steps, (one) => one.origin)),
      ...pick(views, { kind: 'view', subject: title }),
      rowName: steps[same(views[0], views[1]) ? 2 : 1].rowName,
    };
  }

  function action(actions: Three<Action>): Action {
    const [text, assignee] = (['text', 'assignee'] as const).map((key) => words(each(actions, (one) => one[key])));
    return { id: actions[0].id, text, assignee };
  }

  /** `gist` gives what a person may have changed of an item, with its name first. */
  function list<T extends { id: string }>(
    lists: Three<T[]>,
    item: (versions: Three<T>) => T,
    gist: (one: T) => [string, ...unknown[]],
  ): T[] {
    const byId = each(lists, (items) => new Map(items.map((one) => [one.id, one])));
    const ids = each(byId, (items) => [...items.keys()]);
    const shared = each(ids, (some) => some.filter((id) => byId.every((items) => items.has(id))));
    const keepsMine = pick(shared, { kind: 'sequence' }) === shared[1];
    return woven(ids[keepsMine ? 1 : 2], ids[keepsMine ? 2 : 1]).flatMap((id) => {
      const [base, mine, theirs] = each(byId, (items) => items.get(id));
      if (mine && theirs) return item([base ?? theirs, mine, theirs]);
      const left = (mine ?? theirs) as T;
      if (base && same(gist(base), gist(left))) return [];
      if (base) clashes.push({ kind: 'restored', subject: gist(left)[0] });
      return left;
    });
  }

  const [missionStatement, intent] = (['missionStatement', 'intent'] as const).map((key) =>
    words(
      each(orders, (order) => order[key]),
      '',
    ),
  );
  const stepGist = (one: Step): [string, ...unknown[]] => [one.title, one.comment, viewOf(one)];
  const steps = list(
    each(orders, (order) => order.steps),
    step,
    stepGist,
  );
  const actions = list(
    each(orders, (order) => order.actions),
    action,
    (one) => [one.text, one.assignee],
  );
  // The server keeps no steps of an order that is not shaped.
  const areHotwashs = orders.slice(1).some((one) => !one.shaped && same(one.steps.map(stepGist), steps.map(stepGist)));
  const shaped = pick(each(orders, (order) => order.shaped)) || !areHotwashs;
  return { order: { missionStatement, intent, shaped, steps, actions }, clashes };
}

function each<T, U>(three: Three<T>, part: (one: T) => U): Three<U> {
  return three.map(part) as Three<U>;
}

function viewOf({ fromMs, toMs, view, box }: Step): StepView {
  return { fromMs, toMs, view, box };
}

/** The first list, with each id that only the second has put after the one that it follows there. */
function woven(first: string[], second: string[]): string[] {
  const all = [...first];
  for (const [index, id] of second.entries())
    if (!all.includes(id)) all.splice(all.indexOf(second[index - 1]) + 1, 0, id);
  return all;
}
