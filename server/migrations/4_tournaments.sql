-- A tournament is its events too. The primary key lets only one of two servers pair a round.
CREATE TABLE tournament_events (
    code TEXT NOT NULL,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    body TEXT NOT NULL,
    -- On the first event: the SHA-256 of the organiser's token.
    token_hash TEXT,
    PRIMARY KEY (code, number)
);

CREATE UNIQUE INDEX tournaments_by_organiser ON tournament_events (token_hash) WHERE number = 0;

-- For the lobby: the rooms that it lists, and the room where it has seated a token.
CREATE INDEX listed_rooms ON events (at) WHERE number = 0 AND body LIKE '%"listed":true%';
CREATE INDEX rooms_by_guest ON events (token_hash) WHERE number = 1;
