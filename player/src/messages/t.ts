import { type Formats, type Formatters, formatToParts } from 'intl-messageformat';
import { type ComponentChild, h } from 'preact';
import type english from '../../../messages/en.json';
import type { CompiledMessage } from '../../vite/messages';

/** The language of the page, which lasts as long as it does. */
export const locale = 'en';

export type MessageId = keyof typeof english;

type Values = Record<string, ComponentChild | ((parts: ComponentChild[]) => ComponentChild)>;

const messages: Record<string, CompiledMessage> = {};

/** The build puts a call at the top of each file, with the messages that the file names. */
export function addMessages(added: Record<string, CompiledMessage>): void {
  Object.assign(messages, added);
}

const intlObjects = new Map<string, unknown>();

/** Made on first use, since loading Intl would hold up the first frame. */
export function intl<T, Options>(Kind: new (locale: string, options?: Options) => T, options?: Options): T {
  const key = Kind.name + JSON.stringify(options);
  if (!intlObjects.has(key)) intlObjects.set(key, new Kind(locale, options));
  return intlObjects.get(key) as T;
}

const FORMATTERS: Formatters = {
  getNumberFormat: (_, options) => intl(Intl.NumberFormat, options as Intl.NumberFormatOptions),
  getDateTimeFormat: (_, options) => intl(Intl.DateTimeFormat, options),
  getPluralRules: (_, options) => intl(Intl.PluralRules, options),
};
const NO_NAMED_FORMATS: Formats = { number: {}, date: {}, time: {} };

const TAGS: Values = {
  b: (parts: ComponentChild[]) => h('b', null, parts),
  code: (parts: ComponentChild[]) => h('code', null, parts),
  hidden: (parts: ComponentChild[]) => h('span', { class: 'visually-hidden' }, parts),
  muted: (parts: ComponentChild[]) => h('span', { class: 'muted' }, parts),
};

/** A message with elements in it. An argument may be an element, and a tag other than those above needs a function. */
export function rich(id: MessageId, values?: Values): ComponentChild[] {
  const message = messages[id];
  if (typeof message === 'string') return [message];
  return formatToParts(message, locale, FORMATTERS, NO_NAMED_FORMATS, { ...TAGS, ...values }).map(({ value }) => value);
}

/** A message of `messages/en.json`, as text. */
export function t(id: MessageId, values?: Values): string {
  return rich(id, values).join('');
}
