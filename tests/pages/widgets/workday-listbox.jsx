import { SPONSORSHIP, states, yesNo } from './shared/options.js';
import { mount } from './shared/react-page.jsx';
import { Listbox } from './workday/listbox.jsx';
import { countries } from './workday/options.js';

const QUESTIONS = [
  { id: 'country--country', name: 'country', label: 'Country', options: countries },
  { id: 'address--countryRegion', name: 'state', label: 'State', options: states },
  { id: 'primaryQuestionnaire--7be41c', name: 'sponsorship', label: SPONSORSHIP, options: yesNo, legend: true },
];

mount({ country: '', state: '', sponsorship: '' }, ({ values, set }) => QUESTIONS.map((question) => (
  <Listbox key={question.id} {...question} required value={values[question.name]}
    onChange={(value) => set(question.name, value)} />
)));
