import { DateField } from '../widgets/workday/date.jsx';
import { Checkbox, TextField } from '../widgets/workday/field.jsx';
import { Listbox } from '../widgets/workday/listbox.jsx';
import { Prompt } from '../widgets/workday/prompt.jsx';
import { domId, domName, entriesOf, fieldsShown } from './steps.js';
import { Upload } from './upload.jsx';

const CONTROLS = { checkbox: Checkbox, date: DateField, listbox: Listbox, prompt: Prompt, text: TextField, upload: Upload };
const ADD_MS = 150;

function Fields({ section, entry, errors, onChange }) {
  return fieldsShown(section, entry).map((field) => {
    const Control = CONTROLS[field.kind];
    const id = domId(section, entry, field);
    return (
      <Control key={id} {...field} id={id} name={domName(section, field)} error={errors[id]} value={entry[field.name]}
        onChange={(value) => onChange({ [field.name]: value })} />
    );
  });
}

function Entries({ section, draft, errors, setDraft }) {
  const entries = entriesOf(section, draft);
  const update = (change) => setDraft((before) => ({ ...before, [section.list]: change(entriesOf(section, before)) }));
  const add = () => update((all) => [...all, { key: (all.at(-1)?.key ?? 4) + 13 }]);
  const edit = (key, patch) => update((all) => all.map((entry) => (entry.key === key ? { ...entry, ...patch } : entry)));
  const remove = (key) => update((all) => all.filter((entry) => entry.key !== key));

  return (
    <>
      {entries.map((entry, index) => {
        const heading = `${section.title} ${index + 1}`;
        const headingId = `${heading.replaceAll(' ', '-')}-panel`;
        return (
          <div key={entry.key} role="group" aria-labelledby={headingId}>
            <div className="wd-row">
              <h5 id={headingId}>{heading}</h5>
              <button onClick={() => remove(entry.key)}>Delete</button>
            </div>
            <Fields section={section} entry={entry} errors={errors} onChange={(patch) => edit(entry.key, patch)} />
          </div>
        );
      })}
      <div>
        <button data-automation-id="add-button" onClick={() => setTimeout(add, ADD_MS)}>
          {entries.length ? 'Add Another' : 'Add'}
        </button>
      </div>
    </>
  );
}

export function Section(props) {
  const { section, draft, errors, setDraft } = props;
  const headingId = section.title && `${section.title.replaceAll(' ', '-')}-section`;
  const edit = (patch) => setDraft((before) => ({ ...before, ...patch }));
  return (
    <div role="group" aria-labelledby={headingId}>
      {section.title && <h4 id={headingId}>{section.title}</h4>}
      {section.list ? <Entries {...props} /> : <Fields section={section} entry={draft} errors={errors} onChange={edit} />}
    </div>
  );
}
