import { t } from '../messages/t';
import { gunzip } from '../recording/source';

/** Parameters that only steer a cache or ask for a sharper tile. */
const IGNORED_PARAMETERS = ['v', 'scale'];

/** An image that fails at once, with no request. */
const NO_IMAGE = 'data:,';

function keyOf(path: string): string {
  const [route, search] = path.split('?');
  const query = new URLSearchParams(search);
  for (const name of IGNORED_PARAMETERS) query.delete(name);
  query.sort();
  return query.size > 0 ? `${route}?${query}` : route;
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** The server's answers as the export wrote them: a block of Base64 for each path, decoded only when asked for. */
const answers = new Map(
  [...document.querySelectorAll<HTMLScriptElement>('script[data-path]')].map((block) => [
    keyOf(block.dataset.path ?? ''),
    block,
  ]),
);

window.hotwashOffline = {
  urlOf(path) {
    if (!path.includes('/tiles/')) return path;
    // Imagery has one look, which is embedded once.
    const tile = answers.get(keyOf(path)) ?? answers.get(path.split('?')[0]);
    return tile ? `data:${tile.type};base64,${tile.text}` : NO_IMAGE;
  },

  async fetch(path, options) {
    if ((options?.method ?? 'GET') !== 'GET') return Response.json({ detail: t('offline.readOnly') }, { status: 403 });
    const block = answers.get(keyOf(path));
    if (!block) return Response.json({ detail: t('offline.notIncluded') }, { status: 404 });
    const bytes = bytesOf(block.text);
    return new Response('gzipped' in block.dataset ? ((await gunzip(bytes)) as Uint8Array<ArrayBuffer>) : bytes);
  },
};
