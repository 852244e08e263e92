### Made by a model, and not yet checked by a native speaker.

start-motto = Tres juegos de ranas, con amigos y bots
start-default-name = Brincos
start-change-profile = { $name }: cambiar nombre y rana
start-play = Jugar ya
start-learn = Aprender
start-set-up = Crear mesa
start-bots = Nivel de los bots
start-have-code = ¿Tienes un código de mesa?
start-join = Entrar
start-bad-code = El código de una mesa tiene seis letras y cifras.
start-big-screen = Pantalla grande
start-open-record = Abrir una partida
start-credits = Una edición no oficial. Rey Sapo (King Toad) es de Garrett J. Donner, Brian S. Spence y Michael S. Steer (Gamewright). Sapo (Toad) es de Richard Smith. Superrana (Top Frog) es de Eric Yadvish (Yadco Games); aquí la mayoría de sus cartas son de diseño propio, y cada una lo indica al ampliarla.

start-carry-on = Continuar
start-more = { $count } más
start-show-fewer = Ver menos
start-show-all = Ver las { $count }
start-your-games = Tus partidas
start-kept-for = { $days ->
    [one] Una mesa y sus partidas se borran si nadie la usa durante { $days } día.
   *[other] Una mesa y sus partidas se borran si nadie la usa durante { $days } días.
}
start-lobby = En espera
start-lesson = Lección
start-won = { WHO($winners) ->
    [one] Ganó { $winners }
   *[others] Ganaron { $winners }
}
start-ended-early = Sin terminar
start-yesterday = Ayer
start-when-and-who = { $when } · { $players }
start-entry = { $kind ->
    [lobby] { $game } (sala de espera)
    [lesson] { $game } (lección)
   *[game] { $game }
}
start-carry-on-with = Continuar: { start-entry }
start-dismiss = Quitar
start-dismiss-entry = Quitar { start-entry }
start-dismissed = { $game } ya no está en la lista.
start-dismissed-note = { $game } ya no está en esta lista. Su enlace sigue funcionando.
start-undo = Deshacer
start-restored = { $game } vuelve a estar en la lista.
start-replay = Repetición
start-table = Mesa
