import { Field, Label, Listbox, ListboxButton, ListboxOption, ListboxOptions } from '@headlessui/react';
import { degrees, find, SPONSORSHIP, yesNo } from './shared/options.js';
import { mount } from './shared/react-page.jsx';

const QUESTIONS = [['degree', 'Degree', degrees], ['sponsorship', SPONSORSHIP, yesNo]];

mount({ degree: '', sponsorship: '' }, ({ values, set }) => QUESTIONS.map(([name, label, options]) => (
  <Field key={name} className="question">
    <Label className="caption">{label}</Label>
    <Listbox name={name} value={values[name]} onChange={(value) => set(name, value)}>
      <ListboxButton className="control">{find(options, values[name])?.label ?? 'Please select'}</ListboxButton>
      <ListboxOptions className="menu" anchor="bottom start">
        {options.map((option) => (
          <ListboxOption key={option.value} className="item" value={option.value}>{option.label}</ListboxOption>
        ))}
      </ListboxOptions>
    </Listbox>
  </Field>
)));
