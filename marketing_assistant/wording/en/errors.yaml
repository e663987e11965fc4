bad_file: "{file} is not valid: {problem}"
bad_setting: "The setting {name} is not valid: {problem}"
database_down: The database cannot be reached, so this step was not saved. Try again shortly, or ask an admin to run marketing-assistant doctor.
database_newer: A newer version of the assistant wrote this data. Upgrade before opening it.
vocabulary_unreachable: The tiktoken vocabulary could not be fetched. Download {url} on another machine, then run marketing-assistant vocabulary FILE.
vocabulary_damaged: This is not the whole cl100k_base vocabulary. Download {url} again.
empty_message: The message is empty.
long_message: This message has {length} characters, over the limit of {limit}. Send it in parts.
no_conversation: This conversation was deleted or belongs to a colleague.
admin_only: Only an admin can do this.
turn_failed: Something went wrong with this message. Everything before it is safe; try other words.
bad_line: 'Each line must be a JSON object such as {{"session": "a", "text": "hello"}}.'
