-- Null leaves it to the site's setting.
ALTER TABLE recordings ADD COLUMN hide_kills INTEGER;

-- The recordings whose players have been read, and the state of people.json at the time.
CREATE TABLE histories (
    id         TEXT PRIMARY KEY REFERENCES recordings (id) ON DELETE CASCADE,
    operation  TEXT NOT NULL,
    salt       TEXT NOT NULL,
    anonymised INTEGER NOT NULL
);

-- One player in one recording. The person is the account, or whom that is merged into. Names are a JSON list, and a
-- figure that the recording cannot show is null.
CREATE TABLE appearances (
    id             TEXT NOT NULL REFERENCES histories (id) ON DELETE CASCADE,
    account        TEXT NOT NULL,
    person         TEXT NOT NULL,
    has_uid        INTEGER NOT NULL,
    name           TEXT NOT NULL,
    names          TEXT NOT NULL,
    names_key      TEXT NOT NULL,
    side           TEXT NOT NULL,
    squad          TEXT NOT NULL,
    role           TEXT NOT NULL,
    entity         INTEGER NOT NULL,
    kills          INTEGER,
    team_kills     INTEGER,
    vehicle_kills  INTEGER,
    longest_kill   INTEGER,
    deaths         INTEGER,
    shots          INTEGER,
    hits           INTEGER,
    metres_on_foot INTEGER,
    metres_mounted INTEGER,
    seconds_alive  INTEGER
);
CREATE INDEX appearances_by_id ON appearances (id);
CREATE INDEX appearances_by_person ON appearances (person);
