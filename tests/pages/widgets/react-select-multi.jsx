import Select from 'react-select';
import { skills } from './shared/options.js';
import { mount, Question } from './shared/react-page.jsx';

mount({ skills: [] }, ({ set }) => (
  <Question id="skills" label="Skills">
    <Select inputId="skills" isMulti options={skills}
      onChange={(chosen) => set('skills', chosen.map((option) => option.value).sort())} />
  </Question>
));
