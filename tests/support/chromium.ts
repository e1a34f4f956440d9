import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];

function installedChromium() {
  const playwrights = chromium.executablePath();
  return (
    process.env.CHROMIUM_PATH ??
    COMMANDS.map((command) => which.sync(command, { nothrow: true })).find(Boolean) ??
    (existsSync(playwrights) ? playwrights : undefined)
  );
}

function installChromium() {
  const isRootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = isRootOnDebian
    ? 'apt-get update && apt-get install --yes --no-install-recommends chromium'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit' });
  return installedChromium();
}

/** Launch options for the machine's Chromium, which is installed first if there is none. */
export function chromiumOptions() {
  return { executablePath: installedChromium() ?? installChromium(), args: ['--disable-quic'] };
}
