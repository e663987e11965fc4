"""The pure core of a conversation: scenarios, acts, state and policy."""
