import Choices from 'choices.js';
import 'choices.js/public/assets/styles/choices.css';
import { skills, SPONSORSHIP, yesNo } from './shared/options.js';
import { mount, question } from './shared/plain-page.js';

mount(
  question('skills', 'Skills', '<select id="skills" multiple></select>') + question('visa', SPONSORSHIP, '<select id="visa"></select>'),
  () => ({ skills: chips.getValue(true).toSorted(), sponsorship: closedListbox.getValue(true) }),
);

const chips = new Choices('#skills', { choices: skills, removeItemButton: true });
// Without a search, the closed dropdown has the role of a listbox.
const closedListbox = new Choices('#visa', { choices: yesNo, searchEnabled: false, placeholderValue: 'Please select' });
