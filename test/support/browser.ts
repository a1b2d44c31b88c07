import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, expect as expectOnPage } from '@playwright/test';
import axe from 'axe-core';
import { expect } from 'vitest';
import { onTestFinished } from './side-by-side.js';

const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

/** Playwright's own `expect`, which waits for the page. */
export const see = expectOnPage.configure({ timeout: 30_000 });

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

/** Whatever address a page or a printed link names, the browser reaches no other machine. */
const ONLY_LOOPBACK = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

let browser;

/** A page in a browser profile of its own. An uncaught error or a breach of its policy fails the test. */
export async function newPage(options = {}) {
  browser ??= chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', ONLY_LOOPBACK],
  });
  const context = await (
    await browser
  ).newContext({
    locale: 'pt-BR',
    timezoneId: 'America/Sao_Paulo',
    viewport: DESKTOP,
    reducedMotion: 'reduce',
    ...options,
  });
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on(
    'console',
    (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

/** The console at `path`, signed in with the client's key or token. */
export async function openConsole(client, path, options = {}) {
  const localStorage = [{ name: 'crivo.token', value: JSON.stringify(client.secret) }];
  const storageState = { cookies: [], origins: [{ origin: client.url, localStorage }] };
  const page = await newPage({ storageState, ...options });
  await page.goto(client.url + path);
  return page;
}

export async function untilLoaded(page) {
  await see(page.getByRole('status', { name: /^(Carregando|Loading)$/ })).toHaveCount(0);
}

/** axe finds nothing serious, and nothing makes the page scroll sideways. */
export async function checkAccessible(page) {
  await untilLoaded(page);
  await page.evaluate(axe.source);
  const inspect = async () => {
    const { violations } = await page.evaluate('axe.run()');
    const overflow = await page.evaluate(
      `[...document.querySelectorAll('html, main')].some((box) => box.scrollWidth > box.clientWidth)`,
    );
    return violations
      .filter(({ impact }) => ['serious', 'critical'].includes(impact))
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      )
      .concat(overflow ? ['The page scrolls sideways.'] : []);
  };
  // Something that is still fading in has too little contrast for a moment.
  await expect.poll(inspect, { timeout: 15_000, interval: 500 }).toEqual([]);
}
