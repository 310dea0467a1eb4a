-- The release of the rules by which the summary was worked out, or -1 if an admin has corrected the recording since.
ALTER TABLE recordings ADD COLUMN rules INTEGER NOT NULL DEFAULT 0;

-- The corrections with which it was worked out, as JSON.
ALTER TABLE details ADD COLUMN corrections TEXT NOT NULL DEFAULT '{}';

ALTER TABLE recordings ADD COLUMN first_ms BIGINT NOT NULL DEFAULT 0;

-- Null leaves it to the recording's tag.
ALTER TABLE recordings ADD COLUMN in_history INTEGER;

ALTER TABLE appearances ADD COLUMN civilian_kills INTEGER;
