-- Who last had the lead of each review room. Losing these only gives the lead back to a room's host.
CREATE TABLE presenters (
    room  TEXT PRIMARY KEY,
    mark  TEXT NOT NULL,
    since BIGINT NOT NULL
);
CREATE INDEX presenters_by_time ON presenters (since);
