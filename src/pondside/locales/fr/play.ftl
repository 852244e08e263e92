### Made by a model, and not yet checked by a native speaker.

play-board = La table
play-seats = Places
play-your-turn = À toi de jouer
play-waiting-for-you = { $game } t’attend.
play-log = Ce qui s’est passé
play-latest = Ce qui s’est passé :
play-say = Dire
play-take-back = Annuler
play-change-choice = Changer mon choix
play-no-take-back = On ne peut annuler que si rien de nouveau n’a été révélé.

play-menu = Table
play-this-table = Cette table
play-on-this-device = Sur cet appareil
play-end-game = Arrêter la partie
play-end-game-sure = Oui, arrêter pour tous

play-pass-device = Passe l’appareil
play-pass-to = Passe à { $name }
play-pass-to-aloud = Passe à { $name }.
play-show-my-cards = Je suis { $name } : voir mes cartes
play-look = Voir mes cartes
play-hide = Cacher mes cartes
play-next = Ensuite, c’est à { $name }.
play-pass-on = Faire passer
play-who-looks = Qui regarde ?
play-why-look = Regarde tes cartes hors de ton tour, ou change ton choix secret.
play-i-am = Je suis { $name }

play-result = Résultat
play-counting = On compte…
play-winners = { WHO($winners) ->
    [one] { $winners } gagne !
   *[others] { $winners } gagnent ensemble !
}
play-many-winners = { $count } gagnants ex æquo !
play-player = Joueur
play-again = Rejouer
play-real-game = Jouer pour de vrai
play-can-start = { $host } peut lancer une autre partie.
play-host-can-start = L’hôte peut lancer une autre partie.
play-replay = Revoir, et bilan
play-see-table = Voir la table
play-change-game = Changer jeu ou places
play-show-result = Voir le résultat
