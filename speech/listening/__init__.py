"""Sound to commands: `activity` finds speech, `recogniser` reads it by a `grammar`, `judge` weighs the readings."""
