### Made by a model, and not yet checked by a native speaker.

## The game and its options

toad-title = Crapaud
toad-summary = Prends et jette des cartes jusqu’à avoir pile dix points rouges et dix noirs.
toad-suits = Pour qui sait additionner jusqu’à dix.
toad-lasts = 10 à 20 minutes
toad-option-open_cards = Cartes visibles
toad-option-open_cards-own = Chacun sa rangée
toad-option-open_cards-shared = Une pour tous
toad-option-life_loss = Qui perd une vie
toad-option-life_loss-each_toad = Tous, à chaque crapaud
toad-option-life_loss-last_player = Qui reste à la fin
toad-option-lives = Vies
toad-option-turn_limit = Tours de chacun par donne
toad-preset-default = Comme d’habitude
toad-preset-totton = Comme à Totton

## Playing cards

toad-letter =
    { $rank ->
        [A] A
        [J] V
        [Q] D
       *[K] R
    }
toad-card-short = { toad-letter }{ $sign }
toad-card =
    { $rank ->
        [A] as
        [J] valet
        [Q] dame
        [K] roi
       *[other] { $rank }
    } de { $suit ->
        [H] cœur
        [D] carreau
        [C] trèfle
       *[S] pique
    }
toad-the-card =
    { $rank ->
        [A] l’{ toad-card }
        [Q] la { toad-card }
       *[other] le { toad-card }
    }
toad-card-title = { CAPITAL($card) }
toad-cards =
    { $cards } { $cards ->
        [one] carte
       *[other] cartes
    }
toad-spots =
    { $red } { $red ->
        [one] rouge
       *[other] rouges
    } et { $black } { $black ->
        [one] noir
       *[other] noirs
    }

## The log. A card is named as in "10♥".

toad-hand-began =
    { WHO($dealer) ->
        [you] Donne { $hand } : tu distribues
       *[one] Donne { $hand } : { $dealer } distribue
    }, et { WHO($who) ->
        [you] tu commences
       *[one] { $who } commence
    }.
toad-dealt =
    { WHO($who) ->
        [you] Tu reçois { SAY($cards, join: "space") }.
       *[one] { $who } reçoit { SAY($cards, join: "space") }.
    }
toad-turned-up =
    { WHO($who) ->
        [you] Ta rangée reçoit { SAY($cards, join: "space") }.
       *[one]
            La rangée { STARTS($who, with: "a à â e é è ê i î o ô u") ->
                [yes] d’{ $who }
               *[no] de { $who }
            } reçoit { SAY($cards, join: "space") }.
    }
toad-turned-up-shared = La rangée commune reçoit { SAY($cards, join: "space") }.
toad-took-row =
    { WHO($who) ->
        [you] Tu prends { $card } parmi les cartes visibles.
       *[one] { $who } prend { $card } parmi les cartes visibles.
    }
toad-took-discards =
    { WHO($who) ->
        [you] Tu prends { $card } dans la défausse.
       *[one] { $who } prend { $card } dans la défausse.
    }
toad-took-reserve =
    { WHO($who) ->
        [you] Tu pioches { $card } dans la réserve.
       *[one] { $who } pioche { $card } dans la réserve.
    }
toad-a-card = une carte
toad-discarded =
    { WHO($who) ->
        [you] Tu défausses { $card }.
       *[one] { $who } défausse { $card }.
    }
toad-declined-take =
    { WHO($who) ->
        [you] Tu ne prends rien.
       *[one] { $who } ne prend rien.
    }
toad-declined-discard =
    { WHO($who) ->
        [you] Tu ne défausses rien.
       *[one] { $who } ne défausse rien.
    }
toad-reshuffled = On mélange la défausse pour faire une nouvelle réserve de { toad-cards }.
toad-declared =
    { WHO($who) ->
        [you] Tu dis
       *[one] { $who } dit
    } « { ribbit } » { SIZE($cards) ->
        [0] sans aucune carte
       *[other] avec { SAY($cards, join: "space") }
    }
toad-declared-false = { toad-declared } : pas de crapaud, mais { toad-spots }. La main reste face visible.
toad-declared-toad = { toad-declared } : un crapaud !
toad-declared-maximus = { toad-declared } : Crapaudus Maximus !
toad-life-lost =
    { WHO($who) ->
        [you] Tu perds une vie : il t’en reste { $lives }.
       *[one] { $who } perd une vie : il lui en reste { $lives }.
    }
toad-last-life-lost =
    { WHO($who) ->
        [you] Tu n’as plus de vie, et tu quittes la partie.
       *[one] { $who } n’a plus de vie, et quitte la partie.
    }
toad-life-regained =
    { WHO($who) ->
        [you] Tu récupères une vie : tu en as { $lives }.
       *[one] { $who } récupère une vie, et en a { $lives }.
    }
toad-stalemate =
    { WHO($who) ->
        [you] Impasse : { SAY($hands, join: "semicolon") }. C’est toi qui es le plus loin d’un crapaud.
       *[one] Impasse : { SAY($hands, join: "semicolon") }. C’est { $who } qui est le plus loin d’un crapaud.
    }
toad-stalemate-hand =
    { WHO($who) ->
        [you] tu as { toad-spots }
       *[one] { $who } a { toad-spots }
    }
toad-game-won =
    { WHO($who) ->
        [you] Tu gagnes la partie !
       *[one] { $who } gagne la partie !
    }

## The result

toad-result =
    Personne d’autre n’a de vie, après { $hands } { $hands ->
        [one] donne
       *[other] donnes
    }.
toad-column-lives = Vies
toad-column-toads = Crapauds

## Moves' names, and notes on what they do

toad-move-take = prendre { toad-the-card }
toad-move-discard = défausser { toad-the-card }
toad-move-draw = piocher dans la réserve
toad-move-skip = ne rien prendre
toad-move-keep = garder toutes les cartes
toad-move-toad = annoncer un crapaud
toad-move-maximus = annoncer Crapaudus Maximus
toad-move-end = terminer le tour
toad-note-draw = prendre la première carte de la réserve
toad-note-toad = dire « { ribbit } » et montrer ta main
toad-note-maximus = montrer Crapaudus Maximus et récupérer une vie
toad-note-end = terminer ton tour
toad-note-spots =
    { $red } { $red ->
        [one] rouge
       *[other] rouges
    }, { $black } { $black ->
        [one] noir
       *[other] noirs
    }

## The coach's reasons. They have no full stop.

toad-reason-a-toad =
    { $maximus ->
        [true] Crapaudus Maximus
       *[false] un crapaud : dix rouges et dix noirs
    }
toad-reason-leaves-toad = Il te reste { toad-reason-a-toad }
toad-reason-leaves = Il te reste { toad-spots }
toad-reason-gives = Ça te fait { toad-spots }
toad-reason-waits = Ensuite, { $card }, parmi les cartes visibles, finirait ton crapaud au prochain tour
toad-reason-odds =
    { $good } { $good ->
        [one] carte cachée sur { $cards } finirait
       *[other] cartes cachées sur { $cards } finiraient
    } ton crapaud
toad-reason-odds-of-discards =
    Une fois la défausse mélangée, { $good } { $good ->
        [one] carte sur { $cards } finirait
       *[other] cartes sur { $cards } finiraient
    } ton crapaud
toad-reason-odds-of-ten =
    { $good } { $good ->
        [one] carte cachée sur { $cards } te donnerait
       *[other] cartes cachées sur { $cards } te donneraient
    } pile dix points d’une couleur
toad-reason-plan-keep = Garde toutes tes cartes
toad-reason-plan-throw = Défausse ensuite { $card }
toad-reason-plan-toad = { $plan }, et tu as { toad-reason-a-toad }
toad-reason-plan-waits = { $plan }, et { $card }, parmi les cartes visibles, finirait ton crapaud au prochain tour
toad-reason-plan-odds = { $plan }, et { toad-reason-odds }
toad-reason-maximus = Un dix rouge et un dix noir font Crapaudus Maximus, qui te rend une vie
toad-reason-holds-toad = Tu as { toad-reason-a-toad }
toad-reason-passes-up-toad = Tu laisses filer le crapaud que tu as en main
toad-reason-no-toad = Tu as { toad-spots } : ce n’est pas un crapaud
toad-reason-false-claim = Avec { toad-spots }, l’annonce est fausse, et ta main reste face visible

## The board

toad-your-hand = Ta main
toad-your-spots = Tes points
toad-counter-red =
    { $count ->
        [one] rouge
       *[other] rouges
    }
toad-counter-black =
    { $count ->
        [one] noir
       *[other] noirs
    }
toad-counter-over = { $count } de trop
toad-tally =
    { $have } { $have ->
        [one] vie
       *[other] vies
    } sur { $of }
toad-status-face_up = visible
toad-status-declared = Crapaud !
toad-status-out = hors jeu
toad-reserve = Réserve
toad-discards = Défausse
toad-reserve-label = Réserve, { toad-cards }
toad-discards-label = Défausse, sur le dessus : { $card }
toad-discards-empty = Défausse, vide
toad-from-the-top = De haut en bas
toad-row-label = Cartes visibles à prendre
toad-row-own = Tes cartes visibles
toad-row-shared = Cartes visibles communes
toad-row-gap = Une place vide
toad-stalemate-soon =
    Impasse dans { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
toad-tap-takes = La prendre
toad-tap-discards = La défausser
toad-tap-leaves = { $does } : { $spots }
toad-hidden-cards =
    { $cards } { $cards ->
        [one] carte cachée
       *[other] cartes cachées
    }
toad-seat-hand = Main : { $hand }.
toad-seat-hand-and-row = { toad-seat-hand } Cartes visibles : { $open }.
toad-cards-of =
    Les cartes { STARTS($name, with: "a à â e é è ê i î o ô u") ->
        [yes] d’{ $name }
       *[no] de { $name }
    }
toad-in-hand =
    { $cards ->
        [0] En main
       *[other] En main, avec { toad-hidden-cards }
    }
toad-open-cards = Cartes visibles
toad-no-cards = Aucune.

## Buttons. Up to three share a row.

toad-take-none = Ne rien prendre
toad-keep-all = Tout garder
toad-then-ribbit = Puis { ribbit }
toad-claim-maximus = Maximus !
toad-end-turn = Fini

## Prompts

toad-prompt-take = À toi : prends une carte.
toad-prompt-discard = En jeter une ?
toad-prompt-keep-toad = Un crapaud ! Garde-le.
toad-prompt-claim = Un crapaud ! Dis :
toad-prompt-unsure = Dix rouges et dix noirs ?

## Why a tap does nothing

toad-refused-over = La partie est finie.
toad-refused-watching = Tu ne fais que regarder.
toad-refused-out = Tu n’as plus de vie, alors tu regardes.
toad-refused-declared = Tu es un crapaud, à l’abri jusqu’à la prochaine donne.
toad-refused-not-your-turn = Ce n’est pas encore ton tour.
toad-refused-discard-now = On ne prend qu’au début du tour. Défausse une carte, ou garde tout.
toad-refused-claim-now = Annonce un crapaud, ou termine ton tour.
toad-refused-take-first = Prends d’abord une carte, ou choisis « { toad-take-none } ».
toad-refused-card = Tu ne peux pas prendre cette carte.
toad-refused-gap = Il n’y a pas de carte ici.

## The showdown, when hands are shown after a claim or a stalemate

toad-showdown = Cartes sur table
toad-showdown-claim = { $name } : « { ribbit } »
toad-showdown-verdict =
    { $verdict ->
        [false] Pas de crapaud !
        [maximus] Crapaudus Maximus !
       *[toad] Un crapaud !
    }
toad-showdown-verdict-on = { $name } : { toad-showdown-verdict }
toad-showdown-stalemate = Impasse !
toad-showdown-who-is-farthest = Impasse ! Qui est le plus loin d’un crapaud ?
toad-showdown-loses = perd une vie
toad-showdown-one-loses = { $name } perd une vie.
toad-showdown-several-lose = { $players } perdent une vie.

## The rules

toad-rule-goal-title = Change ton têtard en crapaud
toad-rule-goal = Un crapaud, c’est une main entière, petite ou grande, avec pile 10 points rouges et pile 10 noirs.
toad-rule-spots-title = Compte les points
toad-rule-spots = Les cœurs et les carreaux sont des points rouges, les trèfles et les piques des points noirs. Un as vaut 1, et une figure 2. Ton têtard compte pour toi, sauf si l’hôte a désactivé le compteur de points.
toad-rule-turn-title = Prends-en une, jettes-en une
toad-rule-turn = Prends une carte visible, la première de la réserve, celle du dessus de la défausse, ou aucune. Puis défausse une carte, ou garde tout. Chacun a ses quatre cartes visibles ; avec « { toad-preset-totton } », tout le monde partage une rangée.
toad-rule-claim-title = Dis « { ribbit } »
toad-rule-claim = Montre un crapaud à la fin de ton tour, et tu es à l’abri. Tous ceux qui jouent encore la donne perdent une vie ; avec « { toad-preset-totton } », seulement la personne qui reste à la fin. La dernière à avoir une vie gagne.
toad-rule-false-title = Compte bien !
toad-rule-false = Après une fausse annonce, tu joues avec ta main face visible. Sans le compteur, tu as quelques secondes pour annoncer après avoir défaussé ; ou bien prends ton temps, et appuie sur « { toad-then-ribbit } » avant de défausser.
toad-rule-maximus-title = Crapaudus Maximus
toad-rule-maximus = Un dix rouge et un dix noir, sans rien d’autre, te rendent en plus une vie perdue.
toad-rule-stalemate-title = Impasse
toad-rule-stalemate = S’il ne reste plus de tours, la personne la plus loin de dix et dix perd une vie, et on redistribue les cartes.
