"""A second look at a reading, by a model that sees the deal and the earlier messages."""
