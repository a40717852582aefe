import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { JOB_PLACE, JOB_TITLE, submit, THANKS } from './submit.js';
import './page.css';

export function Question({ id, label, children }) {
  return (
    <div className="question">
      <label className="caption" htmlFor={id}>{label}</label>
      {children}
    </div>
  );
}

function Application({ Questions, initial }) {
  const [values, setValues] = useState({ firstName: '', ...initial });
  const [sent, setSent] = useState(false);
  const set = (name, value) => setValues((before) => ({ ...before, [name]: value }));

  async function onSubmit(event) {
    event.preventDefault();
    await submit(values);
    setSent(true);
  }

  if (sent) return <main><h1>{THANKS}</h1></main>;
  return (
    <main>
      <h1>{JOB_TITLE}</h1>
      <p>{JOB_PLACE}</p>
      <form id="application-form" onSubmit={onSubmit}>
        <Question id="first-name" label="First name">
          <input id="first-name" className="control" value={values.firstName}
            onChange={(event) => set('firstName', event.target.value)} />
        </Question>
        <Questions values={values} set={set} />
        <button type="submit" className="send">Submit application</button>
      </form>
    </main>
  );
}

/** Shows an application whose `Questions` get `{ values, set }`. It submits `values`. */
export function mount(initial, Questions) {
  createRoot(document.getElementById('root')).render(<Application Questions={Questions} initial={initial} />);
}
