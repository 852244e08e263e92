### Made by a model, and not yet checked by a native speaker.

lobby-game = Juego
lobby-preset = Modo de juego
lobby-by-lot = Por sorteo
lobby-start = Empezar la partida
lobby-waiting-for = Esperando a que { $host } empiece…
lobby-waiting-for-host = Esperando a que el anfitrión empiece…
lobby-add-to-begin = Añade un jugador o un bot para empezar.
lobby-invite-to-begin = Invita a alguien o añade un bot para empezar.

lobby-take-a-seat = Toma asiento
lobby-sit-down = Sentarse
lobby-have-a-seat = Ya tengo asiento aquí
lobby-locked = El anfitrión cerró esta mesa, así que nadie más puede sentarse.
lobby-add-bot = Añadir un bot
lobby-add-player = Otro jugador en este dispositivo
lobby-another-player = Otro jugador aquí
lobby-watching = { $count } mirando
lobby-name-taken = Aquí ya hay alguien que se llama { $name }.
lobby-name-and-frog = Nombre y rana
lobby-name = Nombre
lobby-frog = Rana
lobby-frog-colour = { $colour ->
    [blue] rana azul
    [pink] rana rosa
    [orange] rana naranja
    [purple] rana morada
    [yellow] rana amarilla
    [red] rana roja
    [teal] rana turquesa
   *[green] rana verde
}
lobby-save = Guardar
lobby-reclaim = Recuperar mi asiento
lobby-change = Cambiar
lobby-change-player = Cambiar: { $name }
lobby-level-of = Nivel de { $name }
lobby-play-here = Jugar aquí
lobby-play-here-as = Jugar aquí como { $name }
lobby-remove = Sacar a { $name }

lobby-new-tally = Nuevo marcador
lobby-new-tally-question = ¿Nuevo marcador?
lobby-new-tally-warning = Las victorias de todos en esta mesa vuelven a 0.
lobby-clear-wins = Borrar las victorias

lobby-invite = Invitar a amigos
lobby-link = Enlace de la mesa
lobby-qr-code = Código QR del enlace
lobby-copy-link = Copiar enlace
lobby-link-copied = Enlace copiado.
lobby-link-selected = El enlace está seleccionado: cópialo desde ahí.
lobby-link-is-local = Este enlace solo funciona en este equipo. Para otros dispositivos, inicia Pondside con { $option }.

lobby-house-rules = Reglas de la casa
lobby-only-host = Solo el anfitrión puede cambiarlas.
lobby-pace = Ritmo
lobby-pace-slow = Lento
lobby-pace-normal = Normal
lobby-pace-quick = Rápido
lobby-pace-instant = Al instante
lobby-turn-timer = Tiempo por turno
lobby-off = No
lobby-hints = Permitir pistas
lobby-spot-counter = Contar los puntos de todos
lobby-help-count = Ayúdame a contar
lobby-races = Carreras
lobby-quickest-tap = El más rápido
lobby-head-start = Ventaja para { $name }
