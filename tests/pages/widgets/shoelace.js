import '@shoelace-style/shoelace/dist/components/input/input.js';
import '@shoelace-style/shoelace/dist/components/option/option.js';
import '@shoelace-style/shoelace/dist/components/select/select.js';
import '@shoelace-style/shoelace/dist/themes/light.css';
import { SPONSORSHIP, states, yesNo } from './shared/options.js';
import { mount } from './shared/plain-page.js';

const select = (name, label, options) => `<sl-select class="question" name="${name}" label="${label}">
  ${options.map((option) => `<sl-option value="${option.value}">${option.label}</sl-option>`).join('')}</sl-select>`;

mount(
  '<sl-input class="question" name="email" type="email" label="Email"></sl-input>'
    + select('state', 'State', states)
    + select('sponsorship', SPONSORSHIP, yesNo),
  () => Object.fromEntries([...document.querySelectorAll('sl-input, sl-select')].map(({ name, value }) => [name, value])),
);
