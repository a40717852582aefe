import * as Select from '@radix-ui/react-select';
import { countries, SPONSORSHIP, yesNo } from './shared/options.js';
import { mount, Question } from './shared/react-page.jsx';

const QUESTIONS = [['country', 'Country', countries], ['sponsorship', SPONSORSHIP, yesNo]];

mount({ country: '', sponsorship: '' }, ({ values, set }) => QUESTIONS.map(([name, label, options]) => (
  <Question key={name} id={name} label={label}>
    <Select.Root name={name} value={values[name]} onValueChange={(value) => set(name, value)}>
      <Select.Trigger id={name} className="control">
        <Select.Value placeholder="Select an option" /> <Select.Icon />
      </Select.Trigger>
      <Select.Portal>
        <Select.Content className="menu" position="popper">
          <Select.Viewport>
            {options.map((option) => (
              <Select.Item key={option.value} className="item" value={option.value}>
                <Select.ItemText>{option.label}</Select.ItemText>
                <Select.ItemIndicator> ✓</Select.ItemIndicator>
              </Select.Item>
            ))}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  </Question>
)));
