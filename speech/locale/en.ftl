# What the box says in every game. docs/languages.md explains the attributes and functions.

list_and = { $first } and { $last }
list_or = { $first } or { $last }
switch_on = on
switch_off = off

## Refusals

refused_not_understood = I didn't understand that.
refused_too_long = That line is too long. The limit is { $most } characters.
refused_not_text = That line is not readable text.
refused_incomplete = Part of that is missing.
refused_out_of_range = { $value } is not possible here. It must be from { $low } to { $high }.
refused_not_an_option = That is not one of the choices.
refused_not_now = That doesn't answer my question.
refused_game_over = The game is over.
refused_already_scoring = We are already scoring.

## Ending a game

ask_end_game = End the game and go to the scoring? Yes or no.
playing_on = We play on.
