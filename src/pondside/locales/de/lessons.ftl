### Made by a model, and not yet checked by a native speaker.

## Every lesson

lessons-correction = Gute Idee! Heb sie dir für ein echtes Spiel auf. { $asks }
lessons-watch = Schau jetzt erst mal zu.

## King Toad

lessons-king-goal = Leg alle deine Karten, dann gewinnst du! Wir zählen 1, 2, 3, 4.
lessons-king-two = Nach der 1 kommt die 2. Jetzt ist { $teacher } dran.
lessons-king-three = Eins, zwei … und was kommt dann?
lessons-king-four = Nach der 3 kommt die 4. Und nach der 4 geht es wieder mit der 1 los.
lessons-king-fits-anywhere = Keine 1? Ein König passt immer und sagt eine Zahl an.
lessons-king-others-race = { ribbit } Wie oft kommt die Zunge? Jetzt legen die anderen ganz schnell eine 2.
lessons-king-no-three = { $teacher } hat die 2 gelegt. Jetzt kommt die 3, aber du hast keine.
lessons-king-get-ready = Die Karte passt nicht, also behältst du sie. Gleich legt { $teacher } einen König. Aufgepasst!
lessons-king-your-race = Zähl mit, und warte auf das zweite { ribbit }
lessons-king-race-won = Du hast das Wettrennen gewonnen! Nach der 4 kommt die 1.
lessons-king-you-know = Das kannst du schon!
lessons-king-teacher-draws = { $teacher } hat keine 3 und muss ziehen.
lessons-king-still-no-three = Wir brauchen immer noch eine 3, und du hast keine.
lessons-king-drawn = Ein König! Eine gezogene Karte darfst du sofort legen.
lessons-king-will-anyone-race = { $teacher } hatte eben keine 3. Ob wohl jemand mitrennt?
lessons-king-go-again = Niemand ist mitgerannt. Du bist noch mal dran, und jede Zahl passt!
lessons-king-one-left = Nur noch eine Karte! Merk dir: Ein König darf nie deine letzte Karte sein.
lessons-king-last-card = Deine letzte Karte passt!
lessons-king-won = Du gewinnst einen Krötentaler! In einem echten Spiel brauchst du drei.
lessons-king-ask-play-1 = Tippe auf deine 1.
lessons-king-ask-play-2 = Tippe auf deine 2.
lessons-king-ask-play-3 = Tippe auf deine 3.
lessons-king-ask-play-4 = Tippe auf deine 4.
lessons-king-ask-call-2 = Tippe auf den König, dann auf das Blatt mit der 2.
lessons-king-ask-call-3 = Tippe auf den König, dann auf das Blatt mit der 3.
lessons-king-ask-draw = Zieh eine Karte.
lessons-king-ask-race = Dann tippe schnell auf deine 4!

## Toad

lessons-toad-goal = Für eine Kröte brauchst du genau 10 rote und 10 schwarze Augen. Du hast 6 rote und 9 schwarze.
lessons-toad-ten-red = Jetzt sind es 10 rote! Du darfst nun eine Karte abwerfen, aber deine sind alle gut.
lessons-toad-open-cards = Alle haben vier eigene offene Karten. { $teacher } nimmt sich auch eine.
lessons-toad-try-your-luck = Dir fehlt ein schwarzes Auge, aber keine offene Karte hat nur eins. Versuch dein Glück!
lessons-toad-picture-cards = Buben, Damen und Könige zählen 2 Augen. Das macht 11 schwarze: zu viele!
lessons-toad-watch = Pass gut auf, was { $teacher } abwirft.
lessons-toad-ace = Ein Ass zählt nur ein Auge. Und die oberste Karte der Ablage dürfen alle nehmen.
lessons-toad-made = 10 rote und 10 schwarze: Deine Kaulquappe ist eine Kröte geworden!
lessons-toad-lives = Deine Kröte kostet { $teacher } ein Leben. Wer zuletzt noch ein Leben hat, gewinnt. Jetzt gibt es neue Karten.
lessons-toad-false-claim = { $teacher } hat mit nur 9 roten gequakt und muss jetzt aufgedeckt spielen. Du hast 8 rote.
lessons-toad-up-to-you = 10 rote und 7 schwarze. Nehmen oder nicht, abwerfen oder nicht: Das entscheidest immer du.
lessons-toad-uh-oh = Oje! Bei { $teacher } liegt jetzt ein rotes Ass …
lessons-toad-life-lost = Das war eine echte Kröte, und du verlierst ein Leben. Aber schau: Du hast eine rote Zehn!
lessons-toad-whole-hand = Für eine Kröte zählen alle deine Karten. Die 5 ist also im Weg.
lessons-toad-maximus = Zwei Zehnen ganz allein sind Krötus Maximus. Der bringt dir ein Leben zurück!
lessons-toad-won = Nur du hast noch Leben übrig: Du gewinnst! Ein echtes Spiel beginnt mit drei Leben.
lessons-toad-ask-take-four = Nimm die rote 4.
lessons-toad-ask-keep = Tippe auf „{ toad-keep-all }“.
lessons-toad-ask-draw = Zieh eine Karte vom Vorrat.
lessons-toad-ask-discard-king = Wirf den König ab.
lessons-toad-ask-take-ace = Nimm das schwarze Ass.
lessons-toad-ask-claim = Behalte alle, und ruf: { ribbit }
lessons-toad-ask-take-queen = Nimm die rote Dame.
lessons-toad-ask-take-ten = Nimm die schwarze Zehn.
lessons-toad-ask-discard-five = Wirf die 5 ab.
lessons-toad-ask-maximus = Ruf: { toad-claim-maximus }

## Top Frog

lessons-frog-goal = Fang Frösche und bau Türme aus ihnen, das gibt Punkte. Ein Seerosenblatt ist dein geheimes Ziel für einen Turm.
lessons-frog-in-secret = Alle wählen heimlich eine Karte und spielen sie gleichzeitig. Ein Sprung geht ein Feld weit.
lessons-frog-catch = Der Sprung hat dir „{ card-basic-catch }“ zurückgebracht. Damit fängst du die Karte, auf der du stehst.
lessons-frog-heavy = Die Mücke bekommst du dazu: ein Punkt! Schwere Frösche wie diese 8 sitzen am besten ganz unten.
lessons-frog-river = Der Fluss füllt den Teich wieder auf. Gespielte Karten bleiben liegen. Spring, dann kommt „{ card-basic-catch }“ zurück.
lessons-frog-powers = Die Bilder unter einem Frosch zeigen seine Kraft. Drück lange auf eine Karte, um sie zu lesen.
lessons-frog-stacking = Ein Frosch darf nie auf einem leichteren sitzen. Du könntest ihn auch für später auf der Hand behalten.
lessons-frog-whirlpools = Der { card-name-baker } schenkt dir die Karte „{ card-name-picnic }“. Ein Strudel bringt dich auf die andere Seite des Teichs.
lessons-frog-same-space = Du stehst mit { $teacher } auf einem Feld, und ihr könnt beide fangen. Ob das gut geht?
lessons-frog-squander = Fangen zwei zugleich, gibt es Gerangel: Niemand kriegt die Karte, und die Mücken fliegen weg. Schau, ein Gutschein!
lessons-frog-tongue = Wer fangen kann, streckt die Zunge raus. Siehst du? { $teacher } kann gerade nicht fangen.
lessons-frog-hats = Für einen Gutschein bekommst du einen Hut. Er gibt Punkte für die Farben im Turm und macht ihn fertig.
lessons-frog-rest = „{ card-basic-rest }“ holt alle deine Karten zurück, und in Gesellschaft gibt es Mücken. Eine Bonuskarte darf mit.
lessons-frog-ending = Das Spiel endet, wenn Hüte oder Karten ausgehen, oder eine Runde nachdem jemand drei Hüte hat.
lessons-frog-three-stacks = Auf einen Hut passt nichts mehr. Aber du darfst drei Türme bauen!
lessons-frog-won = Der Teich ist leer. Frösche, Hüte, dein Seerosenblatt und Mücken bringen Punkte: Du bist der Top-Frosch!
lessons-frog-ask-pad = Wähl „{ card-name-sunday-best }“.
lessons-frog-ask-leap-west = Spring nach Westen, zum { card-name-honeypot }.
lessons-frog-ask-catch = Spiel „{ card-basic-catch }“.
lessons-frog-ask-place-first = Setz ihn auf dein Seerosenblatt.
lessons-frog-ask-leap-east = Spring nach Osten, zum { card-name-baker }.
lessons-frog-ask-catch-baker = Fang den { card-name-baker }.
lessons-frog-ask-place-baker = Setz den { card-name-baker } auf den { card-name-honeypot }.
lessons-frog-ask-leap-north = Spring nach Norden.
lessons-frog-ask-spend = Zahl deine Mücke für „{ card-basic-catch }“.
lessons-frog-ask-catch-coupon = Fang den Gutschein.
lessons-frog-ask-hat = Setz den Hut „{ card-name-fairy }“ auf deinen Turm.
lessons-frog-ask-rest = Spiel „{ card-basic-rest }“ mit „{ card-name-picnic }“.
lessons-frog-ask-catch-groom = Fang den { card-name-groom }.
lessons-frog-ask-second-stack = Beginne deinen zweiten Turm.
card-name-sugarplum = Zuckerfee
