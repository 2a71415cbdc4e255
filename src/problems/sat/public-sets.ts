// Families from SATLIB. They state no licence, so `download` fetches them from repositories that keep copies.
import { exactly, type NamedSet } from '../../core/instance-set.js';

type PublicSet = Omit<NamedSet, 'name'>;

const SATLIB = 'SATLIB, by Holger Hoos and Thomas Stützle';
const LICENCE = 'none stated';

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** SATLIB names a folder `UF200.860.100` for its variables, clauses and formulas, and starts it `UUF` if none has a model. */
function uniform(folder: string, length: number, sha256: string): PublicSet {
  const [family] = folder.toLowerCase().split('.');
  const isSatisfiable = family.startsWith('uf');
  return {
    description: `Random 3-SAT with ${family.replace(/\D+/, '')} variables, ${isSatisfiable ? '' : 'un'}satisfiable`,
    credit: SATLIB,
    length,
    known: isSatisfiable ? { atLeast: 1 } : exactly(0),
    origin: {
      repository: 'sarsko/CreuSAT',
      commit: '0758fe729d52d8289f3db3508940662e2969ec97',
      path: `tests/satlib/${folder}`,
      files: range(1, length).map((number) => `${family}-0${number}.cnf`),
      sha256,
      licence: LICENCE,
    },
  };
}

function dimacs(description: string, folder: string, names: string[], sha256: string): PublicSet {
  return {
    description,
    credit: `the second DIMACS challenge, as kept by ${SATLIB}`,
    length: names.length,
    known: folder.startsWith('SAT') ? { atLeast: 1 } : exactly(0),
    origin: {
      repository: 'master-keying/minisat',
      commit: '69cb86d1957625981a592438bc562fda55440c77',
      path: `tests/inputs/${folder}`,
      files: names.map((name) => `${name}.cnf`),
      sha256,
      licence: LICENCE,
    },
  };
}

/** Four formulas for each number of variables and each ratio of clauses to variables. */
const aim = (ratios: string[], answer: string): string[] =>
  [50, 100, 200].flatMap((variables) =>
    ratios.flatMap((ratio) => range(1, 4).map((number) => `aim-${variables}-${ratio}-${answer}-${number}`)),
  );

export const PUBLIC_SETS: Record<string, PublicSet> = {
  uf100: uniform('UF100.430.1000', 100, 'a8c5766eb985a36da51bbe2ed5e161b97398fbc3cc1c2977f5d12728891157a0'),
  uuf100: uniform('UUF100.430.1000', 100, '2eba83e257dac5ee0ac9e4503e5c0e220f856a26c1b0ee701a563e153ec4a2b5'),
  uf150: uniform('UF150.645.100', 100, '651638e1597fab8f401ba465761cbc9c2bb35efc4ec5585da5cfea8ee1ac344f'),
  uuf150: uniform('UUF150.645.100', 100, '3d6933ae7bd06b47954844ef4c7a4d05b5909e4072a26c584da8e84ab3918914'),
  uf200: uniform('UF200.860.100', 100, '1f7efa686e25854eae7435e3578a7803f80717a00e74a159d6cf20518a63ab4e'),
  uuf200: uniform('UUF200.860.100', 99, 'ce3c64529a7d95b9b33b18aa264b269da6c2f3d3d992e908fa10ed1c2a54679b'),
  uf250: uniform('UF250.1065.100', 100, 'd2765f6467fd7bb3dd141b42b1f80eaa347e8d95b97623b47ba3bcdf057a7dd6'),
  uuf250: uniform('UUF250.1065.100', 100, '893afce5a63f84c4e111c8b804b1117b2032dad5158e309ea170318473922ce2'),
  'aim-yes': dimacs(
    'Generated 3-SAT, satisfiable',
    'SAT/aim',
    aim(['1_6', '2_0', '3_4', '6_0'], 'yes1'),
    'ee4cb1cbd589f5845e8fe0d9b865e1f4465f32b6b709a357c66d2094ab282835',
  ),
  'aim-no': dimacs(
    'Generated 3-SAT, unsatisfiable',
    'UNSAT/aim',
    aim(['1_6', '2_0'], 'no'),
    'e56df3cd14959ff1bf7bd80b2579c97ee58cf550ae28aa16a11ece4c78a12faa',
  ),
  bf: dimacs(
    'Bridge faults in circuits, unsatisfiable',
    'UNSAT/bf',
    ['bf0432-007', 'bf1355-075', 'bf1355-638', 'bf2670-001'],
    '8114a507175d621b8944434c5ccae4eb3e318b2b36a2ece65f4980e71f7d0eb8',
  ),
  hanoi: dimacs(
    'Plans for the Towers of Hanoi, satisfiable',
    'SAT/hanoi',
    ['hanoi4', 'hanoi5'],
    '8ef5c7efcea7217af2df302a4b83cb9bd622032d15f3096e0b4d52ff9f559af5',
  ),
  dubois: dimacs(
    'Chains of exclusive ors, unsatisfiable',
    'UNSAT/dubois',
    [...range(20, 30), 50, 100].map((degree) => `dubois${degree}`),
    '262536cad9d184483d4545f914061cd69d567e191e366d1646375ff5aa4e3ca6',
  ),
  pret: dimacs(
    'Two-colouring of graphs under parity constraints, unsatisfiable',
    'UNSAT/pret',
    [60, 150].flatMap((variables) => [25, 40, 60, 75].map((share) => `pret${variables}_${share}`)),
    '559b8a5a5b89828a1606be282aef0f881737280d9bc720b75e2153601d1bc92d',
  ),
  parity: dimacs(
    'Learning a parity function of 8 or 16 bits, satisfiable',
    'SAT/parity',
    [8, 16].flatMap((bits) => range(1, 5).map((number) => `par${bits}-${number}-c`)),
    'ed420eca8c81433b4b368ec61d228cdc20afbf17b0777c305576003aa71df088',
  ),
};
