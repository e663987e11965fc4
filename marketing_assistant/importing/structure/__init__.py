"""What each column of a table holds, and the terms on which each price column is offered."""
