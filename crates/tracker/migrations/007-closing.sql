CREATE INDEX postings_by_closing ON postings (posting ->> 'closes') WHERE posting ->> 'closes' NOT NULL;
