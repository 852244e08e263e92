### Made by a model, and not yet checked by a native speaker.

## The game and its options

king_toad-title = キングガマ
king_toad-summary = 1、2、3、4のじゅんにカードを出そう。キングがコールした数は、はやいものがち！
king_toad-suits = 5さいから。すぐにわいわいあそべるよ。
king_toad-lasts = 10〜15分
king_toad-option-tokens_to_win = かつのにいるガマコイン
king_toad-option-starter = ベロがいちばん長い人から

## Cards

king_toad-card =
    { $face ->
        [K] キングガマ
       *[other] { $face }
    }
king_toad-a-card =
    { $face ->
        [K] キングガマ
        [hidden] カード
       *[other] { $face }
    }
king_toad-letter = K
king_toad-card-title =
    { $face ->
        [K] キングガマ
       *[other] { $face }のカード
    }
king_toad-face-down = うらむき
king_toad-cards = { $cards }まい
king_toad-tokens = ガマコイン{ $tokens }まい

## The log

king_toad-round-began = ラウンド{ $round }：{ $who }からだよ。さいしょは1。
king_toad-dealt = { $who }に{ SAY($cards, join: "space") }がくばられたよ。
king_toad-played = { $who }が{ $number }を出したよ。
king_toad-called = { $who }がキングガマを出して、{ $number }をコール！
king_toad-called-in-secret = { $name }がキングガマを出したよ！
king_toad-drew = { $who }が{ king_toad-a-card }を引いたよ。
king_toad-kept = { $who }は、引いたカードを手ふだに入れたよ。
king_toad-passed = 出すカードも引くカードもないので、{ $who }はパス。
king_toad-reshuffled = 出たカードをまぜて、{ king_toad-cards }の新しい山ふだにしたよ。
king_toad-slapped = { $who }がはやだしにちょうせん！
king_toad-sat-out = { $who }は、このはやだしを見おくったよ。
king_toad-nobody-raced = だれも{ $number }を出さなかったので、もう一回{ $who }の番だよ。
king_toad-race-won = { $who }が{ $number }を出して、はやだしにかったよ。
king_toad-race-won-ahead = { $who }が{ $beaten }よりはやく{ $number }を出して、はやだしにかったよ。
king_toad-round-won = このラウンドは{ $who }のかち！これで{ king_toad-tokens }！
king_toad-game-won = { king_toad-tokens }で、{ $who }のゆうしょう！

## The result

king_toad-result = { $rounds }ラウンドで、いちばんに{ king_toad-tokens }をあつめたよ。
king_toad-column-tokens = ガマコイン
king_toad-column-cards = のこりの手ふだ

## Moves' names, and notes on what they do

king_toad-move-play = { $number }を出す
king_toad-move-call = キングガマを出して{ $number }をコール
king_toad-move-draw = カードを引く
king_toad-move-keep = カードをとっておく
king_toad-move-slap = はやだしする
king_toad-move-pass = パス
king_toad-note-draw = 出せるカードがない
king_toad-note-keep = 引いたカードをとっておく
king_toad-note-slap = { $number }ではやだしする
king_toad-note-sit-out = このはやだしを見おくる
king_toad-note-pass = 引くカードがない

## The coach's reasons. They have no full stop.

king_toad-reason-needs = つぎの人は{ $number }がいるよ
king_toad-reason-needs-and-lacks = つぎの人は{ $number }がいるけど、もっていないはずだよ
king_toad-reason-needs-and-may-lack = つぎの人は{ $number }がいるけど、これまでを見ると、もっていなさそうだよ
king_toad-reason-draw = 出せるカードがないよ
king_toad-reason-keep = { king_toad-card }をとっておけるよ。{ $needs }
king_toad-reason-slap = { $number }をいちばんに出せたら、手ふだはのこり{ king_toad-cards }だよ
king_toad-reason-slap-wins = { $number }をいちばんに出せたら、このラウンドはかちだよ
king_toad-reason-pass = 出せるカードも、引くカードもないよ
king_toad-reason-cannot-race = はやだしする{ $number }をもっていないよ
king_toad-reason-sit-out = 見おくれば、{ $number }をとっておけるよ
king_toad-reason-last-card = さいごの1まいだから、出せばこのラウンドはかちだよ
king_toad-reason-play-blocks = { $number }を出すと、{ $needs }
king_toad-reason-play-saves-king = { $number }を出せば、ほかに出せないときのためにキングガマをとっておけるよ
king_toad-reason-play-comes-round = みんなが1まいずつ出すと、つぎにいるのは{ $number }。ちゃんともっているよ
king_toad-reason-play = 手ふだはのこり{ king_toad-cards }。{ $needs }
king_toad-reason-call-nobody-has = ほかの人は{ $number }をもっていないはずだから、もう一回出せるよ
king_toad-reason-call-nobody-seems-to-have = これまでを見ると、ほかの人は{ $number }をもっていなさそう。だれも出さなければ、もう一回出せるよ
king_toad-reason-call-safe = のこり1まいの人は、{ $number }をもっていないはずだよ
king_toad-reason-call-follows = { $number }が出たら、つぎに{ $next }を出せるよ。出なければ、もう一回あなたの番だよ
king_toad-reason-call-odds = 見えていない{ $unseen }まいのうち、{ $number }は{ $copies }まい。だれも出さなければ、もう一回出せるよ

## The board

king_toad-your-hand = あなたの手ふだ
king_toad-hand-of = { $name }の手ふだ
king_toad-hand-shown = { king_toad-hand-of }：
king_toad-held = { king_toad-card }、{ $count }まいあるよ
king_toad-playable = 出せるよ
king_toad-tally = ガマコイン{ $of }まいのうち{ $have }まい
king_toad-draw-pile = 山ふだ、{ king_toad-cards }
king_toad-play-pile = さいごに出たカードは{ king_toad-a-card }
king_toad-play-pile-empty = まだカードは出ていないよ
king_toad-play-pile-remark = カードはここに出すよ。
king_toad-track-called = コールは{ $number }
king_toad-track-any = どの数でも出せるよ
king_toad-track-needed = つぎは{ $number }
king_toad-calls = キングのコール
king_toad-call = { $number }をコール
king_toad-tickle = キングをくすぐる
king_toad-keep-it = とっておく
king_toad-sit-out = 見おくる
king_toad-race-times = はやだしのタイム
king_toad-racers = はやだしした人
king_toad-seconds = { $seconds }秒
king_toad-penalty = おてつきあり
king_toad-head-start = ハンデ{ $time }

## Speech bubbles and comic-strip words. Each has room for about eight letters.

king_toad-says-go = ケロケロ！
king_toad-says-tongue = ペロッ！
king_toad-says-tickled = ウヒヒ！
king_toad-says-puzzled = あれ？
king_toad-says-pass = パス

## Prompts

king_toad-prompt-go = { ribbit }いまだ！
king_toad-prompt-count = ベロの数をかぞえよう！
king_toad-prompt-count-and-tap = ベロをかぞえて、その数をタップ！
king_toad-prompt-count-for-lot = かぞえよう！かちはくじできまるよ。
king_toad-prompt-calls = { $who }が{ $number }をコール！
king_toad-prompt-raced = いちばんはやかったのは？
king_toad-prompt-cannot-race = { $number }をもっていないよ。
king_toad-prompt-race = 2回目のケロケロで{ $number }をタップ！
king_toad-prompt-in-lot = あなたの{ $number }もくじに入ったよ。
king_toad-prompt-call = どの数をコールする？
king_toad-prompt-drew = { king_toad-a-card }を引いたよ。
king_toad-prompt-drew-fitting = { king_toad-a-card }を引いたよ！
king_toad-prompt-draw = 出せないね。1まい引こう。
king_toad-prompt-pass = 出すカードも引くカードもないよ。
king_toad-prompt-extra-turn = もう一回！どの数でも出せるよ！
king_toad-prompt-play = あなたの番：{ SAY($cards, join: "or") }を出そう。

## Why a tap does nothing

king_toad-refused-king-races = キングははやだししないよ。みんなを見ていよう！
king_toad-refused-not-your-turn = まだあなたの番じゃないよ。
king_toad-refused-second-draw = 引けるのは、1回に1まいだけだよ。
king_toad-refused-nothing-to-draw = もう引くカードがないよ。
king_toad-refused-can-play = 引けるのは、出せないときだけだよ。
king_toad-refused-lot = このはやだしはくじできめるから、タップしなくていいよ。
king_toad-refused-over = ゲームはおわったよ。
king_toad-refused-not-drawn = 引いたあとに出せるのは、引いたカードが合うときだけだよ。
king_toad-refused-king-last = キングガマは、さいごの1まいには出せないよ。
king_toad-refused-wrong-number = 出せるのは{ $number }かキングガマだよ。

## The rules

king_toad-rule-goal-title = 手ふだをぜんぶ出そう
king_toad-rule-goal = 手ふだは6まいずつ。さいごの1まいを出すとラウンドにかって、ガマコインがもらえるよ。ガマコインを3まいあつめたらゆうしょう。この数は、ホストがかえることもできるよ。
king_toad-rule-count-title = 1、2、3、4のじゅんばん
king_toad-rule-count = じぶんの番になったら、つぎの数を出そう。4のつぎは、また1だよ。つぎの数はハスのはがおしえてくれて、出せるカードは光るよ。
king_toad-rule-draw-title = 出せないときは引こう
king_toad-rule-draw = カードを1まい引こう。出せるカードなら、すぐに出してもいいし、とっておいてもいいよ。
king_toad-rule-call-title = キングガマが数をコール
king_toad-rule-call = キングガマはいつでも出せるけど、さいごの1まいには出せないよ。数をえらぶと、キングが「{ ribbit }」とないて、その数だけベロを出して、もう一回「{ ribbit }」となくよ。ホストが「{ lobby-help-count }」をオンにしていなければ、ほかの人はじぶんでかぞえてね。
king_toad-rule-race-title = はやだし！
king_toad-rule-race = 2回目の「{ ribbit }」で、ほかの人はその数をいそいでタップしよう。数字のキーでもいいよ。いちばんはやいカードだけがのこって、その数からつづけるよ。はやすぎたり、カードをまちがえたりすると、おてつきで少しおくれるよ。
king_toad-rule-again-title = だれももっていなければ、もう一回
king_toad-rule-again = だれもはやだししなかったら、キングを出した人がもう一回出せるよ。どの数でもいいよ。
