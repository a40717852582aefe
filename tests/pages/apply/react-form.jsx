// A controlled React form: only what reaches its state is sent.
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Form() {
  const [state, setState] = useState({ first: '', last: '', email: '', country: '', authorized: '', why: '', gender: '', privacy: false });
  const [sent, setSent] = useState(false);
  const set = (name, value) => setState((before) => ({ ...before, [name]: value }));
  const bind = (name) => ({ id: name, value: state[name], onChange: (event) => set(name, event.target.value) });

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
      <p><label htmlFor="first">First name *</label> <input {...bind('first')} /></p>
      <p><label htmlFor="last">Last name *</label> <input {...bind('last')} /></p>
      <p><label htmlFor="email">Email *</label> <input type="email" {...bind('email')} /></p>
      <p>
        <label htmlFor="country">Country</label>
        <select {...bind('country')}><option value="">Select…</option><option value="CA">Canada</option><option value="US">USA</option></select>
      </p>
      <p><label htmlFor="resume">Resume *</label> <input id="resume" type="file" onChange={(event) => set('resume', event.target.files[0])} /></p>
      <fieldset>
        <legend>Are you authorized to work in the country where this job is based? *</legend>
        {['Yes', 'No'].map((answer) => (
          <label key={answer}><input type="radio" name="authorized" checked={state.authorized === answer} onChange={() => set('authorized', answer)} /> {answer}</label>
        ))}
      </fieldset>
      <p><label htmlFor="why">Why do you want to work here? *</label> <textarea {...bind('why')} /></p>
      <p>
        <label htmlFor="gender">Gender</label>
        <select {...bind('gender')}><option value="">Select…</option><option>Female</option><option>Male</option><option>Non-binary</option></select>
      </p>
      <p><label><input id="privacy" type="checkbox" checked={state.privacy} onChange={(event) => set('privacy', event.target.checked)} /> I agree to the privacy notice *</label></p>
      <button id="send">Submit application</button>
    </form>
  );
}

createRoot(document.getElementById('root')).render(<Form />);
