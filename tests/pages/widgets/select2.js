import $ from 'jquery';
import attachSelect2 from 'select2';
import 'select2/dist/css/select2.css';
import { countries, SPONSORSHIP, yesNo } from './shared/options.js';
import { mount, question } from './shared/plain-page.js';

const state = { country: '', sponsorship: '' };
const select = (name, options) => `<select id="${name}" name="${name}"><option></option>
  ${options.map(({ value, label }) => `<option value="${value}">${label}</option>`).join('')}</select>`;

mount(
  question('country', 'Country', select('country', countries))
    + question('sponsorship', SPONSORSHIP, select('sponsorship', yesNo)),
  () => state,
);

attachSelect2(window, $);
$('select').select2({ placeholder: 'Select an option', width: '100%' }).on('change', ({ target }) => {
  state[target.name] = $(target).select2('data')[0]?.id ?? '';
});
