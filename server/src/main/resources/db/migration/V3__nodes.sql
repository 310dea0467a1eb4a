-- How often anything in the bucket has changed.
CREATE TABLE store_changes (total BIGINT NOT NULL);
INSERT INTO store_changes (total) VALUES (0);

-- Each node says every second where it is and, as JSON, what it is recording.
CREATE TABLE nodes (
    id       TEXT PRIMARY KEY,
    url      TEXT NOT NULL,
    seen_at  BIGINT NOT NULL,
    missions TEXT NOT NULL
);

-- The node that holds a recording's review rooms.
CREATE TABLE room_hosts (
    recording TEXT PRIMARY KEY,
    node      TEXT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE
);
