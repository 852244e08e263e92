### Made by a model, and not yet checked by a native speaker.

## Every lesson

lessons-correction = Bonne idée ! Garde-la pour une vraie partie. { $asks }
lessons-watch = Pour l’instant, regarde bien.

## King Toad

lessons-king-goal = Pose toutes tes cartes pour gagner ! On compte 1, 2, 3, 4.
lessons-king-two = Après le 1, c’est le 2. À { $teacher } de jouer !
lessons-king-three = Un, deux… et après ?
lessons-king-four = Après le 3, c’est le 4. Et après le 4, on recommence à 1.
lessons-king-fits-anywhere = Pas de 1 ? Un Roi va partout, et il annonce un nombre.
lessons-king-others-race = { ribbit } Compte ses coups de langue. Les autres font la course pour poser un 2.
lessons-king-no-three = { $teacher } a posé un 2. Il faut un 3, mais tu n’en as pas.
lessons-king-get-ready = Cette carte ne va pas, alors tu la gardes. { $teacher } va poser un Roi. Prépare-toi !
lessons-king-your-race = Compte ses coups de langue, et attends le deuxième { ribbit }
lessons-king-race-won = Tu as gagné la course ! Après le 4, c’est le 1.
lessons-king-you-know = Ça, tu sais déjà le faire !
lessons-king-teacher-draws = { $teacher } n’a pas de 3, et doit piocher.
lessons-king-still-no-three = Il faut toujours un 3, et tu n’en as pas.
lessons-king-drawn = Un Roi ! Tu peux poser tout de suite la carte piochée.
lessons-king-will-anyone-race = { $teacher } n’avait pas de 3. Quelqu’un va-t-il faire la course ?
lessons-king-go-again = Personne n’a fait la course. Tu rejoues, avec le nombre que tu veux !
lessons-king-one-left = Plus qu’une carte ! Retiens bien : un Roi ne peut jamais être ta dernière carte.
lessons-king-last-card = Tu peux poser ta dernière carte !
lessons-king-won = Tu gagnes un crapaujeton ! Dans une vraie partie, il en faut trois.
lessons-king-ask-play-1 = Touche ton 1.
lessons-king-ask-play-2 = Touche ton 2.
lessons-king-ask-play-3 = Touche ton 3.
lessons-king-ask-play-4 = Touche ton 4.
lessons-king-ask-call-2 = Touche ton Roi, puis le nénuphar avec le 2.
lessons-king-ask-call-3 = Touche ton Roi, puis le nénuphar avec le 3.
lessons-king-ask-draw = Pioche une carte.
lessons-king-ask-race = Puis touche ton 4, vite !

## Toad

lessons-toad-goal = Un crapaud, c’est pile 10 points rouges et 10 noirs en main. Tu as 6 rouges et 9 noirs.
lessons-toad-ten-red = Ça fait 10 rouges ! Maintenant, tu peux jeter une carte, mais les tiennes sont toutes bonnes.
lessons-toad-open-cards = Chacun a ses quatre cartes visibles. { $teacher } en prend une aussi.
lessons-toad-try-your-luck = Il te manque un point noir, et aucune carte visible n’en a qu’un seul. Tente ta chance !
lessons-toad-picture-cards = Les valets, les dames et les rois valent 2 points. Ça fait 11 noirs : c’est trop !
lessons-toad-watch = Regarde bien ce que { $teacher } va jeter.
lessons-toad-ace = Un as vaut un point, et tout le monde peut prendre la dernière carte jetée.
lessons-toad-made = 10 rouges et 10 noirs : ton têtard est devenu un crapaud !
lessons-toad-lives = Ton crapaud fait perdre une vie à { $teacher }. Pour gagner, garde une vie jusqu’à la fin. Voici de nouvelles cartes.
lessons-toad-false-claim = { $teacher } a coassé avec 9 rouges seulement, et doit montrer ses cartes. Toi, tu as 8 rouges.
lessons-toad-up-to-you = 10 rouges et 7 noirs. Prendre ou pas, jeter ou pas : à chaque tour, c’est toi qui choisis.
lessons-toad-uh-oh = Oh, oh ! Un as rouge est arrivé chez { $teacher }…
lessons-toad-life-lost = C’était un vrai crapaud, et tu perds une vie. Mais regarde : tu as un dix rouge !
lessons-toad-whole-hand = Pour un crapaud, toutes tes cartes comptent. Le 5 est donc en trop.
lessons-toad-maximus = Deux dix tout seuls, c’est Crapaudus Maximus. Il te rend une vie !
lessons-toad-won = Il n’y a plus que toi en jeu : tu as gagné ! Une vraie partie commence avec trois vies.
lessons-toad-ask-take-four = Prends le 4 rouge.
lessons-toad-ask-keep = Touche « { toad-keep-all } ».
lessons-toad-ask-draw = Pioche dans la réserve.
lessons-toad-ask-discard-king = Jette le roi.
lessons-toad-ask-take-ace = Prends l’as noir.
lessons-toad-ask-claim = Garde tout, et dis : { ribbit }
lessons-toad-ask-take-queen = Prends la dame rouge.
lessons-toad-ask-take-ten = Prends le dix noir.
lessons-toad-ask-discard-five = Jette le 5.
lessons-toad-ask-maximus = Dis : { toad-claim-maximus }

## Top Frog

lessons-frog-goal = Attrape des grenouilles et empile-les pour marquer des points. Un nénuphar, c’est ton objectif secret pour une pile.
lessons-frog-in-secret = Chacun choisit une carte en secret, puis on joue tous ensemble. Un saut fait avancer d’une case.
lessons-frog-catch = Ton saut t’a rendu ta carte { card-basic-catch }. Elle attrape la carte qui est sous ton pion.
lessons-frog-heavy = Tu as aussi son moucheron : un point ! Les grenouilles lourdes, comme ce 8, sont parfaites tout en bas.
lessons-frog-river = La rivière remplit la mare. Les cartes jouées restent de côté : saute pour reprendre ta { card-basic-catch }.
lessons-frog-powers = Les dessins sous une grenouille montrent son pouvoir. Appuie longtemps sur une carte pour la lire.
lessons-frog-stacking = Une grenouille ne monte jamais sur une plus légère. Tu pourrais aussi la garder en main pour plus tard.
lessons-frog-whirlpools = Le { card-name-baker } t’offre la carte { card-name-picnic }. Les tourbillons mènent de l’autre côté de la mare.
lessons-frog-same-space = Tu es sur la même case que { $teacher }, qui peut attraper aussi. Que va-t-il se passer ?
lessons-frog-squander = Deux Prises, c’est la bousculade : personne n’a la carte, et les moucherons s’envolent. Regarde, un bon !
lessons-frog-tongue = Un pion qui peut attraper tire la langue. Tu vois ? { $teacher } ne peut pas.
lessons-frog-hats = Un bon s’échange contre un chapeau. Il donne des points pour les couleurs d’une pile, et il la termine.
lessons-frog-rest = { card-basic-rest } te rend toutes tes cartes et, en compagnie, des moucherons. Tu peux y ajouter une carte bonus.
lessons-frog-ending = La partie finit quand il n’y a plus de chapeaux ou de cartes, ou une manche après le troisième chapeau de quelqu’un.
lessons-frog-three-stacks = On ne pose rien sur un chapeau, mais tu peux faire trois piles.
lessons-frog-won = La mare est à sec. Grenouilles, chapeaux, nénuphar et moucherons : tout compte. La Top Grenouille, c’est toi !
lessons-frog-ask-pad = Garde « { card-name-sunday-best } ».
lessons-frog-ask-leap-west = Saute à l’ouest, vers { card-name-honeypot }.
lessons-frog-ask-catch = Joue la carte { card-basic-catch }.
lessons-frog-ask-place-first = Pose-la sur ton nénuphar.
lessons-frog-ask-leap-east = Saute à l’est, vers le { card-name-baker }.
lessons-frog-ask-catch-baker = Attrape le { card-name-baker }.
lessons-frog-ask-place-baker = Pose le { card-name-baker } sur { card-name-honeypot }.
lessons-frog-ask-leap-north = Saute au nord.
lessons-frog-ask-spend = Paie ton moucheron pour ta { card-basic-catch }.
lessons-frog-ask-catch-coupon = Attrape le bon.
lessons-frog-ask-hat = Pose le chapeau « { card-name-fairy } » sur ta pile.
lessons-frog-ask-rest = Joue { card-basic-rest } avec { card-name-picnic }.
lessons-frog-ask-catch-groom = Attrape le { card-name-groom }.
lessons-frog-ask-second-stack = Commence ta deuxième pile.
card-name-sugarplum = Dragée
