import type { Advice } from '../report/advice.js';
import { confirmAdvice } from './confirm-advice.js';
import { replayAdvice } from './replay-advice.js';

export const advice: Advice = { replay: replayAdvice, confirm: confirmAdvice };
