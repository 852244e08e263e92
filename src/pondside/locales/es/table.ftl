### Made by a model, and not yet checked by a native speaker.

table-reaction-well-hopped = ¡Buen salto!
table-reaction-oh-no = ¡Ay, no!
table-reaction-ha-ha = ¡Ja, ja!
table-reaction-hop-to-it = ¡Vamos, salta!
table-reaction-good-game = ¡Buena partida!
table-reaction-said = { $name } dice: «{ $words }»

table-bot-random = hace cualquier jugada permitida
table-bot-easy = comete errores de principiante
table-bot-normal = juega con cabeza
table-bot-expert = piensa por adelantado y adivina tus planes
table-bot-master = ha aprendido por su cuenta y piensa por adelantado
table-bot-own = un bot propio de este servidor

table-time-up = { WHO($who) ->
    [you] Se te acabó el tiempo, así que un bot termina el turno.
   *[one] A { $who } se le acabó el tiempo, así que un bot termina el turno.
}
table-taken-back = Jugada deshecha. Elige otra vez.
table-choosing-again = { $name } vuelve a elegir.
table-no-game = No hay ninguna partida en marcha.
table-other-game = Eso era para otra partida.
table-late-for-race = Eso no cuenta: la carrera ya terminó.
table-late-move = Eso no cuenta: la partida ya había avanzado.
table-illegal-move = Ahora no se puede hacer esa jugada. ({ $detail })
table-move-stands = Esa jugada se queda: ya no se puede deshacer.
table-race-called-off = Esa carrera se canceló.
table-race-answered = Ya respondiste en esta carrera.
table-race-wrong-number = Ese no es el número cantado.
table-race-too-early = ¡Muy pronto! Pierdes tiempo.
table-race-wrong-card = ¡Esa carta no! Pierdes tiempo.
table-race-impossible-time = El tiempo de ese toque no puede ser correcto.
table-race-too-quick = Nadie es tan veloz. ¡Toca otra vez!
table-pause-only-alone = Solo puede pausar la partida quien juega a solas contra bots.
table-hints-off = En esta mesa las pistas están desactivadas.
table-no-hints-now = No hay pistas en una carrera ni en una lección.
table-moved-on = La partida ya avanzó.
table-hint-late = La partida avanzó antes de que la pista estuviera lista.
table-hint-failed = No se pudo encontrar una pista. Prueba otra vez.
table-only-players-react = Solo quien juega puede decir algo, y solo desde su asiento.

table-only-host = Solo el anfitrión puede hacer eso.
table-only-between-games = Eso solo se puede hacer entre partidas.
table-already-begun = La partida ya empezó.
table-founder-just-left = Quien creó esta mesa acaba de irse. Podrás terminar la partida pasados dos minutos.
table-needs-two = Hacen falta al menos dos jugadores. Invita a alguien o añade un bot.
table-bad-option = No se puede jugar con esos ajustes. ({ $detail })
table-bot-cannot-play = El bot { $bot } no sabe jugar a { $game }.
table-bot-cannot-play-with = El bot { $bot } no sabe jugar a { $game } con { $players } jugadores.
table-no-card-sets = En { $game } no se puede cambiar de baraja.

table-name-length = Un nombre tiene de 1 a { $most } caracteres visibles.
table-name-is-you = En inglés, el juego llama «you» a todo el mundo. Elige otro nombre, por favor.
table-name-taken = Aquí ya hay alguien que se llama { $name }.
table-frog-taken = { $frog ->
   *[green] { $name } ya tiene la rana verde.
    [blue] { $name } ya tiene la rana azul.
    [pink] { $name } ya tiene la rana rosa.
    [orange] { $name } ya tiene la rana naranja.
    [purple] { $name } ya tiene la rana morada.
    [yellow] { $name } ya tiene la rana amarilla.
    [red] { $name } ya tiene la rana roja.
    [teal] { $name } ya tiene la rana turquesa.
}

table-unknown-code = Ninguna mesa tiene ese código. Revísalo y prueba otra vez.
table-cleared-away = Hacía mucho que nadie usaba esta mesa, así que se borró.
table-damaged = La partida guardada de esta mesa está dañada y no se puede abrir.
table-new-link = Esta mesa tiene un enlace nuevo. Pídeselo al anfitrión.

table-too-many-watchers = Esta mesa ya tiene { $most } espectadores.
table-too-many-screens = Esta mesa ya tiene { $most } pantallas y repeticiones abiertas.
table-server-full = Este servidor está lleno. Su máximo de mesas a la vez es { $most }.
table-message-too-long = Es demasiado largo: un mensaje tiene como máximo { $most } bytes.
table-too-many-messages = Son demasiados mensajes a la vez. Ve un poco más despacio.
table-too-many-requests = Son demasiadas peticiones a la vez. Prueba en un momento.
table-too-many-fetches = Son demasiadas peticiones a la vez.
table-too-many-connections = Hay demasiadas conexiones desde tu dirección.
table-too-many-games = Son muchas partidas nuevas. Espera unos minutos.
table-too-many-hints = Son muchas pistas. Espera un momento.
table-too-many-links = Son muchos enlaces nuevos. Espera unos minutos.
table-too-many-reactions = ¡Cuánto croar! Espera un momento.
table-too-many-tables = Son muchas mesas nuevas. Usa una que ya tengas o espera unos minutos.
table-too-many-codes = Son demasiados códigos incorrectos. Espera un minuto y prueba otra vez.
table-join-first = Primero entra en una mesa.
table-not-saved = El servidor no pudo guardarlo, así que no cuenta. Prueba otra vez.
table-fault = Algo salió mal en Pondside.
table-unreachable = Ahora mismo no hay conexión con el servidor.

table-notice = Aviso
table-notices = Avisos
table-notices-count = Avisos: { $count }
table-notices-more = Avisos: { $count } más
table-vibrate = Vibrar en mi turno
table-notify = Avisarme en mi turno
table-notifications-blocked = Este navegador bloquea las notificaciones de Pondside. Permítelas en sus ajustes del sitio.
