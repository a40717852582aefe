// One page on each real widget library. What counts is the state that the page itself submits.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { CV, useJobwalk } from '../lib/jobwalk.mjs';
import { submitted } from '../lib/pages.mjs';
import { cases } from '../pages/widgets/cases.mjs';

const jobwalk = useJobwalk();

for (const { page: name, expect, files = [], answers = [], popups = ':not(*)' } of cases) {
  test(name, async () => {
    const { page, panel, site } = jobwalk;
    for (const { question, answer } of answers) jobwalk.cli('answer', 'set', question, ...answer);
    await jobwalk.visit(`${site.origin}/pages/widgets/${name}`);
    await panel.shows('[data-question="First name"]');
    await panel.until(() => document.querySelectorAll('[data-question]').length > 1);
    site.submissions.length = 0;
    // A page with the focus gets events that the real case, a click in the panel, does not give it.
    await panel.page.bringToFront();
    assert.equal(await page.evaluate(() => document.hasFocus()), false);
    await panel.autofill();
    const rows = JSON.stringify(await panel.rows());
    assert.equal(site.submissions.length, 0);
    assert.doesNotMatch(rows, /did not keep|would not|None of its options|does not show|"status":"open"/);
    await page.waitForFunction((selector) => ![...document.querySelectorAll(selector)].some((popup) => popup.checkVisibility({ opacityProperty: true, visibilityProperty: true })), {}, popups);

    await panel.press('release');
    await panel.says('Released');
    await page.evaluate(() => document.querySelector('form').requestSubmit());
    const sent = await submitted(site);
    assert.deepEqual(sent.fields, expect, `${JSON.stringify(sent.fields)} from ${rows}`);
    assert.deepEqual(sent.files.map(({ field, bytes }) => [field, bytes]), files.map((field) => [field, fs.readFileSync(CV)]));
  });
}
