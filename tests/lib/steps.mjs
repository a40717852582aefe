// Applications of several steps in one page. Whatever has the id `go` leads on, and on the last step it sends.
import { BASICS, field, newCompany, postingMarkup } from './pages.mjs';

export const CONTACT = field('Phone', 'phone') + field('City', 'city');
export const goButton = (caption) => `<button id="go" type="button">${caption}</button>`;

/** `steps` are the markup of each. The page is blank for `delay` ms between them. */
export function inSteps({ company, steps, delay = 0, ending = '<h1>Thank you for applying.</h1>' }) {
  return `<!doctype html><html lang="en"><title>Apply</title>${postingMarkup(company)}<h1>Senior Backend Engineer</h1>
    <form id="form">${steps[0]}</form><div id="blank" style="height: 200px"></div>
    <script>
      const [steps, ending] = ${JSON.stringify([steps, ending]).replaceAll('<', '\\u003c')};
      const answers = new FormData();
      let at = 0;
      form.onsubmit = (event) => event.preventDefault();
      document.addEventListener('click', async (event) => {
        if (!event.target.closest('#go')) return;
        for (const [name, value] of new FormData(form)) answers.append(name, value);
        if (++at < steps.length) {
          form.innerHTML = '';
          setTimeout(() => { form.innerHTML = steps[at]; document.title = 'Step ' + (at + 1); }, ${delay});
        } else {
          await fetch('/submit', { method: 'POST', body: answers });
          document.body.innerHTML = ending;
        }
      });
    </script>`;
}

/** Two steps whose buttons have these captions, under `above(position)`. */
export const twoSteps = (first, last, above = () => '') => [above(1) + BASICS + goButton(first), above(2) + CONTACT + goButton(last)];

/** Opens it and autofills the first step. Returns its company and its address. */
export async function openSteps(jobwalk, options) {
  const company = options.company ?? newCompany();
  const url = options.url ?? jobwalk.site.html(inSteps({ ...options, company }));
  await jobwalk.visit(url);
  await jobwalk.panel.says(company);
  await jobwalk.panel.autofill();
  jobwalk.site.submissions.length = 0;
  return { company, url };
}

export async function fillSecondStep({ panel }) {
  await panel.shows('[data-question=Phone]');
  await panel.autofill();
}

/** Every value on the job's receipts. */
export const onReceipt = (jobwalk, company) => jobwalk.role(company).receipts.flatMap(({ steps }) => steps).flatMap(({ answers }) => answers).flatMap(({ values }) => values ?? []);
