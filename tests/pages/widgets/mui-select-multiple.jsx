import { FormControl, InputLabel, MenuItem, Select } from '@mui/material';
import { skills } from './shared/options.js';
import { mount } from './shared/react-page.jsx';

// It shows its values as one text, with commas between them.
mount({ skills: [] }, ({ values, set }) => (
  <FormControl fullWidth className="question">
    <InputLabel id="skills-label">Skills</InputLabel>
    <Select multiple labelId="skills-label" label="Skills" value={values.skills} onChange={({ target }) => set('skills', target.value.toSorted())}>
      {skills.map(({ value, label }) => <MenuItem key={value} value={value}>{label}</MenuItem>)}
    </Select>
  </FormControl>
));
