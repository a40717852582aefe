-- How far each folder of a mailbox has been read.
CREATE TABLE mail_cursors (
    folder TEXT PRIMARY KEY,
    uid_validity INTEGER NOT NULL,
    last_uid INTEGER NOT NULL
) STRICT;

-- Mail about a job. Of one that the person calls unrelated, only the hash in `key` stays.
CREATE TABLE mails (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    role INTEGER REFERENCES roles ON DELETE CASCADE,
    others TEXT NOT NULL,
    at INTEGER NOT NULL,
    handling TEXT NOT NULL,
    mail TEXT,
    -- What it changed, and how to take that back.
    change TEXT
) STRICT;
CREATE INDEX mails_by_role ON mails (role);

-- The calendar event behind an interview, so that its updates and its cancellation are followed.
CREATE TABLE invitations (
    uid TEXT PRIMARY KEY,
    interview INTEGER NOT NULL REFERENCES interviews ON DELETE CASCADE,
    version TEXT NOT NULL
) STRICT;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    role INTEGER NOT NULL REFERENCES roles ON DELETE CASCADE,
    state TEXT NOT NULL,
    at INTEGER NOT NULL,
    mail TEXT NOT NULL,
    -- Of an application, once sending has begun.
    attempt INTEGER
) STRICT;
CREATE INDEX outbox_by_role ON outbox (role);
