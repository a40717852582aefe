import flatpickr from 'flatpickr';
import 'flatpickr/dist/flatpickr.css';
import { isoDay } from './shared/dates.js';
import { mount, question } from './shared/plain-page.js';

const input = (id) => `<input id="${id}" class="control">`;
mount(
  question('start', 'Earliest start date', input('start')) + question('available', 'Date available', input('available')),
  () => ({ startDate: isoDay(readOnly.selectedDates[0]), available: isoDay(dayFirst.selectedDates[0]) }),
);

// Neither tells its format. The first opens years away, and cannot be typed into.
const readOnly = flatpickr('#start', { onOpen: (dates, text, picker) => picker.jumpToDate('2019-06-01') });
const dayFirst = flatpickr('#available', { allowInput: true, dateFormat: 'd/m/Y' });
