import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative, so that the same files work under any URL prefix.
  base: './',
  build: {
    target: 'es2022',
    // The server reads it to preload the replay page's files.
    manifest: 'manifest.json',
  },
  test: { include: ['src/**/*.test.{ts,tsx}'] },
});
