"""The solo opponent for 1906 San Francisco, by sus2010 (Jesús), 2019. docs/sf1906.md lists our rulings."""
