import { Select } from 'antd';
import { countries, SPONSORSHIP, yesNo } from './shared/options.js';
import { mount, Question } from './shared/react-page.jsx';

const QUESTIONS = [['country', 'Country', countries], ['sponsorship', SPONSORSHIP, yesNo]];

mount({ country: '', sponsorship: '' }, ({ set }) => QUESTIONS.map(([name, label, options]) => (
  <Question key={name} id={name} label={label}>
    <Select id={name} style={{ width: '100%' }} placeholder="Please select" showSearch={{ optionFilterProp: 'label' }}
      options={options} onChange={(value) => set(name, value)} />
  </Question>
)));
