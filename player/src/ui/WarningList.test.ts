import { expect, test } from 'vitest';
import { textOf } from './WarningList';

test('a warning is worded from its id, and its arguments stay text', () => {
  expect(textOf({ id: 'warning.malformedEvents', arguments: { type: '<b>{x}' }, count: 1 })).toBe(
    "Malformed '<b>{x}' events, which are kept but not shown",
  );
  expect(textOf({ id: 'warning.messagesSkipped', arguments: { reason: 'x'.repeat(200) }, count: 1 })).toHaveLength(203);
});

test('a warning from another release still shows', () => {
  expect(textOf({ text: 'Rows dropped', count: 1 })).toBe('Rows dropped');
  expect(textOf({ id: 'warning.later', text: 'Tanks flew', count: 1 })).toBe('Tanks flew');
  expect(textOf({ id: 'warning.later', arguments: { what: 'tanks' }, count: 1 })).toBe(
    'A warning that this release of Hotwash does not know: warning.later tanks',
  );
});
