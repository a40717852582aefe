import FormControl from '@mui/material/FormControl';
import InputLabel from '@mui/material/InputLabel';
import MenuItem from '@mui/material/MenuItem';
import Select from '@mui/material/Select';
import { SPONSORSHIP, states, yesNo } from './shared/options.js';
import { mount } from './shared/react-page.jsx';

const QUESTIONS = [['state', 'State', states], ['sponsorship', SPONSORSHIP, yesNo]];

mount({ state: '', sponsorship: '' }, ({ values, set }) => QUESTIONS.map(([name, label, options]) => (
  <FormControl key={name} fullWidth sx={{ mb: 3 }}>
    <InputLabel id={`${name}-label`}>{label}</InputLabel>
    <Select id={name} name={name} labelId={`${name}-label`} label={label} value={values[name]}
      onChange={(event) => set(name, event.target.value)}>
      {options.map((option) => <MenuItem key={option.value} value={option.value}>{option.label}</MenuItem>)}
    </Select>
  </FormControl>
)));
