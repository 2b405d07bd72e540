"""Everything that touches the world: hardware, the table loop, saves, the page and the command line."""
