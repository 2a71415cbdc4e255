import { messageOf } from '../../core/errors.js';
import { html } from '../../views/dom.js';
import { App } from './app.js';

try {
  new App(JSON.parse(document.getElementById('data')?.textContent ?? ''));
} catch (error) {
  document.body.append(html('p', { class: 'complaint' }, `The problem does not run in a browser: ${messageOf(error)}`));
}
