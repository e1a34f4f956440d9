import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './support/chromium';

const port = Number(process.env.E2E_PORT ?? 4183);
// Served below the root, so every journey also shows that the build works from a sub-path.
const base = '/some/sub-path/';
const url = `http://127.0.0.1:${port}${base}`;

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: url,
    viewport: { width: 1440, height: 900 },
    launchOptions: chromiumOptions(),
    // Precaching the site for every test is wasted work; the offline journeys turn it back on.
    serviceWorkers: 'block',
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${base}`,
    cwd: '..',
    url,
  },
});
