import type { Format } from '../../../core/reader.js';
import { hodoku } from './hodoku.js';
import { json } from './json.js';
import { jsonLines } from './json-lines.js';
import { table } from './table.js';
import { plainText } from './text.js';

export const FORMATS: Format[] = [table, hodoku, jsonLines, json, plainText];
