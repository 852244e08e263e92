"""The database of tables and games, and its migrations."""
