import { AUTHORIZED, degrees, parse, SPONSORSHIP, states, yesNo } from '../widgets/shared/options.js';
import { countries } from '../widgets/workday/options.js';

export const JOB = {
  title: 'Senior Backend Engineer',
  company: 'Larkspur Systems',
  path: '/wizard/job/Denver-CO/Senior-Backend-Engineer_R-1042',
};

const phoneCodes = parse(`AS American Samoa (+1), AU Australia (+61), CA Canada (+1), FR France (+33), DE Germany (+49),
  IN India (+91), IT Italy (+39), MX Mexico (+52), GB United Kingdom (+44),
  UM United States Minor Outlying Islands (+1), US United States of America (+1)`);
const subjects = parse(`accounting Accounting, ce Computer Engineering, cs-education Computer Science Education,
  cs Computer Science, economics Economics, maths Mathematics, physics Physics`);
const genders = parse('female Female, male Male, nonbinary Non-binary, undisclosed I do not wish to answer');

const optional = (kind, name, label, rest) => ({ kind, name, label, ...rest });
const required = (kind, name, label, rest) => optional(kind, name, label, { required: true, ...rest });

// A section with `list` repeats its fields, and keeps its entries in the draft under that name.
export const STEPS = [
  { slug: 'my-information', title: 'My Information', page: 'applyFlowMyInfoPage', sections: [
    { id: 'country', fields: [required('listbox', 'country', 'Country', { options: countries })] },
    { id: 'legalName', title: 'Legal Name', fields: [
      required('text', 'firstName', 'First Name'),
      required('text', 'lastName', 'Last Name'),
    ] },
    { id: 'address', title: 'Address', fields: [
      required('text', 'addressLine1', 'Address Line 1'),
      required('text', 'city', 'City'),
      required('listbox', 'countryRegion', 'State', { options: states }),
      required('text', 'postalCode', 'Postal Code', { format: /^\d{5}(-\d{4})?$/ }),
    ] },
    { id: 'phoneNumber', title: 'Phone', fields: [
      required('prompt', 'countryPhoneCode', 'Country Phone Code', { options: phoneCodes }),
      required('text', 'phoneNumber', 'Phone Number', { format: /^\(?(\d[ ().-]*){10}$/ }),
      optional('text', 'extension', 'Phone Extension', { format: /^\d{1,6}$/ }),
    ] },
  ] },
  { slug: 'my-experience', title: 'My Experience', page: 'applyFlowMyExpPage', reloadsAfter: true, sections: [
    { id: 'workExperience', title: 'Work Experience', list: 'work', fields: [
      required('text', 'jobTitle', 'Job Title'),
      required('text', 'companyName', 'Company'),
      optional('text', 'location', 'Location'),
      optional('checkbox', 'currentlyWorkHere', 'I currently work here'),
      required('date', 'startDate', 'From', { format: /^\d{4}-\d\d$/ }),
      required('date', 'endDate', 'To', { format: /^\d{4}-\d\d$/, when: (job) => !job.currentlyWorkHere }),
      optional('text', 'roleDescription', 'Role Description', { multiline: true }),
    ] },
    { id: 'education', title: 'Education', list: 'education', fields: [
      required('text', 'schoolName', 'School or University'),
      required('listbox', 'degree', 'Degree', { options: degrees }),
      required('prompt', 'fieldOfStudy', 'Field of Study', { options: subjects }),
      required('date', 'firstYearAttended', 'From', { yearOnly: true, format: /^\d{4}$/ }),
      required('date', 'lastYearAttended', 'To (Actual or Expected)', { yearOnly: true, format: /^\d{4}$/ }),
    ] },
    { id: 'resumeAttachments', title: 'Resume/CV', fields: [required('upload', 'resume', 'Upload a file (5MB max)')] },
    { id: 'socialNetworkAccounts', title: 'Social Network URLs', fields: [
      optional('text', 'linkedInAccount', 'LinkedIn', { format: /^https:\/\/(www\.)?linkedin\.com\// }),
    ] },
  ] },
  { slug: 'application-questions', title: 'Application Questions', page: 'applyFlowPrimaryQuestionsPage', sections: [
    { id: 'primaryQuestionnaire', opaque: true, fields: [
      required('listbox', 'authorized', AUTHORIZED, { options: yesNo, legend: true }),
      required('listbox', 'sponsorship', SPONSORSHIP, { options: yesNo, legend: true }),
      required('text', 'noticeWeeks', 'Notice period (weeks)', { format: /^\d+$/, when: (draft) => draft.sponsorship }),
    ] },
  ] },
  { slug: 'voluntary-disclosures', title: 'Voluntary Disclosures', page: 'applyFlowVoluntaryDisclosuresPage', sections: [
    { id: 'personalInfoUS', title: 'Personal Information', fields: [
      optional('listbox', 'gender', 'Gender', { options: genders }),
    ] },
    { id: 'termsAndConditions', title: 'Terms and Conditions', fields: [
      required('checkbox', 'acceptTermsAndAgreements', 'I have read and agree to the terms and conditions'),
    ] },
  ] },
  { slug: 'review', title: 'Review', page: 'applyFlowReviewPage', sections: [] },
];

export const stepPath = (index) => `${JOB.path}/apply/${STEPS[index].slug}`;

export const entriesOf = (section, draft) => (section.list ? draft[section.list] ?? [] : [draft]);

export const fieldsShown = (section, entry) => section.fields.filter((field) => !field.when || field.when(entry));

/** An employer's own questions have names that give nothing away. */
export const domName = (section, field) => (section.opaque ? `5f0c9e${section.fields.indexOf(field)}a71` : field.name);

export const domId = (section, entry, field) =>
  `${section.id}${section.list ? `-${entry.key}` : ''}--${domName(section, field)}`;

function fault({ label, required: needed, format }, value) {
  const text = String(value || '').trim();
  if (!text) return needed && `${label} needs a value.`;
  return format && !format.test(text) && `${label} is not in a valid format.`;
}

/** The messages that block a step, by control id. */
export function errorsOf(step, draft) {
  const checked = step.sections.flatMap((section) => entriesOf(section, draft).flatMap((entry) =>
    fieldsShown(section, entry).map((field) => [domId(section, entry, field), fault(field, entry[field.name])])));
  return Object.fromEntries(checked.filter(([, message]) => message));
}
