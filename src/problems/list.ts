// The bundled problems, each under its name. Each has a folder of that name here, and another in solvers/.
export { default as colouring } from './colouring/problem.js';
export { default as knapsack } from './knapsack/problem.js';
export { default as packages } from './packages/problem.js';
export { default as queens } from './queens/problem.js';
export { default as regex } from './regex/problem.js';
export { default as sat } from './sat/problem.js';
export { default as sudoku } from './sudoku/problem.js';
