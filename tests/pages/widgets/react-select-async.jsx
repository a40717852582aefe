import AsyncSelect from 'react-select/async';
import { fetchCities } from './shared/options.js';
import { mount, Question } from './shared/react-page.jsx';

const loadCities = async (query) => (await fetchCities(query, 400)).map((city) => ({ value: city, label: city }));

mount({ location: '' }, ({ set }) => (
  <Question id="location" label="Location (City)">
    <AsyncSelect inputId="location" cacheOptions isClearable loadOptions={loadCities}
      onChange={(option) => set('location', option?.value ?? '')} />
  </Question>
));
