// A five-step application behind a sign-in, across route changes, page loads and a restart.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { CV, until, useJobwalk } from '../lib/jobwalk.mjs';
import { noticeShown } from '../lib/pages.mjs';
import { addWizard } from '../lib/wizard.mjs';

const jobwalk = useJobwalk();
const NEXT = '[data-automation-id=pageFooterNextButton]';

test('two jobs and a degree are completed, reviewed whole and accepted', async () => {
  const { postingUrl, accepted } = addWizard(jobwalk.site);
  const { page } = jobwalk;
  const next = async (label) => {
    await page.click(NEXT);
    await jobwalk.panel.shows(`[data-question^="${label}"]`);
  };
  await jobwalk.visit(postingUrl);
  await jobwalk.panel.shows('.card');
  const company = await jobwalk.panel.text('.company');
  await page.click('[data-automation-id=adventureButton]');
  await jobwalk.panel.says('Sign in, then go on');
  assert.equal(await jobwalk.panel.has('[data-action^=autofill]'), false);
  await page.type('#email', 'alex@example.com');
  await page.type('#password', 'secret\n');

  await jobwalk.panel.shows('[data-question="First Name"]');
  await jobwalk.panel.says(company);
  await page.click(NEXT);
  await jobwalk.panel.shows('[data-question="First Name"].error');
  await jobwalk.panel.autofill();
  await next('LinkedIn');
  await jobwalk.panel.autofill();
  await jobwalk.panel.inspect('9-wizard');
  await next('Are you');

  // The next day: the browser has forgotten the tab, and the host has not.
  await jobwalk.panel.says('step 3');
  await jobwalk.panel.page.evaluate(() => chrome.storage.session.clear());
  await jobwalk.closePanel();
  await page.reload();
  await jobwalk.openPanel();
  await jobwalk.panel.says('step 3');
  await jobwalk.panel.says(company);
  await jobwalk.panel.autofill();
  await next('Gender');
  await jobwalk.panel.autofill('allow-consent');
  await page.click(NEXT);
  await page.waitForFunction((button) => document.querySelector(button).textContent === 'Submit', {}, NEXT);

  await page.click(NEXT);
  await noticeShown(page);
  await jobwalk.panel.reviewed();
  assert.match(await jobwalk.panel.text('.review'), /Step 1[^]*Alex[^]*Step 2[^]*Harbor Freightworks[^]*cv\.pdf[^]*Step 3[^]*Step 4/);
  assert.equal(accepted.length, 0);
  await jobwalk.panel.approve();
  await jobwalk.panel.shows('[data-status=applied]');

  const [sent] = await until(() => accepted.length === 1 && accepted);
  assert.deepEqual(sent.work.map((job) => [job.companyName, job.jobTitle, job.startDate, job.endDate, job.currentlyWorkHere]), [
    ['Northgate Payments', 'Senior Backend Engineer', '2021-03', undefined, true],
    ['Harbor Freightworks', 'Software Engineer', '2017-06', '2021-02', false],
  ]);
  assert.deepEqual(sent.education, [
    { schoolName: 'University of Texas at Austin', degree: 'bachelor', fieldOfStudy: 'cs', firstYearAttended: '2013', lastYearAttended: '2017' },
  ]);
  assert.deepEqual([sent.countryRegion, sent.countryPhoneCode, sent.phoneNumber], ['TX', 'US', '5125550142']);
  assert.deepEqual([sent.authorized, sent.sponsorship, sent.noticeWeeks, sent.gender], ['yes', 'no', '4', '']);
  assert.deepEqual(sent.resume.bytes, fs.readFileSync(CV));
  const { steps } = jobwalk.role(company).receipts[0];
  assert.deepEqual(steps.map((step) => step.title), ['My Information', 'My Experience', 'Application Questions', 'Voluntary Disclosures'], JSON.stringify(steps.slice(2)));
});
