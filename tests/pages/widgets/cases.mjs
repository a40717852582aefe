import { isoDay } from './shared/dates.js';

const inFourWeeks = new Date();
inFourWeeks.setDate(inFourWeeks.getDate() + 28);

const AUSTIN = 'Austin, Texas, United States';
const SKILLS = ['go', 'kubernetes', 'python', 'rust'];
const SUMMARY = 'Backend engineer with nine years on payment and logistics systems.';
const startDate = isoDay(inFourWeeks);
const country = { country: 'US', sponsorship: 'no' };
const workRights = { authorized: true, sponsorship: false };

const page = (name, expect, rest) => ({ page: name, expect: { firstName: 'Alex', ...expect }, ...rest });

/**
 * What a correct fill for the sample applicant submits from `/pages/widgets/<page>`.
 * `expect` holds every submitted field, `files` names the uploads, and `answers` are saved in the profile first.
 * `popups` selects what must not stay open.
 */
export const cases = [
  page('react-select', country),
  page('react-select-async', { location: AUSTIN }),
  page('react-select-multi', { skills: SKILLS }),
  page('react-select-portal', { degree: 'bachelor', authorized: 'yes', sponsorship: 'no' }),
  page('mui-autocomplete', country),
  page('mui-select', { state: 'TX', sponsorship: 'no' }),
  page('radix-select', country),
  page('headless-listbox', { degree: 'bachelor', sponsorship: 'no' }),
  page('headless-combobox', { country: 'US' }),
  page('antd-select', country),
  page('antd-select-search', country),
  page('select2', country),
  page('vue-multiselect', country),
  page('shoelace', { email: 'alex.example@example.com', state: 'TX', sponsorship: 'no' }),
  page('intl-tel-input', { phone: '+15125550142', phoneCountry: 'us' }),
  page('imask', { phone: '5125550142' }),
  page('react-datepicker', { startDate }, { popups: '.react-datepicker' }),
  page('flatpickr', { startDate, available: startDate }, { popups: '.flatpickr-calendar' }),
  page('jquery-ui', { location: AUSTIN, startDate }, { popups: '.ui-menu, .ui-datepicker' }),
  page('react-aria', { startDate }, { files: ['resume'] }),
  page('antd-date-and-tags', { skills: SKILLS, startDate }, { popups: '.ant-select-dropdown, .ant-picker-dropdown' }),
  page('mui-select-multiple', { skills: SKILLS }, { popups: '[role=listbox]' }),
  page('choices', { skills: SKILLS, sponsorship: 'no' }, { popups: '.choices__list--dropdown' }),
  page('tinymce', { summary: SUMMARY }),
  page('react-dropzone', {}, { files: ['resume'] }),
  page('quill', { summary: SUMMARY }),
  page('yes-no-buttons', workRights),
  page('yes-no-buttons-submitting', workRights),
  page('city-typeahead', { location: AUSTIN }),
  page('city-typeahead-plain', { location: AUSTIN, selectedLocation: JSON.stringify({ name: AUSTIN }) }),
  page('workday-listbox', { ...country, state: 'TX' }),
  page('workday-prompt', { source: 'linkedin' }, {
    answers: [{ question: 'How did you hear about us?', answer: ['LinkedIn'] }],
  }),
  page('workday-dates', {
    companyName1: 'Northgate Payments',
    currentlyWorkHere1: true,
    startDate1: '2021-03',
    endDate1: '',
    companyName2: 'Harbor Freightworks',
    currentlyWorkHere2: false,
    startDate2: '2017-06',
    endDate2: '2021-02',
  }),
];

export default cases;
