-- What a job that the sweep dropped was last judged by: a digest of the profile, rules, settings and release.
-- One with no row here, or another digest, is judged again.
CREATE TABLE judged_drops (
    role INTEGER PRIMARY KEY REFERENCES roles ON DELETE CASCADE,
    basis TEXT NOT NULL
) STRICT;
