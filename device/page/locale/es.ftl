# The page's own words. The script puts its values where %1 and %2 stand.

## Tabs and buttons

page_table = Mesa
page_log = Registro
page_camera = Cámara
page_settings = Ajustes
page_welcome = Elige un juego
page_offline = Sin conexión con la caja. Reintentando…
page_undo = Deshacer
page_more = Más
page_more_answers = Más respuestas
page_close = Cerrar
page_answer = Tu respuesta
page_answers = Respuestas
page_objections = Si la caja se equivoca
page_corrections = Correcciones
page_questions = Pregunta a la caja
page_repeat = Repetir
page_status = Leer la mesa
page_why = ¿Por qué?
page_help = ¿Qué puedo decir?
page_roll_for_me = Tira por mí
page_resume = Continuar la partida
page_play = Jugar

## Filling in a form

page_send = Enviar
page_next = Siguiente
page_erase = Borrar
page_minus = Menos
page_range = De %1 a %2
page_blank = Por rellenar
page_optional = Opcional
page_type_name = Escribe el nombre
page_number = Número…

## The map

page_newest = La más reciente
page_tone_city = Ciudad
page_tone_greenery = Bosque
page_tone_ocean = Océano
page_tone_special = Especial
page_tone_water = Casilla de océano
page_tone_reserved = Reservada
page_owner_ai = Rival
page_owner_player = Tú
page_owner_neutral = Neutral

## Settings

page_game = Partida
page_game_settings = Ajustes de la partida nueva
page_rules_later = La dificultad y las demás reglas se eligen tras pulsar Nueva partida.
page_new_game = Nueva partida
page_end_game = Terminar y puntuar
page_results = Resultados
page_shut_down = Apagar
page_die = Dado
page_real_die = Tiro yo
page_virtual_die = Tira la caja
page_voice = Voz
page_language = Idioma
page_speed = Velocidad
page_slower = Más despacio
page_faster = Más rápido
page_volume = Volumen
page_quieter = Más bajo
page_louder = Más alto
page_wording = Explicaciones
page_full = Completas
page_brief = Breves
page_pace = Ritmo
page_all_at_once = Todo seguido
page_step_by_step = Paso a paso
page_microphone = Micrófono
page_wake = Escuchando
page_sleep = En pausa
page_phone = Este teléfono
page_theme = Colores
page_theme_auto = Automáticos
page_theme_light = Claros
page_theme_dark = Oscuros

## Describing the owner's box

page_file_off = Sin usar
page_file_describe = Describir la mía…
page_file_edit = En uso: editar…
page_file_help = Usa tus propias palabras, una entrada en cada casilla. Las cartas vacías se omiten.
page_file_unreadable = El archivo en uso no se puede mostrar aquí, así que el formulario empieza vacío.
page_file_save = Comprobar y guardar
page_file_saved = Guardado. Se usará en las partidas nuevas.
page_row_name = Nombre de la carta
page_row_add = Añadir una carta
page_row_remove = Quitar la carta %1

## The log and the camera

page_log_start = Inicio
page_log_empty = No hay ninguna partida abierta.
page_log_older = Ver jugadas anteriores
page_camera_picture = Lo que ve el lector del dado
page_camera_help = Esto es lo que ve el lector del dado. Apunta desde arriba, con toda la bandeja en la imagen.
page_camera_none = No hay imagen. La cámara está apagada o desconectada, o este juego no usa dado.

## Pairing

page_pair_title = Empareja este teléfono
page_pair_help = Pide a la caja que diga un código y escríbelo aquí, o escanea el código QR de su terminal.
page_pair_say = Decir el código
page_pair_code = Código
page_pair_go = Emparejar

## Requests that were turned down

page_error_unreachable = La caja no ha respondido. Mira el último anuncio antes de volver a pulsar.
page_error_busy = La caja está ocupada. Mira el último anuncio antes de volver a pulsar.
page_error_stale = Esa pregunta ya estaba respondida, así que no ha cambiado nada.
page_error_oversized = Es demasiado largo.
page_error_failed = La caja no ha podido hacerlo.
page_error_not_paired = Este teléfono ya no está emparejado.
page_error_wrong_token = Ese código QR ya no es válido.
page_error_wrong_code = Ese no es el código.
page_error_no_code = Primero pide a la caja un código nuevo.
page_error_locked = Demasiados intentos. Espera %1 min o reinicia la caja.
