### Made by a model, and not yet checked by a native speaker.

replay-heading = Revoir { $game }
replay-title = Revoir { $game } sur Pondside

replay-open-title = Ouvrir une partie sur Pondside
replay-open-heading = Revoir une partie
replay-about = Parcours une partie enregistrée, depuis une place ou avec toutes les cartes visibles, et demande au coach ce qui n’a pas marché.
replay-choose = Choisir un fichier
replay-opening = Ouverture de la partie…
replay-that-record = Ce fichier
replay-not-found = Il n’y a pas de partie terminée à cette adresse.
replay-not-fetched = Impossible de le récupérer pour l’instant.

replay-controls = Commandes de lecture
replay-back = Étape précédente
replay-forward = Étape suivante
replay-play = Lecture
replay-pause = Pause
replay-position = Position
replay-speed = Vitesse { $speed }
replay-step = Étape { $step }
replay-step-of = Étape { $step } sur { $steps }
replay-seen-by = Point de vue
replay-seen-by-player = Vu par { $name }
replay-all-cards = Toutes les cartes visibles
replay-won = { WHO($winners) ->
    [one] { $winners } a gagné.
   *[others] { $winners } ont gagné.
}
replay-unfinished = Le fichier s’arrête ici, avant la fin de la partie.
replay-review = Bilan
replay-chose = { $name } a choisi : { $move }.
replay-better = Mieux : { $move }.

replay-back-to-table = Retour à la table
replay-join = Rejoindre
replay-table-choosing = Ta table choisit son prochain jeu.
replay-table-playing = Une nouvelle partie a commencé à ta table.
replay-new-game = Une nouvelle partie a commencé
replay-table-waiting = Ta table t’attend.
