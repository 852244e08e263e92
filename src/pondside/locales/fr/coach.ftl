### Made by a model, and not yet checked by a native speaker.

coach-move = { CAPITAL($move) }
coach-reason = { $reason }.
coach-only-move = C’est ton seul coup possible
coach-one-of-moves = C’est un de tes { $moves } coups possibles
coach-chance = { $chance } de chances de gagner.

coach-hint = Indice
coach-hint-title = L’indice du coach
coach-not-due = Demande un indice quand tu as un coup à choisir.
coach-trying = Le coach essaie tes coups…
coach-best = Le meilleur
coach-close = Presque aussi bon
coach-weaker = Moins bon
coach-hint-aloud = { $move }, { coach-chance } { coach-reason }
coach-hint-note = Tes chances estimées de gagner la partie. Le coach ne voit que ce que tu vois.
coach-show-me = Montre-moi

coach-offer = Regarde comment les chances ont monté et baissé pour { $name }, et quels coups ont coûté le plus cher.
coach-ask = Demander au coach
coach-reviewing = Le coach étudie les coups joués par { $name }. Cela prend une dizaine de secondes.
coach-ready = Le bilan est prêt.
coach-no-moves = { $name } n’a joué aucun coup dans cette partie.
coach-chances-of = Chances de gagner pour { $name }
coach-graph = Les chances de gagner ont commencé à { $first }, varié entre { $lowest } et { $highest }, et fini à { $last }.
coach-graph-start = Début
coach-graph-end = Fin
coach-costliest = { $count ->
    [one] Le choix le plus coûteux
   *[other] Les choix les plus coûteux
}
coach-played = Joué
coach-better = Mieux
coach-no-mistakes = Pas d’erreur nette.
coach-none-worse = { $choices ->
    [0] Il n’y a eu aucun choix à faire.
    [one] Le seul choix n’était pas clairement moins bon que le meilleur.
   *[other] Sur { $choices } choix, aucun n’était clairement moins bon que le meilleur.
}
coach-review-note = Chaque coup est jugé d’après ce que savait { $name } à ce moment-là.

coach-guide = Guide
coach-read-aloud = Lire à voix haute
coach-progress = Étape { $step } sur { $steps }
