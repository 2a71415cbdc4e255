// Ways to work the replay page in a test.
import { expect } from 'vitest';

export const lane = (page, name) => page.getByRole('region', { name, exact: true });
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
/** In Firefox, `fill` adds to a field's number and does not replace it. */
export const setNumber = (page, label, value) =>
  page.getByLabel(label, { exact: true }).evaluate((field, value) => {
    field.focus();
    field.value = value;
    field.dispatchEvent(new Event('input'));
  }, value);
export const figure = async (card, key) =>
  Number((await card.locator(`[data-figure=${key}]`).textContent()).replaceAll(',', ''));
export const soon = (read) => expect.poll(read, { timeout: 20_000 });
export const steps = (card) => soon(() => figure(card, 'steps'));
export const text = (locator) => soon(() => locator.textContent());
export const frames = (page) =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');

/** Opens a page at an address. */
export async function visit(open, file, address, options?) {
  const { page } = await open(file, options);
  await page.goto(`${page.url()}#${address}`);
  return page;
}
