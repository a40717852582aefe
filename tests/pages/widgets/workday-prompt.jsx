import { parse } from './shared/options.js';
import { mount } from './shared/react-page.jsx';
import { Prompt } from './workday/prompt.jsx';

const SOURCES = [
  { label: 'Event', children: parse('fair Career Fair, conference Conference') },
  { label: 'Job Board', children: parse('glassdoor Glassdoor, indeed Indeed') },
  { label: 'Social Media', children: parse('facebook Facebook, learning LinkedIn Learning, linkedin LinkedIn') },
  { value: 'website', label: 'Company Website' },
];

mount({ source: '' }, ({ values, set }) => (
  <Prompt id="source--source" name="source" label="How did you hear about us?" required options={SOURCES}
    value={values.source} onChange={(value) => set('source', value)} />
));
