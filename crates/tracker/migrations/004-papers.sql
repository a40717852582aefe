-- A job's own letter and CV.
CREATE TABLE papers (
    role INTEGER NOT NULL REFERENCES roles ON DELETE CASCADE,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    author TEXT NOT NULL,
    accepted INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (role, kind)
) STRICT;

-- A model's or an agent's latest review of a job, or why there is none.
CREATE TABLE opinions (
    role INTEGER PRIMARY KEY REFERENCES roles ON DELETE CASCADE,
    opinion TEXT NOT NULL
) STRICT;

CREATE TABLE verdicts (
    role INTEGER PRIMARY KEY REFERENCES roles ON DELETE CASCADE,
    verdict TEXT NOT NULL
) STRICT;

-- Documents that the person sent by hand. Those sent through the panel are in the receipts.
CREATE TABLE sent (
    role INTEGER NOT NULL REFERENCES roles ON DELETE CASCADE,
    at INTEGER NOT NULL,
    name TEXT NOT NULL,
    sha256 TEXT NOT NULL
) STRICT;
CREATE INDEX sent_by_role ON sent (role);
