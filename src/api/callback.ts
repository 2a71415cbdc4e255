import { type Option, where } from '../core/option.js';

export const CALLBACK: Option = where('a function', (value) => typeof value === 'function');
