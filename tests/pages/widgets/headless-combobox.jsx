import { Combobox, ComboboxInput, ComboboxOption, ComboboxOptions, Field, Label } from '@headlessui/react';
import { useState } from 'react';
import { containing, countries, find } from './shared/options.js';
import { mount } from './shared/react-page.jsx';

function Country({ values, set }) {
  const [query, setQuery] = useState('');
  return (
    <Field className="question">
      <Label className="caption">Country</Label>
      <Combobox value={find(countries, values.country)} onChange={(option) => set('country', option?.value ?? '')}
        onClose={() => setQuery('')}>
        <ComboboxInput className="control" displayValue={(option) => option?.label ?? ''}
          onChange={(event) => setQuery(event.target.value)} />
        <ComboboxOptions className="menu" anchor="bottom start">
          {containing(countries, query).map((option) => (
            <ComboboxOption key={option.value} className="item" value={option}>{option.label}</ComboboxOption>
          ))}
        </ComboboxOptions>
      </Combobox>
    </Field>
  );
}

mount({ country: '' }, Country);
