import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';

const PAGES = globSync(['*.md', '{docs,docs/guides,datasets,examples}/*.md']);

const withoutListings = (page: string) => readFileSync(page, 'utf8').replace(/^ *```.*?^ *```/gms, '');

/** As GitHub makes them: in small letters, without punctuation, and with a hyphen for each space. */
const anchorsOf = (page: string) =>
  [...withoutListings(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const relativeLinksOf = (page: string) =>
  [
    ...withoutListings(page)
      .replace(/`[^`]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)]+)\)/g),
  ].map(([, link]) => ({ page, link }));

function leadsSomewhere({ page, link }: { page: string; link: string }): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test("the manual's relative links lead to files and headings that exist", () => {
  const links = PAGES.flatMap(relativeLinksOf);
  expect(links).toContainEqual({ page: 'README.md', link: 'docs/commands.md' });
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test('the README links to every page', () => {
  const linked = relativeLinksOf('README.md').map(({ link }) => link);
  const pages = globSync('docs/**/*.md');
  expect(pages).toContain('docs/guides/function.md');
  expect(pages.filter((page) => !linked.includes(page))).toEqual([]);
});
