-- Written for both SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

-- Narrow, since every listing filters and sorts it.
CREATE TABLE recordings (
    id          TEXT PRIMARY KEY,
    number      BIGINT NOT NULL,
    file        TEXT NOT NULL,
    bytes       BIGINT NOT NULL,
    modified    BIGINT NOT NULL,
    annotated   BIGINT NOT NULL,
    title_key   TEXT NOT NULL,
    world       TEXT NOT NULL,
    game        TEXT NOT NULL,
    server      TEXT NOT NULL,
    tag         TEXT NOT NULL,
    started_at  BIGINT NOT NULL,
    duration_ms BIGINT NOT NULL,
    players     INTEGER NOT NULL,
    kills       INTEGER NOT NULL,
    previous    TEXT NOT NULL,
    hidden      INTEGER NOT NULL,
    pinned      INTEGER NOT NULL,
    trashed_at  BIGINT NOT NULL
);
CREATE INDEX recordings_by_start ON recordings (started_at);
CREATE INDEX recordings_by_previous ON recordings (previous);

-- The summary and the annotations are JSON, and the preview SVG.
CREATE TABLE details (
    id          TEXT PRIMARY KEY REFERENCES recordings (id) ON DELETE CASCADE,
    summary     TEXT NOT NULL,
    annotations TEXT NOT NULL,
    preview     TEXT NOT NULL
);

-- Players' names in lower case, one a line.
CREATE TABLE rosters (
    id    TEXT PRIMARY KEY REFERENCES recordings (id) ON DELETE CASCADE,
    names TEXT NOT NULL
);

-- The names under which OCAP2's links and scripts know a recording.
CREATE TABLE aliases (
    alias TEXT PRIMARY KEY,
    id    TEXT NOT NULL REFERENCES recordings (id) ON DELETE CASCADE
);
CREATE INDEX aliases_by_id ON aliases (id);

-- Losing these only signs people out.
CREATE TABLE sign_ins (
    cookie_hash TEXT PRIMARY KEY,
    role        TEXT NOT NULL,
    password    TEXT NOT NULL,
    expires_at  BIGINT NOT NULL
);
