"""`automa simulate`: many games on all cores, summed up as tables, JSON and a plot."""
