import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

import { messages } from './vite/messages.ts';

/** The running Hotwash from which `npm run dev` takes its data. */
const SERVER_URL = process.env.SERVER_URL ?? 'http://127.0.0.1:8080';

export default defineConfig({
  // Relative, so that the same files work under any URL prefix.
  base: './',
  build: { target: 'es2022' },
  // Makes one command build both environments.
  builder: {},
  define: { IS_OFFLINE_PAGE: false },
  environments: {
    client: {
      // The server reads it to preload the replay page's files.
      build: { manifest: 'manifest.json', chunkSizeWarningLimit: 700 },
    },
    offline: {
      consumer: 'client',
      define: { IS_OFFLINE_PAGE: true },
      build: {
        emptyOutDir: false,
        cssCodeSplit: false,
        modulePreload: false,
        assetsInlineLimit: () => true,
        chunkSizeWarningLimit: 1000,
        rolldownOptions: { input: 'src/offline/main.tsx', output: { codeSplitting: false } },
      },
    },
  },
  plugins: [messages(), offlinePage()],
  server: {
    proxy: {
      '/api/': { target: SERVER_URL, ws: true },
      // These are pages too.
      '^/(signin|signout|password)$': {
        target: SERVER_URL,
        bypass: ({ method }) => (method === 'GET' ? '/index.html' : undefined),
      },
    },
  },
  test: { include: ['src/**/*.test.{ts,tsx}'] },
});

/** Turns the one-script build into `offline.html`, whose `<!--recording-->` the server fills in. */
function offlinePage(): Plugin {
  return {
    name: 'offline-page',

    applyToEnvironment: ({ name }) => name === 'offline',
    generateBundle: {
      // After Vite's own, which finishes the script's dynamic imports.
      order: 'post',
      handler(_, bundle) {
        let [script, style] = ['', ''];
        for (const [name, file] of Object.entries(bundle)) {
          if (file.type === 'chunk' && file.isEntry) script = file.code;
          else if (file.type === 'asset' && name.endsWith('.css')) style += file.source;
          else this.error(`${name} would lie outside the offline file`);
          delete bundle[name];
        }
        this.emitFile({ type: 'asset', fileName: 'offline.html', source: page(script, style) });
      },
    },
  };
}

function page(code: string, style: string): string {
  // Either would end the script early.
  const script = code.replace(/<(\/script|!--)/gi, '\\x3C$1');
  const hash = createHash('sha256').update(script).digest('base64');
  const logo = readFileSync(new URL('src/logo.svg', import.meta.url), 'base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data: blob:; worker-src blob:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Hotwash</title>
<link rel="icon" href="data:image/svg+xml;base64,${logo}">
<style>${style}</style>
</head>
<body>
<!--recording-->
<script type="module">${script}</script>
</body>
</html>
`;
}
