import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['browser/*.test.ts'],
    globalSetup: 'browser/support/globalSetup.ts',
    // One at a time, since a browser and a server fill two cores.
    fileParallelism: false,
    // Nothing is timed. These only end a test that has already failed.
    testTimeout: 90_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
