"""Settings, edited files, checks and backups."""
