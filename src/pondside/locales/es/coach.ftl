### Made by a model, and not yet checked by a native speaker.

coach-move = { CAPITAL($move) }
coach-reason = { $reason }.
coach-only-move = Es tu única jugada
coach-one-of-moves = Es una de tus { $moves } jugadas
coach-chance = { $chance } de ganar.

coach-hint = Pista
coach-hint-title = La pista del entrenador
coach-not-due = Pide una pista cuando tengas que elegir jugada.
coach-trying = Probando tus jugadas…
coach-best = La mejor
coach-close = Casi igual de buena
coach-weaker = Más floja
coach-hint-aloud = { $move }, { coach-chance } { coach-reason }
coach-hint-note = Son tus probabilidades estimadas de ganar. El entrenador solo ve lo mismo que tú.
coach-show-me = Muéstramela

coach-offer = Mira cómo subieron y bajaron las probabilidades de { $name }, y qué jugadas salieron más caras.
coach-ask = Preguntar al entrenador
coach-reviewing = El entrenador está repasando las jugadas de { $name }. Tarda unos diez segundos.
coach-ready = El repaso está listo.
coach-no-moves = { $name } no hizo ninguna jugada en esta partida.
coach-chances-of = Probabilidad de ganar de { $name }
coach-graph = La probabilidad de ganar empezó en { $first }, estuvo entre { $lowest } y { $highest } y acabó en { $last }.
coach-graph-start = Inicio
coach-graph-end = Final
coach-costliest = { $count ->
    [one] La decisión más cara
   *[other] Las decisiones más caras
}
coach-played = Jugada
coach-better = Mejor
coach-no-mistakes = Ningún error claro.
coach-none-worse = { $choices ->
    [one] Solo hubo una decisión, y no fue un error claro.
   *[other] De { $choices } decisiones, ninguna fue claramente peor que la mejor.
}
coach-review-note = Cada jugada se juzga según lo que { $name } sabía en ese momento.

coach-guide = Guía
coach-read-aloud = Leer en voz alta
coach-progress = Paso { $step } de { $steps }
