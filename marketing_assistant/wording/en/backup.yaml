written: Backed up {rows} rows and {files} files to {file}. It holds customers' details, password hashes and any stored key, so keep it safe.
restored: Restored {rows} rows and {files} files from {file}. The search index rebuilds itself.
nothing: There is nothing to back up (the data folder is {home}). Check ASSISTANT_HOME and ASSISTANT_DATABASE_URL.
in_the_way: "{file} exists and is not a backup. Choose another name."
occupied: There is data here already, and nothing was changed. To overwrite it, back it up first and then add --replace.
damaged: "{file} is not a backup, or is damaged. Nothing was changed."
newer: "{file} was written by a later version. Upgrade before restoring it. Nothing was changed."
outside: "{name} in {file} lies outside the team's folders, so it cannot be restored. Nothing was changed."
rejected: The database did not accept what is in {file} ({cause}). Nothing was changed.
disk: "A file could not be read or written, and nothing was changed: {problem}"
