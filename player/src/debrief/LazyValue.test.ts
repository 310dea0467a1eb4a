import { expect, it } from 'vitest';
import { LazyValue } from './LazyValue';

it('never shows an answer to a request from before a refresh', async () => {
  const answer: ((value: string) => void)[] = [];
  const lazy = new LazyValue(() => new Promise<string>((resolve) => answer.push(resolve)));
  const first = lazy.load();
  lazy.refresh();
  answer[1]('new');
  answer[0]('old');
  await first;
  expect(lazy.result.value).toBe('new');
  lazy.renew();
  expect([lazy.result.value, answer.length]).toEqual(['new', 3]);
  lazy.refresh();
  expect(lazy.result.value).toBeUndefined();
});
