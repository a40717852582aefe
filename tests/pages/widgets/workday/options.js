import { countries as plainCountries } from '../shared/options.js';

export const countries = plainCountries.map((country) =>
  (country.value === 'US' ? { ...country, label: 'United States of America' } : country));
