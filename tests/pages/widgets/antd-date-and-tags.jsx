import { DatePicker, Select } from 'antd';
import dayjs from 'dayjs';
import { skills } from './shared/options.js';
import { mount, Question } from './shared/react-page.jsx';

const OPENS_AT = dayjs().add(2, 'month');

mount({ skills: [], startDate: '' }, ({ set }) => (
  <>
    <Question id="skills" label="Skills">
      <Select id="skills" mode="multiple" style={{ width: '100%' }} options={skills} onChange={(all) => set('skills', all.toSorted())} />
    </Question>
    <Question id="start" label="Earliest start date">
      <DatePicker id="start" defaultPickerValue={OPENS_AT} onChange={(date, text) => set('startDate', text)} />
    </Question>
  </>
));
