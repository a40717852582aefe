-- Times are seconds since 1970, in UTC.

CREATE TABLE roles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    company TEXT NOT NULL,
    title TEXT NOT NULL,
    -- NULL while the name is a stand-in, so that two unknowns never match.
    company_key TEXT,
    title_key TEXT,
    status TEXT NOT NULL,
    url TEXT,
    location TEXT,
    score INTEGER,
    added INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    applied INTEGER
) STRICT;
CREATE INDEX roles_by_company ON roles (company_key, updated);
CREATE INDEX roles_by_update ON roles (updated);

-- Apart from roles, so that a list never reads the adverts.
CREATE TABLE postings (
    role INTEGER PRIMARY KEY REFERENCES roles,
    posting TEXT NOT NULL
) STRICT;

CREATE TABLE role_keys (
    role INTEGER NOT NULL REFERENCES roles,
    key TEXT NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (role, key, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX role_keys_by_key ON role_keys (key);

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    role INTEGER NOT NULL REFERENCES roles,
    at INTEGER NOT NULL,
    actor TEXT NOT NULL,
    kind TEXT NOT NULL,
    status TEXT,
    reason TEXT,
    evidence TEXT
) STRICT;
CREATE INDEX events_by_role ON events (role);
CREATE TRIGGER events_never_change BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER events_never_go BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

CREATE TABLE companies (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    no_cold_apply TEXT
) STRICT;

-- An approval, and once `begun` is set, the attempt that it allowed.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    role INTEGER NOT NULL REFERENCES roles,
    replaces INTEGER REFERENCES attempts,
    granted INTEGER NOT NULL,
    begun INTEGER,
    ended INTEGER,
    outcome TEXT,
    tab INTEGER NOT NULL,
    page TEXT NOT NULL,
    digest TEXT NOT NULL,
    overrides TEXT NOT NULL,
    job TEXT NOT NULL,
    steps TEXT NOT NULL
) STRICT;
CREATE INDEX attempts_open ON attempts (role) WHERE outcome IS NULL;

CREATE TABLE receipts (
    attempt INTEGER PRIMARY KEY REFERENCES attempts,
    role INTEGER NOT NULL REFERENCES roles,
    receipt TEXT NOT NULL
) STRICT;
CREATE INDEX receipts_by_role ON receipts (role);

CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,
    saved INTEGER NOT NULL,
    identity TEXT NOT NULL,
    step_keys TEXT NOT NULL,
    draft TEXT NOT NULL
) STRICT;

CREATE TABLE passing_buttons (
    site TEXT NOT NULL,
    caption TEXT NOT NULL,
    PRIMARY KEY (site, caption)
) STRICT, WITHOUT ROWID;
