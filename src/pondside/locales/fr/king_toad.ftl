### Made by a model, and not yet checked by a native speaker.

## The game and its options

king_toad-title = Roi Crapaud
king_toad-summary = Pose 1, 2, 3, 4 dans l’ordre, et fonce quand le Roi annonce un nombre.
king_toad-suits = Dès 5 ans. Rapide et rigolo.
king_toad-lasts = 10 à 15 minutes
king_toad-option-tokens_to_win = Crapaujetons pour gagner
king_toad-option-starter = La plus longue langue commence

## Cards

king_toad-card =
    { $face ->
        [K] Roi Crapaud
       *[other] { $face }
    }
king_toad-a-card =
    { $face ->
        [K] un Roi Crapaud
        [hidden] une carte
       *[other] un { $face }
    }
king_toad-letter = R
king_toad-card-title =
    { $face ->
        [K] Roi Crapaud
       *[other] Le nombre { $face }
    }
king_toad-face-down = Face cachée
king_toad-cards =
    { $cards } { $cards ->
        [one] carte
       *[other] cartes
    }
king_toad-tokens =
    { $tokens } { $tokens ->
        [one] crapaujeton
       *[other] crapaujetons
    }

## The log

king_toad-round-began =
    { WHO($who) ->
        [you] Manche { $round } : tu commences, et il faut un 1.
       *[one] Manche { $round } : { $who } commence, et il faut un 1.
    }
king_toad-dealt =
    { WHO($who) ->
        [you] Tu reçois { SAY($cards, join: "space") }.
       *[one] { $who } reçoit { SAY($cards, join: "space") }.
    }
king_toad-played =
    { WHO($who) ->
        [you] Tu poses un { $number }.
       *[one] { $who } pose un { $number }.
    }
king_toad-called =
    { WHO($who) ->
        [you] Tu poses un Roi Crapaud et tu annonces le { $number } !
       *[one] { $who } pose un Roi Crapaud et annonce le { $number } !
    }
king_toad-called-in-secret = { $name } pose un Roi Crapaud !
king_toad-drew =
    { WHO($who) ->
        [you] Tu pioches { king_toad-a-card }.
       *[one] { $who } pioche { king_toad-a-card }.
    }
king_toad-kept =
    { WHO($who) ->
        [you] Tu gardes la carte.
       *[one] { $who } garde la carte.
    }
king_toad-passed =
    { WHO($who) ->
        [you] Rien à poser ni à piocher : tu passes.
       *[one] Rien à poser ni à piocher : { $who } passe.
    }
king_toad-reshuffled = On mélange les cartes posées pour faire une nouvelle pioche de { king_toad-cards }.
king_toad-slapped =
    { WHO($who) ->
        [you] Tu fonces !
       *[one] { $who } fonce !
    }
king_toad-sat-out =
    { WHO($who) ->
        [you] Tu laisses passer cette course.
       *[one] { $who } laisse passer cette course.
    }
king_toad-nobody-raced =
    { WHO($who) ->
        [you] Personne ne pose de { $number }, alors tu rejoues.
       *[one] Personne ne pose de { $number }, alors { $who } rejoue.
    }
king_toad-race-won =
    { WHO($who) ->
        [you] Tu gagnes la course avec un { $number }.
       *[one] { $who } gagne la course avec un { $number }.
    }
king_toad-race-won-ahead =
    { WHO($who) ->
        [you] Tu gagnes la course avec un { $number }, devant { $beaten }.
       *[one] { $who } gagne la course avec un { $number }, devant { $beaten }.
    }
king_toad-round-won =
    { WHO($who) ->
        [you] Tu gagnes la manche, et tu as { king_toad-tokens } !
       *[one] { $who } gagne la manche, et a { king_toad-tokens } !
    }
king_toad-game-won =
    { WHO($who) ->
        [you] Tu gagnes la partie avec { king_toad-tokens } !
       *[one] { $who } gagne la partie avec { king_toad-tokens } !
    }

## The result

king_toad-result =
    Victoire avec { king_toad-tokens }, après { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }.
king_toad-column-tokens = Crapaujetons
king_toad-column-cards = Cartes en main

## Moves' names, and notes on what they do

king_toad-move-play = poser un { $number }
king_toad-move-call = poser un Roi Crapaud et annoncer le { $number }
king_toad-move-draw = piocher
king_toad-move-keep = garder la carte
king_toad-move-slap = faire la course
king_toad-move-pass = passer
king_toad-note-draw = tu ne peux rien poser
king_toad-note-keep = garder la carte piochée
king_toad-note-slap = faire la course avec ton { $number }
king_toad-note-sit-out = laisser passer cette course
king_toad-note-pass = il n’y a rien à piocher

## The coach's reasons. They have no full stop.

king_toad-reason-needs = la personne suivante a besoin d’un { $number }
king_toad-reason-needs-and-lacks = la personne suivante a besoin d’un { $number }, qu’elle ne peut pas avoir
king_toad-reason-needs-and-may-lack = la personne suivante a besoin d’un { $number }, qui semble lui manquer
king_toad-reason-draw = Tu n’as aucune carte à poser
king_toad-reason-keep = Tu gardes le { king_toad-card }, et { $needs }
king_toad-reason-slap = Si ton { $number } arrive en premier, il te reste { king_toad-cards }
king_toad-reason-slap-wins = Si ton { $number } arrive en premier, tu gagnes la manche
king_toad-reason-pass = Tu n’as rien à poser, et il n’y a rien à piocher
king_toad-reason-cannot-race = Tu n’as pas de { $number } pour la course
king_toad-reason-sit-out = Si tu laisses passer, tu gardes ton { $number }
king_toad-reason-last-card = C’est ta dernière carte, alors tu gagnes la manche
king_toad-reason-play-blocks = Après ton { $number }, { $needs }
king_toad-reason-play-saves-king = En posant le { $number }, tu gardes ton Roi Crapaud pour un tour où rien d’autre n’ira
king_toad-reason-play-comes-round = Si les autres posent chacun un nombre, il te faudra un { $number }, et tu en as un
king_toad-reason-play = Il te reste { king_toad-cards }, et { $needs }
king_toad-reason-call-nobody-has = Personne d’autre ne peut avoir de { $number }, alors tu rejoueras
king_toad-reason-call-nobody-seems-to-have = D’après les coups joués, personne d’autre ne semble avoir de { $number }, et si aucun ne sort, tu rejoues
king_toad-reason-call-safe = Ceux qui n’ont plus qu’une carte ne peuvent pas avoir de { $number }
king_toad-reason-call-follows = Si un { $number } sort, ton { $next } suit, et sinon tu rejoues
king_toad-reason-call-odds =
    Sur { $unseen } { $unseen ->
        [one] carte cachée
       *[other] cartes cachées
    }, { $copies } { $copies ->
        [one] est un
       *[other] sont des
    } { $number }, et si aucun ne sort, tu rejoues

## The board

king_toad-your-hand = Ta main
king_toad-hand-of =
    La main { STARTS($name, with: "a à â e é è ê i î o ô u") ->
        [yes] d’{ $name }
       *[no] de { $name }
    }
king_toad-hand-shown = { king_toad-hand-of } :
king_toad-held = { king_toad-card }, tu en as { $count }
king_toad-playable = Peut être posée
king_toad-tally =
    { $have } { $have ->
        [one] crapaujeton
       *[other] crapaujetons
    } sur { $of }
king_toad-draw-pile = Pioche, { king_toad-cards }
king_toad-play-pile = Le tas du milieu montre { king_toad-a-card }
king_toad-play-pile-empty = Le tas du milieu est vide
king_toad-play-pile-remark = C’est ici qu’on pose les cartes.
king_toad-track-called = Le nombre annoncé est le { $number }
king_toad-track-any = Tous les nombres vont
king_toad-track-needed = Il faut un { $number }
king_toad-calls = L’annonce du Roi
king_toad-call = Annoncer le { $number }
king_toad-tickle = Chatouiller le Roi
king_toad-keep-it = Garder
king_toad-sit-out = Laisser passer
king_toad-race-times = Les temps de la course
king_toad-racers = Qui a fait la course
king_toad-seconds = { $seconds } s
king_toad-penalty = avec pénalité
king_toad-head-start = moins { $time } d’avance

## Speech bubbles and comic-strip words. Each has room for about eight letters.

king_toad-says-go = COÂ !
king_toad-says-tongue = Slurp !
king_toad-says-tickled = Hi hi !
king_toad-says-puzzled = Hein ?
king_toad-says-pass = Je passe

## Prompts

king_toad-prompt-go = { ribbit } Partez !
king_toad-prompt-count = Compte ses coups de langue !
king_toad-prompt-count-and-tap = Compte, puis touche ce nombre !
king_toad-prompt-count-for-lot = Compte ! Le sort décidera.
king_toad-prompt-calls =
    { WHO($who) ->
        [you] Tu annonces le { $number } !
       *[one] { $who } annonce le { $number } !
    }
king_toad-prompt-raced = Qui a gagné la course ?
king_toad-prompt-cannot-race = Tu n’as pas de { $number }.
king_toad-prompt-race = Touche ton { $number } au deuxième { ribbit }
king_toad-prompt-in-lot = Ton { $number } est dans le tirage.
king_toad-prompt-call = Quel nombre le Roi annonce-t-il ?
king_toad-prompt-drew = Tu as pioché { king_toad-a-card }.
king_toad-prompt-drew-fitting = Tu as pioché { king_toad-a-card } !
king_toad-prompt-draw = Rien ne va : pioche une carte.
king_toad-prompt-pass = Rien à poser ni à piocher.
king_toad-prompt-extra-turn = Rejoue : tous les nombres vont !
king_toad-prompt-play = À toi : pose { SAY($cards, join: "or") }.

## Why a tap does nothing

king_toad-refused-king-races = Le Roi ne fait pas la course. Regarde les autres !
king_toad-refused-not-your-turn = Ce n’est pas encore ton tour.
king_toad-refused-second-draw = Tu ne pioches qu’une carte par tour.
king_toad-refused-nothing-to-draw = Il n’y a plus rien à piocher.
king_toad-refused-can-play = Tu ne pioches que si tu ne peux rien poser.
king_toad-refused-lot = Cette course est tirée au sort : pas besoin de toucher.
king_toad-refused-over = La partie est finie.
king_toad-refused-not-drawn = Après la pioche, tu ne peux poser que la carte piochée, si elle va.
king_toad-refused-king-last = Un Roi Crapaud ne peut pas être ta dernière carte.
king_toad-refused-wrong-number = Il te faut un { $number } ou un Roi Crapaud.

## The rules

king_toad-rule-goal-title = Débarrasse-toi de tes cartes
king_toad-rule-goal = Tout le monde a six cartes. Pose ta dernière pour gagner la manche et un crapaujeton. Avec trois crapaujetons, tu gagnes la partie, sauf si l’hôte a choisi un autre nombre.
king_toad-rule-count-title = Compte 1, 2, 3, 4
king_toad-rule-count = À ton tour, pose le nombre suivant : après le 4, on revient au 1. Les nénuphars montrent celui qu’il faut, et tes cartes qui vont s’allument.
king_toad-rule-draw-title = Rien ne va ? Pioche
king_toad-rule-draw = Pioche une carte. Si elle va, tu peux la poser tout de suite ou la garder.
king_toad-rule-call-title = Le Roi Crapaud annonce un nombre
king_toad-rule-call = Un Roi Crapaud va sur tout, mais ne peut pas être ta dernière carte. Choisis un nombre : il dit « { ribbit } », tire la langue autant de fois, et redit « { ribbit } ». Les autres doivent compter, sauf si l’hôte a activé « { lobby-help-count } ».
king_toad-rule-race-title = La course !
king_toad-rule-race = Au deuxième « { ribbit } », tous les autres se dépêchent de toucher ce nombre, ou d’appuyer sur sa touche. Seule la carte la plus rapide reste, et on continue à compter à partir d’elle. Trop tôt, ou la mauvaise carte ? Tu perds un instant.
king_toad-rule-again-title = Personne ne l’a ? Rejoue
king_toad-rule-again = Si personne ne fait la course, la personne qui a posé le Roi rejoue, avec le nombre qu’elle veut.
