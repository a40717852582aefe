// A typical US application: 18 required questions, five of them self-identification, with react-select for each list.
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import Select from 'react-select';

const YES_NO = ['Yes', 'No'];
const QUESTIONS = [
  ['first', 'First Name'],
  ['last', 'Last Name'],
  ['email', 'Email'],
  ['phone', 'Phone'],
  ['resume', 'Resume/CV', 'file'],
  ['linkedin', 'LinkedIn Profile'],
  ['heard', 'How did you hear about this job?', ['Indeed', 'LinkedIn', 'Employee referral', 'Other']],
  ['authorized', 'Are you legally authorized to work in the United States?', YES_NO],
  ['sponsorship', 'Will you now or in the future require sponsorship for employment visa status?', YES_NO],
  ['before', 'Have you previously worked for Lanternfish Freight?', YES_NO],
  ['office', 'Are you able to work from our Georgetown, TX office three days a week?', YES_NO],
  ['kafka', 'Do you have experiance with Kafka?', YES_NO],
  ['gender', 'Gender', ['Male', 'Female', 'Decline To Self Identify']],
  ['hispanic', 'Are you Hispanic/Latino?', ['Yes', 'No', 'Decline To Self Identify']],
  ['race', 'Please identify your race', ['Asian', 'Black or African American', 'White', 'Two or More Races', 'Prefer not to self-identify']],
  ['veteran', 'Veteran Status', ['I am not a protected veteran', 'I identify as a protected veteran', "I don't wish to answer"]],
  ['disability', 'Disability Status', ['Yes, I have a disability', 'No, I do not have a disability', 'I do not want to answer']],
];

function Control({ name, kind, value, set }) {
  if (kind === 'file') return <input id={name} type="file" onChange={(event) => set(event.target.files[0])} />;
  if (!kind) return <input id={name} value={value ?? ''} onChange={(event) => set(event.target.value)} />;
  const options = kind.map((label) => ({ label, value: label }));
  return <Select inputId={name} options={options} value={value ? { label: value, value } : null} onChange={(option) => set(option.value)} />;
}

function Form() {
  const [state, setState] = useState({});
  const [sent, setSent] = useState(false);
  const setter = (name) => (value) => setState((before) => ({ ...before, [name]: value }));

  async function submit(event) {
    event.preventDefault();
    const body = new FormData();
    for (const [name, value] of Object.entries(state)) body.append(name, value);
    await fetch('/submit', { method: 'POST', body });
    setSent(true);
  }

  if (sent) return <h2>Thank you for applying. We will be in touch.</h2>;
  return (
    <form onSubmit={submit} noValidate>
      {QUESTIONS.map(([name, label, kind]) => (
        <div key={name}>
          <label htmlFor={name}>{label} *</label>
          <Control name={name} kind={kind} value={state[name]} set={setter(name)} />
        </div>
      ))}
      <p>
        <label>
          <input type="checkbox" checked={state.privacy ?? false} onChange={(event) => setter('privacy')(event.target.checked)} />
          I agree to the candidate privacy notice *
        </label>
      </p>
      <button id="send">Submit application</button>
    </form>
  );
}

createRoot(document.getElementById('root')).render(<Form />);
