import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, type TestContext } from 'vitest';
import { absenceOf, type BrowserKind, CHROMIUM, FIREFOX, findBrowser, launchBrowser } from '../scripts/browsers.js';
import { describeUnless } from './needs.js';

export interface Visit {
  page: Page;
  /** Console errors and uncaught exceptions, so far. */
  errors: string[];
  /** Requests for anything but the page itself and what it makes in memory, so far. */
  requests: string[];
}

type Open = (file: string, options?: BrowserContextOptions) => Promise<Visit>;

const EMULATED = ['colorScheme', 'javaScriptEnabled', 'hasTouch', 'isMobile'];

/**
 * A suite that opens pages from disk, once in Chromium and once in Firefox. After each test its pages are closed, and
 * it fails if one of them logged an error or made a request. Firefox would ignore the EMULATED options and
 * `emulateMedia`, so a test is skipped there at the point where it asks for one.
 */
export function describeInBrowser(title: string, suite: (open: Open) => void) {
  for (const kind of [CHROMIUM, FIREFOX]) {
    describeUnless(!findBrowser(kind) && absenceOf(kind), `${title}, in ${kind.name}`, () => suite(opener(kind)));
  }
}

function opener(kind: BrowserKind): Open {
  let browser: Browser | undefined;
  let test: TestContext;
  const visits: Visit[] = [];
  beforeAll(async () => {
    browser = await launchBrowser(kind);
  });
  afterAll(() => browser?.close());
  beforeEach((context) => {
    test = context;
  });
  afterEach(async () => {
    const ended = visits.splice(0);
    for (const { page } of ended) await page.close();
    expect(ended.flatMap(({ errors, requests }) => [...errors, ...requests])).toEqual([]);
  });

  return async (file, options = {}) => {
    if (!browser) throw new Error('Pages can be opened only inside a test');
    const skip = () => test.skip(`${kind.name} cannot emulate this`);
    if (!kind.emulates && EMULATED.some((option) => option in options)) skip();
    const url = pathToFileURL(file).href;
    const page = await browser.newPage(options);
    if (!kind.emulates) page.emulateMedia = skip;
    const visit: Visit = { page, errors: [], requests: [] };
    visits.push(visit);
    page.on('console', (message) => message.type() === 'error' && visit.errors.push(message.text()));
    page.on('pageerror', (error) => visit.errors.push(error.message));
    page.context().on('request', (request) => {
      const [address] = request.url().split('#');
      if (address !== url && !/^(blob|data):/.test(address)) visit.requests.push(address);
    });
    await page.goto(url);
    return visit;
  };
}
