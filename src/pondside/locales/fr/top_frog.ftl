### Made by a model, and not yet checked by a native speaker.

top_frog-title = Top Grenouille
top_frog-summary = Devine ce que feront les autres dans la mare, empile tes grenouilles et coiffe-les d’un chapeau.
top_frog-option-round_limit = Limite de manches

top_frog-gnats = { $gnats ->
    [one] { $gnats } moucheron
   *[other] { $gnats } moucherons
}
top_frog-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
top_frog-cards = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}
top_frog-coupon = un bon
top_frog-empty-space = une case vide
top_frog-stack = { $stack ->
    [1] la pile du nénuphar
   *[other] la pile { $stack }
}
top_frog-direction = { $direction ->
    [northeast] vers le nord-est
    [east] vers l’est
    [southeast] vers le sud-est
    [south] vers le sud
    [southwest] vers le sud-ouest
    [west] vers l’ouest
    [northwest] vers le nord-ouest
   *[north] vers le nord
}
top_frog-play-towards = { $card } { top_frog-direction }
top_frog-play-with-bonus = { $play } + { $bonus }
top_frog-play-held-frog = la grenouille gardée

top_frog-laid-out = La mare est prête. Voici les chapeaux : { $hats }.
top_frog-pads-dealt = { WHO($who) ->
    [you] { SIZE($pads) ->
        [one] Tu reçois le nénuphar { $pads }.
       *[other] Tu reçois les nénuphars { $pads }.
    }
   *[one] { SIZE($pads) ->
        [one] { $who } reçoit le nénuphar { $pads }.
       *[other] { $who } reçoit les nénuphars { $pads }.
    }
}
top_frog-pad-kept = { WHO($who) ->
    [you] Tu gardes le nénuphar { $pad }.
   *[one] { $who } garde le nénuphar { $pad }.
}
top_frog-round = Manche { $round }.
top_frog-last-round = Manche { $round }, la dernière.
top_frog-spent = { WHO($who) ->
    [you] Tu dépenses un moucheron pour reprendre la carte { $card }. Tout le monde choisit à nouveau.
   *[one] { $who } dépense un moucheron pour reprendre la carte { $card }. Tout le monde choisit à nouveau.
}
top_frog-chose = { WHO($who) ->
    [you] Tu choisis { $play }.
   *[one] { $who } choisit { $play }.
}
top_frog-revealed = { SAY($first, opens: "yes") } ; { SAY($rest, join: "semicolon") }.
top_frog-plays = { WHO($who) ->
    [you] { top_frog-plays.you }
   *[one] { $who } joue { $play }
}
    .you = { $opens ->
        [yes] Tu joues { $play }
       *[no] tu joues { $play }
    }
top_frog-leapt = { WHO($who) ->
    [you] Tu sautes { top_frog-direction }, en { $space }.
   *[one] { $who } saute { top_frog-direction }, en { $space }.
}
top_frog-leapt-through-whirlpool = { WHO($who) ->
    [you] Tu sautes { top_frog-direction } dans un tourbillon, jusqu’en { $space }.
   *[one] { $who } saute { top_frog-direction } dans un tourbillon, jusqu’en { $space }.
}
top_frog-leap-blocked = { WHO($who) ->
    [you] Tu ne peux pas sauter { top_frog-direction }.
   *[one] { $who } ne peut pas sauter { top_frog-direction }.
}
top_frog-took-back = { WHO($who) ->
    [you] Tu reprends { top_frog-took-back.cards }.
   *[one] { $who } reprend { top_frog-took-back.cards }.
}
    .cards = { SIZE($cards) ->
        [one] la carte { $cards }
       *[other] les cartes { $cards }
    }
top_frog-took-back-by-card = { WHO($who) ->
    [you] { $source } : tu reprends { top_frog-took-back.cards }.
   *[one] { $source } : { $who } reprend { top_frog-took-back.cards }.
}
top_frog-rested = { WHO($who) ->
    [you] Tu te reposes et reprends { top_frog-cards }.
   *[one] { $who } se repose et reprend { top_frog-cards }.
}
top_frog-rested-in-company = { WHO($who) ->
    [you] Tu te reposes, reprends { top_frog-cards } et gagnes { top_frog-gnats }.
   *[one] { $who } se repose, reprend { top_frog-cards } et gagne { top_frog-gnats }.
}
top_frog-squandered = Bousculade entre { $who } pour { $card } ! Des moucherons se posent en { $spaces }.
top_frog-went-under = { CAPITAL($card) } va sous la pioche.
top_frog-coupon-wasted = { WHO($who) ->
    [you] Tu n’as pas de pile pour un chapeau, alors le bon va sous la pioche.
   *[one] { $who } n’a pas de pile pour un chapeau, alors le bon va sous la pioche.
}
top_frog-put-under = { WHO($who) ->
    [you] Tu mets { $card } sous la pioche.
   *[one] { $who } met { $card } sous la pioche.
}
top_frog-caught = { WHO($who) ->
    [you] { $gnats ->
        [0] Tu attrapes { $card }.
       *[other] Tu attrapes { $card } et { top_frog-gnats }.
    }
   *[one] { $gnats ->
        [0] { $who } attrape { $card }.
       *[other] { $who } attrape { $card } et { top_frog-gnats }.
    }
}
top_frog-placed = { WHO($who) ->
    [you] Tu poses { $card } sur { top_frog-stack }.
   *[one] { $who } pose { $card } sur { top_frog-stack }.
}
top_frog-slid = { WHO($who) ->
    [you] Tu glisses { $card } sous { top_frog-stack }.
   *[one] { $who } glisse { $card } sous { top_frog-stack }.
}
top_frog-held = { WHO($who) ->
    [you] Tu gardes { $card } en main.
   *[one] { $who } garde { $card } en main.
}
top_frog-hat-taken = { WHO($who) ->
    [you] Tu coiffes { top_frog-stack } du chapeau « { $hat } », pour { top_frog-points }.
   *[one] { $who } coiffe { top_frog-stack } du chapeau « { $hat } », pour { top_frog-points }.
}
top_frog-gained = { WHO($who) ->
    [you] { $source } : tu gagnes { top_frog-gnats }.
   *[one] { $source } : { $who } gagne { top_frog-gnats }.
}
top_frog-collected = { WHO($who) ->
    [you] { $source } : tu prends { top_frog-gnats } en { $spaces }.
   *[one] { $source } : { $who } prend { top_frog-gnats } en { $spaces }.
}
top_frog-stole = { WHO($rival) ->
    [you] { $source } : { $who } te chipe { top_frog-gnats }.
   *[one] { $source } : { top_frog-stole.other }.
}
    .other = { WHO($who) ->
        [you] tu chipes { top_frog-gnats } à { $rival }
       *[one] { $who } chipe { top_frog-gnats } à { $rival }
    }
top_frog-lost = { WHO($who) ->
    [you] { $source } : tu perds { top_frog-gnats }.
   *[one] { $source } : { $who } perd { top_frog-gnats }.
}
top_frog-gathered = { $source } attire { top_frog-gnats } depuis { $spaces }.
top_frog-dropped = { SIZE($spaces) ->
    [one] { $source } pose { top_frog-gnats } en { $spaces }.
   *[other] { $source } pose { top_frog-gnats } sur chacune des cases { $spaces }.
}
top_frog-got = { WHO($who) ->
    [you] { $source } : tu reçois la carte { $card }.
   *[one] { $source } : { $who } reçoit la carte { $card }.
}
top_frog-none-left = { $source } : il ne reste plus de carte « { $card } » pour { $who }.
top_frog-keeps-played = { WHO($who) ->
    [you] { $source } : tu gardes les cartes jouées.
   *[one] { $source } : { $who } garde les cartes jouées.
}
top_frog-passed-up = { WHO($who) ->
    [you] { $source } : tu dis non.
   *[one] { $source } : { $who } dit non.
}
top_frog-hopped = { WHO($who) ->
    [you] { $source } : tu bondis en { $space }.
   *[one] { $source } : { $who } bondit en { $space }.
}
top_frog-pushed = { WHO($rival) ->
    [you] { $source } : { $who } te pousse en { $space }.
   *[one] { $source } : { top_frog-pushed.other } en { $space }.
}
    .other = { WHO($who) ->
        [you] tu pousses { $rival }
       *[one] { $who } pousse { $rival }
    }
top_frog-aimed = { WHO($who) ->
    [you] { $source } : tu vises { $space }.
   *[one] { $source } : { $who } vise { $space }.
}
top_frog-won-squander = { WHO($who) ->
    [you] Il y a bousculade en { $space }, et tu l’emportes.
   *[one] Il y a bousculade en { $space }, et { $who } l’emporte.
}
top_frog-deck-top = { $count ->
    [one] la première carte de la pioche
   *[other] les { $count } premières cartes de la pioche
}
top_frog-looked = { WHO($who) ->
    [you] { $source } : tu regardes { top_frog-deck-top }.
   *[one] { $source } : { $who } regarde { top_frog-deck-top }.
}
top_frog-looked-and-saw = { WHO($who) ->
    [you] { $source } : tu regardes { top_frog-deck-top } : { $cards }.
   *[one] { $source } : { $who } regarde { top_frog-deck-top } : { $cards }.
}
top_frog-fished = { WHO($who) ->
    [you] { $source } : tu prends { $card } dans la rivière.
   *[one] { $source } : { $who } prend { $card } dans la rivière.
}
top_frog-drew = { WHO($who) ->
    [you] { $source } : tu prends { $card } dans la pioche.
   *[one] { $source } : { $who } prend { $card } dans la pioche.
}
top_frog-took-frog = { WHO($rival) ->
    [you] { $source } : { $who } te prend { $card }.
   *[one] { $source } : { top_frog-took-frog.other }.
}
    .other = { WHO($who) ->
        [you] tu prends { $card } à { $rival }
       *[one] { $who } prend { $card } à { $rival }
    }
top_frog-moved-frog = { WHO($who) ->
    [you] { $source } : tu déplaces { $card } sur { top_frog-stack }.
   *[one] { $source } : { $who } déplace { $card } sur { top_frog-stack }.
}
top_frog-swapped = { WHO($who) ->
    [you] { $source } : tu donnes { $gave } à { $rival } et tu lui prends { $got }.
   *[one] { WHO($rival) ->
        [you] { $source } : { $who } te donne { $gave } et te prend { $got }.
       *[one] { $source } : { $who } donne { $gave } à { $rival } et lui prend { $got }.
    }
}
top_frog-joined-river = { CAPITAL($card) } entre dans la rivière.
top_frog-floated = { CAPITAL($card) } flotte jusqu’en { $space }.
top_frog-scored = { WHO($who) ->
    [you] Tu marques { top_frog-scored.total } : { $frogs } pour les grenouilles, { $hats } pour les chapeaux, { $pad_points } pour le nénuphar { $pad } et { $gnats } pour les moucherons.
   *[one] { $who } marque { top_frog-scored.total } : { $frogs } pour les grenouilles, { $hats } pour les chapeaux, { $pad_points } pour le nénuphar { $pad } et { $gnats } pour les moucherons.
}
    .total = { $total ->
        [one] { $total } point
       *[other] { $total } points
    }
top_frog-game-ended = { WHO($who) ->
    [you] { top_frog-ending }. Tu gagnes !
    [one] { top_frog-ending }. { $who } gagne !
    [you-and-others] { top_frog-ending }. Victoire partagée entre { $who } !
   *[others] { top_frog-ending }. { $who } se partagent la victoire !
}

top_frog-ending = { $ending ->
    [pond_dry] On ne peut plus remplir la mare
    [third_hat] La manche qui suit le troisième chapeau est finie
    [round_limit] La limite de manches est atteinte
   *[last_hat] Le dernier chapeau est pris
}
top_frog-result = { $rounds ->
    [one] { top_frog-ending }. La partie a duré { $rounds } manche.
   *[other] { top_frog-ending }. La partie a duré { $rounds } manches.
}
top_frog-tie-to-hats = À égalité, c’est le nombre de chapeaux qui décide.
top_frog-tie-to-tallest = À égalité, la plus haute pile l’emporte.
top_frog-column-frogs = Gren.
top_frog-column-hats = Chap.
top_frog-column-pad = Nénuphar
top_frog-column-gnats = Mouch.
top_frog-column-total = Total

top_frog-note-blocked = bloqué : rester sur place sans rien reprendre
top_frog-note-leap = en { $space }, { $card }
top_frog-note-catch-later = choisir où attraper après les sauts
top_frog-note-catch = tenter d’attraper { $card }
top_frog-note-rest = reprendre ta défausse
top_frog-note-frog = empiler { $card } depuis ta main
top_frog-note-spend = payer un moucheron pour reprendre cette carte
top_frog-note-regain = reprendre cette carte
top_frog-note-place = sur { top_frog-stack }
top_frog-note-slide = sous { top_frog-stack }
top_frog-note-place-for = sur { top_frog-stack }, pour { top_frog-points }
top_frog-note-slide-for = sous { top_frog-stack }, pour { top_frog-points }
top_frog-note-hold = la garder en main
top_frog-note-hold-instead = la garder en main, et lâcher { $card }
top_frog-note-release = la mettre sous la pioche

top_frog-ask-yes = Tu veux ?
top_frog-ask-steal-from = Chiper à qui ?
top_frog-ask-push-whom = Pousser qui ?
top_frog-ask-push-where = { WHO($rival) ->
    [nobody] Où pousser son pion ?
   *[one] Où pousser { $rival } ?
}
top_frog-ask-take-from = Prendre à qui ?
top_frog-ask-take-frog = Prendre quelle grenouille ?
top_frog-ask-swap-with = Échanger avec qui ?
top_frog-ask-swap-take = { WHO($rival) ->
    [nobody] Quelle grenouille lui prendre ?
   *[one] Quelle grenouille prendre à { $rival } ?
}
top_frog-ask-swap-give = Quelle grenouille donnes-tu ?
top_frog-ask-move-frog = Déplacer quelle grenouille ?
top_frog-ask-move-where = Sur quelle pile ?
top_frog-ask-fish = Quelle grenouille de la rivière ?
top_frog-ask-draw = Prendre quelle carte ?
top_frog-ask-take-back = Reprendre quelle carte ?
top_frog-ask-hop = Bondir où ?
top_frog-ask-catch = Attraper où ?
top_frog-ask-option = Que fais-tu ?

top_frog-answer-no = ne rien changer
top_frog-answer-regain = reprendre ta carte { $card }
top_frog-answer-seat = choisir l’adversaire en { $space } qui a { top_frog-gnats }
top_frog-answer-hop = bondir en { $space }, { $card }
top_frog-answer-push = pousser son pion en { $space }, { $card }
top_frog-answer-catch = attraper { $card } en { $space }
top_frog-answer-put = la poser sur { top_frog-stack }
top_frog-answer-move = déplacer { $card } de { top_frog-stack }
top_frog-answer-give = donner { $card } de { top_frog-stack }
top_frog-answer-take = prendre { $card }

top_frog-refusal-has-hat = Cette pile porte déjà un chapeau.
top_frog-refusal-no-frog = Il faut une grenouille pour porter un chapeau.
top_frog-refusal-capped = Un chapeau coiffe cette pile, on ne pose plus rien dessus.
top_frog-refusal-carries-nothing = { $below } ne porte aucune grenouille.
top_frog-refusal-carries-only = { $below } ne porte que des { SAY($frogs, join: "or", form: "many") }.
top_frog-refusal-sits-only-on = { $frog } ne se pose que sur { SAY($frogs, join: "or") }.
top_frog-refusal-carries-less = { $frog } pèse trop lourd pour { $below }, qui porte jusqu’à { $most }.
top_frog-refusal-too-heavy = { $frog } pèse trop lourd pour se poser sur { $below }.
top_frog-weighed = { $name } ({ SAY($weights, join: "or") })

top_frog-reason-other = Tu restes en { $space }, et la carte dit : { SAY($effect, mood: "command") }
top_frog-reason-answer = Avec { $source }, tu peux { $answer }
top_frog-reason-frog = { $card } ne rapporte rien dans ta main, mais { top_frog-points } dans une pile
top_frog-reason-pad = { $pad } compte ainsi : { $scoring }
top_frog-reason-pad-goal = { $pad } rapporte { top_frog-points } pour { $goal }
top_frog-reason-regain = Tu auras de nouveau ta carte { $card } en main à la prochaine manche
top_frog-reason-catch = Tu vises { $prize }, et { $threat }. { $use }
top_frog-reason-risky-catch = Tu vises { $prize }, même si { $threat }. { $use }
top_frog-reason-far-catch = La carte dit : { SAY($effect, mood: "command") }. Tu choisis la case après les sauts
top_frog-reason-rest-by-catcher = Une Prise jouée sur ta case rapporte 2 moucherons si tu te reposes, et { $threat }
top_frog-reason-rest-in-place = Tu restes en { $space }, où un Repos en compagnie te rapporterait un moucheron
top_frog-reason-rest-for-card = Tu reprends ta carte { $card } et tu restes sur ta case, avec { $near }
top_frog-reason-rest-for-cards = { $catch ->
    [true] Tu reprends { top_frog-cards }, dont une Prise, et tu restes sur ta case, avec { $near }
   *[false] Tu reprends { top_frog-cards } et tu restes sur ta case, avec { $near }
}
top_frog-reason-blocked = Le bord bloque le saut, alors tu restes en { $space } sans jouer ni Repos ni Prise
top_frog-reason-leap = { $catch ->
    [true] Tu reprends une Prise et tu arrives en { $space }, sur { $prize }. { $use }
   *[false] Tu arrives en { $space }, sur { $prize }. { $use }
}
top_frog-reason-spend-for-catch = Tu rachètes ta carte { $card } pour tenter d’attraper { $prize }. { $use }
top_frog-reason-spend-for-rest = Tu rachètes ta carte { $card }, et { $threat }
top_frog-reason-spend = Tu rachètes ta carte { $card } à temps pour la jouer dans cette manche
top_frog-reason-meets-goal = Ça rapporte { top_frog-points } et remplit l’objectif du nénuphar { $pad }, qui en vaut { $more } de plus
top_frog-reason-adds-to-pad = Ça rapporte { top_frog-points } et en ajoute { $more } au nénuphar { $pad }
top_frog-reason-slide = Ça rapporte { top_frog-points } sans changer le sommet de { top_frog-stack }
top_frog-reason-gifts = Ça rapporte { top_frog-points } et te donne { $gifts }
top_frog-gift = une carte « { $card } »
top_frog-reason-stack = Ça rapporte { top_frog-points }, et { top_frog-to-come }
top_frog-to-come = { $fitting ->
    [one] { $fitting } grenouille pourrait aller dessus, sur { $left } dans la mare, la rivière et la pioche
   *[other] { $fitting } grenouilles pourraient aller dessus, sur { $left } dans la mare, la rivière et la pioche
}
top_frog-reason-hold-misfit = { $card } ne va sur aucune de tes piles, et attend donc dans ta main
top_frog-reason-release-misfit = { $card } ne va sur aucune de tes piles, et passe donc sous la pioche
top_frog-reason-hold = Tu gardes { $card } pour plus tard : si tu l’empiles maintenant, { top_frog-to-come }
top_frog-reason-release = Tes piles restent comme elles sont : si tu empiles { $card }, { top_frog-to-come }
top_frog-reason-hat = Le chapeau « { $hat } » rapporte { top_frog-points } sur { top_frog-stack }
top_frog-reason-hat-for-pad = { $goal ->
    [true] { top_frog-reason-hat }, et remplit l’objectif de ton nénuphar
   *[false] { top_frog-reason-hat }, et ajoute des points à ton nénuphar
}
top_frog-reason-last-hat = { top_frog-reason-hat } et, comme c’est le dernier, il termine la partie
top_frog-threat-catchers = { $rivals ->
    [one] { $rivals } adversaire en { $space } a une Prise en main
   *[other] { $rivals } adversaires en { $space } ont une Prise en main
}
top_frog-threat-harmless = aucun adversaire en { $space } n’a de Prise en main
top_frog-threat-alone = il n’y a que toi en { $space }
top_frog-prize-with-gnats = { $card } avec { top_frog-gnats } dessus

top_frog-use-hat = Il te donnerait un chapeau valant jusqu’à { top_frog-points }
top_frog-use-no-hat = Il ne te donnerait pas de chapeau, car tu n’as pas de pile pour en porter un
top_frog-use-misfit = Cette grenouille ne va sur aucune de tes piles
top_frog-use-pad = { $goal ->
    [true] Cette grenouille remplirait l’objectif de ton nénuphar
   *[false] Cette grenouille ajouterait des points à ton nénuphar
}
top_frog-use-stack = Tu peux empiler cette grenouille pour { top_frog-points }
