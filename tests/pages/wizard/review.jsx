import { find } from '../widgets/shared/options.js';
import { entriesOf, fieldsShown, STEPS } from './steps.js';

function answerText({ kind, options }, value) {
  if (kind === 'checkbox') return value ? 'Yes' : 'No';
  if (!value) return 'No Response';
  if (kind === 'date') return value.split('-').reverse().join('/');
  return options ? find(options, value).label : value;
}

function Answers({ section, entry }) {
  return fieldsShown(section, entry).map((field) => (
    <div key={field.name} className="wd-field">
      <label className="caption">{field.label}</label>
      <span>{answerText(field, entry[field.name])}</span>
    </div>
  ));
}

export function Review({ draft }) {
  return STEPS.slice(0, -1).map((step) => (
    <div key={step.slug}>
      <h4>{step.title}</h4>
      {step.sections.flatMap((section) => entriesOf(section, draft).map((entry, index) => (
        <div key={section.id + index}>
          {section.list && <h5>{section.title} {index + 1}</h5>}
          <Answers section={section} entry={entry} />
        </div>
      )))}
    </div>
  ));
}
