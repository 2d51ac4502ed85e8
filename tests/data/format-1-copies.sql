-- Copies each finished game of a format-1 database $COPIES times, with its table. Ten copies share their players.
PRAGMA foreign_keys = OFF;
PRAGMA synchronous = OFF;
BEGIN;
CREATE TEMP TABLE copy AS
    WITH RECURSIVE n (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < $COPIES),
         symbols (s) AS (SELECT '3479CFHJKMNPRTWXY'),
         ids AS (SELECT n, id AS old_id, n * 100 + id AS id, code AS old_code
                 FROM n, games JOIN tables ON game = key WHERE ended_on IS NOT NULL)
    SELECT old_id, id, old_code, lower(hex(randomblob(16))) AS key,
           format('%08x', n / 10 * 2654435761 % 4294967296) AS who,
           substr(s, id % 17 + 1, 1) || substr(s, id / 17 % 17 + 1, 1) || substr(s, id / 289 % 17 + 1, 1)
           || substr(s, id / 4913 % 17 + 1, 1) || substr(s, id / 83521 % 17 + 1, 1) || substr(s, id / 1419857 + 1, 1) AS code
    FROM ids, symbols;
DELETE FROM copy WHERE code IN (SELECT code FROM tables);
INSERT INTO games SELECT copy.id, copy.key, kind, deal, started_at, ended_on FROM copy JOIN games ON games.id = old_id;
INSERT INTO events SELECT id, number, at, mover, event FROM copy JOIN events ON game = old_id;
INSERT INTO players SELECT id, seat, players.who, copy.who || substr(record, 9) FROM copy JOIN players ON game = old_id;
INSERT INTO members
    SELECT copy.code, members.id, members.who, role, copy.who || substr(browser, 9), copy.who || substr(record, 9), password, played, won
    FROM copy JOIN members ON members.code = old_code;
INSERT INTO log SELECT copy.code, number, entry FROM copy JOIN log ON log.code = old_code;
INSERT INTO tables SELECT copy.code, kind, room, key, wake_at, NULL FROM copy JOIN tables ON tables.code = old_code;
INSERT INTO keepsakes
    SELECT who || substr(record, 9), shelf, name, worth, content, game, saved_on FROM (SELECT DISTINCT who FROM copy), keepsakes;
COMMIT;
