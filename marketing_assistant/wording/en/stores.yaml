damaged: The database file {file} is damaged. Run marketing-assistant restore BACKUP --replace, which keeps the damaged file under another name. With no backup, move the file away to start afresh.
unwritable: The data folder {home} cannot be written to, so nothing was saved. Check that it is not read-only and that this user may write there, or name another folder in ASSISTANT_HOME.
full: The disk that holds {home} is full, so nothing was saved. What was stored earlier is safe. Free some space and try again.
server_full: The database server's disk is full, so nothing was saved. Ask an admin to free some space, and try again.
server_read_only: The database server is read-only now, so nothing was saved. Ask an admin whether ASSISTANT_DATABASE_URL names a standby.
