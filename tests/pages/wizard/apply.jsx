import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import '../widgets/shared/page.css';
import { api } from './api.js';
import './apply.css';
import { Review } from './review.jsx';
import { Section } from './section.jsx';
import { errorsOf, JOB, stepPath, STEPS } from './steps.js';

const stepInUrl = () => STEPS.findIndex((step) => location.pathname.endsWith(`/${step.slug}`));

function Progress({ current }) {
  return (
    <div aria-label="Application Progress">
      <ol className="progress" data-automation-id="progressBar">
        {STEPS.map(({ title }, index) => {
          const [state, spoken] = [['Completed', 'completed '], ['Active', 'current '], ['Inactive', '']][Math.sign(index - current) + 1];
          return (
            <li key={title} className={index <= current ? 'reached' : undefined} data-automation-id={`progressBar${state}Step`}>
              <label className="spoken" aria-live="polite">{spoken}step {index + 1} of {STEPS.length}</label>
              <label>{title}</label>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function ErrorBanner({ messages }) {
  if (!messages.length) return null;
  return (
    <div className="banner" role="alert" data-automation-id="errorBanner">
      <h4>Errors Found</h4>
      <ul>{messages.map((message, index) => <li key={index}>{message}</li>)}</ul>
    </div>
  );
}

function Application({ saved }) {
  const [draft, setDraft] = useState(saved);
  const [index, setIndex] = useState(stepInUrl);
  // Null until Next is refused; then the server's messages, if it was the server that refused.
  const [refusal, setRefusal] = useState(null);
  const [busy, setBusy] = useState(false);
  const [submitted, setSubmitted] = useState(false);
  const step = STEPS[index];
  const last = index === STEPS.length - 1;
  const errors = refusal ? errorsOf(step, draft) : {};

  function followUrl() {
    setIndex(stepInUrl());
    setRefusal(null);
    window.scrollTo(0, 0);
  }

  useEffect(() => {
    window.addEventListener('popstate', followUrl);
    return () => window.removeEventListener('popstate', followUrl);
  }, []);

  function go(to) {
    history.pushState(null, '', stepPath(to));
    followUrl();
  }

  function refuse(messages) {
    setRefusal(messages);
    window.scrollTo(0, 0);
  }

  async function next() {
    if (Object.keys(errorsOf(step, draft)).length) return refuse([]);
    setBusy(true);
    const reply = await (last ? api('submit', {}) : api('draft', { step: index, draft }));
    if (step.reloadsAfter && !reply.errors) return location.assign(stepPath(index + 1));
    setBusy(false);
    if (reply.errors) return refuse(reply.errors);
    return last ? setSubmitted(true) : go(index + 1);
  }

  if (submitted) return <main><h2>Application Submitted</h2><p>{JOB.company} has received your application.</p></main>;
  return (
    <main data-automation-id="applyFlowPage">
      <a href={JOB.path} data-automation-id="backToJobPosting">Back to Job Posting</a>
      <h2 data-automation-id="jobTitleHeading">{JOB.title}</h2>
      <Progress current={index} />
      <h3>{step.title}</h3>
      <ErrorBanner messages={[...Object.values(errors), ...(refusal ?? [])]} />
      <div key={step.slug} data-automation-id={step.page}>
        {step.sections.map((section) => (
          <Section key={section.id} section={section} draft={draft} errors={errors} setDraft={setDraft} />
        ))}
        {last && <Review draft={draft} />}
      </div>
      <div className="footer" data-automation-id="pageFooter">
        {index > 0 && (
          <button className="send" data-automation-id="pageFooterBackButton" disabled={busy} onClick={() => go(index - 1)}>Back</button>
        )}
        <button className="send" data-automation-id="pageFooterNextButton" disabled={busy} onClick={next}>
          {last ? 'Submit' : 'Save and Continue'}
        </button>
      </div>
    </main>
  );
}

document.title = `${JOB.title} - ${JOB.company}`;
api('draft').then(({ draft }) => createRoot(document.getElementById('root')).render(<Application saved={draft} />));
