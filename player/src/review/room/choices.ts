import type { Choice, Shown } from '../../replay/Shown';

/** By name, each as JSON. Those that are as they began are left out. */
export type Choices = Record<string, string>;

/** The server's limit, for all the names and values together. */
const MOST_CHARACTERS = 8000;
const SCROLLERS = '[data-scroll], .phone [role=tabpanel], [role=tabpanel] :is(.scrolling, .virtual-list)';
const SCROLL = 'scroll.';

export function readChoices(shown: Shown): Choices {
  const changed = [...shown.all.value].flatMap(([name, { initial, chosen }]) => {
    const text = JSON.stringify(chosen.value);
    return text === JSON.stringify(initial) ? [] : [[name, text]];
  });
  return Object.fromEntries(changed);
}

/** How far each panel is scrolled, as a share of how far it can be, so that any screen comes to the same end. */
export function readScrolls(): Choices {
  const share = (offset: number, range: number) => (range > 0 ? Math.round((1e5 * offset) / range) / 1e5 : 0);
  const scrolled = scrollers().filter(({ scrollLeft, scrollTop }) => scrollLeft > 0 || scrollTop > 0);
  return Object.fromEntries(
    scrolled.map((element) => {
      const [across, down] = rangeOf(element);
      return [nameOf(element), JSON.stringify([share(element.scrollLeft, across), share(element.scrollTop, down)])];
    }),
  );
}

/** As many as the room takes, the shortest first. */
export function withinLimit(choices: Choices): Choices {
  let room = MOST_CHARACTERS;
  const entries = Object.entries(choices).sort(([, a], [, b]) => a.length - b.length);
  return Object.fromEntries(
    entries.filter(([name, text]) => {
      room -= name.length + text.length;
      return room >= 0;
    }),
  );
}

/** Makes a presenter's choices here, each once. What the viewer then changes stays until the presenter changes it too. */
export class ChoiceMirror {
  /** What each signal or scrolling element was last given. */
  private given = new WeakMap<object, string>();
  private readonly seen = new WeakSet<Element>();

  constructor(private readonly shown: Shown) {}

  /** May be called again with the same, for the panels that have opened since. */
  choose(choices: Choices): void {
    for (const [name, { initial, chosen }] of this.shown.all.peek()) {
      if (this.isNews(chosen, choices[name])) chosen.value = parse(choices[name], initial);
    }
  }

  scroll(choices: Choices): void {
    for (const element of scrollers()) {
      const text = choices[nameOf(element)];
      // A list that has just opened may have scrolled itself to the playhead.
      if (!text && !this.seen.has(element)) this.isNews(element);
      this.seen.add(element);
      // One with nothing to scroll may still be loading.
      if (this.given.get(element) === (text ?? '') || (text && rangeOf(element).every((range) => range <= 0))) continue;
      this.isNews(element, text);
      const [[across, down], [left, top]] = [rangeOf(element), parse(text, [0, 0])];
      element.scrollTo(left * across, top * down);
    }
  }

  /** Has the next calls make every choice, whatever the viewer has changed. */
  reset(): void {
    this.given = new WeakMap();
  }

  private isNews(target: object, text = ''): boolean {
    const before = this.given.get(target);
    this.given.set(target, text);
    return before !== text;
  }
}

/** The text is another page's, which may be of another release. */
function parse<T extends Choice>(text: string | undefined, initial: T): T {
  try {
    const value = JSON.parse(text ?? '');
    const fits = Array.isArray(initial)
      ? value.every((item: unknown) => typeof item !== 'object')
      : typeof value === typeof initial;
    return fits ? value : initial;
  } catch {
    return initial;
  }
}

function scrollers(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(SCROLLERS)];
}

function nameOf(element: HTMLElement): string {
  return SCROLL + (element.dataset.scroll ?? element.closest('[role=tabpanel]')?.getAttribute('aria-labelledby'));
}

function rangeOf({ scrollWidth, clientWidth, scrollHeight, clientHeight }: HTMLElement): number[] {
  return [scrollWidth - clientWidth, scrollHeight - clientHeight];
}
