import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

// Node 20 does not run TypeScript by itself.
const [name] = process.argv.splice(2, 1);
await runnerImport(fileURLToPath(new URL(name === 'player' ? 'main.ts' : `${name}.ts`, import.meta.url)));
