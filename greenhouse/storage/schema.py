"""The profile's tables. To change them, add a migration; never edit one that has been released."""

from typing import Final

from greenhouse.files.paths import real_path, stored_path

APPLICATION_ID: Final = 0x47524E48

# The schema's version is the number of these that have run. Statistics, stars and unlocks are all worked out
# from `games`, so that a result cannot be counted twice.
MIGRATIONS: Final[list[list[str]]] = [
    [
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, level TEXT NOT NULL, name TEXT NOT NULL, mode TEXT NOT NULL,
            started TEXT NOT NULL, finished TEXT NOT NULL, outcome TEXT NOT NULL, score INTEGER NOT NULL,
            stars INTEGER NOT NULL, assisted INTEGER NOT NULL, ranked INTEGER NOT NULL, figures TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_level ON games (level, ranked, assisted, stars, score, outcome)",
        "CREATE TABLE replays (id TEXT PRIMARY KEY, replay BLOB NOT NULL)",
        """CREATE TABLE saved (
            level TEXT PRIMARY KEY, name TEXT NOT NULL, mark TEXT NOT NULL, setup BLOB NOT NULL,
            started TEXT NOT NULL, played TEXT NOT NULL, position INTEGER NOT NULL,
            assisted INTEGER NOT NULL, ranked INTEGER NOT NULL
        )""",
        """CREATE TABLE steps (
            level TEXT NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL, figures TEXT NOT NULL,
            state BLOB NOT NULL, PRIMARY KEY (level, number)
        )""",
        "CREATE TABLE seen (name TEXT PRIMARY KEY)",
    ],
    [
        "UPDATE games SET level = level_as_stored(CAST(level AS BLOB)) WHERE instr(level, '\\')",
        "ALTER TABLE games ADD COLUMN hints_only INTEGER NOT NULL DEFAULT 0",
        # A game in progress goes by its own id, and no longer by its level's name.
        "ALTER TABLE saved RENAME TO saved_by_level",
        "ALTER TABLE steps RENAME TO steps_by_level",
        """CREATE TABLE saved (
            id TEXT PRIMARY KEY, level TEXT NOT NULL, name TEXT NOT NULL, mark TEXT NOT NULL,
            setup BLOB NOT NULL, started TEXT NOT NULL, played TEXT NOT NULL, position INTEGER NOT NULL,
            assisted INTEGER NOT NULL, ranked INTEGER NOT NULL, hints_only INTEGER NOT NULL
        )""",
        """CREATE TABLE steps (
            id TEXT NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL, figures TEXT NOT NULL,
            state BLOB NOT NULL, PRIMARY KEY (id, number)
        )""",
        """INSERT OR IGNORE INTO saved SELECT started || ' ' || level_as_stored(CAST(level AS BLOB)),
            level_as_stored(CAST(level AS BLOB)), name, mark, setup,
            started, played, position, assisted, ranked, 0 FROM saved_by_level ORDER BY rowid""",
        """INSERT OR IGNORE INTO steps SELECT started || ' ' || level_as_stored(CAST(level AS BLOB)),
            number, line, figures, state FROM steps_by_level JOIN saved_by_level USING (level)""",
        "DROP TABLE saved_by_level",
        "DROP TABLE steps_by_level",
        # Nothing that a screen asks for reads every game: it has an index, or is in `tallies`.
        "DROP INDEX games_by_level",
        "CREATE INDEX games_by_time ON games (level, finished)",
        "CREATE INDEX games_by_score ON games (level, score DESC, finished) WHERE ranked AND NOT assisted",
        """CREATE INDEX games_by_day ON games (level, outcome, substr(started, 1, 10), score)
            WHERE ranked AND NOT assisted""",
        # A damaged row may hold any type, and JSON refuses bytes: hence the sums that change nothing.
        """CREATE VIEW counts AS
            SELECT games.id, level, mode, ranked AND NOT assisted AS fair, key AS figure, value
            FROM games, json_each(json_patch(
                CASE WHEN typeof(figures) = 'text' AND json_valid(figures) THEN figures ELSE '{}' END,
                json_object(
                    'games', 1, 'wins', outcome = 'won', 'result.score', score + 0,
                    'result.winning_score', CASE outcome WHEN 'won' THEN score + 0 END,
                    'result.stars', stars * ranked, 'result.gold', stars * ranked * (hints_only OR NOT assisted)
                )
            )) WHERE type = 'integer'""",
        # Undo takes back the latest result, so `most_before` that one spares a search for the next best.
        """CREATE TABLE tallies (
            level TEXT, mode TEXT, fair INTEGER, figure TEXT, total INTEGER, most INTEGER,
            latest TEXT, most_before INTEGER, PRIMARY KEY (level, mode, fair, figure)
        ) WITHOUT ROWID""",
        """INSERT INTO tallies SELECT level, mode, fair, figure, total(value), max(value), NULL, NULL
            FROM counts GROUP BY level, mode, fair, figure""",
        """CREATE TRIGGER tally AFTER INSERT ON games BEGIN
            INSERT INTO tallies SELECT level, mode, fair, figure, value, value, id, NULL FROM counts WHERE id = NEW.id
            ON CONFLICT (level, mode, fair, figure) DO UPDATE SET total = total + excluded.total,
                most = max(coalesce(most, excluded.most), excluded.most), latest = NEW.id, most_before = most;
        END""",
        """CREATE TRIGGER untally BEFORE DELETE ON games BEGIN
            UPDATE tallies SET total = total - gone.value, latest = NULL, most = CASE
                WHEN gone.value < most THEN most
                WHEN latest = OLD.id THEN most_before
                WHEN EXISTS (SELECT 1 FROM counts WHERE id != OLD.id AND (level, mode, fair, figure, value)
                    = (gone.level, gone.mode, gone.fair, gone.figure, gone.value)) THEN most
                ELSE (SELECT max(value) FROM counts WHERE id != OLD.id AND (level, mode, fair, figure)
                    = (gone.level, gone.mode, gone.fair, gone.figure)) END
            FROM (SELECT * FROM counts WHERE id = OLD.id) AS gone
            WHERE (tallies.level, tallies.mode, tallies.fair, tallies.figure)
                = (gone.level, gone.mode, gone.fair, gone.figure);
        END""",
    ],
    ["CREATE TABLE repairs (name TEXT PRIMARY KEY, style TEXT NOT NULL, chosen TEXT NOT NULL)"],
]

TABLES: Final = ("tallies", "games", "replays", "saved", "steps", "seen", "repairs")


def level_as_stored(level: str | bytes) -> str:
    """Convert a level's name from the way version 1 stored it to the way it is stored now."""
    return stored_path(real_path(level if isinstance(level, str) else level.decode(errors="replace")))


def version_1_id(level: str, started: str) -> str:
    """The id that the second migration gives a game in progress."""
    return f"{started} {level}"
