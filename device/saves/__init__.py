"""Games, rolls and preferences in SQLite."""
