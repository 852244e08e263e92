### Made by a model, and not yet checked by a native speaker.

table-reaction-well-hopped = ¡Buen salto!
table-reaction-oh-no = ¡Ay, no!
table-reaction-ha-ha = ¡Ja, ja!
table-reaction-hop-to-it = ¡Vamos, salta!
table-reaction-good-game = ¡Buena partida!
table-reaction-said = { $name } dice: «{ $words }»
