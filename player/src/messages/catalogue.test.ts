import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { isValidElement } from 'preact';
import { type ESTree, parseAst } from 'vite';
import { expect, test } from 'vitest';
import { idsIn, readCatalogue } from '../../vite/messages';
import { rich, t } from './t';

/** These are the server's to name. */
const SERVER_ID = /^(finding|preview|report|story|warning|mapPart|mapWarning)\./;
const BUILT_IN_TAGS = ['b', 'code', 'hidden', 'muted'];

const catalogue = readCatalogue();
const ids = Object.keys(catalogue);
const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => {
    const code = readFileSync(join('src', file), 'utf8');
    return { file, code, nodes: objectsIn<ESTree.Node>(parseAst(code, { lang: file.endsWith('x') ? 'tsx' : 'ts' })) };
  });

function objectsIn<T>(tree: unknown): T[] {
  return typeof tree === 'object' && tree ? [tree as T, ...Object.values(tree).flatMap(objectsIn<T>)] : [];
}

function argumentsOf(id: string): string[] {
  const elements = objectsIn<{ type?: number; value?: unknown }>(new IntlMessageFormat(catalogue[id], 'en').getAst());
  // Type 0 is plain text.
  return elements.flatMap(({ type, value }) => (type && typeof value === 'string' ? value : []));
}

test('the catalogue is sorted, with one line for each dotted id', () => {
  const sorted = Object.fromEntries(ids.toSorted().map((id) => [id, catalogue[id]]));
  expect(readFileSync('../messages/en.json', 'utf8')).toBe(`${JSON.stringify(sorted, null, 2)}\n`);
  expect(ids.filter((id) => !/^[a-z]\w*(\.\w+)+$/.test(id))).toEqual([]);
});

test('every message parses, and names its arguments', () => {
  expect(ids.filter((id) => argumentsOf(id).some((name) => !/^[a-z]\w*$/.test(name)))).toEqual([]);
});

test('the player uses every message that is not the server’s', () => {
  const used = new Set(sources.flatMap(({ code }) => idsIn(code, ids)));
  expect(ids.filter((id) => !used.has(id) && !SERVER_ID.test(id))).toEqual([]);
});

test('a call that lists its arguments gives all that its message needs', () => {
  const faults = sources.flatMap(({ file, code, nodes }) =>
    nodes.flatMap((node) => {
      if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return [];
      const [message, values] = node.arguments;
      if (!['t', 'rich'].includes(node.callee.name) || (values && values.type !== 'ObjectExpression')) return [];
      const given = values?.properties.map(({ start, end }) => code.slice(start, end).split(':')[0]) ?? [];
      return idsIn(code.slice(message.start, message.end), ids).flatMap((id) =>
        argumentsOf(id)
          .filter((name) => !given.includes(name) && !BUILT_IN_TAGS.includes(name))
          .map((name) => `${file}: ${id} needs ${name}`),
      );
    }),
  );
  expect(faults).toEqual([]);
});

test('no words are written straight into a page', () => {
  const isWords = (node: ESTree.Node) =>
    node.type === 'JSXText'
      ? /\p{L}/u.test(node.value) && !/^\s*hotwash\b/i.test(node.value)
      : node.type === 'JSXAttribute' &&
        /^(aria-label|label|title|placeholder)$/.test(String(node.name.name)) &&
        node.value?.type === 'Literal';
  const found = sources.flatMap(({ code, nodes }) =>
    nodes.filter(isWords).map(({ start, end }) => code.slice(start, end)),
  );
  expect(found).toEqual([]);
});

test('a count chooses its plural, and a user’s text stays text', () => {
  expect([1, 1234].map((count) => t('count.kills', { count }))).toEqual(['1 kill', '1234 kills']);
  const [bold, rest] = rich('library.deleteWarning', { title: '<code>{x}</code>' });
  expect(isValidElement(bold) && bold).toMatchObject({ type: 'b', props: { children: ['<code>{x}</code>'] } });
  expect(rest).toMatch(/^ will be removed/);
});
