"""From labelled figures and cues to scenarios and their values."""
