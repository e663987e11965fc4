written: "Backed up to {file} (rows: {rows}, files: {files}). It holds customers' details and password hashes, so keep it safe. It does not hold secret.key, which unlocks the stored model key: on another machine, copy that file separately or enter the key again."
restored: Restored {rows} rows and {files} files from {file}. The search index rebuilds itself.
nothing: There is nothing to back up (the data folder is {home}). Check ASSISTANT_HOME and ASSISTANT_DATABASE_URL.
in_the_way: "{file} exists and is not a backup. Choose another name."
occupied: There is data here already, and nothing was changed. To overwrite it, back it up first and then add --replace.
damaged: "{file} is not a backup, or is damaged. Nothing was changed."
newer: "{file} was written by a later version. Upgrade before restoring it. Nothing was changed."
outside: "{name} in {file} lies outside the team's folders, so it cannot be restored. Nothing was changed."
rejected: The database did not accept what is in {file} ({cause}). Nothing was changed.
disk: "A file could not be read or written, and nothing was changed: {problem}"
set_aside: The database that was there was damaged, and is now called {file}. Delete it once you have checked the restore. If the app is running, start it again.
before_upgrade: "The data is backed up before an upgrade, and that backup could not be written, so nothing was changed: {problem}"
page:
  holds: A backup has all customers, conversations, quotes, knowledge, accounts and settings. It holds customer details, floor prices and password hashes, so keep it safe, and best on another machine.
  download: Download a backup
  restore: To restore it, run this in the project's folder. It replaces the present data. On another machine, enter the model key again.
