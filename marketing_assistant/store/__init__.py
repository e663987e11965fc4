"""Everything kept in SQL, the source of truth."""
