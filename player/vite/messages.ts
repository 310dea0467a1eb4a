import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { IntlMessageFormat } from 'intl-messageformat';
import { normalizePath, type Plugin } from 'vite';

const CATALOGUE = fileURLToPath(new URL('../../messages/en.json', import.meta.url));
const SOURCES = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));

/** Plain text stays a string. */
export type CompiledMessage = string | ReturnType<IntlMessageFormat['getAst']>;

export function readCatalogue(): Record<string, string> {
  return JSON.parse(readFileSync(CATALOGUE, 'utf8'));
}

export function compile(message: string): CompiledMessage {
  return /[{<']/.test(message) ? new IntlMessageFormat(message, 'en').getAst() : message;
}

/** The ids that some code names: whole, in quotes, or by the start of a template such as `layer.${name}`. */
export function idsIn(code: string, ids: string[]): string[] {
  const starts = [...code.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map(([, start]) => start);
  const whole = new Set(code.match(/(?<=['"])\w+\.[\w.]+(?=['"])/g));
  return ids.filter((id) => whole.has(id) || starts.some((start) => id.startsWith(start)));
}

/** Gives each source file the messages that it names, parsed. So a page loads only its own text, and no parser. */
export function messages(): Plugin {
  const parser = '@formatjs/icu-messageformat-parser';
  return {
    name: 'messages',
    enforce: 'pre',
    config: () => ({
      resolve: { alias: [{ find: new RegExp(`^${parser}$`), replacement: `${parser}/no-parser.js` }] },
    }),
    transform(code, file) {
      if (!file.startsWith(SOURCES) || !/\.tsx?$/.test(file)) return undefined;
      const catalogue = readCatalogue();
      const named = idsIn(code, Object.keys(catalogue)).map((id) => [id, compile(catalogue[id])]);
      if (named.length === 0) return undefined;
      this.addWatchFile(CATALOGUE);
      const call = `addMessages(${JSON.stringify(Object.fromEntries(named))});`;
      // On the first line, so that line numbers stay true.
      return { code: `import { addMessages } from '${SOURCES}messages/t.ts';${call}${code}`, map: null };
    },
  };
}
