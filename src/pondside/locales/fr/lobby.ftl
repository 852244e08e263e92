### Made by a model, and not yet checked by a native speaker.

lobby-game = Jeu
lobby-preset = Façon de jouer
lobby-by-lot = Au hasard
lobby-start = Lancer la partie
lobby-waiting-for = { $host } va lancer la partie…
lobby-waiting-for-host = L’hôte va lancer la partie…
lobby-add-to-begin = Ajoute un joueur ou un robot pour commencer.
lobby-invite-to-begin = Invite quelqu’un ou ajoute un robot pour commencer.

lobby-take-a-seat = Prends place
lobby-sit-down = S’asseoir
lobby-have-a-seat = J’ai déjà une place ici
lobby-locked = L’hôte a verrouillé la table : plus personne ne peut s’y asseoir.
lobby-add-bot = Ajouter un robot
lobby-add-player = Autre joueur sur cet appareil
lobby-another-player = Un autre joueur ici
lobby-watching = { $count ->
    [one] { $count } spectateur
   *[other] { $count } spectateurs
}
lobby-name-taken = Quelqu’un s’appelle déjà { $name } ici.
lobby-name-and-frog = Nom et grenouille
lobby-name = Nom
lobby-frog = Grenouille
lobby-frog-colour = { $colour ->
    [blue] grenouille bleue
    [pink] grenouille rose
    [orange] grenouille orange
    [purple] grenouille violette
    [yellow] grenouille jaune
    [red] grenouille rouge
    [teal] grenouille turquoise
   *[green] grenouille verte
}
lobby-save = Enregistrer
lobby-reclaim = Reprendre ma place
lobby-change = Modifier
lobby-change-player = Modifier { $name }
lobby-level-of = Niveau du robot { $name }
lobby-play-here = Jouer ici
lobby-play-here-as = Jouer ici pour { $name }
lobby-remove = Retirer { $name }

lobby-new-tally = Nouveau décompte
lobby-new-tally-question = Nouveau décompte ?
lobby-new-tally-warning = À cette table, tout le monde repart à 0 victoire.
lobby-clear-wins = Effacer les victoires

lobby-invite = Inviter des amis
lobby-link = Lien de la table
lobby-qr-code = Code QR du lien
lobby-copy-link = Copier le lien
lobby-link-copied = Le lien est copié.
lobby-link-selected = Le lien est sélectionné : tu peux le copier.
lobby-link-is-local = Ce lien ne marche que sur cet ordinateur. Pour d’autres appareils, lance Pondside avec { $option }.

lobby-house-rules = Règles maison
lobby-only-host = Il faut être l’hôte pour les changer.
lobby-pace = Rythme
lobby-pace-slow = Lent
lobby-pace-normal = Normal
lobby-pace-quick = Rapide
lobby-pace-instant = Immédiat
lobby-turn-timer = Temps par tour
lobby-off = Non
lobby-hints = Indices autorisés
lobby-spot-counter = Compter les points de chacun
lobby-help-count = Aide-moi à compter
lobby-races = Courses
lobby-quickest-tap = Au plus rapide
lobby-head-start = Avance pour { $name }
