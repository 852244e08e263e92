### The guided first games. They may be read aloud to a five-year-old, so keep the sentences short and easy to say.

### A tip has room for about three lines on a phone. $teacher is the bot's name. A tip's "ask" says what to do next.

## Every lesson

# The answer to a move that isn't the lesson's. $asks is the tip's ask, or lessons-watch.
lessons-correction = Good try! Save that for a real game. { $asks }
lessons-watch = For now, just watch.

## King Toad

lessons-king-goal = Play all your cards to win! We count 1, 2, 3, 4.
lessons-king-two = After 1 comes 2. It's { $teacher }'s turn.
lessons-king-three = One, two... what comes next?
lessons-king-four = After 3 comes 4. After 4, we start again at 1.
lessons-king-fits-anywhere = No 1? A King fits anywhere, and calls a number.
lessons-king-others-race = { ribbit } Count his tongue. Now the others race to play a 2.
lessons-king-no-three = { $teacher } raced a 2, so a 3 is next. You have none.
lessons-king-get-ready = That card doesn't fit, so you keep it. Here comes { $teacher }'s King. Get ready!
lessons-king-your-race = Count his tongue, and wait for the second { ribbit }
lessons-king-race-won = You won the race! After 4 comes 1.
lessons-king-you-know = You know this one.
lessons-king-teacher-draws = { $teacher } has no 3, and has to draw.
lessons-king-still-no-three = A 3 is still needed, and you have none.
lessons-king-drawn = A King! You may play a drawn card at once.
lessons-king-will-anyone-race = { $teacher } had no 3 just now. Will anyone race?
lessons-king-go-again = Nobody raced, so you go again, with any number.
lessons-king-one-left = One card left! Never save a King for last: he can't be your last card.
lessons-king-last-card = Your last card fits!
lessons-king-won = You win a Toad-ken! In a real game, three Toad-kens win.
lessons-king-ask-play-1 = Tap your 1.
lessons-king-ask-play-2 = Tap your 2.
lessons-king-ask-play-3 = Tap your 3.
lessons-king-ask-play-4 = Tap your 4.
lessons-king-ask-call-2 = Tap your King Toad card, then the 2 on a lily pad.
lessons-king-ask-call-3 = Tap your King Toad card, then the 3 on a lily pad.
lessons-king-ask-draw = Draw a card.
lessons-king-ask-race = Then tap your 4, fast!

## Toad

lessons-toad-goal = A toad is a hand of exactly 10 red spots and 10 black. You have 6 red, 9 black.
lessons-toad-ten-red = That's 10 red! After taking a card you may discard one, but these are all good.
lessons-toad-open-cards = Everyone has four open cards of their own. { $teacher } takes one too.
lessons-toad-try-your-luck = You need 1 black spot, and no open card has just one. Try your luck.
lessons-toad-picture-cards = Jacks, queens and kings are 2 spots each. That makes 11 black: too many.
lessons-toad-watch = Watch what { $teacher } throws away.
lessons-toad-ace = An ace is 1 spot, and anyone may take the top discard.
lessons-toad-made = 10 red and 10 black: your tadpole is a toad!
lessons-toad-lives = Your toad cost { $teacher } a life. The last player with a life wins. Here is a new hand.
lessons-toad-false-claim = { $teacher } claimed a toad with 9 red, and must now play face up. You have 8 red.
lessons-toad-up-to-you = 10 red and 7 black. Taking and discarding are both up to you, every turn.
lessons-toad-uh-oh = Uh-oh. A red ace has turned up in { $teacher }'s row...
lessons-toad-life-lost = A true toad, so you lost a life. But look: you hold a red ten.
lessons-toad-whole-hand = A toad is your whole hand, so the 5 is in the way.
lessons-toad-maximus = Two tens alone are Toadus Maximus, which wins a lost life back.
lessons-toad-won = You are the last with a life, so you win! A real game starts with three lives.
lessons-toad-ask-take-four = Take the red 4.
lessons-toad-ask-keep = Keep them all.
lessons-toad-ask-draw = Draw from the reserve.
lessons-toad-ask-discard-king = Discard the king.
lessons-toad-ask-take-ace = Take the black ace.
lessons-toad-ask-claim = Keep your cards, and say { ribbit }
lessons-toad-ask-take-queen = Take the red queen.
lessons-toad-ask-take-ten = Take the black ten.
lessons-toad-ask-discard-five = Discard the 5.
lessons-toad-ask-maximus = Declare { toad-claim-maximus }

## Top Frog

lessons-frog-goal = Catch frogs and stack them for points. A lily pad is a secret goal for one stack.
lessons-frog-in-secret = Everyone picks a card in secret, then all play at once. A leap moves one space.
lessons-frog-catch = Leaping brought Catch back from your discards. It takes the card you stand on.
lessons-frog-heavy = You got its gnat too: 1 point. Heavy frogs, like this 8, make good bases.
lessons-frog-river = The river refills the pond. Played cards stay discarded, so leap for your Catch.
lessons-frog-powers = Each frog's power is pictured under it. Press and hold any card to read it.
lessons-frog-stacking = A frog sits only on one at least as heavy. You could also hold it for later.
lessons-frog-whirlpools = { card-name-baker }'s power gave you { card-name-picnic }. Whirlpools lead to the far side of the pond.
lessons-frog-same-space = You and { $teacher } share a space, and both hold a Catch. What could go wrong?
lessons-frog-squander = Two Catches squander a card: nobody gets it, and gnats scatter. Look, a coupon!
lessons-frog-tongue = A pawn with a Catch sticks its tongue out. You can see that { $teacher } has none.
lessons-frog-hats = A coupon buys a hat, which scores a stack's colours and closes it.
lessons-frog-rest = Rest brings back all discards, and gnats in company. A bonus card joins it.
lessons-frog-ending = The game ends when the hats or cards run out, or a round after someone's third hat.
lessons-frog-three-stacks = Nothing goes on top of a hat, but you may have three stacks.
lessons-frog-won = The pond ran dry. Frogs, hats, your lily pad and gnats all score: you are Top Frog!
lessons-frog-ask-pad = Keep { card-name-sunday-best }.
lessons-frog-ask-leap-west = Leap west, to { card-name-honeypot }.
lessons-frog-ask-catch = Play { card-basic-catch }.
# "It" is the frog.
lessons-frog-ask-place-first = Put it on your lily pad.
lessons-frog-ask-leap-east = Leap east, to { card-name-baker }.
lessons-frog-ask-catch-baker = Catch { card-name-baker }.
lessons-frog-ask-place-baker = Put { card-name-baker } on { card-name-honeypot }.
lessons-frog-ask-leap-north = Leap north.
lessons-frog-ask-spend = Spend your gnat to get { card-basic-catch } back.
lessons-frog-ask-catch-coupon = Catch the coupon.
lessons-frog-ask-hat = Put the { card-name-fairy } hat on your stack.
lessons-frog-ask-rest = Play { card-basic-rest } with { card-name-picnic }.
lessons-frog-ask-catch-groom = Catch { card-name-groom }.
lessons-frog-ask-second-stack = Start your second stack.
# The one frog that only the lesson has.
card-name-sugarplum = Sugarplum
