### Made by a model, and not yet checked by a native speaker.

## The game and its options

toad-title = ガマガエル
toad-summary = カードをとったりすてたりして、赤の目と黒の目をぴったり10ずつにしよう。
toad-suits = 10までのたし算ができればあそべるよ。
toad-lasts = 10〜20分
toad-option-open_cards = おもてのカード
toad-option-open_cards-own = ひとり1れつ
toad-option-open_cards-shared = みんなで1れつ
toad-option-life_loss = ライフがへる人
toad-option-life_loss-each_toad = ガマのたびにみんな
toad-option-life_loss-last_player = さいごのひとり
toad-option-lives = ライフ
toad-option-turn_limit = 1ラウンドのひとりの番の数
toad-preset-default = いつものルール
toad-preset-totton = トットンのルール

## Playing cards

toad-letter =
    { $rank ->
        [A] A
        [J] J
        [Q] Q
       *[K] K
    }
toad-card-short = { toad-letter }{ $sign }
toad-card =
    { $suit ->
        [H] ハート
        [D] ダイヤ
        [C] クラブ
       *[S] スペード
    }の{ $rank ->
        [A] エース
        [J] ジャック
        [Q] クイーン
        [K] キング
       *[other] { $rank }
    }
toad-the-card = { toad-card }
toad-card-title = { $card }
toad-cards = { $cards }まい
toad-spots = 赤{ $red }と黒{ $black }

## The log. A card is named as in "10♥".

toad-hand-began = ラウンド{ $hand }：{ $dealer }がくばって、{ $who }からはじめるよ。
toad-dealt = { $who }に{ SAY($cards, join: "space") }がくばられたよ。
toad-turned-up = { $who }のれつに{ SAY($cards, join: "space") }がならんだよ。
toad-turned-up-shared = みんなのれつに{ SAY($cards, join: "space") }がならんだよ。
toad-took-row = { $who }がおもてのカードから{ $card }をとったよ。
toad-took-discards = { $who }がすてふだから{ $card }をとったよ。
toad-took-reserve = { $who }が山ふだから{ $card }を引いたよ。
toad-a-card = カード
toad-discarded = { $who }が{ $card }をすてたよ。
toad-declined-take = { $who }は、なにもとらなかったよ。
toad-declined-discard = { $who }は、なにもすてなかったよ。
toad-reshuffled = すてふだをまぜて、{ toad-cards }の新しい山ふだにしたよ。
toad-declared =
    { $who }が{ SIZE($cards) ->
        [0] 手ふだなし
       *[other] { SAY($cards, join: "space") }
    }で「{ ribbit }」
toad-declared-false = { toad-declared }でも{ toad-spots }で、ガマじゃなかった。手ふだは見せたままだよ。
toad-declared-toad = { toad-declared }ガマができた！
toad-declared-maximus = { toad-declared }ガマ・マキシマスだ！
toad-life-lost = { $who }のライフが1つへって、のこりは{ $lives }。
toad-last-life-lost = { $who }はライフがなくなって、ここでアウト。
toad-life-regained = { $who }のライフが1つもどって、{ $lives }になったよ。
toad-stalemate = 手づまり！{ SAY($hands, join: "semicolon") }。ガマからいちばんとおいのは{ $who }だよ。
toad-stalemate-hand = { $who }は{ toad-spots }
toad-game-won = { $who }のゆうしょう！

## The result

toad-result = { $hands }ラウンドあそんで、さいごまでライフをのこしたよ。
toad-column-lives = のこりのライフ
toad-column-toads = できたガマ

## Moves' names, and notes on what they do

toad-move-take = { toad-the-card }をとる
toad-move-discard = { toad-the-card }をすてる
toad-move-draw = 山ふだから引く
toad-move-skip = なにもとらない
toad-move-keep = なにもすてない
toad-move-toad = ガマを見せる
toad-move-maximus = ガマ・マキシマスを見せる
toad-move-end = 番をおわる
toad-note-draw = 山ふだのいちばん上を引く
toad-note-toad = 「{ ribbit }」と言って手ふだを見せる
toad-note-maximus = ガマ・マキシマスを見せて、ライフを1つとりもどす
toad-note-end = じぶんの番をおわる
toad-note-spots = 赤{ $red }、黒{ $black }

## The coach's reasons. They have no full stop.

toad-reason-a-toad =
    { $maximus ->
        [true] ガマ・マキシマス
       *[false] 赤10と黒10のガマ
    }
toad-reason-leaves-toad = これで{ toad-reason-a-toad }になるよ
toad-reason-leaves = のこるのは{ toad-spots }だよ
toad-reason-gives = これで{ toad-spots }になるよ
toad-reason-waits = そうすれば、つぎの番におもてのカードの{ $card }でガマができるよ
toad-reason-odds = 見えていない{ $cards }まいのうち、{ $good }まいでガマができるよ
toad-reason-odds-of-discards = すてふだをまぜると、{ $cards }まいのうち{ $good }まいでガマができるよ
toad-reason-odds-of-ten = 見えていない{ $cards }まいのうち、{ $good }まいで赤か黒をぴったり10にできるよ
toad-reason-plan-keep = なにもすてなければ
toad-reason-plan-throw = そのあと{ $card }をすてれば
toad-reason-plan-toad = { $plan }、{ toad-reason-a-toad }になるよ
toad-reason-plan-waits = { $plan }、つぎの番におもてのカードの{ $card }でガマができるよ
toad-reason-plan-odds = { $plan }、{ toad-reason-odds }
toad-reason-maximus = 赤の10と黒の10はガマ・マキシマス。ライフが1つもどるよ
toad-reason-holds-toad = { toad-reason-a-toad }ができているよ
toad-reason-passes-up-toad = せっかくのガマを見のがすことになるよ
toad-reason-no-toad = { toad-spots }だから、ガマじゃないよ
toad-reason-false-claim = { toad-spots }だからおてつきで、手ふだを見せたままになるよ

## The board

toad-your-hand = あなたの手ふだ
toad-your-spots = あなたの目の数
toad-counter-red = 赤
toad-counter-black = 黒
toad-counter-over = { $count }おおい
toad-tally = ライフ{ $of }のうち{ $have }
toad-status-face_up = まる見え
toad-status-declared = ガマ！
toad-status-out = アウト
toad-reserve = 山ふだ
toad-discards = すてふだ
toad-reserve-label = 山ふだ、{ toad-cards }
toad-discards-label = すてふだ、いちばん上は{ $card }
toad-discards-empty = すてふだ、なし
toad-from-the-top = 上からじゅんに
toad-row-label = とれるおもてのカード
toad-row-own = あなたのおもてのカード
toad-row-shared = みんなのおもてのカード
toad-row-gap = あいているところ
toad-stalemate-soon = あと{ $turns }回で手づまり
toad-tap-takes = とる
toad-tap-discards = すてる
toad-tap-leaves = { $does }：{ $spots }
toad-hidden-cards = うらむきのカード{ $cards }まい
toad-seat-hand = 手ふだ：{ $hand }。
toad-seat-hand-and-row = { toad-seat-hand }おもてのカード：{ $open }。
toad-cards-of = { $name }のカード
toad-in-hand =
    { $cards ->
        [0] 手ふだ
       *[other] 手ふだ（ほかに{ toad-hidden-cards }）
    }
toad-open-cards = おもてのカード
toad-no-cards = なし。

## Buttons. Up to three share a row.

toad-take-none = とらない
toad-keep-all = すてない
toad-then-ribbit = あとでケロ！
toad-claim-maximus = マキシマス！
toad-end-turn = おわる

## Prompts

toad-prompt-take = あなたの番：1まいとろう。
toad-prompt-discard = すてる？
toad-prompt-keep-toad = ガマができた！そのままで！
toad-prompt-claim = ガマだ！言おう：
toad-prompt-unsure = 赤10と黒10かな？

## Why a tap does nothing

toad-refused-over = ゲームはおわったよ。
toad-refused-watching = いまは見ているだけだよ。
toad-refused-out = ライフがないから、見ているだけだよ。
toad-refused-declared = ガマになったから、つぎのラウンドまであんぜんだよ。
toad-refused-not-your-turn = まだあなたの番じゃないよ。
toad-refused-discard-now = とれるのは番のはじめだけ。1まいすてるか、「{ toad-keep-all }」をおしてね。
toad-refused-claim-now = ガマを見せるか、番をおわってね。
toad-refused-take-first = さきに1まいとるか、「{ toad-take-none }」をおしてね。
toad-refused-card = そのカードはとれないよ。
toad-refused-gap = そこにはカードがないよ。

## The showdown, when hands are shown after a claim or a stalemate

toad-showdown = 手ふだをオープン
toad-showdown-claim = { $name }「{ ribbit }」
toad-showdown-verdict =
    { $verdict ->
        [false] ガマじゃない！
        [maximus] ガマ・マキシマス！
       *[toad] ガマだ！
    }
toad-showdown-verdict-on = { $name }：{ toad-showdown-verdict }
toad-showdown-stalemate = 手づまり！
toad-showdown-who-is-farthest = 手づまり！ガマからいちばんとおいのは？
toad-showdown-loses = ライフが1つへる
toad-showdown-one-loses = { $name }のライフがへった。
toad-showdown-several-lose = { $players }人のライフがへった。

## The rules

toad-rule-goal-title = オタマジャクシをガマにしよう
toad-rule-goal = 手ふだぜんぶで、赤の目がぴったり10、黒の目もぴったり10ならガマだよ。なんまいでもいいよ。
toad-rule-spots-title = 目をかぞえよう
toad-rule-spots = ハートとダイヤは赤の目、クラブとスペードは黒の目。エースは1、絵ふだは2だよ。ホストが目のカウンターをオフにしていなければ、オタマジャクシがかぞえてくれるよ。
toad-rule-turn-title = 1まいとって、1まいすてる
toad-rule-turn = おもてのカード、山ふだのいちばん上、すてふだのいちばん上のどれかを1まいとろう。とらなくてもいいよ。つぎに1まいすてよう。すてなくてもいいよ。おもてのカードはひとり4まい。「{ toad-preset-totton }」では、みんなで1れつをつかうよ。
toad-rule-claim-title = 「{ ribbit }」と言おう
toad-rule-claim = 番のおわりにガマを見せたら、もうあんぜん。ラウンドにのこっている人は、みんなライフが1つへるよ。「{ toad-preset-totton }」では、へるのはさいごのひとりだけ。さいごまでライフがのこった人のかちだよ。
toad-rule-false-title = よくたしかめて！
toad-rule-false = ガマじゃないのに言ってしまったら、手ふだを見せたままあそぶよ。カウンターがないときは、すてたあとのなんびょうかで言おう。ゆっくりかぞえたいなら、すてるまえに「{ toad-then-ribbit }」をおしてね。
toad-rule-maximus-title = ガマ・マキシマス
toad-rule-maximus = 赤の10と黒の10の2まいだけでガマを作ると、なくしたライフも1つもどるよ。
toad-rule-stalemate-title = 手づまり
toad-rule-stalemate = 番をつかいきったら、10と10からいちばんとおい人のライフが1つへって、カードをくばりなおすよ。
