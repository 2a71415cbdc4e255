// A file holds one project as JSON, laid out in any way, or else a project a line.
import { messageOf } from '../../../core/errors.js';
import { type Format, Misfit, type UnreadFormat } from '../../../core/reader.js';
import { MAX_JSON_LENGTH, opensWithKey } from '../../../sets/json.js';
import { contentOf } from '../../../sets/text.js';
import type { Project } from '../../../solvers/packages/project.js';
import { lookAlikes } from '../../../text/suggest.js';
import { printable, shorten } from '../../../text/words.js';
import { Flaw, projectOf } from '../parse.js';
import { unfollowedKind } from '../ranges.js';

/** No string of JSON spans lines, so such a line is no part of one. */
const COMMENT = /^\s*(#|\/\/)/;
const ROOT = /"root"\s*:\s*\{/;
const PACKAGES = /"packages"\s*:\s*\{/;
/** `"a": "^1.0.0"` or `"1.0.0": {`, which tell a project from a graph with a vertex called `root`. */
const VERSIONED = /:\s*"[\^~<>=v ]*[\d*]|"v?\d+\.\d+\.\d+[^"]*"\s*:/;
/** A string, with its colon if it is a key, or a brace. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

/** What npm's own files have: ranges under `dependencies`, or a lock file's version. */
const OF_NPM = /"\w*dependencies"\s*:\s*\{\s*(?:"[^"]*"\s*:\s*"|\})|"lockfileVersion"\s*:/i;
const NPM_OPENING = /^\s*\{\s*"(?:name|version|private|type|scripts|\w*dependencies|lockfileVersion)"/i;

const manifest: UnreadFormat = {
  about: "one of npm's own files, such as package.json",
  wayOut: 'It lacks the versions to choose from. Put its dependencies under "root", and the registry under "packages"',
  hasSignature: (text) =>
    opensWithKey(text) &&
    !ROOT.test(text.opening) &&
    ((NPM_OPENING.test(text.opening) && OF_NPM.test(text.opening)) || /(?:^|[/\\])package\.json$/.test(text.label)),
};

const projects: Format = {
  name: 'project',
  about: 'a project with its registry',
  isWhole: true,
  hasSignature({ opening }) {
    const found = [ROOT, PACKAGES].filter((key) => key.test(opening)).length;
    return found === 2 || (found === 1 && VERSIONED.test(opening));
  },
  async read(text, reading) {
    const content = contentOf(text);
    const lines = content.split(/\r\n?|\n/).map((line) => (COMMENT.test(line) ? '' : line));
    const filled = lines.flatMap((json, at) => (json.trim() === '' ? [] : [{ json, line: at + 1 }]));
    // Where one project is laid out over several lines, hardly any of them is a whole object.
    const isOneALine = filled.filter(({ json }) => /^\s*\{.*\}\s*$/s.test(json)).length > filled.length / 2;
    const [ignored, names, unmet] = [new Set<string>(), new Set<string>(), new Set<string>()];
    for (const { json, line } of isOneALine ? filled : [{ json: lines.join('\n'), line: 1 }]) {
      if (reading.done) break;
      if (json.length > MAX_JSON_LENGTH)
        throw new Misfit(line, `a project is past the limit of ${MAX_JSON_LENGTH / 1e6} MB`, true);
      try {
        const value = parsed(json);
        const project = projectOf(value);
        for (const { name } of project.packages) names.add(name);
        for (const requirement of fromElsewhere(project)) unmet.add(requirement);
        const { root, packages, ...others } = value;
        for (const key of Object.keys(others)) ignored.add(`"${key}"`);
        reading.add({ input: JSON.stringify({ root, packages }) });
      } catch (error) {
        const position = positionOf(error, json) ?? (isOneALine ? 0 : undefined);
        const place = position === undefined ? '' : `:${line + json.slice(0, position).split('\n').length - 1}`;
        const cause = error instanceof SyntaxError ? `not valid JSON (${messageOf(error)})` : messageOf(error);
        reading.damaged(printable(`${text.label}${place}: ${cause}`));
      }
    }
    if (ignored.size > 0) reading.warn(printable(`${text.label}: ignored ${shorten([...ignored].join(', '), 80)}.`));
    if (unmet.size > 0) {
      const listed = shorten([...unmet].join(', '), 120);
      reading.warn(
        printable(`${text.label}: a URL, a path, an alias or a tag is not followed, and is a dead end: ${listed}.`),
      );
    }
    const alike = printable(lookAlikes(names));
    if (alike) reading.warn(`${text.label}: names that look alike are taken as different packages: ${alike}.`);
    return true;
  },
};

export const FORMATS: (Format | UnreadFormat)[] = [projects, manifest];

function fromElsewhere({ root, packages }: Project): string[] {
  const all = new Set([root, ...packages.flatMap(({ releases }) => releases.map(({ requires }) => requires))].flat());
  return [...all]
    .filter(({ range }) => unfollowedKind(range))
    .map((one) => `${packages[one.package].name} ${one.range}`);
}

function parsed(json: string): Record<string, unknown> {
  const value = JSON.parse(json);
  // JSON.parse would keep the later of two equal keys, and say nothing.
  for (const { path, isRepeated } of keysIn(json)) if (isRepeated) throw new Flaw([...path], 'it is listed twice');
  return value;
}

/** Each key of valid JSON. `path` leads to it, and is changed for the next. */
function* keysIn(json: string): Generator<{ path: string[]; position: number; isRepeated: boolean }> {
  const path: string[] = [];
  const seen: Set<string>[] = [];
  for (const { 0: token, 1: quoted, 2: colon, index: position } of json.matchAll(TOKEN)) {
    if (token === '{') seen.push(new Set());
    else if (token === '}') seen.pop();
    else if (colon) {
      const [key, siblings] = [JSON.parse(quoted), seen[seen.length - 1]];
      path.splice(seen.length - 1, Infinity, key);
      yield { path, position, isRepeated: siblings.has(key) };
      siblings.add(key);
    }
  }
}

/** Where in the JSON an error is, if that is known. */
function positionOf(error: unknown, json: string): number | undefined {
  if (!(error instanceof Flaw)) return statedPosition(messageOf(error), json);
  let last: number | undefined;
  for (const { path, position } of keysIn(json)) {
    if (path.length === error.path.length && path.every((key, depth) => key === error.path[depth])) last = position;
  }
  return last;
}

/** JSON.parse gives a position, or else quotes the text around an unexpected token, from ten characters before it. */
function statedPosition(message: string, json: string): number | undefined {
  const [, digits, before] = /at position (\d+)|, \.\.\."(.{11})/s.exec(message) ?? [];
  return digits ? Number(digits) : before ? json.indexOf(before) + 10 : undefined;
}
