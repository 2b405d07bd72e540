"""The page that shows the table on a phone. It draws panels and forms, and so knows no automa."""
