### Made by a model, and not yet checked by a native speaker.

page-description = Joue à Roi Crapaud, Crapaud et Top Grenouille avec des amis et des robots.
page-needs-script = Pondside a besoin de JavaScript.
page-too-old = Ce navigateur est trop ancien pour Pondside
page-too-old-needs = Il faut au moins Safari { $safari }, Chrome { $chrome } ou Firefox { $firefox }.
page-too-old-update = Mets ce navigateur à jour, ou essaie un autre appareil. Sur un iPhone ou un iPad, mets le système à jour dans Réglages.
page-server-lost = Le serveur ne répond pas. Nouvel essai…
page-not-loaded = Cette page ne s’est pas chargée
page-shut = Impossible d’entrer
page-screen-needs-server = Le grand écran a besoin d’un serveur Pondside.
page-back-home = Retour à la mare
page-home = Page d’accueil de Pondside
page-loading = On arrive en sautant…
page-close = Fermer
page-save-record = Enregistrer la partie
page-table-code = Code de la table
page-players = Joueurs
page-seconds = { $seconds } s
page-lower = { $label } : moins
page-raise = { $label } : plus

page-title = { $game } sur Pondside
page-title-your-turn = À toi : { page-title }
page-rules = Règles
page-how-to-play = Comment jouer à { $game }
page-sound = Son

page-bot = robot
page-level-bot = robot { $level }
page-away = pas là
page-host = hôte
page-played-by = place tenue par { $name }
page-awaited = doit jouer

page-level-random = hasard
page-level-easy = facile
page-level-normal = normal
page-level-expert = expert
page-level-master = maître
page-choose-level = { CAPITAL($level) }

page-waiting-for = On attend { $players }…
page-waiting-for-many = On attend { $count } joueurs…
page-to-play = { WHO($players) ->
    [one] { $players } doit jouer
   *[others] { $players } doivent jouer
}
page-to-play-many = { $count } joueurs doivent jouer

page-wins = Victoires
page-wins-here = Victoires à cette table
page-win-count = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
page-wins-of = { $name } : { page-win-count }

page-settings = Réglages
page-sounds = Sons
page-tap-guard = Ignorer les doubles appuis
page-auto = Auto
page-theme = Thème
page-theme-light = Jour
page-theme-dark = Nuit
page-motion = Animations
page-motion-full = Toutes
page-motion-reduced = Réduites
page-shortcuts = Touches lettres et chiffres
page-keys = Touches
page-keys-for-moving = Tab ou flèches
page-keys-for-playing = Entrée ou Espace
page-keys-move = { $keys } pour changer de carte
page-keys-play = { $keys } pour jouer
page-keys-enlarge = { $keys } pour agrandir une carte, comme un appui long ou un clic droit
page-keys-take-back = { $keys } pour annuler un coup

page-sound-card = Flip !
page-sound-shuffle = On mélange !
page-sound-tick = Tic !
page-sound-turn = À toi !
page-sound-ribbit = { ribbit }
page-sound-go = COÂ !
page-sound-tongue = Slurp !
page-sound-hop = Boing !
page-sound-bump = Bing !
page-sound-plop = Ploc !
page-sound-splash = Plouf !
page-sound-whirl = Zouuu !
page-sound-gulp = Gloups !
page-sound-buzz = Bzz !
page-sound-snore = Zzz
page-sound-token = Ding !
page-sound-wrong = Oups !
page-sound-lose = Oh non !
page-sound-fanfare = Tadam !
page-sound-win = Hourra !
