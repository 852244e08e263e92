### Made by a model, and not yet checked by a native speaker.

## Every lesson

lessons-correction = いいアイデア！それは、ほんばんでやってみようね。{ $asks }
lessons-watch = いまは、見ていてね。

## King Toad

lessons-king-goal = カードをぜんぶ出したら、かちだよ！1、2、3、4のじゅんに出そう。
lessons-king-two = 1のつぎは2。こんどは{ $teacher }の番だよ。
lessons-king-three = いち、に……つぎはなにかな？
lessons-king-four = 3のつぎは4。4のつぎは、また1にもどるよ。
lessons-king-fits-anywhere = 1がないね。キングならいつでも出せて、数をコールできるよ。
lessons-king-others-race = { ribbit }ベロをかぞえてね。ほかの人は、いそいで2を出すよ。
lessons-king-no-three = { $teacher }が2を出したから、つぎは3。でも、もっていないね。
lessons-king-get-ready = 出せないカードは、とっておこう。さあ、{ $teacher }のキングがくるよ。よーい！
lessons-king-your-race = ベロをかぞえて、2回目の「{ ribbit }」をまとう。
lessons-king-race-won = やったね、はやだしにかったよ！4のつぎは1。
lessons-king-you-know = これは、もうわかるよね。
lessons-king-teacher-draws = { $teacher }は3がないから、カードを引くよ。
lessons-king-still-no-three = つぎは、まだ3のまま。あなたも、もっていないね。
lessons-king-drawn = キングだ！引いたカードは、すぐに出してもいいよ。
lessons-king-will-anyone-race = さっき{ $teacher }は、3をもっていなかったね。だれか出せるかな？
lessons-king-go-again = だれも出さなかったから、もう一回あなたの番。どの数でもいいよ。
lessons-king-one-left = あと1まい！キングは、さいごの1まいには出せないよ。おぼえておいてね。
lessons-king-last-card = さいごのカードが出せるよ！
lessons-king-won = ガマコインをもらったよ！ほんばんでは、3まいあつめたらゆうしょうだよ。
lessons-king-ask-play-1 = 1をタップしてね。
lessons-king-ask-play-2 = 2をタップしてね。
lessons-king-ask-play-3 = 3をタップしてね。
lessons-king-ask-play-4 = 4をタップしてね。
lessons-king-ask-call-2 = キングガマをタップして、ハスのはの2をえらんでね。
lessons-king-ask-call-3 = キングガマをタップして、ハスのはの3をえらんでね。
lessons-king-ask-draw = カードを1まい引いてね。
lessons-king-ask-race = そうしたら、いそいで4をタップ！

## Toad

lessons-toad-goal = 赤と黒の目（マーク）がぴったり10ずつで、ガマになるよ。いまは赤が6、黒が9。
lessons-toad-ten-red = 赤が10になった！とったあとは1まいすててもいいけど、いまはぜんぶだいじだよ。
lessons-toad-open-cards = おもてのカードは、ひとりに4まいずつ。{ $teacher }も1まいとるよ。
lessons-toad-try-your-luck = 黒があと1つ。でも、おもてのカードに黒の1はないね。うんだめしをしよう！
lessons-toad-picture-cards = ジャック、クイーン、キングは、どれも2とかぞえるよ。黒が11で、おおすぎるね。
lessons-toad-watch = { $teacher }がなにをすてるか、よく見ていてね。
lessons-toad-ace = エースは1だよ。すてふだのいちばん上は、だれでもとれるんだ。
lessons-toad-made = 赤が10、黒も10。オタマジャクシがガマになったよ！
lessons-toad-lives = { $teacher }のライフが1つへったよ。さいごまでライフがのこった人のかち。さあ、つぎのラウンドだよ。
lessons-toad-false-claim = { $teacher }は赤が9なのに、ないちゃった。だから、カードを見せたままだよ。あなたの赤は8。
lessons-toad-up-to-you = 赤が10、黒が7。とるかどうかも、すてるかどうかも、いつもじぶんできめていいよ。
lessons-toad-uh-oh = あっ！{ $teacher }のところに、赤のエースが出てきたよ……
lessons-toad-life-lost = ほんもののガマだったから、あなたのライフがへったよ。でも見て！赤の10があるね。
lessons-toad-whole-hand = ガマは、もっているカードぜんぶでかぞえるよ。5がよけいだね。
lessons-toad-maximus = 10が2まいだけなら、ガマ・マキシマス！ライフが1つもどってくるよ。
lessons-toad-won = ライフがのこったのは、あなただけ。ゆうしょうだよ！ほんばんは、ライフ3つではじまるよ。
lessons-toad-ask-take-four = 赤の4をとってね。
lessons-toad-ask-keep = 「{ toad-keep-all }」をタップしてね。
lessons-toad-ask-draw = 山ふだから1まい引いてね。
lessons-toad-ask-discard-king = キングをすててね。
lessons-toad-ask-take-ace = 黒のエースをとってね。
lessons-toad-ask-claim = 「{ toad-keep-all }」のあとに「{ ribbit }」
lessons-toad-ask-take-queen = 赤のクイーンをとってね。
lessons-toad-ask-take-ten = 黒の10をとってね。
lessons-toad-ask-discard-five = 5をすててね。
lessons-toad-ask-maximus = 「{ toad-claim-maximus }」をタップ！

## Top Frog

lessons-frog-goal = カエルをつかまえてタワーにすると、点になるよ。ハスのはは、タワーのひみつのもくひょうだよ。
lessons-frog-in-secret = みんなでこっそりカードをえらんで、せーので出すよ。ジャンプすると、1マスすすめるよ。
lessons-frog-catch = ジャンプしたから、「{ card-basic-catch }」がもどってきたよ。いまいるマスのカードをとれるんだ。
lessons-frog-heavy = ムシもとれて、1点！おもさ8みたいなおもいカエルは、いちばん下にぴったりだよ。
lessons-frog-river = 川から、新しいカードがくるよ。出したカードはすてふだのまま。ジャンプで「{ card-basic-catch }」をもどそう。
lessons-frog-powers = カエルの下の絵は、そのカエルのちからだよ。カードをながおしすると、せつめいがよめるよ。
lessons-frog-stacking = カエルは、じぶんよりかるいカエルにはのれないよ。あとのために、手にもっておくこともできるよ。
lessons-frog-whirlpools = { card-name-baker }のちからで、「{ card-name-picnic }」をもらったよ。うずまきに入ると、池のはんたいがわに出るよ。
lessons-frog-same-space = { $teacher }とおなじマスだね。ふたりとも「{ card-basic-catch }」をもっているよ。どうなるかな？
lessons-frog-squander = ふたりでキャッチすると、ごっつんこ！だれもとれなくて、ムシもにげちゃう。あっ、クーポンだ！
lessons-frog-tongue = 「{ card-basic-catch }」をもっているコマは、ベロを出すよ。ほら、{ $teacher }は出していないね。
lessons-frog-hats = クーポンは、ぼうしとこうかんできるよ。かぶせるとタワーはかんせい。カエルの色で点がもらえるよ。
lessons-frog-rest = 「{ card-basic-rest }」で、すてふだがぜんぶもどるよ。だれかといっしょならムシももらえる。ボーナスカードもつけよう。
lessons-frog-ending = ぼうしかカードがなくなると、ゲームはおしまい。だれかのぼうしが3つになったら、あと1ラウンドだよ。
lessons-frog-three-stacks = ぼうしの上には、なにものせられないよ。でも、タワーは3つまで作れるんだ。
lessons-frog-won = 池がからっぽになったよ。カエル、ぼうし、ハスのは、ムシ、ぜんぶ点になるよ。あなたがトップフロッグ！
lessons-frog-ask-pad = 「{ card-name-sunday-best }」をえらんでね。
lessons-frog-ask-leap-west = 西の{ card-name-honeypot }へジャンプしよう。
lessons-frog-ask-catch = 「{ card-basic-catch }」を出してね。
lessons-frog-ask-place-first = ハスのはの上にのせてね。
lessons-frog-ask-leap-east = 東の{ card-name-baker }へジャンプしよう。
lessons-frog-ask-catch-baker = { card-name-baker }をキャッチしよう。
lessons-frog-ask-place-baker = { card-name-baker }を{ card-name-honeypot }にのせてね。
lessons-frog-ask-leap-north = 北へジャンプしよう。
lessons-frog-ask-spend = ムシをはらって{ card-basic-catch }をもどそう。
lessons-frog-ask-catch-coupon = クーポンをキャッチしよう。
lessons-frog-ask-hat = { card-name-fairy }のぼうしをかぶせてね。
lessons-frog-ask-rest = { card-basic-rest }と{ card-name-picnic }を出してね。
lessons-frog-ask-catch-groom = { card-name-groom }をキャッチしよう。
lessons-frog-ask-second-stack = ふたつめのタワーを作ろう。
card-name-sugarplum = こんぺいとう
