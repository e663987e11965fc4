bad_file: "{file} is not valid: {problem}"
bad_setting: "The setting {name} is not valid: {problem}"
database_down: The database cannot be reached, so this step was not saved. Try again shortly, or ask an admin to run marketing-assistant doctor.
database_newer: A newer version of the assistant wrote this data. Upgrade before opening it.
