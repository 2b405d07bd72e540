# What the box says for Ares. docs/languages.md explains the attributes and functions.

## Names

game_ares = Ares, for Terraforming Mars
setting_board = board
setting_expansions = expansions
setting_prelude = Prelude
    .hint = Adds Prelude, with which Ares plays ten cards from generation 13.
setting_deck = deck
    .hint = Virtual: the box draws Ares's cards. Physical: you turn real cards and name them.
setting_neutral_tiles = neutral tiles
    .hint = The solo game's two neutral cities, each with a greenery.
setting_map = map
    .hint = Off: you report no spaces, and count them for Ares yourself.
setting_players = players
    .hint = How many humans play against Ares.
setting_card_points = card points
    .hint = Harder: Ares scores the fixed points on its cards.
setting_terraform_rating = terraform rating
    .hint = Harder: Ares gains rating when it terraforms.
board_tharsis = Tharsis
board_hellas = Hellas
board_elysium = Elysium
expansions_corporate_era = Corporate Era
expansions_prelude = Prelude
expansions_venus_next = Venus Next
expansions_colonies = Colonies
expansions_turmoil = Turmoil
expansions_none = none
expansions_all = all
deck_virtual = virtual
deck_physical = physical

tag_building = building
tag_space = space
tag_city = city
tag_jovian = Jovian
tag_earth = Earth
tag_plant = plant
tag_microbe = microbe
tag_animal = animal
tag_power = power
tag_event = event
tag_science = science
tag_venus = Venus
tag_wild = wild

pool_water = water
pool_oxygen = oxygen
pool_heat = heat
pool_science = science

tile_city = city
tile_greenery = greenery
tile_ocean = ocean
tile_special = special tile
tile_reserved = land claim

milestone_terraformer = Terraformer
milestone_mayor = Mayor
milestone_gardener = Gardener
milestone_builder = Builder
milestone_planner = Planner
milestone_diversifier = Diversifier
milestone_tactician = Tactician
milestone_polar_explorer = Polar Explorer
milestone_energizer = Energizer
milestone_rim_settler = Rim Settler
milestone_generalist = Generalist
milestone_specialist = Specialist
milestone_ecologist = Ecologist
milestone_tycoon = Tycoon
milestone_legend = Legend

award_landlord = Landlord
award_banker = Banker
award_scientist = Scientist
award_thermalist = Thermalist
award_miner = Miner
award_cultivator = Cultivator
award_magnate = Magnate
award_space_baron = Space Baron
award_excentric = Excentric
award_contractor = Contractor
award_celebrity = Celebrity
award_industrialist = Industrialist
award_desert_settler = Desert Settler
award_estate_dealer = Estate Dealer
award_benefactor = Benefactor

measure_landlord = How many tiles do you own?
measure_banker = What is your megacredit production?
measure_scientist = How many science tags have you in play?
measure_thermalist = How much heat do you have?
measure_miner = How much steel and titanium do you have, together?
measure_cultivator = How many greeneries do you own?
measure_magnate = How many green cards have you in play?
measure_space_baron = How many space tags have you in play?
measure_excentric = How many resources lie on your cards?
measure_contractor = How many building tags have you in play?
measure_celebrity = How many of your cards in play cost 20 or more, events aside?
measure_industrialist = How much steel and energy do you have, together?
measure_desert_settler = How many tiles do you own in the bottom four rows?
measure_estate_dealer = How many of your tiles touch an ocean?
measure_benefactor = What is your terraform rating?

## Spaces

place = row { $row }, { $position }, { $landmark }
position = { $count ->
    [1] { $side ->
        [left] first space
       *[right] last space
    }
    [2] second from the { $side }
    [3] third from the { $side }
    [4] fourth from the { $side }
   *[5] fifth from the { $side }
}
# $lies is where the landmark lies, seen from the space.
landmark = { $lies ->
    [left] right of
    [right] left of
    [top_left] below and right of
    [top_right] below and left of
    [bottom_left] above and right of
   *[bottom_right] above and left of
} { $thing }
from_rim = { $steps ->
    [0] on the edge of the map
    [1] one in from the edge of the map
    [4] at the centre of the map
   *[other] { SPELL($steps) } in from the edge of the map
}
thing = { $kind ->
    [ocean] the ocean
    [ocean_space] an empty ocean space
    [noctis] the Noctis City space
    [land] empty land
   *[other] { $owner ->
        [ares] Ares's
        [player] your
       *[neutral] the neutral
    } { WORD($kind, table: "tile") }
}
nth_count = { $count }{ $count ->
    [1] st
    [21] st
    [31] st
    [41] st
    [51] st
    [61] st
    [71] st
    [81] st
    [91] st
    [2] nd
    [22] nd
    [32] nd
    [42] nd
    [52] nd
    [62] nd
    [72] nd
    [82] nd
    [92] nd
    [3] rd
    [23] rd
    [33] rd
    [43] rd
    [53] rd
    [63] rd
    [73] rd
    [83] rd
    [93] rd
   *[other] th
}

## Set-up and generations

set_up = Ares, on { WORD($board, table: "board") }. { $humans ->
        [1] Start
       *[other] Each of you starts
    } with a terraform rating of 14 and no production.
    .lesson = Give Ares a spare colour for its tiles. I keep its rating and its cubes. { $deck ->
        [virtual] I also draw its cards.
       *[physical] You turn its cards, and name them to me.
    } There is no limit of generations, but from generation { $rage } Ares plays ten cards, not four.
neutral_tile = Place a neutral { WORD($kind, table: "tile") }: { $place }.
    .why = The card's cost was { $cost }. I counted that far through { $legal } { $legal ->
        [one] space
       *[other] spaces
    }, { $kind ->
        [greenery] clockwise round its city from the top left.
       *[city] { $city ->
            [1] in reading order.
           *[2] backwards from the bottom right.
        }
    }
neutral_tile_counted = Place a neutral { $kind ->
        [city] city on the { nth_count } legal city space, { $city ->
            [1] from the top left.
           *[2] backwards from the bottom right.
        }
       *[greenery] greenery on the { nth_count } free land space round the { $city ->
            [1] first
           *[2] second
        } city, clockwise from the top left.
    }
    .lesson = If you run out of spaces, go on counting from the first.
generation_begins = Generation { $generation }.
    .lesson = Ares plays { $cards } cards, before your research.
rage_begins = Ares is in a rage: from now on it plays { $cards } cards.
production = { $humans ->
    [1] Take your production.
   *[other] Everyone, take your production.
}
ask_continue = Say next.
ask_player_turn = Your turn.
    .lesson = Tell me each tile, as in: city row 3 space 4. Also tell me temperature up, oxygen up, milestones, awards and attacks on Ares. Then say pass.
ask_more_reports = Anything else?
ask_pass = You have reported nothing. Pass anyway?

## Cards

ask_card = { $purpose ->
        [play] Ares's card { $nth } of { $of }?
        [neutral] Card { $nth } of { $of } for the neutral tiles?
        [greenery] Card { $nth } of { $of } for Ares's last greeneries?
       *[award] Turn cards until one has a science tag. Which is it?
    }
    .lesson = Turn a card and say its number. Or say card and its name. Or say its cost and tags, as in: cost 6 tags microbe animal.
ask_if_card = Is it { $title }, cost { $cost }?
cards_fit = That could be { $titles }.
card_title = { $name }
card_unnamed = A card
card_facts = cost { $cost }, { $tag_count ->
    [0] no tags
   *[other] { WORD($tags, table: "tag") }
}
card_tags = { $count ->
    [0] no tags
   *[other] { WORD($tags, table: "tag") }
}
card_heard = { $title }, { $facts }.
    .brief = Card: { $facts }.
card_played = { $title }, { $named ->
        [yes] { $facts }
       *[no] { card_tags }
    }.
    .brief = Card: { $named ->
        [yes] { $facts }
       *[no] { card_tags }
    }.
    .why = { $title }: { $facts }. Ares uses only a card's tags and its cost.
card_idle = Its tags do nothing.
    .why = Venus and wild tags do nothing for Ares.
card_judges = It only judges.
    .lesson = While an award waits, a science card does nothing else. Its cost is Ares's value.
card_points_added = { $points } card { $points ->
    [one] point
   *[other] points
}.
production_lost = { $humans ->
        [1] Lower
       *[other] Everyone, lower
    } your megacredit production by one. Lower your highest other production by one.
    .lesson = A card with no tag does this. Megacredits stop at minus 5 and the others at 0. You choose between equals.

## Ares's moves

rating_gained = Ares gains { $points }, rating { $rating }.
    .brief = Rating { $rating }.
    .why = Ares gains 2 for a building tag and 3 for a space tag. It gains 1 for a science tag once no milestone or award is left, and 1 for terraforming if you chose that option.
cube_count = { $cubes } { WORD($pool, table: "pool") } { $cubes ->
    [one] cube
   *[other] cubes
}
cube_added = One { WORD($pool, table: "pool") } cube{ $cubes ->
        [1] {""}
       *[other] , making { $cubes }
    }.
    .why = { $pool ->
        [water] A Jovian tag adds a water cube. An Earth tag spends one on an ocean, or adds one if there is none.
        [oxygen] A plant tag adds an oxygen cube. A microbe tag spends one on a greenery, or adds one if there is none.
        [heat] A power tag adds a heat cube. An event spends one on the temperature, or adds one if there is none.
       *[science] A science tag adds a science cube, and the next one spends it on a milestone or an award.
    }
cube_diverted = { cube_added }
    .lesson = { $complete ->
        [water] The oceans are
        [oxygen] The oxygen is
       *[heat] The temperature is
    } complete, so the tag only adds a cube to the first open pool of water, oxygen and heat.
cube_spent = It spends one { WORD($pool, table: "pool") } cube.
    .brief = {""}
cubes_cashed = Ares trades { cube_count } for rating, now { $rating }.
    .why = Cubes that Ares can no longer use give it 1 rating each.
ares_lays = { $kind ->
    [city] Ares builds a city
    [greenery] Ares plants a greenery
   *[ocean] Ares places an ocean
}
ares_tile = { ares_lays }: { $place }.
    .lesson = If a tile that I don't know of is there, say taken, and its kind.
    .why = The card's cost was { $cost }. I counted that far, in reading order and round again, through { $legal } free { $legal ->
        [one] space
       *[other] spaces
    } { $rule ->
        [ocean] for oceans.
        [city] of land with no city beside them.
        [beside_city] beside Ares's cities.
        [beside_tile] beside Ares's tiles, as there is none beside a city of its own.
       *[land] of land, as there is none beside a tile of its own.
    }
ares_tile_counted = { ares_lays } on the { nth_count } legal { WORD($kind, table: "tile") } space.
    .lesson = Count in reading order, and round again if you run out. Cities go on free land with no city beside it. Greeneries go beside Ares's cities, or else beside its tiles, or else anywhere. Skip Noctis City. With no legal space, lay nothing and set the track back.
no_space = There is no space for { $kind ->
    [ocean] an
   *[other] a
} { WORD($kind, table: "tile") }, so nothing happens.
counts_again = Ares counts again.
ares_claims = Ares claims the milestone { WORD($name, table: "milestone") }.
    .why = The card's cost was { $cost }. I counted that far through the { $of } open milestones and awards. Ares need not qualify.
ares_funds = Ares funds the award { WORD($name, table: "award") }.
    .lesson = Its next science card will judge it.
    .why = The card's cost was { $cost }. I counted that far through the { $of } open milestones and awards. Ares's next science card will judge it.

## Tracks

track_name = { $pool ->
    [water] ocean count
    [oxygen] oxygen
   *[heat] temperature
}
track_value = { $value }{ $pool ->
    [water] {""}
    [oxygen] {" "}percent
   *[heat] {" "}degrees
}
track_raised = Raise the { track_name } to { track_value }.
    .why = Ares gets no bonus from a track.
track_now = The { track_name } is now { track_value }.
track_at_top = The { track_name } is already at the top, { track_value }.
oxygen_bonus = Reaching 8 percent also raises the temperature.
ocean_bonus = Reaching 0 degrees gives you an ocean. Place it and tell me.
parameter_completed = { $pool ->
    [water] The oceans are
    [oxygen] The oxygen is
   *[heat] The temperature is
} complete.
parameter_reopened = { $pool ->
    [water] The oceans are
    [oxygen] The oxygen is
   *[heat] The temperature is
} open again.
terraformed = Mars is terraformed. This is the last generation.

## Awards

ask_award_value = { WORD($award, table: "award") }{ $humans ->
        [1] .
       *[other] , player { $human }.
    } { WORD($award, table: "measure") } { $on_map ->
        [none] {""}
       *[other] I count { $on_map }.
    }
award_value_heard = { $humans ->
    [1] You have
   *[other] Player { $human } has
} { $value }.
award_share = { $points } points for { $who ->
    [0] Ares
   *[other] { $humans ->
        [1] you
       *[other] player { $who }
    }
}
award_judged = Ares has { $cost }. { WORD($award, table: "award") }: { $shares }.
    .why = Ares's value is the cost of its science card. All who tie for first get 5. Second place gets 2 only with two or more humans, and no tie for first.
award_won = { $shares }
award_pending = funded, not yet judged

## The player's reports and repairs

reported_tile = { $kind ->
    [ocean] Ocean
   *[other] Your { WORD($kind, table: "tile") }
}
player_tile = { reported_tile }: { $place }.
bare_tile = { reported_tile }.
city_off_map = Your city, off the map.
ask_odd_tile = { $kind ->
        [ocean] An
       *[other] A
    } { WORD($kind, table: "tile") } on { $place }. That is { $why ->
        [noctis] the Noctis City space
        [land] land
        [ocean_space] an ocean space
       *[beside_city] next to a city
    }. Is that right?
    .why = Some cards allow this, but a miscount is more common.
nothing_changed = Then nothing changes.
player_milestone = You claim the milestone { WORD($name, table: "milestone") }.
player_award = You fund the award { WORD($name, table: "award") }.
    .lesson = Ares's next science card will judge it.
attacked = { $count } { $target ->
        [production] production
       *[resources] { $count ->
            [one] resource
           *[other] resources
        }
    } removed. { $points ->
        [0] Ares has no rating to lose.
       *[other] Ares loses { $points }, rating { $rating }.
    }
    .why = Ares loses 1 rating for a resource and 2 for a step of production, but never goes below 0.
tile_removed = I removed { $thing } from { $place }.
    .lesson = That changes no track but the ocean count. You can set one, as in: oxygen 9.
tile_moved = I moved { $thing } to { $place }.
ending_goes_on = The scoring goes on. To play more, undo back to your last turn and set it there.

## The end

final_greeneries = The game ends. { $count ->
        [0] Ares has no cubes left for greeneries.
        [one] Ares plants one last greenery.
       *[other] Ares plants { $count } last greeneries.
    }
    .why = Ares plants one greenery for each water, oxygen and heat cube that it has left.
ask_final_greenery = { $more ->
    [yes] Another greenery, or pass?
   *[no] Plant your last greeneries and tell me each. Then say pass.
}
scoring_begins = Now the scoring.
ask_player_rating = What is your terraform rating?
ask_card_points = How many points are on your cards?
    .lesson = Include Capital and Commercial District. I add your tiles, milestones and awards.
ask_player_tile_score = How many points do your greeneries and cities score?
ask_ai_tile_score = How many points do Ares's greeneries and cities score?
    .lesson = Count 1 for each of its greeneries, and 1 for anyone's greenery beside each of its cities.
number_heard = { $kind ->
    [player_rating] Your rating is { $points }.
    [card_points] Your cards score { $points }.
    [player_tile_score] Your tiles score { $points }.
   *[ai_tile_score] Ares's tiles score { $points }.
}
score_part = { $points } for { $part ->
    [rating] rating
    [greeneries] greeneries
    [cities] cities
    [tiles] tiles
    [milestones] milestones
    [awards] awards
   *[cards] cards
}
score_sum = { $owner ->
        [ares] Ares scores
       *[player] You score
    } { $total }: { $parts }.
    .why = A greenery scores 1, and a city 1 for each greenery beside it. A milestone scores 5.
human_awards = Player { $human } has { $points } points from awards.
winner = { $winner ->
    [ai] Ares wins by { $margin }.
   *[player] { $margin ->
        [0] It is a tie, so you win.
       *[other] You win by { $margin }.
    }
}

## Reading the table out

ares_resumed = Ares, generation { $generation }. Its rating is { $rating }. To hear the whole table, say status.
status_generation = Generation { $generation }. Ares's rating is { $rating }.
status_cubes = Ares has { $count ->
    [0] no cubes
   *[other] { $pools }
}.
status_tracks = Oxygen { $oxygen } percent, temperature { $temperature } degrees, { $oceans } { $oceans ->
    [one] ocean
   *[other] oceans
}.
status_milestone = { $owner ->
    [ares] Ares has
   *[player] You have
} the milestone { WORD($name, table: "milestone") }.
status_award = { WORD($name, table: "award") }: { $standing }.
status_row = Row { $row }: { $tiles }.
status_tile = { $thing } on the { $position }

## Undo

back_take_tile = Take { $thing } off { $place }.
back_put_tile = Put { $thing } back on { $place }.
back_take_unmapped = Take back { $thing } that was just placed.
back_city_off_map = Your city off the map no longer counts.
back_track = Set the { track_name } back to { track_value }.
back_milestone = The milestone { WORD($name, table: "milestone") } is open again.
back_award = The award { WORD($name, table: "award") } is no longer funded.
back_judging = The award { WORD($name, table: "award") } is not judged yet.
back_production_lost = Restore the production that you lowered.
back_generation = It is still generation { $generation }. Give back any production that you took.
back_rating = Ares's rating is { $rating } again.

## Refusals

refused_unknown_card = I don't know that card. Say its cost and tags, as in: cost 6 tags microbe animal.
refused_many_cards = { $count } cards fit that. Say the whole name, or the card's number.
refused_no_such_row = There is no such row. The rows are 1 to { $rows }, from the top.
refused_no_such_space = There is no such space. Row { $row } has { $length } spaces.
refused_space_taken = That space is taken: I have { $thing } on { $place }. If that is wrong, move or remove that tile.
refused_no_tile = I have no tile on { $place }.
refused_tenth_ocean = All nine oceans are already placed.
refused_needs_space = Tell me where, as in: { WORD($kind, table: "tile") } row 3 space 4.
refused_map_off = This game has the map off, so I keep no spaces. Say just ocean or greenery, or set a track.
refused_oceans_are_tiles = I count the oceans on the map. Report the missing ocean, or remove a tile.
refused_off_the_track = That is off the track. The { track_name } runs from { $low } to { $high }.
refused_odd_temperature = The temperature moves in steps of 2, so it is always even.
refused_not_your_turn = Ares has not finished. Tell me that on your turn.
refused_only_greeneries = Only greeneries can be placed now.
refused_nothing_placed = Taken works only straight after Ares places a tile. Move its tile instead, then report yours.
refused_no_such_milestone = That milestone is not on { WORD($board, table: "board") }, which has { WORD($names, table: "milestone") }.
refused_no_such_award = That award is not on { WORD($board, table: "board") }, which has { WORD($names, table: "award") }.
refused_milestone_taken = { WORD($name, table: "milestone") } is already claimed.
refused_award_taken = { WORD($name, table: "award") } is already funded.
refused_fourth_milestone = Three milestones are already claimed, and that is the limit.
refused_fourth_award = Three awards are already funded, and that is the limit.

## The terminal and the page

title_map = { WORD($board, table: "board") }
title_tracks = Mars
title_ares = Ares
title_milestones = Milestones
title_awards = Awards
title_score = Score
label_generation = Generation
label_oxygen = Oxygen
label_temperature = Temperature
label_oceans = Oceans
label_rating = Terraform rating
label_cubes = { $pool ->
    [water] Water
    [oxygen] Oxygen
    [heat] Heat
   *[science] Science
} cubes
label_milestone = { WORD($name, table: "milestone") }
label_award = { WORD($name, table: "award") }
label_owner = { $owner ->
    [ares] Ares
   *[player] You
}
label_human = Player { $human }
label_part = { $part ->
    [rating] Terraform rating
    [greeneries] Greeneries
    [cities] Cities
    [tiles] Tiles
    [milestones] Milestones
    [awards] Awards
    [cards] Card points
   *[total] Total
}
cell_label = Row { $row }, space { $space }: { $thing }
cell_text = { $kind ->
    [city] C
    [greenery] G
    [ocean] O
    [special] S
    [reserved] L
    [noctis] N
    [ocean_space] ~
   *[land] ·
}{ $owner ->
    [ares] a
    [player] y
    [neutral] n
   *[none] {""}
}
map_legend = C city, G greenery, O ocean, S special, L land claim, N Noctis, ~ ocean space; a Ares, y you, n neutral
