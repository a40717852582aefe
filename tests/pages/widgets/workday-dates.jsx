import { mount } from './shared/react-page.jsx';
import { DateField } from './workday/date.jsx';
import { Checkbox, TextField } from './workday/field.jsx';

function Job({ number, job, onChange }) {
  const bind = (name) => ({
    id: `workExperience-${number * 7}--${name}`,
    name,
    value: job[name],
    onChange: (value) => onChange(name, value),
  });
  return (
    <div role="group" aria-labelledby={`Work-Experience-${number}-panel`}>
      <h5 id={`Work-Experience-${number}-panel`}>Work Experience {number}</h5>
      <TextField label="Company" required {...bind('companyName')} />
      <Checkbox label="I currently work here" {...bind('currentlyWorkHere')} />
      <DateField label="From" required {...bind('startDate')} />
      {!job.currentlyWorkHere && <DateField label="To" required {...bind('endDate')} />}
    </div>
  );
}

const BLANK = { companyName: '', currentlyWorkHere: false, startDate: '', endDate: '' };
const fieldsOf = (number, pick) => Object.fromEntries(Object.keys(BLANK).map((name) => pick(name, name + number)));
const blankJob = (number) => fieldsOf(number, (name, key) => [key, BLANK[name]]);

mount({ ...blankJob(1), ...blankJob(2) }, ({ values, set }) => (
  <div role="group" aria-labelledby="Work-Experience-section">
    <h4 id="Work-Experience-section">Work Experience</h4>
    {[1, 2].map((number) => (
      <Job key={number} number={number} job={fieldsOf(number, (name, key) => [name, values[key]])}
        onChange={(name, value) => set(name + number, value)} />
    ))}
  </div>
));
