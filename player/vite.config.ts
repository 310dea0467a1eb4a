import { defineConfig } from 'vitest/config';
import { offlinePage } from './src/offline/page';

export default defineConfig({
  // Relative, so that the same files work under any URL prefix.
  base: './',
  build: { target: 'es2022' },
  // Makes one command build both environments.
  builder: {},
  environments: {
    client: {
      // The server reads it to preload the replay page's files.
      build: { manifest: 'manifest.json' },
    },
    offline: {
      consumer: 'client',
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
  plugins: [offlinePage()],
  test: { include: ['src/**/*.test.{ts,tsx}'] },
});
