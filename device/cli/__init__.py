"""The `automa` command. Only this package wires hardware, table, saves and page together."""
