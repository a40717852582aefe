import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { countries, find, SPONSORSHIP, yesNo } from './shared/options.js';
import { mount } from './shared/react-page.jsx';

const QUESTIONS = [['country', 'Country', countries], ['sponsorship', SPONSORSHIP, yesNo]];

mount({ country: '', sponsorship: '' }, ({ values, set }) => QUESTIONS.map(([name, label, options]) => (
  <Autocomplete key={name} id={name} sx={{ mb: 3 }} options={options} value={find(options, values[name])}
    onChange={(event, option) => set(name, option?.value ?? '')}
    renderInput={(params) => <TextField {...params} label={label} />} />
)));
