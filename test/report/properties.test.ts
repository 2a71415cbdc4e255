// What must hold of the reports of any run. The runs are made up, with failures, limits, noise, sizes and several sets.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findingsOf } from '../../src/analysis/findings/index.js';
import { Random } from '../../src/core/random.js';
import { summaryRows } from '../../src/report/columns.js';
import { canvasFor, chartsOf, renderCharts } from '../../src/report/html/charts.js';
import { renderPage } from '../../src/report/html/page.js';
import {
  conclusionIn,
  type MadeSet,
  markdownOf,
  moduleOf,
  printed,
  programOf,
  prose,
  summaryOf,
} from '../made-runs.js';

const NAMES = ['ann', 'bob', 'cat', 'dan', 'eve'];
const NAME = `(${NAMES.join('|')})`;
const FIGURE = String.raw`([\d.,]+)x(?: \(([\d.,]+)–([\d.,]+)\))?`;

const conduct = fc.record({
  ns: fc.constantFrom(1000, 1000, 1000, 1005, 1300, 4000, 50_000),
  noise: fc.constantFrom(0, 0, 0.01, 0.2, 1.5),
  unevenness: fc.constantFrom(0, 0, 0, 4, 8),
  stalls: fc.constantFrom(false, false, false, true),
  ending: fc.constantFrom(
    ...Array(14).fill(undefined),
    'wrong',
    'error',
    'timeout',
    'timeout',
    'node-limit',
    'unsupported',
  ),
  from: fc.nat(7),
  doubt: fc.constantFrom(...Array(24).fill(undefined), 'caching'),
  seed: fc.nat(),
});

const madeSet = fc.record({
  conducts: fc.array(conduct, { minLength: NAMES.length, maxLength: NAMES.length }),
  instances: fc.constantFrom(1, 6, 8, 8),
  bySize: fc.boolean(),
  ofASize: fc.constantFrom(1, 2),
  rounds: fc.constantFrom(0, 1, 3, 3, 6, 6),
  isLastSlow: fc.boolean(),
  otherLoad: fc.constantFrom(0, 0, 1),
});

const madeRun = fc.record({
  origins: fc.array(fc.constantFrom('bundled', 'bundled', 'bundled', 'module', 'module', 'module', 'batch'), {
    minLength: 2,
    maxLength: NAMES.length,
  }),
  sets: fc.array(madeSet, { minLength: 1, maxLength: 3 }),
});

function setOf({ conducts, isLastSlow, ...set }, index: number, origins: string[]): MadeSet {
  const solvers = origins.map((origin, at) => {
    const { ns, noise, unevenness, stalls, ending, from, doubt, seed } = conducts[at];
    const jitter = (width: number, key: number) => Math.exp(width * (new Random(seed, key).fraction() - 0.5));
    const solver = {
      ...{ name: NAMES[at], parent: NAMES[at - 1], ns, nodes: ns / 10, doubt },
      slowdown: (id: number, round: number) =>
        jitter(unevenness, id) * jitter(noise, 100 + round) * (stalls && id === 0 && round === 1 ? 300 : 1),
      status: (id: number) => (id === from || (id > from && ending !== 'wrong') ? ending : undefined),
    };
    return origin === 'module' ? moduleOf(solver) : origin === 'batch' ? programOf(solver, 'batch') : solver;
  });
  return { ...set, name: `set${index}`, solvers, lastRounds: isLastSlow ? Math.min(1, set.rounds) : set.rounds };
}

/** What is true of a solver in a set, from how it was made. */
function truthOf(set: MadeSet, name: string) {
  const all = set.solvers.map(({ name, status, origin, doubt }) => {
    const statuses = Array.from({ length: set.instances }, (_, id) => status(id) ?? 'ok');
    const has = (...some: string[]) => statuses.some((one) => some.includes(one));
    const solved = statuses.filter((one) => one === 'ok').length;
    return {
      name,
      origin,
      doubt,
      solved,
      isFaulty: has('wrong', 'error'),
      isStopped: has('timeout', 'node-limit'),
      declines: has('unsupported'),
    };
  });
  const own = all.find((solver) => solver.name === name);
  const sound = all.filter(({ isFaulty }) => !isFaulty);
  // A limit is a failure where it puts a solver behind the first of the others. The first bundled one is the yardstick.
  const isBehind = own.solved < sound.find((other) => other !== own)?.solved && (!!own.origin || own !== sound[0]);
  return { ...own, hasFailed: own.isFaulty || (own.isStopped && isBehind) };
}

const RUNS = fc.sample(madeRun, { seed: 1, numRuns: 250 }).map(({ origins, sets }) => {
  const made = sets.map((set, index) => setOf(set, index, origins));
  const summary = summaryOf(made);
  return { made, names: NAMES.slice(0, origins.length), summary, text: printed(summary, { details: true }) };
});

const sectionsOf = (text: string) => text.split(/^(?=set\d\S*: Maze)|^(?=Conclusion$)/m).slice(0, -1);
const matchesIn = (text: string, pattern: string) => [...prose(text).matchAll(new RegExp(pattern, 'g'))];
const numberOf = (text?: string) => Number(text?.replaceAll(',', ''));

/** The solvers that a text says did well. */
function creditedIn(text: string): string[] {
  const praise = String.raw`(?:ranks first|buys most|was [\d.,]+x|made the same search|searched [\d.,]+x fewer|share rank|tied with)`;
  return matchesIn(text, `((?:${NAME}(?:, | and )?)+) ${praise}`).flatMap(([, names]) => names.split(/, | and /));
}

/** For each solver that has a bar in a set's chart of speedups, the words beside it. */
function labelsOf(summary, set): Map<string, string> {
  const chart = chartsOf(set, findingsOf(summary), canvasFor(summary, 400)).find(({ kind }) => kind === 'speedup');
  const lines = chart?.spec.layer.at(-1).data.values ?? [];
  return new Map(lines.map(({ left, right }) => [left.replace(' (total)', ''), right]));
}

test('no report credits a solver that failed', () => {
  const met = { faulty: 0, behind: 0, elsewhere: 0, credits: 0 };
  for (const { made, names, summary, text } of RUNS) {
    const sections = sectionsOf(text);
    const conclusion = conclusionIn(summary);
    const failsOn = (name: string) => made.filter((set) => truthOf(set, name).hasFailed);
    if (names.some((name) => failsOn(name).length > 0))
      expect(conclusion[0]).toMatch(/wrong answer|an error|reached the|caching/);
    if (made.some((set) => names.some((name) => truthOf(set, name).isFaulty)))
      expect(conclusion[0]).toMatch(/wrong answer|an error/);
    met.credits += creditedIn(conclusion.join(' ')).length;

    for (const [at, set] of made.entries()) {
      const [rows, labels] = [
        summaryRows(summary).filter((row) => row.set === set.name),
        labelsOf(summary, summary.sets[at]),
      ];
      const most = Math.max(...names.map((name) => (truthOf(set, name).isFaulty ? 0 : truthOf(set, name).solved)));
      for (const name of names) {
        const { isFaulty, solved, declines, doubt } = truthOf(set, name);
        const own = rows.filter(({ solver }) => solver === name);
        if (isFaulty) {
          met.faulty++;
          for (const row of own)
            expect(row).toMatchObject({ rank: null, verdict: null, total_verdict: null, speedup: null });
          expect(rows.map(({ baseline }) => baseline)).not.toContain(name);
          expect([...creditedIn(sections[at]), ...creditedIn(conclusion.join(' ')), ...labels.keys()]).not.toContain(
            name,
          );
        } else if (solved < most) {
          met.behind++;
          expect(own.map(({ rank }) => rank)).not.toContain(1);
          const lost = own.filter(
            ({ baseline }) => baseline && truthOf(set, baseline).solved > solved && !truthOf(set, baseline).declines,
          );
          if (!declines) expect(lost.map(({ verdict }) => verdict)).not.toContain('faster');
        }
        if (doubt) expect(creditedIn(sections[at])).not.toContain(name);
        if (failsOn(name).some((other) => other !== set) && labels.has(name)) {
          met.elsewhere++;
          expect(labels.get(name)).not.toContain('faster');
          expect(creditedIn(sections[at])).not.toContain(name);
        }
      }
    }
  }
  expect(Math.min(...Object.values(met))).toBeGreaterThan(50);
});

test('each claim lies within its interval', () => {
  const met = { faster: 0, slower: 0, untold: 0, mixed: 0 };
  for (const { made, text } of RUNS) {
    expect(text).not.toMatch(/NaN|undefined|Infinity|∞|\[object|false/);
    const claims = (kind: string, pattern: string) => {
      const found = matchesIn(text, pattern)
        .map((match) => match.slice(-3).map(numberOf))
        .filter(([, low]) => low >= 0);
      met[kind] += found.length;
      return found;
    };
    for (const [value, low, high] of claims('faster', `(?:was|same search) ${FIGURE} as fast`))
      expect([low > 1, low <= value, value <= high]).toEqual([true, true, true]);
    for (const [, , high] of claims('slower', `was slower than ${NAME}[^,]*, at ${FIGURE}`))
      expect(high).toBeLessThan(1);
    for (const [, low, high] of claims('untold', `cannot be told apart from ${NAME} by these timings, at ${FIGURE}`))
      expect([low <= 1.01, high >= 0.99]).toEqual([true, true]);
    for (const [, speeds] of matchesIn(text, String.raw`is mixed against [^:]*: it ran at (.*?[a-z])\.`)) {
      const intervals = matchesIn(speeds, FIGURE).map((match) => match.slice(2).map(numberOf));
      met.mixed++;
      const isApart = intervals.some(([low]) => intervals.some(([, high]) => low >= high));
      expect([isApart, intervals.some(([low, high]) => low > 1 || high < 1)]).toEqual([true, true]);
    }
    for (const [at, section] of sectionsOf(text).entries()) {
      if (made[at].instances === 1) expect(section).not.toMatch(/typical|in total/);
      if (made[at].rounds < 3) expect(section).not.toMatch(/faster|slower than| {2}slower|as fast|mixed|tied/);
    }
  }
  expect(Math.min(...Object.values(met))).toBeGreaterThan(10);
});

test('ranks agree with verdicts', () => {
  const met = { faster: 0, slower: 0, tie: 0, undecided: 0, mixed: 0 };
  for (const { made, summary } of RUNS) {
    const rows = summaryRows(summary);
    for (const row of rows) {
      const verdict = row.verdict ?? row.total_verdict;
      if (!verdict || row.rounds < 3) continue;
      const baseline = rows.find(
        ({ set, size, solver }) => set === row.set && size === row.size && solver === row.baseline,
      );
      const [own, base] = [row, baseline].map(({ set, solver }) => truthOf(made[Number(set.at(-1))], solver));
      if (own.solved !== base.solved || row.solved !== baseline.solved) continue;
      met[verdict]++;
      const expected = { faster: [1], slower: [-1], tie: [0], undecided: [0], mixed: [1, -1] }[verdict];
      expect(expected).toContain(Math.sign(baseline.rank - row.rank));
    }
  }
  expect(Math.min(...Object.values(met))).toBeGreaterThan(10);
});

test('a sentence about two solvers agrees with their ranks', () => {
  let met = 0;
  for (const { summary, text } of RUNS) {
    for (const [at, section] of sectionsOf(text).entries()) {
      const { solvers, baseline } = summary.sets[at].whole;
      const rankOf = (name: string) => solvers.find(({ solver }) => solver.name === name).rank;
      for (const [, name] of matchesIn(section, `${NAME} ranks first`))
        expect(solvers.filter(({ rank }) => rank === 1).map(({ solver }) => solver.name)).toEqual([name]);
      // Those about one size, or a part of the set, say so after the rival's name.
      for (const [, own, rival] of matchesIn(
        section,
        `${NAME} was ${FIGURE.replace(/\((?=\[)/g, '(?:')} as fast as ${NAME}(?! at| on \\d)`,
      )) {
        if (![own, rival].includes(baseline)) continue;
        expect(rankOf(own)).toBeLessThan(rankOf(rival));
        met++;
      }
    }
  }
  expect(met).toBeGreaterThan(20);
});

test('the terminal, Markdown, the CSV file and the charts give the same verdicts and figures', () => {
  let compared = 0;
  for (const { made, names, summary, text } of RUNS) {
    const markdown = markdownOf(summary);
    for (const sentence of conclusionIn(summary)) {
      expect(prose(text.split('\nConclusion\n')[1])).toContain(sentence);
      expect(markdown).toContain(`- ${sentence}\n`);
    }
    for (const [at, section] of sectionsOf(text).entries()) {
      for (const [name, label] of labelsOf(summary, summary.sets[at])) {
        if (!names.includes(name) || /baseline|elsewhere/.test(label)) continue;
        const [, figure, words = ''] = /^(\S+x)(?:, (.*))?$/.exec(label);
        const cells = section.match(new RegExp(`^${name}  .*`, 'gm')).flatMap((line) => line.split(/ {2,}/));
        expect(cells.map((cell) => cell.split(' ')[0])).toContain(figure);
        if (words) expect(cells).toContain(words);
        const row = summaryRows(summary).find(({ set, solver }) => set === made[at].name && solver === name);
        if (!made[at].bySize && /^\w+$/.test(words)) expect(row.verdict ?? row.total_verdict).toBe(words);
        compared++;
      }
    }
  }
  expect(compared).toBeGreaterThan(300);
});

test('the page opens with the conclusion of the terminal, and each slide has its failures', async () => {
  const textOf = (markup: string) =>
    prose(markup.replace(/(<[^>]*>)+/g, ' ').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)));
  let failures = 0;
  for (const { made, names, summary, text } of RUNS.filter(({ made }) => made.length === 2).slice(0, 6)) {
    const header = textOf(/<p class="headline.*<\/header>/s.exec(await renderPage(summary))[0]).trim();
    const conclusion = prose(text.split('\nConclusion\n')[1]).trim();
    expect(header.replace(/\d+ more /, '').slice(0, conclusion.length)).toBe(conclusion);
    const failed = names.filter((name) => made.some((set) => truthOf(set, name).hasFailed));
    for (const { svg } of await renderCharts(summary)) {
      for (const name of failed)
        expect(textOf(svg)).toMatch(new RegExp(`${name}[a-z, ]* (gave a wrong|failed with|reached the)`));
      failures += failed.length;
    }
  }
  expect(failures).toBeGreaterThan(10);
});
