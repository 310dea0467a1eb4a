import { signal } from '@preact/signals';
import { expect, it } from 'vitest';
import { type Page, Sheet, type Stop } from './Sheet';

function page(id: string, opens: Stop, kind?: Page['kind']): Page {
  return { id, name: signal(id), opens, stop: signal(), kind };
}

const stateOf = ({ front, stop }: Sheet) => `${front.value?.id} ${stop.value}`;

it('puts the newest page in front, and brings back the one behind as it was left', () => {
  const sheet = new Sheet(() => false);
  const closeCard = sheet.open(page('card', 'low'));
  sheet.open(page('tabs', 'low', 'base'));
  expect(stateOf(sheet)).toBe('card low');
  sheet.raise('tabs');
  sheet.moveBy(2);
  expect(stateOf(sheet)).toBe('tabs full');
  sheet.turnTo('card');
  expect([stateOf(sheet), ...sheet.pages.value.map(({ id }) => id)]).toEqual(['card low', 'tabs', 'card']);
  closeCard();
  expect(stateOf(sheet)).toBe('tabs full');
  sheet.uncoverMap();
  expect(stateOf(sheet)).toBe('tabs half');
});

it('raises a page for a phone that is held sideways, unless the viewer has lowered it', () => {
  const sideways = signal(false);
  const sheet = new Sheet(() => sideways.value);
  sheet.open(page('card', 'low'));
  sideways.value = true;
  expect(sheet.stop.value).toBe('half');
  sheet.moveBy(-1);
  expect(sheet.stop.value).toBe('low');
});

it('gives the tabs’ place to a presented step, and keeps what the step opens', () => {
  const sheet = new Sheet(() => false);
  sheet.open(page('tabs', 'low', 'base'));
  const end = sheet.open(page('step', 'half', 'pinned'));
  expect(stateOf(sheet)).toBe('undefined half');
  const closeIncident = sheet.open(page('incident', 'low'));
  expect(stateOf(sheet)).toBe('incident half');
  closeIncident();
  end();
  expect(stateOf(sheet)).toBe('tabs low');
});
