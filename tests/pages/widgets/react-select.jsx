import Select from 'react-select';
import { countries, find, SPONSORSHIP, yesNo } from './shared/options.js';
import { mount, Question } from './shared/react-page.jsx';

mount({ country: '', sponsorship: '' }, ({ values, set }) => (
  <>
    <Question id="country" label="Country">
      <Select inputId="country" options={countries} value={find(countries, values.country)}
        onChange={(option) => set('country', option.value)} />
    </Question>
    <Question id="sponsorship" label={SPONSORSHIP}>
      <Select inputId="sponsorship" options={yesNo} value={find(yesNo, values.sponsorship)}
        onChange={(option) => set('sponsorship', option.value)} />
    </Question>
  </>
));
