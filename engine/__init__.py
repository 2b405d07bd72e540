"""The rules of each automa: (state, command) -> (state, events), and the question now open."""
