### Made by a model, and not yet checked by a native speaker.

print-title = { top_frog-title } : { $set }
print-tooltip = { $name }. { $text }

## Cards

print-power = { $power ->
    [visible] pouvoir de sommet
    [covered] pouvoir « quand on la couvre »
    [weight] pouvoir de poids
    [arrival] pouvoir d’arrivée
    [placed] pouvoir de pose
   *[end] pouvoir de fin
}
print-plus-frog = grenouille plus
print-frog = { CAPITAL($colour) }, poids { SAY($weights, join: "or") }, { $points } { $points ->
    [one] point
   *[other] points
}. { $text }
print-hat = Chapeau
print-pad = Nénuphar
print-coupon = Bon pour un chapeau
print-coupon-text = Prends un chapeau dans l’étalage et pose-le sur une de tes piles qui a une grenouille et pas de chapeau.
print-with-direction = avec un jeton direction
print-bonus-card = Carte bonus
print-action-card = Carte action
print-player = Joueur { $n }

## Tokens

print-pawn-text = Un pion.
print-tongue = Langue { $n }
print-tongue-text = Marque la case où l’on attrape.
print-whirlpool = Tourbillon
print-whirlpool-text = Qui saute dedans ressort à l’autre bout de la ligne.
print-direction = { $way ->
    [north] Nord
    [northeast] Nord-est
    [east] Est
    [southeast] Sud-est
    [south] Sud
    [southwest] Sud-ouest
    [west] Ouest
   *[northwest] Nord-ouest
}
print-direction-text = Fixe en secret la direction d’un saut violet.
print-gnats = { $n } { $n ->
    [one] moucheron
   *[other] moucherons
}
print-gnats-text = Chaque moucheron vaut un point à la fin.

## Piles and bags in Tabletop Simulator

print-pile-frogs = Grenouilles
print-pile-plus-frogs = Grenouilles plus
print-pile-coupons = Bons pour un chapeau
print-pile-hats = Chapeaux
print-pile-pads = Nénuphars
print-directions = Jetons direction
print-directions-text = Pour qui a un saut violet.
print-rules = Mise en place et règles
print-rules-text = La suite est au dos.

## The front of the rules

print-set-up = Mise en place pour { SAY($counts, join: "or") } joueurs
print-pond-players = { $n } joueurs
print-pond-supply = { $hats } { $hats ->
    [one] chapeau
   *[other] chapeaux
}, rivière de { $river }
print-pond-plus = Avec grenouilles plus
print-pond-no-plus = Sans grenouilles plus
print-pond-lots = Joueur 1 tiré au sort
print-set-up-pond = Mélangez les grenouilles et formez la mare, faces visibles. Placez les tourbillons et les pions numérotés comme sur le dessin. Le nord est en haut.
print-set-up-hats = Retournez les chapeaux au hasard. Mélangez autant de bons dans la pioche, puis formez la rivière, faces visibles.
print-set-up-powers = Appliquez les pouvoirs d’arrivée dans la mare, rangée par rangée. Mettez les cartes violettes en réserve.
print-set-up-hand = Prends ton Repos et tes quatre Sauts. Ta Prise commence face visible, dans ta défausse.
print-set-up-pads = Regarde deux nénuphars et gardes-en un en secret.
print-round = Une manche
print-round-choosing = Tout le monde pose une carte action face cachée, avec les cartes bonus qui vont avec, ou bien la grenouille de sa main. Une fois par manche, tu peux payer un moucheron pour reprendre une carte de ta défausse ; tout le monde peut alors rechoisir. Si tu n’as rien à jouer, reprends toute ta défausse. Révélez ensemble, puis résolvez dans cet ordre :
print-round-leaps = Les Sauts avancent d’une case, ou mènent par un tourbillon à l’autre bout de la ligne, et te rendent un Repos et une Prise. À tout autre bord, tu restes sur place et ne reprends rien.
print-round-rests = Les Repos te rendent ta défausse. Gagne un moucheron si tu as de la compagnie, et un deuxième si quelqu’un y a joué une Prise.
print-round-others = Les actions violettes qui ne sont ni un Saut, ni un Repos, ni une Prise agissent maintenant.
print-round-squanders = Les Prises qui se rencontrent ratent dans une bousculade : posez un moucheron sur chaque carte à côté de cette case. Un bon part alors sous la pioche, et à deux joueurs une grenouille aussi.
print-round-catches = Une Prise seule emporte la carte et ses moucherons. Empile la grenouille, garde-la en main (une au plus) ou mets-la sous la pioche. Un bon s’échange obligatoirement contre un chapeau ; sans pile où le poser, il part sous la pioche.
print-round-frogs = Les grenouilles jouées depuis la main rejoignent une pile.
print-round-clean-up = Défaussez les cartes jouées. Remplissez chaque case vide avec la première carte de la rivière, en appliquant les pouvoirs d’arrivée, et complétez la rivière avec la pioche.
print-stacks = Les piles
print-stacks-text = Tu as trois piles, dont une sur ton nénuphar. Aucune grenouille ne peut se poser sur une plus légère, et rien ne va sur un chapeau. Une carte violette ne fait effet que si son action réussit. Les cartes violettes se défaussent et se reprennent comme les autres.
print-end = La fin
print-end-text = La dernière manche est celle où l’on ne peut plus remplir la mare, celle où le dernier chapeau est pris, ou celle qui suit le troisième chapeau de quelqu’un. Additionne les points de tes grenouilles empilées et de leurs pouvoirs de fin, ceux de chaque chapeau pour sa pile, ceux de ton nénuphar s’il porte une grenouille, et un par moucheron. En cas d’égalité, le plus de chapeaux l’emporte, puis la plus haute pile.
print-credit = Top Frog est un jeu d’Eric Yadvish, édité par Yadco Games. Ces planches, leurs textes et leurs dessins sont de Pondside. { language-note }

## The back of the rules

print-secret = Garder son choix secret
print-secret-backs = Les grenouilles, les bons et les cartes action ont le même dos : personne ne distingue une grenouille jouée d’une action. Couvre ton choix de la main, pour que personne ne compte tes cartes bonus.
print-secret-direction = Pour la carte { SAY($leaps, join: "or") }, fixe la direction avec un jeton direction. Prends-en une série quand tu reçois une telle carte. Tant qu’elle est dans ta main, cache un jeton dans ton poing en choisissant, quoi que tu joues, et garde les autres hors de vue. Ouvre le poing quand on révèle les cartes.
print-secret-reach = Une prise qui atteint une autre case n’est pas secrète. Choisis la case devant tout le monde et marque-la de ton jeton langue. Pour une Prise violette, on choisit juste avant que les Prises se rencontrent, dans l’ordre des numéros. Si une autre prise vise cette case, c’est la bousculade. Une fois que les Prises se sont rencontrées, toute nouvelle prise emporte sa carte aussitôt.
print-frog-layout = Une grenouille a son poids à gauche, sa couleur au milieu et ses points dans l’étoile.
print-power-visible = Un pouvoir de sommet agit tant que sa grenouille est au sommet, sans chapeau.
print-power-covered = Un pouvoir « quand on la couvre » agit quand tu poses une grenouille juste dessus, avant le pouvoir de pose de la nouvelle.
print-power-placed = Un pouvoir de pose agit quand la grenouille rejoint une pile.
print-power-arrival = Un pouvoir d’arrivée agit quand la grenouille entre dans la mare.
print-power-weight = Un pouvoir de poids compte chaque fois qu’on compare des poids ou qu’on compte des grenouilles. Une grenouille à plusieurs poids prend celui qui l’arrange ; son poids imprimé vient en premier, ou porte un astérisque.
print-power-end = Un pouvoir de fin rapporte ses points à la fin, où qu’il soit dans la pile, même sous un chapeau.
print-wild = Une grenouille multicolore est de toutes les couleurs à la fois, pour le meilleur et pour le pire. Avec sa voisine, elle fait à la fois une paire et un changement de couleur. Elle ajoute un au nombre de couleurs différentes, et tient une place dans une seule série.
print-order = L’ordre des effets
print-order-steps = Tous les pions sautent, et toutes les cartes attrapées quittent la mare, avant qu’un pouvoir de cette étape n’agisse.
print-order-players = À chaque étape, on agit dans l’ordre des numéros, sauf pour les prises, qui vont rangée par rangée depuis le nord-ouest. Tes cartes violettes agissent d’abord, puis tes pouvoirs de sommet, en commençant par la pile de ton nénuphar.
print-order-effects = Les effets d’une carte agissent dans l’ordre écrit. Termine chacun, avec tout ce qu’il déclenche, avant le suivant.
print-ruling-win = Si, sur une case, une seule personne gagne les bousculades, elle attrape la carte et aucun moucheron ne s’éparpille. Les autres Prises comptent comme ratées dans une bousculade.
print-ruling-catch = Une prise faite par un saut ou une autre action peut finir en bousculade, comme une Prise.
print-ruling-push = Un pion poussé attrape là où il arrive.
print-ruling-take = Quand tu prends une grenouille, empile-la, garde-la en main ou relâche-la aussitôt.
print-ruling-top = Seule une grenouille du sommet sans chapeau peut être prise, échangée ou déplacée. Une grenouille échangée ou déplacée doit pouvoir se poser, et ne déclenche aucun pouvoir.
print-ruling-look = Les cartes que tu regardes sans les prendre restent sur la pioche, dans le même ordre.
print-ruling-slide = Une grenouille qui se glisse sous une pile ignore les poids et les chapeaux, et ne déclenche aucun pouvoir.
print-ruling-diagonal = Un saut en diagonale ne passe pas par les tourbillons, sauf si chaque bord en est un pour toi.
print-ruling-ties = Pour avoir le plus, le moins, la plus haute ou la plus basse pile, une égalité avec un adversaire ne suffit pas.
print-printing = Impression
print-printing-text = Imprime à 100 % et vérifie que la barre ci-dessous mesure 5 cm. Découpe en suivant les repères. Les cartes font 63 × 88 mm et entrent dans des protège-cartes standard. Utilises-en, ou prends un papier opaque.
