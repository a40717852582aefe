import Select from 'react-select';
import { AUTHORIZED, degrees, SPONSORSHIP, yesNo } from './shared/options.js';
import { mount, Question } from './shared/react-page.jsx';

const QUESTIONS = [
  { name: 'degree', label: 'Degree', options: degrees, searchable: true },
  { name: 'authorized', label: AUTHORIZED, options: yesNo, searchable: true },
  { name: 'sponsorship', label: SPONSORSHIP, options: yesNo, searchable: false },
];

mount({ degree: '', authorized: '', sponsorship: '' }, ({ set }) => QUESTIONS.map(({ name, label, options, searchable }) => (
  <Question key={name} id={name} label={label}>
    <Select inputId={name} options={options} isSearchable={searchable} menuPortalTarget={document.body}
      onChange={(option) => set(name, option.value)} />
  </Question>
)));
