-- Foreign keys are off while this runs, and checked after it.

-- The database itself ---------------------------------------------------------------------------

-- It has one row.
CREATE TABLE site (
    -- Random. Backups are known as this database's by it.
    id         TEXT NOT NULL,
    -- Where the database was when it was last backed up from.
    path       TEXT,
    -- How far the system clock is believed, for expiry.
    trusted_on INTEGER NOT NULL
) STRICT;

-- The clock may be wrong at this very moment. So it is believed no further than the end of the last
-- game, and no further back than the end of 2026, which a machine with no battery would be far
-- behind.
INSERT INTO site SELECT lower(hex(randomblob(4))), NULL,
    max(min(unixepoch(), coalesce((SELECT max(ended_on) FROM games), unixepoch())),
        unixepoch('2026-12-31'));

CREATE TABLE migration_copies (path TEXT PRIMARY KEY, expires_on INTEGER NOT NULL) STRICT;

-- The tables of a timed round keep its secret until it ends.
UPDATE tables SET room = json_set(room, '$.hides_deal', json('true'))
WHERE json_valid(room) AND code IN (
    SELECT code FROM rounds JOIN entrants USING (contest)
    JOIN attempts ON entrant = entrants.id AND round = number
    WHERE ends_at IS NOT NULL AND NOT is_over
);

-- Reports ---------------------------------------------------------------------------------------

-- A report outlasts its sender, and then has no reporter.
ALTER TABLE reports RENAME TO old;
CREATE TABLE reports (
    player   TEXT NOT NULL,
    reporter TEXT,
    name     TEXT NOT NULL,
    UNIQUE (player, reporter)
) STRICT;
INSERT INTO reports SELECT * FROM old ORDER BY rowid;
DROP TABLE old;

-- Chat ------------------------------------------------------------------------------------------

-- Whose each game in chat is, so that it can be deleted with them. A daily game has its entrant
-- instead.
CREATE TABLE chat_participants (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    person TEXT NOT NULL
) STRICT;
CREATE INDEX chat_participants_by_person ON chat_participants (person);
CREATE INDEX chat_games_by_person ON chat_games (person);
CREATE INDEX chat_scores_by_person ON chat_scores (person);

-- Format 2 knew only each person's last two games in a channel. An older game has a name and no
-- record. It is taken to be theirs who alone has that name, and otherwise it loses the name.
INSERT OR IGNORE INTO chat_participants
    SELECT id, person FROM chat_games JOIN games ON key IN (running, finished);
CREATE TEMP TABLE named_games AS
    SELECT game, who ->> 'name' AS name FROM participants AS own
    WHERE record IS NULL AND kind = 'codebreaker' AND who ->> 'is' = 'person'
        AND NOT EXISTS (SELECT 1 FROM participants WHERE game = own.game AND seat <> own.seat);
INSERT OR IGNORE INTO chat_participants
    SELECT game, person FROM named_games JOIN (
        SELECT substr(name, 1, 24) AS name, person FROM chat_scores
            GROUP BY 1 HAVING count(DISTINCT person) = 1
    ) USING (name);
UPDATE participants SET who = '{"is":"unnamed"}'
    WHERE game IN (SELECT game FROM named_games EXCEPT SELECT game FROM chat_participants);
DROP TABLE named_games;

-- Its one row says when the bot last identified to Discord, and how long it must then wait.
CREATE TABLE discord_identify (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    unix_millis INTEGER NOT NULL,
    gap_seconds INTEGER NOT NULL
) STRICT;

-- Alerts ----------------------------------------------------------------------------------------

-- Each player's alerts on the latest day, by UTC. A deleted player's still count for the site.
CREATE TABLE alert_counts (
    day    TEXT NOT NULL,
    kind   TEXT NOT NULL,
    player TEXT REFERENCES players ON DELETE SET NULL,
    count  INTEGER NOT NULL,
    UNIQUE (day, kind, player)
) STRICT;
CREATE INDEX alert_counts_by_player ON alert_counts (player);

-- The contest that an alert is about. One that its player's inbox no longer holds is not sent.
ALTER TABLE outbox ADD COLUMN contest TEXT;

-- `--base-url` could hold `user:password@`, which would go on being sent in each alert's link.
UPDATE topics
    SET site = substr(site, 1, instr(site, '://') + 2) || substr(site, instr(site, '@') + 1)
    WHERE instr(site, '@');
-- Players ---------------------------------------------------------------------------------------

-- Earlier formats kept streaks and games in a record, apart from the player, and a player could
-- borrow another's record by its private link. Now everything belongs to a player.
DROP TRIGGER keepsakes_go_with_their_record;
DROP TRIGGER entrants_go_with_their_record;

-- Whose each record is. Format 1 did not store that, but it is plain where one device sat at tables
-- with one record, and neither with any other. Any other record becomes a player with the record's
-- own id, until the device whose cookie derives that id comes back.
CREATE TEMP TABLE owners (record TEXT PRIMARY KEY, player TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO owners SELECT record, id FROM players;
INSERT OR IGNORE INTO owners
    SELECT record, player FROM members
    WHERE record IS NOT NULL AND player IS NOT NULL AND player NOT IN (SELECT id FROM players)
    GROUP BY player HAVING min(record) = max(record)
        AND NOT EXISTS (SELECT 1 FROM members AS other
                        WHERE other.record = members.record AND other.player <> members.player);
INSERT OR IGNORE INTO owners SELECT id, id FROM records;

-- The hash of a private link's secret. The link now offers a copy of its player's history.
CREATE TABLE old_links (
    id     TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO old_links SELECT * FROM owners WHERE record NOT IN ended_links;
CREATE INDEX old_links_by_player ON old_links (player);

-- Who has been given a copy of whose history. The server makes the pending ones before it serves.
CREATE TABLE history_copies (
    source     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    player     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    is_pending INTEGER NOT NULL,
    PRIMARY KEY (source, player)
) STRICT, WITHOUT ROWID;
INSERT INTO history_copies
    SELECT owners.player, id, TRUE FROM players JOIN owners ON owners.record = borrowed;
CREATE INDEX history_copies_by_player ON history_copies (player);

-- A device is the player of its latest row whose session it holds. Behind that waits its own guest.
CREATE TABLE new_sign_ins (
    number    INTEGER PRIMARY KEY,
    device    TEXT NOT NULL,
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The hash of the cookie that signing in gave. Without one, the device's own cookie is enough.
    session   TEXT,
    is_shared INTEGER NOT NULL,
    -- Such as "Firefox, Android".
    label     TEXT NOT NULL,
    -- NULL for a device that has not been here since format 1.
    seen_on   INTEGER,
    UNIQUE (device, player)
) STRICT;
-- Of the players that a device had put aside, those stay who have no other way in.
INSERT INTO new_sign_ins
    SELECT number, device, player, NULL, FALSE, label, seen_on
    FROM sign_ins AS own JOIN players ON id = player
    WHERE number = (SELECT max(number) FROM sign_ins WHERE device = own.device)
        OR handle IS NULL AND (player = device OR NOT EXISTS (
            SELECT 1 FROM sign_ins WHERE player = own.player AND device <> own.device
                AND (device = player
                OR number = (SELECT max(number) FROM sign_ins AS last
                    WHERE last.device = sign_ins.device))));
INSERT INTO new_sign_ins
    SELECT DISTINCT NULL, player, player, NULL, FALSE, '', NULL FROM members
    WHERE player IS NOT NULL AND player NOT IN (SELECT id FROM players);
DROP TABLE sign_ins;
ALTER TABLE new_sign_ins RENAME TO sign_ins;
CREATE INDEX sign_ins_by_player ON sign_ins (player);
CREATE INDEX shared_sign_ins ON sign_ins (seen_on) WHERE is_shared;

CREATE TABLE new_players (
    id             TEXT PRIMARY KEY,
    -- The name that they last gave.
    name           TEXT,
    handle         TEXT,
    -- What is left of the handle without case and look-alike letters, taken away in either order.
    handle_by_case TEXT,
    handle_by_look TEXT,
    password       TEXT,
    -- NULL for a player of format 1.
    made_on        INTEGER
) STRICT, WITHOUT ROWID;
INSERT INTO new_players
    SELECT id, name, handle, handle_by_case, handle_by_look, password, made_on FROM players;
INSERT INTO new_players (id, name)
    SELECT device, (
        SELECT who -> 'name' FROM members JOIN tables USING (code) LEFT JOIN games ON key = game
        WHERE player = device AND iif(json_valid(who), who ->> 'is', NULL) = 'person'
        ORDER BY games.id DESC, members.id)
    FROM sign_ins WHERE seen_on IS NULL;
INSERT OR IGNORE INTO new_players (id) SELECT player FROM owners;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
CREATE INDEX players_by_age ON players (made_on);
CREATE UNIQUE INDEX handles_by_case ON players (handle_by_case) WHERE handle_by_case IS NOT NULL;
CREATE UNIQUE INDEX handles_by_look ON players (handle_by_look) WHERE handle_by_look IS NOT NULL;

-- A guest's id is derived from their cookie, so it must not come into use again.
CREATE TABLE deleted_players (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The device that has used a link may use it again, since its first answer may have been lost.
ALTER TABLE sign_in_links ADD COLUMN used_by TEXT;
DELETE FROM sign_in_links WHERE is_used;
ALTER TABLE sign_in_links DROP COLUMN is_used;

-- Where a player has signed in before. Others' guesses at their password do not lock these out.
CREATE TABLE known_devices (
    number INTEGER PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    device TEXT NOT NULL,
    UNIQUE (player, device)
) STRICT;

-- Handles that have been freed, as hashes. Until they expire, only `player` may take one back.
CREATE TABLE resting_handles (
    likeness   TEXT PRIMARY KEY,
    player     TEXT REFERENCES players ON DELETE SET NULL,
    expires_on INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX resting_handles_by_player ON resting_handles (player);

-- Tables ----------------------------------------------------------------------------------------

-- A solo table went with its record, so it goes to the record's owner, where that is known.
ALTER TABLE members RENAME TO old;
CREATE TABLE members (
    code     TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    id       INTEGER NOT NULL,
    who      TEXT NOT NULL,
    role     TEXT NOT NULL,
    player   TEXT REFERENCES players,
    password TEXT,
    played   INTEGER NOT NULL,
    won      INTEGER NOT NULL,
    PRIMARY KEY (code, id)
) STRICT, WITHOUT ROWID;
INSERT INTO members
    SELECT code, id, who, role,
        iif(owners.player <> record
            AND (room LIKE '{"mode":"solo"%' OR room LIKE '{"mode":"contest"%'),
            owners.player, coalesce(old.player, owners.player)),
        password, played, won
    FROM old CROSS JOIN tables USING (code) LEFT JOIN owners USING (record);
DROP TABLE old;
CREATE INDEX members_by_player ON members (player) WHERE player IS NOT NULL;

UPDATE listings
    SET holder = (SELECT player FROM members WHERE code = listings.code AND player IS NOT NULL)
    WHERE holder IN (SELECT record FROM owners);

-- Its key is what holds a player to one unfinished solo game for each setup.
ALTER TABLE unfinished RENAME TO old;
CREATE TABLE unfinished (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind   TEXT NOT NULL,
    setup  TEXT NOT NULL,
    code   TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (player, kind, setup)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO unfinished
    SELECT player, kind, setup, code FROM old JOIN members USING (code) WHERE player IS NOT NULL;
DROP TABLE old;

ALTER TABLE solo_rules RENAME TO old;
CREATE TABLE solo_rules (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind   TEXT NOT NULL,
    rules  TEXT NOT NULL,
    PRIMARY KEY (player, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO solo_rules SELECT player, kind, rules FROM old JOIN owners USING (record);
DROP TABLE old;

-- What the table waits for from the holder, if anything.
ALTER TABLE listings ADD COLUMN prompt TEXT;
UPDATE listings SET prompt = '"move"' WHERE stage = 0;

-- It counts a table's saves, so that a copy in memory is known to be the latest.
ALTER TABLE tables ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- History ---------------------------------------------------------------------------------------

DROP INDEX history;
-- The finished games in each player's list: those that they played, and copies of another's.
CREATE TABLE history (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- This and `kind` repeat the game's, so that a page of the list is one range of the key.
    ended_on INTEGER NOT NULL,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    PRIMARY KEY (player, ended_on, game, seat)
) STRICT, WITHOUT ROWID;
ALTER TABLE participants RENAME TO old;
DROP INDEX participants_by_record;
CREATE TABLE participants (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat   INTEGER NOT NULL,
    who    TEXT NOT NULL,
    player TEXT REFERENCES players,
    -- Only winners have place 1. A game that was called off has no places.
    place  INTEGER,
    score  INTEGER,
    -- What their choices cost and what chance gave them, once the game has been assessed.
    lost   REAL,
    lucky  REAL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX participants_by_player ON participants (player) WHERE player IS NOT NULL;
INSERT INTO participants
    SELECT game, seat, who, player, place, score, lost, lucky FROM old
        LEFT JOIN owners USING (record);
DROP TABLE old;
CREATE INDEX history_by_game ON history (game);
INSERT INTO history
    SELECT player, ended_on, game, seat, kind FROM participants CROSS JOIN games ON id = game
    WHERE player IS NOT NULL AND ended_on IS NOT NULL;

-- A player's solo results are the sum over `source`: themselves, and each whose history they have
-- copied. Copying again replaces that source's row, so nothing counts twice.
ALTER TABLE tallies RENAME TO old;
CREATE TABLE tallies (
    player      TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind        TEXT NOT NULL,
    setup       TEXT NOT NULL,
    source      TEXT NOT NULL,
    -- The rules of the latest game counted, to name the setup by.
    rules       TEXT NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    lost        INTEGER NOT NULL,
    -- A JSON object: for each number of moves, the games won in that many.
    won_in      TEXT NOT NULL,
    PRIMARY KEY (player, kind, setup, source)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies
    SELECT player, kind, setup, player, rules, streak, best_streak, lost, won_in
    FROM old JOIN owners USING (record);
DROP TABLE old;

-- Achievements, such as the words of a word book. A shelf holds one of each name.
ALTER TABLE keepsakes RENAME TO old;
CREATE TABLE keepsakes (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    shelf    TEXT NOT NULL,
    name     TEXT NOT NULL,
    worth    INTEGER NOT NULL,
    content  TEXT NOT NULL,
    -- The key of the game that it came from.
    game     TEXT NOT NULL,
    saved_on INTEGER NOT NULL,
    PRIMARY KEY (player, shelf, name)
) STRICT, WITHOUT ROWID;
INSERT INTO keepsakes
    SELECT player, shelf, name, worth, content, game, saved_on FROM old
        CROSS JOIN owners USING (record);
DROP TABLE old;

-- Games from elsewhere that a player has kept as their own.
CREATE TABLE kept_games (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind     TEXT NOT NULL,
    -- The game as its review's address holds it, and what its game notes of it.
    record   TEXT NOT NULL,
    content  TEXT NOT NULL,
    saved_on INTEGER NOT NULL,
    UNIQUE (player, record)
) STRICT;

ALTER TABLE drills RENAME TO old;
CREATE TABLE drills (
    number   INTEGER PRIMARY KEY,
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind     TEXT NOT NULL,
    -- As the game writes it in an address.
    position TEXT NOT NULL,
    -- A date.
    due      TEXT NOT NULL,
    -- How many times in a row it has been got right.
    run      INTEGER NOT NULL,
    -- The key of the game in which the player last went wrong there, if that is known.
    game     TEXT,
    UNIQUE (player, kind, position)
) STRICT;
INSERT INTO drills SELECT number, player, kind, position, due, run, NULL FROM old
    JOIN owners USING (record);
DROP TABLE old;

-- How hard a player's next puzzle is, and the position that last moved that.
CREATE TABLE puzzle_levels (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind     TEXT NOT NULL,
    steps    INTEGER NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (player, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE lessons_done (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind   TEXT NOT NULL,
    slug   TEXT NOT NULL,
    PRIMARY KEY (player, kind, slug)
) STRICT, WITHOUT ROWID;

-- Ratings ---------------------------------------------------------------------------------------

-- The ratings that a table shows move here from its JSON, so `before` is written at the deal.
ALTER TABLE stakes ADD COLUMN was_provisional INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE stakes ADD COLUMN is_provisional INTEGER NOT NULL DEFAULT FALSE;
UPDATE stakes SET before = coalesce(before, shown.value ->> '$.before.points'),
        was_provisional = shown.value ->> '$.before.is_provisional',
        is_provisional = coalesce(shown.value ->> '$.after.is_provisional', FALSE)
    FROM tables CROSS JOIN games ON games.key = tables.game
        CROSS JOIN json_each(iif(json_valid(room), room, '{}'), '$.stakes') AS shown
    WHERE room LIKE '%"stakes"%' AND stakes.game = games.id
        AND stakes.seat = shown.value ->> 'seat';

-- How much of a full game's change it made. Many games against one opponent count for less.
ALTER TABLE stakes ADD COLUMN weight REAL NOT NULL DEFAULT 1;

-- A leaderboard is read from the top, among ratings that were settled after their last game.
DROP INDEX ratings_by_date;
CREATE INDEX settled_ratings ON ratings (pool, points DESC, played_on) WHERE deviation <= 110;

-- Fair play -------------------------------------------------------------------------------------

-- A hash of the poster's address, by a key that lasts only as long as the server's process.
ALTER TABLE seeks ADD COLUMN source INTEGER;
CREATE INDEX seeks_by_source ON seeks (source) WHERE source IS NOT NULL;
CREATE INDEX open_seeks ON seeks (expires_on IS NULL, id) WHERE target IS NULL;
CREATE INDEX open_seeks_by_rules ON seeks (rules) WHERE target IS NULL;

-- Games against strangers that a player gave up before both had moved, for a week.
CREATE TABLE aborts (
    player       TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    aborted_on   INTEGER NOT NULL,
    paused_until INTEGER NOT NULL
) STRICT;
CREATE INDEX aborts_by_player ON aborts (player);
CREATE INDEX aborts_by_date ON aborts (aborted_on);

-- The holidays that a player has taken in their latest year with any.
CREATE TABLE holidays (
    player  TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    year    INTEGER NOT NULL,
    days    INTEGER NOT NULL,
    -- The end of the last one, by the uptime that clocks go by.
    back_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Groups ----------------------------------------------------------------------------------------

CREATE TABLE groups (
    key       TEXT PRIMARY KEY,
    title     TEXT NOT NULL,
    door      TEXT NOT NULL,
    -- The first date whose dailies are not in `group_points` yet. NULL if nobody has played since.
    open_from TEXT
) STRICT, WITHOUT ROWID;

CREATE TABLE group_members (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    group_key     TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    player        TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Who they were before they were given their place back. Those dailies still count for them.
    former_player TEXT REFERENCES players ON DELETE SET NULL,
    name          TEXT NOT NULL,
    role          TEXT NOT NULL,
    -- A date.
    joined_on     TEXT NOT NULL,
    UNIQUE (player, group_key)
) STRICT;
CREATE INDEX members_by_group ON group_members (group_key);
CREATE INDEX asking_members ON group_members (group_key) WHERE role = '"asking"';
CREATE INDEX members_by_former_player ON group_members (former_player)
    WHERE former_player IS NOT NULL;

-- Running totals, so that a table costs the same however long the group has played.
CREATE TABLE group_points (
    member       INTEGER NOT NULL REFERENCES group_members ON DELETE CASCADE,
    -- Such as `2026-W53`, `2026-12` or `all`.
    period       TEXT NOT NULL,
    points       INTEGER NOT NULL,
    skill_points INTEGER NOT NULL,
    -- A period's totals lie together, however many periods there have been.
    PRIMARY KEY (period, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX group_points_by_member ON group_points (member);

-- Each pair has a row from either side.
CREATE TABLE head_to_head (
    member   INTEGER NOT NULL REFERENCES group_members ON DELETE CASCADE,
    opponent INTEGER NOT NULL REFERENCES group_members ON DELETE CASCADE,
    wins     INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    PRIMARY KEY (member, opponent)
) STRICT, WITHOUT ROWID;
CREATE INDEX head_to_head_by_opponent ON head_to_head (opponent);

-- The finished games that a group's members can download.
CREATE TABLE group_games (
    group_key TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (group_key, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX group_games_by_game ON group_games (game);

-- A player who asks for the place of a group's member, or of an event's entrant.
CREATE TABLE claims (
    id      INTEGER PRIMARY KEY,
    member  INTEGER REFERENCES group_members ON DELETE CASCADE,
    entrant INTEGER REFERENCES entrants ON DELETE CASCADE,
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- It stands on the asker's screen, and on that of whoever can grant it.
    number  INTEGER NOT NULL
) STRICT;
CREATE INDEX claims_by_member ON claims (member);
CREATE INDEX claims_by_entrant ON claims (entrant);
CREATE INDEX claims_by_player ON claims (player);

-- Contests --------------------------------------------------------------------------------------

-- They were all Codebreaker. A daily's id was its date, and now has its game in front.
CREATE TEMP TABLE contest_ids AS
    SELECT id AS contest, iif(begins_on IS NULL, id, 'codebreaker/' || id) AS new_id FROM contests;
CREATE UNIQUE INDEX temp.contest_ids_by_old ON contest_ids (contest);
UPDATE tables SET room = json_set(room, '$.round.contest',
    'codebreaker/' || (room ->> '$.round.contest'))
    WHERE room GLOB '*"round":{"contest":"????-??-??"*' AND json_valid(room);
UPDATE listings SET glance = json_set(glance, '$.contest', 'codebreaker/' || (glance ->> 'contest'))
    WHERE glance GLOB '*"contest":"????-??-??"*' AND json_valid(glance);

CREATE TABLE new_contests (
    -- `DAILY/DATE`, a challenge's key or an event's code.
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    format     TEXT NOT NULL,
    rules      TEXT NOT NULL,
    rounds     INTEGER NOT NULL,
    -- The length of each round, if they are timed.
    seconds    INTEGER,
    host       TEXT REFERENCES players ON DELETE SET NULL,
    is_closed  INTEGER NOT NULL DEFAULT FALSE,
    -- A daily's day, as the zone then had it.
    begins_on  INTEGER,
    ends_on    INTEGER,
    expires_on INTEGER,
    -- The rest is for events alone.
    is_event     INTEGER NOT NULL,
    -- For how long all rounds are open, if they are played at one's own pace.
    days         INTEGER,
    is_on_boards INTEGER NOT NULL DEFAULT FALSE,
    is_rated     INTEGER NOT NULL DEFAULT FALSE,
    -- It outlasts its group, so that the event does not fall open to outsiders.
    group_key    TEXT,
    -- When a host last did anything, by uptime.
    hosted_at    INTEGER NOT NULL DEFAULT 0,
    -- The date on which it counts in its group.
    finished_on  TEXT,
    -- The event that was opened with the same people.
    sequel       TEXT
) STRICT, WITHOUT ROWID;
INSERT INTO new_contests
    (id, game, format, rules, rounds, seconds, host, is_closed, begins_on, ends_on, expires_on,
        is_event)
    SELECT new_id, 'codebreaker', '"same_deal"', rules, rounds, seconds,
        (SELECT id FROM players WHERE id = host),
        is_closed, begins_on, ends_on, expires_on, seconds IS NOT NULL
    FROM contests JOIN contest_ids ON contest = id;

ALTER TABLE rounds RENAME TO old;
CREATE TABLE rounds (
    contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    -- The game's own deal, in a format where all play the same.
    deal    TEXT,
    -- When a timed round's games are timed out. The round is then over, and public.
    ends_at INTEGER,
    is_over INTEGER NOT NULL DEFAULT FALSE,
    -- The same by the calendar, for a round of days.
    ends_on INTEGER,
    PRIMARY KEY (contest, number)
) STRICT, WITHOUT ROWID;
INSERT INTO rounds
    SELECT new_id, number, '{"rules":' || rules || ',"order":[1],"secret":' || secret || '}',
        ends_at, is_over, NULL
    FROM old JOIN contest_ids USING (contest) JOIN contests ON id = contest;
DROP TABLE old;

-- The rules of an event on the same deal from this round on, where they differ from its first.
CREATE TABLE round_rules (
    contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    rules   TEXT NOT NULL,
    PRIMARY KEY (contest, number)
) STRICT, WITHOUT ROWID;

-- Puzzles that were made ahead by these rules, until their round begins. A daily has no row in
-- `contests` before that.
CREATE TABLE prepared_deals (
    contest TEXT NOT NULL,
    number  INTEGER NOT NULL,
    rules   TEXT NOT NULL,
    deal    TEXT NOT NULL,
    PRIMARY KEY (contest, number)
) STRICT;

-- An entrant outlasts their player, since others' results may rest on theirs.
CREATE TABLE new_entrants (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    contest   TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    player    TEXT REFERENCES players ON DELETE SET NULL,
    chat_user TEXT,
    name      TEXT,
    role      TEXT NOT NULL,
    -- Their number in a tournament's pairings, from 0. It is drawn when they are first paired.
    seed      INTEGER,
    -- Whether their event is open for days, and so may have something to remind them of.
    is_at_own_pace INTEGER NOT NULL DEFAULT FALSE,
    -- Whether they have asked to go on without the host.
    misses_host  INTEGER NOT NULL DEFAULT FALSE,
    -- Who they are in the event's group, and what the event has added to their totals there.
    member       INTEGER REFERENCES group_members ON DELETE SET NULL,
    group_points INTEGER NOT NULL DEFAULT 0,
    group_skill_points INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO sqlite_sequence SELECT 'new_entrants', seq FROM sqlite_sequence WHERE name = 'entrants';
INSERT INTO new_entrants (id, contest, player, chat_user, name, role)
    SELECT id, new_id, player, iif(holder LIKE 'chat %', substr(holder, 6), NULL), name, role
    FROM entrants JOIN contest_ids USING (contest) LEFT JOIN owners ON record = holder;

-- One entrant's part in one round. Its result is written here, so it outlasts its game and table.
CREATE TABLE entries (
    entrant  INTEGER NOT NULL REFERENCES entrants ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    game     INTEGER REFERENCES games ON DELETE SET NULL,
    seat     INTEGER NOT NULL,
    code     TEXT REFERENCES tables ON DELETE SET NULL,
    -- These are NULL while the game runs. `score` is the game's own, and `points` the contest's.
    outcome  TEXT,
    score    INTEGER,
    points   INTEGER,
    ended_at INTEGER,
    -- What the entrant's choices cost, and what chance gave them, once the game has been assessed.
    tiebreak REAL,
    luck     REAL,
    -- In a tournament, two opponents' entries have the same number here, counted from 1. A bye has
    -- one to itself. Whoever has seat 1 starts.
    pairing  INTEGER NOT NULL DEFAULT 0,
    spread   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (entrant, round, pairing)
) STRICT, WITHOUT ROWID;
INSERT INTO entries
    SELECT entrant, round, game, seat, code,
        iif(games.ended_on IS NULL, NULL, iif(place IS 1, '"won"', '"lost"')), score,
        iif(place IS 1, max(0, (contests.rules ->> 'guesses') + 1 - score), 0), NULL, lost, lucky,
        0, 0
    FROM attempts CROSS JOIN games ON games.id = game CROSS JOIN participants USING (game)
        CROSS JOIN entrants ON entrants.id = entrant CROSS JOIN contests ON contests.id = contest;
CREATE INDEX entries_by_game ON entries (game) WHERE game IS NOT NULL;
CREATE INDEX entries_by_table ON entries (code) WHERE code IS NOT NULL;

DROP TABLE attempts;
DROP TABLE entrants;
ALTER TABLE new_entrants RENAME TO entrants;
-- A day's entrants lie together, so that finding a group's among them costs the same after years.
CREATE UNIQUE INDEX entrants_by_contest ON entrants (contest, player);
CREATE INDEX entrants_by_player ON entrants (player, contest) WHERE player IS NOT NULL;
CREATE UNIQUE INDEX entrants_by_chat_user ON entrants (chat_user, contest)
    WHERE chat_user IS NOT NULL;
CREATE INDEX entrants_at_own_pace ON entrants (player) WHERE is_at_own_pace;
CREATE INDEX entrants_by_member ON entrants (member) WHERE member IS NOT NULL;
DROP TABLE contests;
ALTER TABLE new_contests RENAME TO contests;
CREATE INDEX contests_by_host ON contests (host) WHERE host IS NOT NULL;
CREATE INDEX events_by_expiry ON contests (expires_on) WHERE is_event;
CREATE INDEX events_by_group ON contests (group_key, expires_on) WHERE group_key IS NOT NULL;

-- So that entering a daily need not count its thousands. Entrants go only with their contest.
ALTER TABLE contests ADD COLUMN entrant_count INTEGER NOT NULL DEFAULT 0;
UPDATE contests SET entrant_count = (SELECT count(*) FROM entrants WHERE contest = contests.id);
CREATE TRIGGER entrants_are_counted AFTER INSERT ON entrants
BEGIN UPDATE contests SET entrant_count = entrant_count + 1 WHERE id = new.contest; END;

-- A game that is deleted before it has ended was never played, and its entry can be made anew.
CREATE TRIGGER unplayed_entries_go_with_their_game BEFORE DELETE ON games WHEN old.ended_on IS NULL
BEGIN DELETE FROM entries WHERE game = old.id AND pairing = 0; END;

-- Timers ----------------------------------------------------------------------------------------

-- Each is due either by uptime or by the calendar.
CREATE TABLE timers (name TEXT PRIMARY KEY, due_at INTEGER, due_on INTEGER) STRICT, WITHOUT ROWID;
INSERT INTO timers SELECT 'table ' || code, wake_at, NULL FROM tables WHERE wake_at IS NOT NULL;
INSERT INTO timers SELECT 'round ' || contest, 0, NULL FROM rounds WHERE ends_at IS NOT NULL
    AND NOT is_over;
INSERT INTO timers SELECT 'expiry ' || id, NULL, expires_on FROM contests
    WHERE expires_on IS NOT NULL;
INSERT INTO timers SELECT 'vacuum', NULL, 0 FROM unscrubbed;
CREATE INDEX timers_by_uptime ON timers (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX timers_by_date ON timers (due_on) WHERE due_on IS NOT NULL;
-- A game that no clock will end was kept for good. It now has a year from its last move.
UPDATE tables SET expires_on = unixepoch() + 365 * 86400 WHERE expires_on IS NULL AND wake_at IS NULL;
DROP INDEX tables_by_wake;
ALTER TABLE tables DROP COLUMN wake_at;

DROP TABLE contest_ids;
DROP TABLE owners;
DROP TABLE unscrubbed;
DROP TABLE ended_links;
DROP TABLE records;
