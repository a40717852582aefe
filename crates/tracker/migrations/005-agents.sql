-- Answers that an agent would have remembered. None is used until the person moves it into their profile.
CREATE TABLE proposed_answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    answer TEXT NOT NULL
) STRICT;
