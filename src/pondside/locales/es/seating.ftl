### Made by a model, and not yet checked by a native speaker.

seating-locked = El anfitrión cerró esta mesa, así que nadie más puede sentarse.
seating-too-many-seats = Solo en el dispositivo del anfitrión caben más de { $most } jugadores.
seating-full = Los { $seats } asientos están ocupados, pero puedes mirar.
seating-founder-not-renamed = { $name } creó esta mesa y no se le puede cambiar el nombre.
seating-founder-not-removed = { $name } creó esta mesa y no se le puede quitar el asiento.
seating-not-idle = { $name } está aquí y no hace esperar a nadie.
seating-is-played = { $name } está aquí y juega en ese asiento.
seating-not-yours = Ese no es tu asiento.
seating-gone = Ese asiento ya no está en la mesa.
seating-barred = El anfitrión te sacó, así que no puedes sentarte a esta mesa.
seating-already-readmitted = Esa persona ya puede volver a entrar.
seating-nothing-to-hand-over = Este dispositivo no tiene ningún asiento que pasar.
seating-link-spent = Ese enlace ya se usó o es muy antiguo. Crea otro en el otro dispositivo.

seating-now-removed = Sacaron a { $name }, y un bot ocupa su asiento.
seating-now-person = { $name } ocupa el lugar de un bot.
seating-now-moved = { $name } se cambió a otro dispositivo.
seating-now-back = { $name } recupera su asiento.
seating-now-elsewhere = { $name } juega ahora en otro dispositivo.
seating-bot-plays-for = Un bot juega por { $name }.
seating-person-plays-for = { $other } juega por { $name }.
seating-device-plays-for = Otro dispositivo juega por { $name }.

seating-play-here = Jugar aquí
seating-play-here-as = Jugar aquí como { $name }
seating-seat = Asiento
seating-your-name = Tu nombre
seating-outlook-at-once = Puedes jugar ya. Quien tenía el asiento siempre puede recuperarlo.
seating-outlook-ask = Le preguntaremos a { $host }.
seating-outlook-ask-host = Le preguntaremos al anfitrión.
seating-outlook-locked = Esta mesa está cerrada: espera a que uno de sus jugadores te deje entrar.
seating-outlook-deserted = No hay ningún jugador. Si nadie vuelve, el asiento será tuyo en menos de un minuto.
seating-take = Ocupar este asiento
seating-ask = Pedir este asiento
seating-all-played = Ahora todos los asientos están ocupados.
seating-host-asked = Pediste al anfitrión el asiento de { $name }.
seating-waiting-for-player = Espera a que un jugador te deje entrar.
seating-yours-soon = El asiento de { $name } será tuyo en un minuto.
seating-cancel = Cancelar
seating-ok = OK
seating-is-this = ¿Es { $name } en otro dispositivo?
seating-asks-for = { $other } pide el asiento de { $name }.
seating-allow = Sí
seating-refuse = No
seating-granted = El asiento es tuyo. Juegas como { $name }.
seating-refused = El anfitrión dijo que no.
seating-refused-already = El anfitrión ya dijo que no.
seating-withdrawn = Esa petición se retiró.

seating-away = { SIZE($names) ->
    [one] { $names } no está.
   *[other] { $names } no están.
}
seating-many-away = Faltan { $count } jugadores.
seating-idle = { $name } lleva un rato sin jugar.
seating-let-bot = Poner un bot
seating-let-bot-for = Poner un bot en lugar de { $name }
seating-reclaim = Recuperar
seating-reclaim-mine = Recuperar asiento
seating-watching = Estás mirando.
seating-you-removed = El anfitrión te sacó. Aún puedes mirar.

seating-remove = Sacar
seating-remove-named = Sacar a { $name }
seating-remove-sure = Sí, sacar
seating-remove-sure-named = Sí, sacar a { $name }
seating-removed = fuera de la mesa
seating-readmit = Readmitir
seating-readmit-named = Readmitir a { $name }
seating-lock = Cerrar la mesa
seating-lock-note = Nadie más puede sentarse sin tu permiso.
seating-new-link = Crear otro enlace
seating-new-link-sure = Sí, y sacar a los espectadores
seating-new-link-made = El enlace anterior ya solo sirve a los jugadores.

seating-continue = Seguir en otro dispositivo
seating-continue-as = Abre este enlace en el otro dispositivo para seguir allí como { $names }.
seating-continue-as-host = Abre este enlace en el otro dispositivo para seguir allí como anfitrión.
seating-one-time-link = El enlace de un solo uso
seating-one-time-note = Sirve una sola vez, durante { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}. No lo compartas: quien lo abra se queda con tus cartas.
seating-is-one-you = ¿Estás en esta lista? En tu otro dispositivo, abre { $menu } y toca { $button }.
