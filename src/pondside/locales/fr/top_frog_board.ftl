### Made by a model, and not yet checked by a native speaker.

top_frog_board-suits = Pour les stratèges et les bluffeurs, dès dix ans environ.
top_frog_board-lasts = 15 à 30 minutes

top_frog_board-coupon = Bon pour un chapeau
top_frog_board-coupon-text = Attrape-le pour coiffer une de tes piles du chapeau de ton choix.
top_frog_board-frog = { $name }, { $colour }, poids { SAY($weights, join: "or") }
top_frog_board-frog-facts = Couleur : { $colour }. Poids { SAY($weights, join: "or") }, { top_frog-points }.
top_frog_board-card-heading = { $name } :
top_frog_board-card-and-text = { $name } : { $text }
top_frog_board-effect = { CAPITAL($effect, mood: "command") }.
top_frog_board-leap-card = { $direction ->
    [east] est
    [south] sud
    [west] ouest
   *[north] nord
}
top_frog_board-played-held-frog = La grenouille gardée
top_frog_board-card-list = { SIZE($cards) ->
    [0] aucune
   *[other] { $cards }
}
top_frog_board-stack-contents = { $stack ->
    [1] { SIZE($cards) ->
        [0] Pile { $stack }, sur le nénuphar : vide
       *[other] Pile { $stack }, sur le nénuphar : { SAY($cards, join: "semicolon") }
    }
   *[other] { SIZE($cards) ->
        [0] Pile { $stack } : vide
       *[other] Pile { $stack } : { SAY($cards, join: "semicolon") }
    }
}
top_frog_board-worn-hat = le chapeau « { $hat } », { $gain }
top_frog_board-scores-here = Rapporte { $gain } ici.
top_frog_board-designer = Création : { $credit }
top_frog_board-no-cards = Il n’y a rien ici.

top_frog_board-pond = La mare
top_frog_board-space = { $space } : { SAY($facts, join: "semicolon") }
top_frog_board-space-empty = vide
top_frog_board-space-pawns = avec { $names }
top_frog_board-space-aimed-at = visée par { $names }
top_frog_board-space-play = choisir { $play }
top_frog_board-space-answer = choisir cette case
top_frog_board-own-pawn = Toi

top_frog_board-river = La rivière
top_frog_board-river-cards = { SIZE($cards) ->
    [0] La rivière, en commençant par la prochaine carte : à sec.
   *[other] La rivière, en commençant par la prochaine carte : { SAY($cards, join: "semicolon") }.
}
top_frog_board-deck = { top_frog-cards } dans la pioche
top_frog_board-deck-known = { top_frog_board-deck }, en partant du haut : { SAY($known, join: "semicolon") }
top_frog_board-deck-seen = { top_frog_board-deck }, le dessus a été vu par { $names }
top_frog_board-next-into-pond = La prochaine à entrer dans la mare.
top_frog_board-under-deck = Sous la pioche.
top_frog_board-deck-top = Le dessus de la pioche
top_frog_board-deck-card = Carte { $place } de la pioche, vue par { $who }.
top_frog_board-hats = Chapeaux
top_frog_board-shelf = Chapeaux à prendre
top_frog_board-shelf-hats = { SIZE($hats) ->
    [0] Chapeaux à prendre : aucun
   *[other] Chapeaux à prendre : { $hats }
}
top_frog_board-hat-offers = Pour toi en ce moment : { $offers }.
top_frog_board-hat-offer = { $gain } sur la pile { $stack }

top_frog_board-endings = La fin approche-t-elle ?
top_frog_board-ending-hats-short = { $hats ->
    [one] { $hats } chapeau
   *[other] { $hats } chapeaux
}
top_frog_board-ending-hats-long = { $hats ->
    [one] Encore { $hats } chapeau
   *[other] Encore { $hats } chapeaux
}
top_frog_board-ending-hats-rule = La partie se termine avec la manche où le dernier chapeau est pris.
top_frog_board-ending-cards-short = { top_frog-cards }
top_frog_board-ending-cards-long = Encore { top_frog-cards }
top_frog_board-ending-cards-rule = Elle se termine avec la manche où la rivière et la pioche ne peuvent plus remplir la mare.
top_frog_board-ending-worn-short = { $worn }/3 portés
top_frog_board-ending-worn-long = Record : { $worn } sur 3
top_frog_board-ending-worn-rule = Elle se termine une manche après le troisième chapeau d’un joueur.
top_frog_board-ending-round-short = { $last ->
    [true] La dernière !
   *[false] Manche { $round }
}
top_frog_board-ending-round-long = { $last ->
    [true] Dernière manche !
   *[false] Manche { $round } sur { $rounds }
}
top_frog_board-ending-round-rule = Elle se termine à la limite de manches.

top_frog_board-hand = Tes cartes
top_frog_board-hand-card = { $copies ->
    [1] { $discarded ->
        [true] { $name }, dans la défausse
       *[false] { $name }
    }
   *[other] { $discarded ->
        [true] { $name }, { $copies } exemplaires, dans la défausse
       *[false] { $name }, { $copies } exemplaires
    }
}
top_frog_board-hand-frog = Grenouille gardée : { $frog }
top_frog_board-stacks = Tes piles
top_frog_board-own-stack = Ta pile { $stack }
top_frog_board-pad-heading-now = { $name } ({ $gain } pour l’instant) :
top_frog_board-discards = { $cards ->
    [0] Défausse vide
   *[other] Défausse
}
top_frog_board-rival-choose = Choisir { $name }
top_frog_board-rival-cards = { $name } : ses cartes. Défaussées : { top_frog_board-card-list }
top_frog_board-holdings-total = { top_frog-points } :
top_frog_board-holdings-score = { $total } { $frogs } pour les grenouilles, { $hats } pour les chapeaux et { $gnats } pour les moucherons, plus { $pad } pour le nénuphar.
top_frog_board-holdings-open-score = { $total } { $frogs } pour les grenouilles, { $hats } pour les chapeaux et { $gnats } pour les moucherons. Le nénuphar est secret.
top_frog_board-holdings-last = Dernier coup : { $play }.
top_frog_board-holdings-hand = En main
top_frog_board-holdings-discards = Défaussées
top_frog_board-holdings-stack = Pile { $stack }, de haut en bas
top_frog_board-holdings-held = { $frogs ->
    [one] Grenouille gardée
   *[other] Grenouilles gardées
}
top_frog_board-holdings-purple = Cartes violettes

top_frog_board-keep-pad = Garde un nénuphar : ton objectif secret pour une pile.
top_frog_board-prize-water = une case vide
top_frog_board-prize-coupon = un bon
top_frog_board-prize-with-gnats = { $card } et { top_frog-gnats }
top_frog_board-invite-catch = Attrape { $prize }, ou choisis une autre carte.
top_frog_board-invite = Choisis une carte.
top_frog_board-invite-first-leap = Touche une grenouille pour y sauter. Tu reprendras ta Prise pour la prochaine manche.
top_frog_board-invite-without-catch = Choisis une carte. Un Saut ou un Repos te rend ta Prise.
top_frog_board-invite-regain = Quelle carte reprends-tu ?
top_frog_board-preview-frog = Empile { $name } cette manche.
top_frog_board-preview-spend = Payer un moucheron (1 point) pour reprendre { $name } ?
top_frog_board-preview-rest = { $cards ->
    [0] { $play } : rien à reprendre. En compagnie, tu gagnes des moucherons.
   *[other] { $play } : reprends { top_frog-cards }. En compagnie, tu gagnes des moucherons.
}
top_frog_board-preview-blocked = { $play } bute sur le bord : tu ne bouges pas et ne reprends rien.
top_frog_board-preview-leap = { $whirlpool ->
    [true] { $catch ->
        [there] { $play } par le tourbillon, sur { $prize }, et tu l’attrapes.
        [elsewhere] { $play } par le tourbillon, sur { $prize }, puis tu attrapes.
       *[no] { $play } par le tourbillon, sur { $prize }.
    }
   *[false] { $catch ->
        [there] { $play }, sur { $prize }, et tu l’attrapes.
        [elsewhere] { $play }, sur { $prize }, puis tu attrapes.
       *[no] { $play }, sur { $prize }.
    }
}
top_frog_board-preview-far-catch = { $play } : tu choisis où attraper après les sauts.
top_frog_board-preview-other = Jouer { $play } ?
top_frog_board-preview-catch = { SIZE($rivals) ->
    [0] { $play } : prends { $prize }.
    [1] { $play } : prends { $prize }, sauf si { $rivals } essaie aussi.
   *[other] { $play } : prends { $prize }, sauf si quelqu’un essaie aussi.
}
top_frog_board-fits-no-hat = Aucune pile pour un chapeau.
top_frog_board-fits-hat = Ton meilleur chapeau : { $gain }.
top_frog_board-fits = { SIZE($stacks) ->
    [0] Ne va sur aucune pile.
    [1] Va sur la pile { $stacks }.
    [3] Va sur toutes tes piles.
   *[other] Va sur les piles { $stacks }.
}
top_frog_board-which-way = Par où ?
top_frog_board-play-it = Jouer
top_frog_board-pay-gnat = Payer
top_frog_board-change = Changer
top_frog_board-change-play = Changer : { $play }

top_frog_board-why-chosen = Ton choix est fait.
top_frog_board-why-wait = Attends la prochaine manche.
top_frog_board-why-regain = { $kind ->
    [rest] Choisis un Repos dans ta défausse.
   *[catch] Choisis une Prise dans ta défausse.
}
top_frog_board-why-question = Réponds d’abord à { $source } : { $question }
top_frog_board-why-bonus = { $kind ->
    [leap] { $name } est une carte bonus : choisis d’abord un Saut, puis ajoute-la.
    [rest] { $name } est une carte bonus : choisis d’abord un Repos, puis ajoute-la.
    [catch] { $name } est une carte bonus : choisis d’abord une Prise, puis ajoute-la.
   *[any] { $name } est une carte bonus : choisis d’abord une action, puis ajoute-la.
}
top_frog_board-why-discarded = { $remedy ->
    [leap] { $name } est dans ta défausse. Saute pour reprendre cette carte.
    [either] { $name } est dans ta défausse. Saute ou repose-toi pour reprendre cette carte.
   *[rest] { $name } est dans ta défausse. Repose-toi pour reprendre cette carte.
}
top_frog_board-why-spent = Tu as déjà dépensé le moucheron de cette manche.
top_frog_board-why-no-gnat = Tu n’as pas de moucheron pour la racheter.
top_frog_board-why-frog-waits = Elle attend dans ta main.

top_frog_board-place-frog = Touche une pile pour { $name }.
top_frog_board-slide-frog = { $name } ne va sur aucune pile, mais peut se glisser dessous.
top_frog_board-misfit-frog = { $name } ne va sur aucune pile. Garde la grenouille pour plus tard, ou lâche-la.
top_frog_board-slide-under = Sous la { $stack }
top_frog_board-pad-gain = nénu. { $gain }
top_frog_board-release = Lâcher
top_frog_board-hold = Garder
top_frog_board-hold-instead = Garder, lâcher { $name }
top_frog_board-pick-hat = Choisis un chapeau, puis une pile.
top_frog_board-tag-here = Ici
top_frog_board-tag-move = D’ici
top_frog_board-tag-give = Céder
top_frog_board-tag-fits = OK
top_frog_board-tagged-stack = { $tag }. { $stack }

top_frog_board-you-move = Tu déplaces { $name }.
top_frog_board-you-get = Tu reçois { $name }.
top_frog_board-tap-space = Touche une case.
top_frog_board-answers = Réponses
top_frog_board-yes = Oui
top_frog_board-no = Non
top_frog_board-confirm-space = Là
top_frog_board-confirm-card = Prendre
top_frog_board-answer-option = { CAPITAL($answer) }
top_frog_board-answer-preview = { $gnats ->
    [0] { $source } : { $answer }.
   *[other] { $source } : { $answer }, avec { top_frog-gnats }.
}
top_frog_board-answer-frog = { $frog }, sur la pile { $stack }
top_frog_board-answer-rival = { $name }, en { $space }, { top_frog-gnats }

top_frog_board-choosing-yes = { $name } décide d’utiliser une carte ou non…
top_frog_board-choosing-option = { $name } choisit quoi faire…
top_frog_board-choosing-seat = { $name } choisit un adversaire…
top_frog_board-choosing-space = { WHO($rival) ->
    [nobody] { $name } choisit une case…
   *[one] { $name } choisit où pousser { $rival }…
}
top_frog_board-choosing-stack = { $name } choisit une de ses piles…
top_frog_board-choosing-their-stack = { $name } choisit une grenouille chez { $rival }…
top_frog_board-choosing-river = { $name } choisit une grenouille de la rivière…
top_frog_board-choosing-top = { $name } choisit une carte du dessus de la pioche…
top_frog_board-choosing-regain = { $name } choisit une carte à reprendre…

top_frog_board-steps = La manche
top_frog_board-step-reveal = Révéler
top_frog_board-step-leaps = Sauts
top_frog_board-step-rests = Repos
top_frog_board-step-other = Autres
top_frog_board-step-squanders = Bousculades
top_frog_board-step-catches = Prises
top_frog_board-step-refill = Remplir
top_frog_board-pop-last-round = Dernière manche !
top_frog_board-pop-reveal = On révèle !
top_frog_board-pop-squandered = Bousculade !
top_frog_board-pop-wins = { $name } l’emporte !
top_frog_board-pop-no = Non, merci
top_frog_board-pop-none-left = { $name } : il n’y en a plus
top_frog_board-pop-blocked = Bloqué !
top_frog_board-pop-hat = { $gain } !
top_frog_board-pop-pad = { $name } { $gain }

top_frog_board-move-keep = garder { $name }
top_frog_board-move-spend = dépenser un moucheron pour { $name }
top_frog_board-move-regain = reprendre { $name }
top_frog_board-move-place = la poser sur { top_frog-stack }
top_frog_board-move-slide = la glisser sous { top_frog-stack }
top_frog_board-move-hat = poser le chapeau « { $name } » sur { top_frog-stack }
top_frog_board-move-with = { $play } avec { $bonuses }
top_frog_board-move-frog = jouer la grenouille gardée
top_frog_board-move-second-frog = jouer la deuxième grenouille gardée
top_frog_board-move-yes = dire oui
top_frog_board-move-no = dire non
top_frog_board-ordinal = { $place ->
    [1] première
    [2] deuxième
    [3] troisième
    [4] quatrième
    [5] cinquième
   *[other] sixième
}
top_frog_board-move-option = prendre la { top_frog_board-ordinal } option
top_frog_board-move-seat = choisir { $name }
top_frog_board-player = joueur { $number }
top_frog_board-move-space = choisir { $space }
top_frog_board-move-stack = choisir { top_frog-stack }
top_frog_board-move-their-stack = prendre la grenouille de sa pile { $stack }
top_frog_board-move-river = prendre la { top_frog_board-ordinal } carte de la rivière
top_frog_board-move-top = prendre la { top_frog_board-ordinal } carte de la pioche
top_frog_board-move-hold = la garder en main
top_frog_board-move-release = la lâcher

top_frog_board-rule-goal = Empile des grenouilles et marque
top_frog_board-rule-goal-text = Attrape des grenouilles dans la mare et fais-en trois piles. Le nombre noir est le poids de la grenouille, et l’étoile, ses points. Les chapeaux, ton nénuphar et les moucherons rapportent aussi.
top_frog_board-rule-round = Tout le monde choisit une carte en même temps
top_frog_board-rule-round-text = Tu peux changer d’avis tant que tout le monde n’a pas choisi. Puis on révèle les cartes ensemble : d’abord les Sauts, ensuite les Repos, enfin les Prises. Une carte jouée va dans ta défausse, que tout le monde peut voir. Ta Prise s’y trouve au début.
top_frog_board-rule-leap = Saut
top_frog_board-rule-leap-text = Avance d’une case, et reprends une Prise et un Repos. Un tourbillon t’emmène de l’autre côté. Partout ailleurs, le bord te bloque : tu restes sur place et tu ne reprends rien.
top_frog_board-rule-rest = Repos
top_frog_board-rule-rest-text = Reprends toute ta défausse. Si quelqu’un d’autre est sur ta case, gagne un moucheron, ou deux si cette personne a joué une Prise.
top_frog_board-rule-catch = Attrape, sauf en cas de bousculade
top_frog_board-rule-catch-text = Une Prise seule emporte la carte de ta case, avec ses moucherons. Deux Prises, et c’est la bousculade : personne n’a la carte, et un moucheron se pose sur chaque carte voisine. À deux joueurs, la carte disputée va sous la pioche. À trois ou plus, une grenouille reste où elle est, et seul un bon va dessous. La rivière remplit la mare.
top_frog_board-rule-weight = Les plus lourdes d’abord
top_frog_board-rule-weight-text = Une grenouille ne peut pas se poser sur une plus légère. Tu peux aussi la lâcher, ou en garder une en main pour la jouer comme carte dans une autre manche. Une grenouille gardée ne rapporte rien, et son pouvoir n’agit pas.
top_frog_board-rule-table = Lire la table
top_frog_board-rule-table-text = Le pouvoir d’une grenouille est dessiné sous elle. La légende, à la fin, explique les dessins. Appuie longtemps sur une carte pour lire son texte, et touche un joueur pour voir ses cartes. Un pion tire la langue tant que son joueur a une Prise en main. Si une carte te pose une question, touche ta réponse.
top_frog_board-rule-hats = Un bon, un chapeau
top_frog_board-rule-hats-text = Attrape un bon pour coiffer une pile d’un des chapeaux à prendre. Un chapeau rapporte selon les couleurs qu’il coiffe, et on ne pose plus rien dessus. Chaque couleur a sa forme, portée sur le ventre.
top_frog_board-rule-gnats = Moucherons et cartes violettes
top_frog_board-rule-gnats-text = Un moucheron vaut un point. Une fois par manche, tu peux en payer un pour reprendre une carte de ta défausse, et tout le monde choisit alors à nouveau. Certaines grenouilles donnent des cartes violettes ; celles qui portent un + se jouent avec une autre carte.
top_frog_board-rule-end = La fin
top_frog_board-rule-end-text = La partie se termine quand le dernier chapeau est pris, quand on ne peut plus remplir la mare, ou une manche après le troisième chapeau d’un joueur. Ton nénuphar secret rapporte alors si sa pile remplit l’objectif. À égalité, on compte les chapeaux, puis on regarde la plus haute pile.

top_frog_board-key = Légende des dessins
top_frog_board-key-frog = Lire une grenouille
top_frog_board-key-frog-rest = Tant qu’elle est au sommet, quand tu te reposes : gagne 2 moucherons.
top_frog_board-key-frog-card = Quand tu l’empiles : reçois cette carte violette.
top_frog_board-key-frog-drop = Pose un moucheron sur chaque carte voisine.
top_frog_board-key-frog-collect = Prends les moucherons de ces cartes.
top_frog_board-key-frog-carries = Elle ne porte que des grenouilles { SAY($other, agree: "frogs") }.
top_frog_board-key-frog-spend = Quand tu dépenses un moucheron.
top_frog_board-key-frog-squander = Quand ta Prise finit en bousculade.
top_frog_board-key-frog-move = Tu peux déplacer une grenouille.
top_frog_board-key-hat = Lire un chapeau ou un nénuphar
top_frog_board-key-hat-each = 2 points par grenouille { SAY($one, agree: "frog") }.
top_frog_board-key-hat-lose = Perds un point par grenouille { SAY($other, agree: "frog") }.
top_frog_board-key-hat-least = 7 points pour au moins 3 grenouilles { SAY($one, agree: "frogs") }.
top_frog_board-key-hat-either = Une grenouille { SAY($one, agree: "frog") } ou { SAY($other, agree: "frog") }.
top_frog_board-key-hat-without = Au moins une grenouille { SAY($one, agree: "frog") }, et aucune { SAY($other, agree: "frog") }.
top_frog_board-key-hat-weights = Une grenouille de poids 1, 2 ou 3.
top_frog_board-key-colours = Couleurs
top_frog_board-key-wild = { $colour } : toutes les couleurs
top_frog_board-key-when = Quand agit le pouvoir d’une grenouille
top_frog_board-sign-placed = quand tu la poses sur une pile
top_frog_board-sign-visible = tant qu’elle est au sommet, sans chapeau
top_frog_board-sign-covered = quand tu poses une grenouille dessus
top_frog_board-sign-arrival = quand elle arrive dans la mare
top_frog_board-sign-weight = quand on compare les poids ou qu’on compte les grenouilles
top_frog_board-sign-end = elle rapporte en fin de partie
top_frog_board-key-actions = Ce que tu fais
top_frog_board-sign-leap = un Saut
top_frog_board-sign-rest = un Repos
top_frog_board-sign-catch = une Prise
top_frog_board-sign-whirlpool = un tourbillon
top_frog_board-sign-blocked = un Saut bloqué
top_frog_board-sign-company = avec quelqu’un sur ta case
top_frog_board-key-effects = Ce que fait un pouvoir
top_frog_board-sign-may = tu peux, si tu veux
top_frog_board-sign-gnat = moucherons
top_frog_board-sign-steal = chiper à ceux de ta case, sauf si un adversaire est dessiné
top_frog_board-sign-gather = attirer des moucherons sur elle
top_frog_board-sign-take-back = reprendre dans ta défausse
top_frog_board-sign-keep = garder ce que tu as joué
top_frog_board-sign-rival = n’importe quel adversaire
top_frog_board-sign-that-rival = l’adversaire qui a attrapé
top_frog_board-sign-push = pousser un pion d’une case
top_frog_board-sign-hop = bondir sur une case
top_frog_board-sign-swap = échanger des grenouilles du sommet
top_frog_board-sign-move = changer de pile une grenouille du sommet
top_frog_board-sign-win = gagner les bousculades
top_frog_board-sign-river = prendre dans la rivière
top_frog_board-sign-look = regarder ce nombre de cartes sur la pioche
top_frog_board-sign-draw = piocher une carte parmi ce nombre
top_frog_board-sign-hold-two = garder deux grenouilles en main
top_frog_board-sign-cards = cartes
top_frog_board-sign-any-way = sur tous les bords
top_frog_board-sign-carries = elle porte ces grenouilles
top_frog_board-sign-sits-on = elle se pose sur ces grenouilles
top_frog_board-sign-slides = elle peut se glisser sous une pile
top_frog_board-key-places = Où dans la mare
top_frog_board-sign-here = sur cette case
top_frog_board-sign-beside = à côté
top_frog_board-sign-diagonally = à côté, en diagonale
top_frog_board-sign-in-row = ailleurs dans sa rangée
top_frog_board-sign-in-column = ailleurs dans sa colonne
top_frog_board-sign-in-corners = dans les coins de la mare
top_frog_board-sign-everywhere = partout ailleurs
top_frog_board-sign-coupon = un bon pour un chapeau
top_frog_board-key-counts = Ce qu’on compte dans une pile
top_frog_board-sign-frog = toute grenouille
top_frog_board-sign-namesake = une grenouille du même nom
top_frog_board-sign-top = la grenouille du sommet
top_frog_board-sign-bottom = la grenouille du bas
top_frog_board-sign-plain = une grenouille sans pouvoir
top_frog_board-sign-above = les grenouilles au-dessus d’elle
top_frog_board-sign-below = les grenouilles en dessous d’elle
top_frog_board-sign-stacks = dans toutes tes piles
top_frog_board-sign-other-stacks = dans tes autres piles
top_frog_board-sign-rivals-stacks = dans les piles des adversaires
top_frog_board-sign-stack-count = les piles qui ont une grenouille
top_frog_board-sign-tallest = les grenouilles de ta plus haute pile
top_frog_board-sign-most = plus que chaque adversaire
top_frog_board-sign-fewest = moins que chaque adversaire
top_frog_board-sign-hat = un chapeau
top_frog_board-sign-point = points imprimés
top_frog_board-sign-colours = couleurs différentes
top_frog_board-sign-commonest-colour = grenouilles de la couleur la plus fréquente
top_frog_board-sign-longest-run = la plus longue suite d’une couleur
top_frog_board-sign-colour-pair = une grenouille sur la même couleur
top_frog_board-sign-colour-change = une grenouille sur une autre couleur
top_frog_board-sign-weight-pair = une grenouille sur le même poids
top_frog_board-sign-step = une grenouille qui pèse 1 de moins que celle du dessous
top_frog_board-sign-different-weight = poids différents
top_frog_board-sign-total-weight = le total des poids
