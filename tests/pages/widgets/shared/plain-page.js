import { JOB_PLACE, JOB_TITLE, submit, THANKS } from './submit.js';
import './page.css';

export const question = (id, label, control) =>
  `<div class="question"><label class="caption" for="${id}">${label}</label>${control}</div>`;

/** Shows an application with the markup `questions`. It submits what `readState` returns. */
export function mount(questions, readState) {
  const root = document.getElementById('root');
  root.innerHTML = `<main><h1>${JOB_TITLE}</h1><p>${JOB_PLACE}</p>
    <form id="application-form">
      ${question('first-name', 'First name', '<input id="first-name" class="control">')}
      ${questions}
      <button type="submit" class="send">Submit application</button>
    </form></main>`;
  root.querySelector('form').addEventListener('submit', async (event) => {
    event.preventDefault();
    await submit({ firstName: document.getElementById('first-name').value, ...readState() });
    root.innerHTML = `<main><h1>${THANKS}</h1></main>`;
  });
}
