import { fetchCities } from './shared/options.js';
import { mount } from './shared/plain-page.js';

// Lever's markup: no roles, and a hidden input that only a chosen suggestion fills.
mount(`<div class="question application-question"><label>
  <div class="caption application-label">Current location <span class="required">✱</span></div>
  <div class="anchor application-field">
    <input class="control location-input" id="location-input" type="text" name="location" autocomplete="off" required>
    <input id="selected-location" type="hidden" name="selectedLocation">
    <div class="menu below dropdown-container" hidden>
      <div class="dropdown-results"></div>
      <div class="item dropdown-no-results" hidden>No place matches that</div>
      <div class="item dropdown-loading-results" hidden>Loading</div>
    </div>
  </div></label></div>`, () => ({ location: input.value, selectedLocation: selected.value }));

const input = document.getElementById('location-input');
const selected = document.getElementById('selected-location');
const dropdown = document.querySelector('.dropdown-container');
const [results, noResults, loading] = dropdown.children;
let timer;

function suggestion(city, index) {
  const row = document.createElement('div');
  Object.assign(row, { id: `location-${index}`, className: 'item dropdown-location', textContent: city });
  row.addEventListener('mousedown', () => {
    input.value = city;
    selected.value = JSON.stringify({ name: city });
    dropdown.hidden = true;
  });
  return row;
}

function show(cities) {
  results.replaceChildren(...(cities ?? []).map(suggestion));
  loading.hidden = cities !== null;
  noResults.hidden = cities?.length !== 0;
  dropdown.hidden = false;
}

async function search() {
  const query = input.value;
  if (!query || selected.value) return;
  show(null);
  const cities = await fetchCities(query, 300);
  if (input.value === query) show(cities);
}

input.addEventListener('input', () => {
  selected.value = '';
  dropdown.hidden = true;
  clearTimeout(timer);
  timer = setTimeout(search, 300);
});

input.addEventListener('blur', () => {
  dropdown.hidden = true;
  if (!selected.value) input.value = '';
});
