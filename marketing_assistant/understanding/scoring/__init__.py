"""The trained scorer, which labels the clauses and spans that the grammar found."""
