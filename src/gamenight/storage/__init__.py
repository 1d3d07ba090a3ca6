"""Private. The database: its schema, its backups and every line of SQL."""
