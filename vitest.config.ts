import { defineConfig } from 'vitest/config';

/** A mock needs a fresh copy of the source. The other files share one, since loading it takes longer than most tests. */
const WITH_MOCKS = ['test/cli/flags.test.ts', 'test/problems/regex.test.ts'];

const common = { testTimeout: 120_000, hookTimeout: 120_000, unstubEnvs: true };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: 'test/compile.ts',
    projects: [
      { test: { ...common, name: 'shared', include: ['test/**/*.test.ts'], exclude: WITH_MOCKS, isolate: false } },
      { test: { ...common, name: 'apart', include: WITH_MOCKS } },
    ],
  },
});
