// The shortest round trip through some cities. What does it buy to give up a trip that is already too long?
//
//   npm run bench -- --problem ./examples/problems/salesman.ts
import { defineProblem, type Optimum, type Probe } from 'backtrack-bench';

type City = [x: number, y: number];

/** `0,0 4,0 4,3` is three cities, on a map of up to 30 by 30. The trip starts at the first. */
function parse(line: string): City[] {
  if (!/^[12]?\d,[12]?\d( +[12]?\d,[12]?\d)+$/.test(line)) throw new Error('give cities from 0 to 29, as in "0,0 4,3"');
  return line.split(/ +/).map((word) => word.split(',').map(Number) as City);
}

const distance = ([x, y]: City, [toX, toY]: City): number => Math.round(Math.hypot(x - toX, y - toY));

/** Variable `stop` is the city that the trip visits at that point, counted from 0. */
function search(cities: City[], probe: Probe, isBounded: boolean): Optimum {
  const trip = [0];
  const best: { length: number; trip?: number[] } = { length: Infinity };

  function extend(from: number, length: number): void {
    if (isBounded && length >= best.length) return void probe.cut(length);
    if (trip.length === cities.length) {
      const whole = length + distance(cities[from], cities[0]);
      if (whole >= best.length) return;
      [best.length, best.trip] = [whole, [...trip]];
      probe.solution(trip);
    }
    for (let city = 1; city < cities.length; city++) {
      if (trip.includes(city)) continue;
      probe.place(trip.length, city);
      trip.push(city);
      extend(city, length + distance(cities[from], cities[city]));
      trip.pop();
      probe.undo(trip.length);
    }
  }

  probe.force(0, 0);
  extend(0, 0);
  return { solution: best.trip };
}

/** Each city shows when it is visited. */
function draw(cities: City[], trip: (number | undefined)[]): (string | number)[][] {
  const [columns, rows] = [0, 1].map((axis) => 1 + Math.max(...cities.map((city) => city[axis])));
  const map = Array.from({ length: rows }, () => Array<string | number>(columns).fill('.'));
  for (const [city, [x, y]] of cities.entries()) map[y][x] = trip.indexOf(city) + 1 || '?';
  return map;
}

export default defineProblem({
  name: 'salesman',
  parse,
  verify(cities, solution) {
    const trip = Array.from(solution);
    if (trip[0] !== 0) return 'it does not start at city 0';
    const isWhole = trip.length === cities.length && cities.every((_, city) => trip.includes(city));
    return isWhole ? undefined : 'it misses or repeats a city';
  },
  minimise: (cities, trip) =>
    trip.reduce((sum, city, stop) => sum + distance(cities[city], cities[trip[stop + 1] ?? 0]), 0),
  draw,
  describe: (_, stop, city) => `stop ${stop + 1} at city ${city}`,
  sets: {
    small: [{ input: '0,0 4,3 4,0 0,3', name: 'rectangle', best: 14 }, '0,0 9,1 3,6 8,7 1,4 5,2 6,5'],
    random: ({ n, random }) => [
      Array.from({ length: n }, () => [20, 12].map((side) => Math.floor(side * random()))).join(' '),
    ],
  },
  sizes: [6, 7, 8, 9, 10],
  picks: { replay: { instance: 'random/6' } },
  solvers: [
    {
      name: 'plain',
      idea: 'Tries every order of the cities.',
      optimise: (cities, probe) => search(cities, probe, false),
    },
    {
      name: 'bounded',
      idea: 'Gives up a trip that is already as long as the best so far.',
      parent: 'plain',
      optimise: (cities, probe) => search(cities, probe, true),
    },
  ],
});
