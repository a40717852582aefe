import { createApp, h, shallowReactive } from 'vue';
import Multiselect from 'vue-multiselect';
import 'vue-multiselect/dist/vue-multiselect.css';
import { countries, SPONSORSHIP, yesNo } from './shared/options.js';
import { mount } from './shared/plain-page.js';

const chosen = shallowReactive({ country: null, sponsorship: null });

const question = (name, label, options) => h('div', { class: 'question' }, [
  h('label', { class: 'caption', for: name }, label),
  h(Multiselect, {
    id: name,
    options,
    label: 'label',
    trackBy: 'value',
    modelValue: chosen[name],
    'onUpdate:modelValue': (option) => {
      chosen[name] = option;
    },
  }),
]);

mount('<div id="questions"></div>', () => ({
  country: chosen.country?.value ?? '',
  sponsorship: chosen.sponsorship?.value ?? '',
}));

createApp({
  render: () => [question('country', 'Country', countries), question('sponsorship', SPONSORSHIP, yesNo)],
}).mount('#questions');
