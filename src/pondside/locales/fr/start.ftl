### Made by a model, and not yet checked by a native speaker.

start-motto = Trois jeux de grenouilles, entre amis et robots
start-default-name = Cabriole
start-change-profile = { $name } : changer de nom et de grenouille
start-play = Jouer
start-learn = Apprendre
start-set-up = Créer une table
start-bots = Niveau des robots
start-have-code = Tu as le code d’une table ?
start-join = Rejoindre
start-bad-code = Le code d’une table a six caractères, lettres ou chiffres.
start-big-screen = Grand écran
start-open-record = Ouvrir une partie
start-credits = Une édition non officielle. Roi Crapaud (King Toad) est un jeu de Garrett J. Donner, Brian S. Spence et Michael S. Steer (Gamewright). Crapaud (Toad) est de Richard Smith. Top Grenouille (Top Frog) est d’Eric Yadvish (Yadco Games) ; ici, la plupart de ses cartes sont de notre invention, et chacune le précise quand on l’agrandit.

start-carry-on = Continuer
start-more = { $count } de plus
start-show-fewer = Voir moins
start-show-all = Voir les { $count }
start-your-games = Tes parties
start-kept-for = { $days ->
    [one] Une table et ses parties sont effacées si personne ne s’en sert pendant { $days } jour.
   *[other] Une table et ses parties sont effacées si personne ne s’en sert pendant { $days } jours.
}
start-lobby = Salon
start-lesson = Leçon
start-won = { WHO($winners) ->
    [one] { $winners } a gagné
   *[others] { $winners } ont gagné
}
start-ended-early = Interrompue
start-yesterday = Hier
start-when-and-who = { $when } · { $players }
start-entry = { $kind ->
    [lobby] { $game } (salon)
    [lesson] { $game } (leçon)
   *[game] { $game }
}
start-carry-on-with = Continuer : { start-entry }
start-dismiss = Retirer
start-dismiss-entry = Retirer { start-entry }
start-dismissed = { $game } n’est plus dans la liste.
start-dismissed-note = { $game } n’est plus dans cette liste. Son lien marche encore.
start-undo = Annuler
start-restored = { $game } est de retour dans la liste.
start-replay = Revoir
start-table = Table
