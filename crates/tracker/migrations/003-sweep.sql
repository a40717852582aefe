-- A source's `spec`, `mark` and leads are JSON that only the sweep reads. None holds a secret.
CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    spec TEXT NOT NULL UNIQUE,
    -- What tells whether its list has changed. Set only once all of that list is stored.
    mark TEXT,
    postings INTEGER NOT NULL DEFAULT 0,
    -- The last sweep that read it, and how that went.
    sweep INTEGER,
    read INTEGER,
    problem TEXT,
    failures INTEGER NOT NULL DEFAULT 0,
    failures_before INTEGER NOT NULL DEFAULT 0
) STRICT;

-- What each source has listed. It outlasts a deleted role, which must not come back as new.
CREATE TABLE listings (
    source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    key TEXT NOT NULL,
    role INTEGER REFERENCES roles ON DELETE SET NULL,
    gone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (source, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX listings_by_role ON listings (role);

-- Roles that are not yet read on the employer's posting. One with a `why` needs a browser.
CREATE TABLE checks (
    role INTEGER PRIMARY KEY REFERENCES roles ON DELETE CASCADE,
    source INTEGER REFERENCES sources ON DELETE SET NULL,
    lead TEXT,
    promise INTEGER NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    why TEXT
) STRICT;

-- A sweep that has not ended is taken up by the next. Its report covers the events after `after_event`.
CREATE TABLE sweeps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    after_event INTEGER NOT NULL,
    progress TEXT NOT NULL DEFAULT '',
    stopped TEXT,
    ended INTEGER,
    last_event INTEGER,
    report TEXT
) STRICT;

-- The roles that the sweep under way has stored, checked or moved.
CREATE TABLE swept (
    role INTEGER PRIMARY KEY REFERENCES roles ON DELETE CASCADE,
    is_new INTEGER NOT NULL
) STRICT;
