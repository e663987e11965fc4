"""The reply as a model writes it: what it is told, what it must say, and how its words are checked."""
