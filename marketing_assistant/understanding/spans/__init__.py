"""The grammar: it cuts a message into clauses and finds its spans, and decides no meaning."""
