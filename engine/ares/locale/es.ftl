# What the box says for Ares, in Spanish. Only the cards' English names are known, so a card is named by its number.

## Names

game_ares = Ares, el autómata de Marte
setting_board = tablero
setting_expansions = expansiones
setting_prelude = Preludio
    .hint = Añade Preludio, con el que Ares juega diez cartas desde la generación 13.
setting_deck = mazo
    .hint = Virtual: la caja roba las cartas de Ares. Físico: tú sacas cartas reales y las nombras.
setting_neutral_tiles = fichas neutrales
    .hint = Las dos ciudades neutrales del juego en solitario, cada una con un bosque.
setting_map = mapa
    .hint = Desactivado: no dices casillas, y las cuentas tú por Ares.
setting_players = jugadores
    .hint = Cuántas personas juegan contra Ares.
setting_card_points = puntos de cartas
    .hint = Más difícil: Ares suma los puntos fijos de sus cartas.
setting_terraform_rating = índice de terraformación
    .hint = Más difícil: Ares sube su índice al terraformar.
board_tharsis = Tharsis
board_hellas = Hellas
board_elysium = Elysium
expansions_corporate_era = Era Corporativa
expansions_prelude = Preludio
expansions_venus_next = Venus
expansions_colonies = Colonias
expansions_turmoil = Agitación
expansions_none = ninguna
expansions_all = todas
deck_virtual = virtual
deck_physical = físico

tag_building = edificio
tag_space = espacio
tag_city = ciudad
tag_jovian = Júpiter
tag_earth = Tierra
tag_plant = planta
tag_microbe = microbio
tag_animal = animal
tag_power = energía
tag_event = evento
tag_science = ciencia
tag_venus = Venus
tag_wild = comodín

pool_water = agua
pool_oxygen = oxígeno
pool_heat = calor
pool_science = ciencia

tile_city = ciudad
tile_greenery = bosque
tile_ocean = océano
tile_special = ficha especial
tile_reserved = reserva

milestone_terraformer = Terraformador
milestone_mayor = Alcalde
milestone_gardener = Jardinero
milestone_builder = Constructor
milestone_planner = Planificador
milestone_diversifier = Diversificador
milestone_tactician = Táctico
milestone_polar_explorer = Explorador polar
milestone_energizer = Energizador
milestone_rim_settler = Colono exterior
milestone_generalist = Generalista
milestone_specialist = Especialista
milestone_ecologist = Ecologista
milestone_tycoon = Potentado
milestone_legend = Leyenda

award_landlord = Terrateniente
award_banker = Banquero
award_scientist = Científico
award_thermalist = Termalista
award_miner = Minero
award_cultivator = Cultivador
award_magnate = Magnate
award_space_baron = Barón espacial
award_excentric = Excéntrico
award_contractor = Contratista
award_celebrity = Celebridad
award_industrialist = Industrial
award_desert_settler = Colono del desierto
award_estate_dealer = Agente inmobiliario
award_benefactor = Benefactor

measure_landlord = ¿Cuántas fichas tienes?
measure_banker = ¿Cuál es tu producción de megacréditos?
measure_scientist = ¿Cuántas etiquetas de ciencia tienes en juego?
measure_thermalist = ¿Cuánto calor tienes?
measure_miner = ¿Cuánto acero y titanio tienes en total?
measure_cultivator = ¿Cuántos bosques tienes?
measure_magnate = ¿Cuántas cartas verdes tienes en juego?
measure_space_baron = ¿Cuántas etiquetas de espacio tienes en juego?
measure_excentric = ¿Cuántos recursos hay sobre tus cartas?
measure_contractor = ¿Cuántas etiquetas de edificio tienes en juego?
measure_celebrity = ¿Cuántas de tus cartas en juego cuestan 20 o más, sin contar eventos?
measure_industrialist = ¿Cuánto acero y energía tienes en total?
measure_desert_settler = ¿Cuántas fichas tienes en las cuatro filas de abajo?
measure_estate_dealer = ¿Cuántas de tus fichas tocan un océano?
measure_benefactor = ¿Cuál es tu índice de terraformación?

## Spaces

place = fila { $row }, { $position }, { $landmark }
from_side = { $side ->
    [left] por la izquierda
   *[right] por la derecha
}
position = { $count ->
    [1] { $side ->
        [left] primera casilla
       *[right] última casilla
    }
    [2] segunda { from_side }
    [3] tercera { from_side }
    [4] cuarta { from_side }
   *[5] quinta { from_side }
}
# $lies is where the landmark lies, seen from the space. No thing begins with "el", so "de" never contracts.
landmark = { $lies ->
    [left] a la derecha
    [right] a la izquierda
    [top_left] abajo a la derecha
    [top_right] abajo a la izquierda
    [bottom_left] arriba a la derecha
   *[bottom_right] arriba a la izquierda
} de { $thing }
from_rim = { $steps ->
    [0] en el borde del mapa
    [1] a una casilla del borde
    [4] en el centro del mapa
   *[other] a { SPELL($steps, system: "feminine") } casillas del borde
}
one_tile = { $kind ->
    [greenery] un
    [ocean] un
   *[other] una
} { WORD($kind, table: "tile") }
thing = { $kind ->
    [ocean] un océano
    [ocean_space] una casilla de océano vacía
    [noctis] la casilla de Ciudad Noctis
    [land] tierra libre
   *[other] { $owner ->
        [ares] { one_tile } de Ares
        [player] tu { WORD($kind, table: "tile") }
       *[neutral] { one_tile } neutral
    }
}

## Set-up and generations

set_up = Ares, en { WORD($board, table: "board") }. { $humans ->
        [1] Empiezas
       *[other] Cada jugador empieza
    } con índice de terraformación 14 y sin producción.
    .lesson = Dale a Ares un color libre para sus fichas. Yo llevo su índice y sus cubos. { $deck ->
        [virtual] También robo sus cartas.
       *[physical] Tú sacas sus cartas y me las dices.
    } No hay límite de generaciones, pero desde la generación { $rage } Ares juega diez cartas en vez de cuatro.
legal_spaces = { SPELL($legal, system: "feminine") } { $legal ->
    [one] casilla libre
   *[other] casillas libres
}
neutral_tile = Coloca { one_tile } neutral: { $place }.
    .why = La carta costaba { $cost }. He contado hasta ahí entre { legal_spaces }, { $kind ->
        [greenery] alrededor de su ciudad, en sentido horario desde arriba a la izquierda.
       *[city] { $city ->
            [1] en orden de lectura.
           *[2] hacia atrás desde abajo a la derecha.
        }
    }
neutral_tile_counted = Coloca { one_tile } neutral en la casilla válida número { $count }, { $kind ->
        [city] { $city ->
            [1] desde arriba a la izquierda.
           *[2] hacia atrás desde abajo a la derecha.
        }
       *[greenery] alrededor de la { $city ->
            [1] primera
           *[2] segunda
        } ciudad, en sentido horario desde arriba a la izquierda.
    }
    .lesson = Si se acaban las casillas, sigue contando desde la primera.
generation_begins = Generación { $generation }.
    .lesson = Ares juega { $cards } cartas, antes de tu investigación.
rage_begins = Ares se enfurece: desde ahora juega { $cards } cartas.
production = { $humans ->
    [1] Cobra tu producción.
   *[other] Cada jugador cobra su producción.
}
ask_continue = Di siguiente.
ask_player_turn = Tu turno.
    .lesson = Dime cada ficha, por ejemplo: ciudad fila 3 casilla 4. Dime también sube la temperatura, sube el oxígeno, los hitos, las recompensas y los ataques a Ares. Luego di paso.
ask_more_reports = ¿Algo más?
ask_pass = No me has dicho nada. ¿Pasas de todos modos?

## Cards

ask_card = { $purpose ->
        [play] ¿Carta { $nth } de { $of } de Ares?
        [neutral] ¿Carta { $nth } de { $of } para las fichas neutrales?
        [greenery] ¿Carta { $nth } de { $of } para los últimos bosques de Ares?
       *[award] Saca cartas hasta que una tenga etiqueta de ciencia. ¿Cuál es?
    }
    .lesson = Saca una carta y di su número. O di su coste y sus etiquetas, por ejemplo: coste 6 etiquetas microbio animal.
ask_if_card = { $title }, de coste { $cost }. ¿Es esa?
cards_fit = Encajan varias: { $titles }.
card_title = Carta { $number }{ $series ->
    [P] {" "}de Preludio
    [C] {" "}de Colonias
    [T] {" "}de Agitación
    [X] {" "}promocional
   *[none] {""}
}
card_unnamed = Una carta
card_facts = coste { $cost }, { $tag_count ->
    [0] sin etiquetas
   *[other] { WORD($tags, table: "tag") }
}
card_tags = { $count ->
    [0] sin etiquetas
   *[other] { WORD($tags, table: "tag") }
}
card_heard = { $title }, { $facts }.
    .brief = Carta: { $facts }.
card_played = { $title }, { $named ->
        [yes] { $facts }
       *[no] { card_tags }
    }.
    .brief = Carta: { $named ->
        [yes] { $facts }
       *[no] { card_tags }
    }.
    .why = { $title }: { $facts }. Ares solo usa las etiquetas y el coste de una carta.
card_idle = Sus etiquetas no hacen nada.
    .why = Las etiquetas de Venus y los comodines no hacen nada para Ares.
card_judges = Solo sirve para decidir.
    .lesson = Mientras haya una recompensa pendiente, una carta de ciencia no hace nada más. Su coste es el valor de Ares.
points_counted = { SPELL($points, system: "masculine") } { $points ->
    [one] punto
   *[other] puntos
}
card_points_added = La carta vale { points_counted }.
production_lost = { $humans ->
        [1] Baja en uno tu producción de megacréditos. Baja en uno la más alta de tus otras producciones.
       *[other] Cada jugador baja en uno su producción de megacréditos. También baja en uno la más alta de las demás.
    }
    .lesson = Lo causa una carta sin etiquetas. Los megacréditos se detienen en menos 5 y las demás en 0. Si hay empate, eliges tú.

## Ares's moves

rating_gained = Ares gana { $points }, índice { $rating }.
    .brief = Índice { $rating }.
    .why = Ares gana 2 por una etiqueta de edificio y 3 por una de espacio. Gana 1 por una de ciencia cuando no quedan hitos ni recompensas, y 1 al terraformar si elegiste esa opción.
cube_count = { SPELL($cubes, system: "masculine") } { $cubes ->
    [one] cubo
   *[other] cubos
} de { WORD($pool, table: "pool") }
cube_added = Un cubo de { WORD($pool, table: "pool") }{ $cubes ->
        [1] {""}
       *[other] , y van { $cubes }
    }.
    .why = { $pool ->
        [water] Una etiqueta de Júpiter añade un cubo de agua. Una de Tierra gasta uno en un océano, o lo añade si no hay ninguno.
        [oxygen] Una etiqueta de planta añade un cubo de oxígeno. Una de microbio gasta uno en un bosque, o lo añade si no hay ninguno.
        [heat] Una etiqueta de energía añade un cubo de calor. Un evento gasta uno en la temperatura, o lo añade si no hay ninguno.
       *[science] Una etiqueta de ciencia añade un cubo de ciencia, y la siguiente lo gasta en un hito o una recompensa.
    }
cube_diverted = { cube_added }
    .lesson = { $complete ->
        [water] Los océanos están completos
        [oxygen] El oxígeno está completo
       *[heat] La temperatura está completa
    }, así que la etiqueta solo añade un cubo a la primera reserva abierta entre agua, oxígeno y calor.
cube_spent = Gasta un cubo de { WORD($pool, table: "pool") }.
    .brief = {""}
cubes_cashed = Ares cambia { cube_count } por índice, y llega a { $rating }.
    .why = Cada cubo que Ares ya no puede usar le da 1 de índice.
ares_lays = { $kind ->
    [city] Ares construye una ciudad
    [greenery] Ares planta un bosque
   *[ocean] Ares coloca un océano
}
ares_tile = { ares_lays }: { $place }.
    .lesson = Si ahí hay una ficha que no conozco, di ocupada por, y su tipo.
    .why = La carta costaba { $cost }. He contado hasta ahí, en orden de lectura y volviendo a empezar, entre { legal_spaces } { $rule ->
        [ocean] de océano.
        [city] de tierra sin ciudad al lado.
        [beside_city] junto a las ciudades de Ares.
        [beside_tile] junto a las fichas de Ares, porque no hay sitio junto a una ciudad suya.
       *[land] de tierra, porque no hay sitio junto a una ficha suya.
    }
ares_tile_counted = { ares_lays } en la casilla válida número { $count }.
    .lesson = Cuenta en orden de lectura, y vuelve a empezar si se acaban. Las ciudades van en tierra libre sin ciudad al lado. Los bosques van junto a las ciudades de Ares, o si no junto a sus fichas, o si no en cualquier sitio. Salta Ciudad Noctis. Si no hay casilla válida, no coloques nada y corrige el marcador.
no_space = No hay sitio para { one_tile }, así que no pasa nada.
counts_again = Ares vuelve a contar.
ares_claims = Ares reclama el hito { WORD($name, table: "milestone") }.
    .why = La carta costaba { $cost }. He contado hasta ahí entre los hitos y las recompensas libres, que eran { $of }. Ares no necesita cumplir la condición.
ares_funds = Ares financia la recompensa { WORD($name, table: "award") }.
    .lesson = Su próxima carta de ciencia la decidirá.
    .why = La carta costaba { $cost }. He contado hasta ahí entre los hitos y las recompensas libres, que eran { $of }. La próxima carta de ciencia de Ares la decidirá.

## Tracks

track_name = { $pool ->
    [water] la cuenta de océanos
    [oxygen] el oxígeno
   *[heat] la temperatura
}
track_value = { $value }{ $pool ->
    [water] {""}
    [oxygen] {" "}por ciento
   *[heat] {" "}grados
}
track_raised = Sube { track_name } a { track_value }.
    .why = Ares no recibe bonificaciones de los marcadores.
track_now = Ahora { track_name } está en { track_value }.
track_at_top = Ya está al máximo { track_name }: { track_value }.
oxygen_bonus = Llegar al 8 por ciento sube también la temperatura.
ocean_bonus = Llegar a 0 grados te da un océano. Colócalo y dímelo.
parameter_completed = { $pool ->
    [water] Los océanos están completos.
    [oxygen] El oxígeno está completo.
   *[heat] La temperatura está completa.
}
parameter_reopened = { $pool ->
    [water] Los océanos ya no están completos.
    [oxygen] El oxígeno ya no está completo.
   *[heat] La temperatura ya no está completa.
}
terraformed = Marte está terraformado. Esta es la última generación.

## Awards

ask_award_value = { WORD($award, table: "award") }{ $humans ->
        [1] .
       *[other] , jugador { $human }.
    } { WORD($award, table: "measure") } { $on_map ->
        [none] {""}
       *[other] Yo cuento { $on_map }.
    }
award_value_heard = { $humans ->
    [1] Tienes
   *[other] El jugador { $human } tiene
} { $value }.
award_share = { $points } puntos para { $who ->
    [0] Ares
   *[other] { $humans ->
        [1] ti
       *[other] el jugador { $who }
    }
}
award_judged = Ares tiene { $cost }. { WORD($award, table: "award") }: { $shares }.
    .why = El valor de Ares es el coste de su carta de ciencia. Quienes empatan en el primer puesto reciben 5. El segundo recibe 2 solo con dos o más personas y sin empate en el primero.
award_won = { $shares }
award_pending = financiada, sin decidir

## The player's reports and repairs

reported_tile = { $kind ->
    [ocean] Océano
   *[other] Tu { WORD($kind, table: "tile") }
}
player_tile = { reported_tile }: { $place }.
bare_tile = { reported_tile }.
city_off_map = Tu ciudad, fuera del mapa.
ask_odd_tile = Has dicho { one_tile }: { $place }. { $why ->
        [noctis] Es la casilla de Ciudad Noctis.
        [land] Es tierra.
        [ocean_space] Es una casilla de océano.
       *[beside_city] Está junto a una ciudad.
    } ¿Es correcto?
    .why = Algunas cartas lo permiten, pero es más común contar mal.
nothing_changed = Entonces no cambia nada.
player_milestone = Reclamas el hito { WORD($name, table: "milestone") }.
player_award = Financias la recompensa { WORD($name, table: "award") }.
    .lesson = La próxima carta de ciencia de Ares la decidirá.
attacked = Quitas { $target ->
        [production] { $count } de producción
       *[resources] { SPELL($count, system: "masculine") } { $count ->
            [one] recurso
           *[other] recursos
        }
    }. { $points ->
        [0] Ares no tiene índice que perder.
       *[other] Ares pierde { $points }, índice { $rating }.
    }
    .why = Ares pierde 1 de índice por recurso y 2 por paso de producción, pero nunca baja de 0.
tile_removed = He quitado { $thing }: { $place }.
    .lesson = Eso solo cambia la cuenta de océanos. Puedes corregir un marcador, por ejemplo: oxígeno 9.
tile_moved = He movido { $thing } a la { $place }.
ending_goes_on = La puntuación continúa. Para seguir jugando, deshaz hasta tu último turno y corrígelo allí.

## The end

final_greeneries = La partida termina. { $count ->
        [0] A Ares no le quedan cubos para bosques.
        [one] Ares planta un último bosque.
       *[other] Ares planta { SPELL($count, system: "masculine") } bosques más.
    }
    .why = Ares planta un bosque por cada cubo de agua, oxígeno o calor que le queda.
ask_final_greenery = { $more ->
    [yes] ¿Otro bosque, o pasas?
   *[no] Planta tus últimos bosques y dime cada uno. Luego di paso.
}
scoring_begins = Ahora, la puntuación.
ask_player_rating = ¿Cuál es tu índice de terraformación?
ask_card_points = ¿Cuántos puntos suman tus cartas?
    .lesson = Incluye Capital y Distrito Comercial. Yo añado tus fichas, hitos y recompensas.
ask_player_tile_score = ¿Cuántos puntos dan tus bosques y ciudades?
ask_ai_tile_score = ¿Cuántos puntos dan los bosques y ciudades de Ares?
    .lesson = Cuenta 1 por cada bosque suyo, y 1 por cada bosque de cualquiera junto a cada ciudad suya.
number_heard = { $kind ->
    [player_rating] Tu índice es { $points }.
    [card_points] Tus cartas suman { $points }.
    [player_tile_score] Tus fichas suman { $points }.
   *[ai_tile_score] Las fichas de Ares suman { $points }.
}
score_part = { $points } por { $part ->
    [rating] índice
    [greeneries] bosques
    [cities] ciudades
    [tiles] fichas
    [milestones] hitos
    [awards] recompensas
   *[cards] cartas
}
score_sum = { $owner ->
        [ares] Ares suma
       *[player] Tú sumas
    } { $total }: { $parts }.
    .why = Un bosque da 1, y una ciudad da 1 por cada bosque a su lado. Un hito da 5.
human_awards = El jugador { $human } tiene { points_counted } por recompensas.
winner = { $winner ->
    [ai] Ares gana por { $margin }.
   *[player] { $margin ->
        [0] Hay empate, así que ganas tú.
       *[other] Ganas por { $margin }.
    }
}

## Reading the table out

ares_resumed = Ares, generación { $generation }. Su índice es { $rating }. Para oír toda la mesa, di estado.
status_generation = Generación { $generation }. El índice de Ares es { $rating }.
status_cubes = { $count ->
    [0] Ares no tiene cubos.
   *[other] Ares tiene { $pools }.
}
status_tracks = Oxígeno al { $oxygen } por ciento, temperatura a { $temperature } grados, { $oceans ->
    [0] ningún océano
    [one] un océano
   *[other] { $oceans } océanos
}.
status_milestone = { $owner ->
    [ares] Ares tiene
   *[player] Tienes
} el hito { WORD($name, table: "milestone") }.
status_award = { WORD($name, table: "award") }: { $standing }.
status_row = Fila { $row }: { $tiles }.
status_tile = { $thing } en la { $position }

## Undo

back_take_tile = Retira { $thing }: { $place }.
back_put_tile = Vuelve a poner { $thing }: { $place }.
back_take_unmapped = Retira lo último que se colocó: { $thing }.
back_city_off_map = Tu ciudad fuera del mapa ya no cuenta.
back_track = Devuelve { track_name } a { track_value }.
back_milestone = El hito { WORD($name, table: "milestone") } vuelve a estar libre.
back_award = La recompensa { WORD($name, table: "award") } ya no está financiada.
back_judging = La recompensa { WORD($name, table: "award") } aún no está decidida.
back_production_lost = Recupera la producción que bajaste.
back_generation = Seguimos en la generación { $generation }. Devuelve la producción que hayas cobrado.
back_rating = El índice de Ares vuelve a { $rating }.

## Refusals

refused_unknown_card = No conozco esa carta. Di su coste y sus etiquetas, por ejemplo: coste 6 etiquetas microbio animal.
refused_many_cards = Encajan { SPELL($count, system: "feminine") } cartas. Di el número de la carta.
refused_no_such_row = Esa fila no existe. Las filas van de 1 a { $rows }, desde arriba.
refused_no_such_space = Esa casilla no existe. La fila { $row } tiene { $length } casillas.
refused_space_taken = Esa casilla está ocupada. Tengo { $thing } en la { $place }. Si no es así, mueve o quita esa ficha.
refused_no_tile = No tengo ninguna ficha en la { $place }.
refused_tenth_ocean = Ya están colocados los nueve océanos.
refused_needs_space = Dime dónde, por ejemplo: { WORD($kind, table: "tile") } fila 3 casilla 4.
refused_map_off = Esta partida va sin mapa, así que no llevo casillas. Di solo océano o bosque, o corrige un marcador.
refused_oceans_are_tiles = Cuento los océanos del mapa. Dime el que falta, o quita una ficha.
refused_off_the_track = Eso se sale del marcador: { track_name } va de { $low } a { $high }.
refused_odd_temperature = La temperatura va de 2 en 2, así que siempre es par.
refused_not_your_turn = Ares no ha terminado. Dímelo en tu turno.
refused_only_greeneries = Ahora solo se pueden colocar bosques.
refused_nothing_placed = Eso solo vale justo después de que Ares coloque una ficha. Mueve la suya y luego dime la tuya.
refused_no_such_milestone = Ese hito no está en { WORD($board, table: "board") }, que tiene { WORD($names, table: "milestone") }.
refused_no_such_award = Esa recompensa no está en { WORD($board, table: "board") }, que tiene { WORD($names, table: "award") }.
refused_milestone_taken = El hito { WORD($name, table: "milestone") } ya está reclamado.
refused_award_taken = La recompensa { WORD($name, table: "award") } ya está financiada.
refused_fourth_milestone = Ya hay tres hitos reclamados, y ese es el límite.
refused_fourth_award = Ya hay tres recompensas financiadas, y ese es el límite.

## The terminal and the page

title_map = { WORD($board, table: "board") }
title_tracks = Marte
title_ares = Ares
title_milestones = Hitos
title_awards = Recompensas
title_score = Puntuación
label_generation = Generación
label_oxygen = Oxígeno
label_temperature = Temperatura
label_oceans = Océanos
label_rating = Índice de terraformación
label_cubes = Cubos de { WORD($pool, table: "pool") }
label_milestone = { WORD($name, table: "milestone") }
label_award = { WORD($name, table: "award") }
label_owner = { $owner ->
    [ares] Ares
   *[player] Tú
}
label_human = Jugador { $human }
label_part = { $part ->
    [rating] Índice de terraformación
    [greeneries] Bosques
    [cities] Ciudades
    [tiles] Fichas
    [milestones] Hitos
    [awards] Recompensas
    [cards] Puntos de cartas
   *[total] Total
}
cell_label = Fila { $row }, casilla { $space }: { $thing }
cell_text = { $kind ->
    [city] C
    [greenery] B
    [ocean] O
    [special] E
    [reserved] R
    [noctis] N
    [ocean_space] ~
   *[land] ·
}{ $owner ->
    [ares] a
    [player] t
    [neutral] n
   *[none] {""}
}
map_legend = C ciudad, B bosque, O océano, E especial, R reserva, N Noctis, ~ casilla de océano; a Ares, t tú, n neutral
