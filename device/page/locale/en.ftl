# The page's own words. The script puts its values where %1 and %2 stand.

## Tabs and buttons

page_table = Table
page_log = Log
page_camera = Camera
page_settings = Settings
page_welcome = Choose a game
page_offline = No connection to the box. Trying again…
page_undo = Undo
page_more = More
page_more_answers = More answers
page_close = Close
page_answer = Your answer
page_answers = Answers
page_objections = If the box has it wrong
page_corrections = Corrections
page_questions = Ask the box
page_repeat = Say it again
page_status = Read out the table
page_why = Why?
page_help = What can I say?
page_roll_for_me = Roll for me
page_resume = Resume
page_play = Play

## Filling in a form

page_send = Send
page_next = Next
page_erase = Erase
page_minus = Minus
page_range = From %1 to %2
page_blank = To fill in
page_optional = Optional
page_type_name = Type the name
page_number = Number…

## The map

page_newest = Newest
page_tone_city = City
page_tone_greenery = Greenery
page_tone_ocean = Ocean
page_tone_special = Special
page_tone_water = Ocean space
page_tone_reserved = Reserved
page_owner_ai = Opponent
page_owner_player = You
page_owner_neutral = Neutral

## Settings

page_game = Game
page_game_settings = Settings for a new game
page_rules_later = Difficulty and the other rules are chosen after New game.
page_new_game = New game
page_end_game = End and score
page_results = Past results
page_shut_down = Switch off
page_die = Die
page_real_die = I roll
page_virtual_die = The box rolls
page_voice = Voice
page_language = Language
page_speed = Speed
page_slower = Slower
page_faster = Faster
page_volume = Volume
page_quieter = Quieter
page_louder = Louder
page_wording = Wording
page_full = Full
page_brief = Brief
page_pace = Pace
page_all_at_once = All at once
page_step_by_step = Step by step
page_microphone = Microphone
page_wake = Listening
page_sleep = Paused
page_phone = This phone
page_theme = Colours
page_theme_auto = Automatic
page_theme_light = Light
page_theme_dark = Dark

## Describing the owner's box

page_file_off = Not used
page_file_describe = Describe mine…
page_file_edit = In use: edit…
page_file_help = Use your own words, one entry in each field. Empty cards are left out.
page_file_unreadable = The file now in use can't be shown here, so this form starts empty.
page_file_save = Check and save
page_file_saved = Saved. New games will use it.
page_row_name = Card's name
page_row_add = Add a card
page_row_remove = Remove card %1

## The log and the camera

page_log_start = Start
page_log_empty = No game is open.
page_log_older = Show older moves
page_camera_picture = What the die reader sees
page_camera_help = This is what the die reader sees. Aim from above, with the whole tray in the picture.
page_camera_none = No picture. The camera is off or unplugged, or this game needs no die.

## Pairing

page_pair_title = Pair this phone
page_pair_help = Let the box say a code, and type it here. Or scan the QR code in its terminal.
page_pair_say = Say the code
page_pair_code = Code
page_pair_go = Pair

## Requests that were turned down

page_error_unreachable = The box did not answer. Check the last announcement before you tap again.
page_error_busy = The box is busy. Check the last announcement before you tap again.
page_error_stale = That question had already been answered, so your tap changed nothing.
page_error_oversized = That is too long.
page_error_failed = The box could not do that.
page_error_not_paired = This phone is no longer paired.
page_error_wrong_token = That QR code is out of date.
page_error_wrong_code = That is not the code.
page_error_no_code = Let the box say a new code first.
page_error_locked = Too many tries. Wait %1 min, or restart the box.
