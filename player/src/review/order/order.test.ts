import { expect, test } from 'vitest';
import { Refused } from '../../site/request';
import { addStep, backToProposed, changeStep, dropStep, moveStep } from './edits';
import { merge } from './merge';
import { OrderBook, type OrderServer } from './OrderBook';
import { retimed } from './stepView';
import type { Order, OrderAnswer, Step } from './types';

const step = (id: string): Step => ({ id, title: id, text: '', comment: '', fromMs: 0, toMs: 0, view: '' });
const PROPOSED: Order = { missionStatement: '', intent: '', shaped: false, steps: [...'abc'].map(step), actions: [] };
const ids = (order?: Order) => order?.steps.map(({ id }) => id).join('');

/** Takes a change only from the latest revision, as the real one does. */
function site() {
  const chapters = PROPOSED.steps;
  const state = {
    answer: { revision: '0', order: PROPOSED, chapters, proposed: [...'abc'], briefingMs: 0, mayWrite: true },
    losesAnswers: false,
  };
  const server: OrderServer = {
    fetch: async () => structuredClone(state.answer),
    async save(revision, order) {
      if (revision !== state.answer.revision) throw new Refused(409, 'It has changed.');
      const kept = order.shaped ? order : { ...order, steps: chapters };
      state.answer = { ...state.answer, revision: `${Number(revision) + 1}`, order: kept };
      if (state.losesAnswers) throw new TypeError('Failed to fetch');
      return server.fetch() as Promise<OrderAnswer>;
    },
  };
  async function leader() {
    const book = new OrderBook(server);
    await book.load();
    return book;
  }
  return { state, leader };
}

test('two leaders keep all of their different changes, and an undo takes back only one’s own', async () => {
  const { state, leader } = site();
  const [able, baker] = [await leader(), await leader()];
  able.edit(moveStep('c', 0));
  able.edit(changeStep('b', { title: 'The bridge' }));
  baker.edit(addStep(step('x'), 'a'));
  baker.edit(changeStep('b', { comment: 'Who saw it?' }));
  await able.save();
  await baker.save();
  expect(ids(state.answer.order)).toBe('caxb');
  expect(state.answer.order.steps[3]).toMatchObject({ title: 'The bridge', comment: 'Who saw it?' });

  able.undo();
  able.undo();
  await able.save();
  expect(ids(state.answer.order)).toBe('axbc');
  expect(state.answer.order.steps[2]).toMatchObject({ title: 'b', comment: 'Who saw it?' });
  expect([able.clashes.value, baker.clashes.value, able.isUnsaved.value]).toEqual([[], [], false]);
});

test('where both changed one thing, the words are kept or shown', () => {
  const mine = dropStep('c')(changeStep('a', { title: 'Mine', comment: 'Too slow', fromMs: -1 })(PROPOSED));
  const theirs = changeStep('c', { comment: 'Keep this' })(
    changeStep('a', { title: 'Theirs', comment: 'Too fast', toMs: 1 })(PROPOSED),
  );
  const { order, clashes } = merge(PROPOSED, mine, theirs);
  expect(order.steps).toMatchObject([
    { title: 'Mine', comment: 'Too fast\nToo slow', fromMs: -1, toMs: 0 },
    { id: 'b' },
    { comment: 'Keep this' },
  ]);
  expect(clashes).toEqual([
    { kind: 'replaced', words: 'Theirs' },
    { kind: 'joined', subject: 'Mine' },
    { kind: 'view', subject: 'Mine' },
    { kind: 'restored', subject: 'c' },
  ]);
  expect(merge(PROPOSED, moveStep('a', 2)(PROPOSED), moveStep('c', 0)(PROPOSED)).clashes).toEqual([
    { kind: 'sequence' },
  ]);
});

test('going back to Hotwash’s order can be undone, and spares a step that another has just added', async () => {
  const { state, leader } = site();
  const able = await leader();
  able.edit(dropStep('b'));
  await able.save();
  const baker = await leader();
  able.edit(backToProposed(state.answer));
  await able.save();
  expect([ids(state.answer.order), state.answer.order.shaped]).toEqual(['abc', false]);
  able.undo();
  await able.save();
  expect([ids(state.answer.order), state.answer.order.shaped]).toEqual(['ac', true]);

  baker.edit(addStep(step('x')));
  await baker.save();
  able.edit(backToProposed(state.answer));
  await able.save();
  expect([ids(state.answer.order), state.answer.order.shaped]).toEqual(['abcx', true]);
});

test('a save whose answer is lost doubles nothing, and typing is one change', async () => {
  const { state, leader } = site();
  const able = await leader();
  state.losesAnswers = true;
  able.edit(addStep(step('x')));
  able.edit((order) => ({ ...order, intent: 'Hold' }), 'intent');
  await able.save();
  expect([able.isUnsaved.value, able.saveFailure.value?.reason]).toEqual([true, 'The server does not answer.']);

  state.losesAnswers = false;
  able.edit((order) => ({ ...order, intent: 'Hold the ford' }), 'intent');
  await able.save();
  expect([ids(state.answer.order), state.answer.order.intent]).toEqual(['abcx', 'Hold the ford']);
  expect([able.isUnsaved.value, able.saveFailure.value, able.clashes.value]).toEqual([false, undefined, []]);
  able.undo();
  expect([ids(able.order.value), able.order.value?.intent]).toEqual(['abcx', '']);
});

test('a link follows its step’s times', () => {
  const looped = { ...step('a'), view: '?t=5&loop=5,9&incident=7-9000' };
  expect(retimed(looped, { fromMs: 3000, toMs: 10_000 }, 1000).view).toBe('?t=5&loop=2,9&incident=7-9000');
});
