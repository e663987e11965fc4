# The names of scenarios that the team removed, by which old visits still show them.
{}
