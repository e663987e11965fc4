"""Replies: templates, the layered prompt, the guard and the agent."""
