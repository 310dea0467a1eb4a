import { expect, it } from 'vitest';
import { Shown } from '../../replay/Shown';
import { ChoiceMirror, readChoices, withinLimit } from './choices';

it('makes each of the presenter’s choices once, even in a panel that opens later, and all again on rejoining', () => {
  const [presenter, follower] = [new Shown(), new Shown()];
  const mirror = new ChoiceMirror(follower);
  const tab = follower.choice('tab', '');
  presenter.choice('tab', '').value = 'events';
  presenter.choice('search', '').value = 'Alpha';
  presenter.choice('drawings', true);
  expect(readChoices(presenter)).toEqual({ tab: '"events"', search: '"Alpha"' });
  mirror.choose(readChoices(presenter));
  expect(tab.value).toBe('events');

  tab.value = 'notes';
  const search = follower.choice('search', '');
  mirror.choose(readChoices(presenter));
  expect([tab.value, search.value]).toEqual(['notes', 'Alpha']);

  mirror.reset();
  presenter.choice('search', '').value = '';
  mirror.choose(readChoices(presenter));
  expect([tab.value, search.value]).toEqual(['events', '']);
});

it.each(['{', 'null', '7', '{"length":1}', '[null]'])('takes %s for no choice', (text) => {
  const shown = new Shown();
  const [search, folded] = [shown.choice('search', ''), shown.choice<string[]>('folded', [])];
  new ChoiceMirror(shown).choose({ search: text, folded: text });
  expect([search.value, folded.value]).toEqual(['', []]);
});

it('leaves out a choice for which the room would put the presenter out', () => {
  expect(withinLimit({ search: 'x'.repeat(8000), tab: '"events"' })).toEqual({ tab: '"events"' });
});
