-- How a form that had no approval was let through. NULL for an approved attempt.
ALTER TABLE attempts ADD COLUMN unapproved TEXT;

-- A button is known as not the final one on one step of one employer's form. The rows that name neither free no button.
ALTER TABLE passing_buttons RENAME TO passing_buttons_by_site;
CREATE TABLE passing_buttons (
    site TEXT NOT NULL,
    company_key TEXT NOT NULL,
    step TEXT NOT NULL,
    caption TEXT NOT NULL,
    PRIMARY KEY (site, company_key, step, caption)
) STRICT, WITHOUT ROWID;
INSERT INTO passing_buttons SELECT site, '', '', caption FROM passing_buttons_by_site;
DROP TABLE passing_buttons_by_site;

-- The person said that the mail is about its job, so its sender is known from then on.
ALTER TABLE mails ADD COLUMN is_accepted INTEGER NOT NULL DEFAULT 0;
