"""The profile's tables. To change them, add a migration; never edit one that has been released."""

from typing import Final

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
]

TABLES: Final = ("games", "replays", "saved", "steps", "seen")
