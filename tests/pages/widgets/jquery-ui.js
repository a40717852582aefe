import $ from './shared/jquery.js';
import 'jquery-ui/dist/jquery-ui.js';
import 'jquery-ui/dist/themes/base/jquery-ui.css';
import { isoDay } from './shared/dates.js';
import { fetchCities } from './shared/options.js';
import { mount, question } from './shared/plain-page.js';

// Two bare inputs, with no role or hint of what they open.
let location = '';
mount(
  question('location', 'Current location', '<input id="location" class="control">')
    + question('start', 'When can you start?', '<input id="start" class="control">'),
  () => ({ location, startDate: isoDay($('#start').datepicker('getDate')) }),
);

$('#location').autocomplete({
  source: ({ term }, answer) => fetchCities(term, 50).then(answer),
  select: (event, { item }) => void (location = item.value),
});
$('#start').datepicker({ dateFormat: 'dd/mm/yy', defaultDate: '+4m' });
