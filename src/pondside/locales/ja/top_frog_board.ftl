### Made by a model, and not yet checked by a native speaker.

top_frog_board-suits = 作戦やかけひきがすきな人に。10さいくらいから。
top_frog_board-lasts = 15〜30分

top_frog_board-coupon = ぼうしクーポン
top_frog_board-coupon-text = キャッチすると、すきなぼうしをタワーにかぶせられるよ。
top_frog_board-frog = { $name }、{ $colour }、おもさ{ SAY($weights, join: "or") }
top_frog_board-frog-facts = { $colour }のカエル。おもさは{ SAY($weights, join: "or") }で、{ top_frog-points }。
top_frog_board-card-heading = { $name }：
top_frog_board-card-and-text = { $name }：{ $text }
top_frog_board-effect = { $effect }。
top_frog_board-leap-card = { $direction ->
    [east] 東
    [south] 南
    [west] 西
   *[north] 北
}
top_frog_board-played-held-frog = 手にもっているカエル
top_frog_board-card-list = { SIZE($cards) ->
    [0] なし
   *[other] { $cards }
}
top_frog_board-stack-contents = { $stack ->
    [1] { SIZE($cards) ->
        [0] タワー{ $stack }（ハスのはの上）：からっぽ
       *[other] タワー{ $stack }（ハスのはの上）：{ SAY($cards, join: "semicolon") }
    }
   *[other] { SIZE($cards) ->
        [0] タワー{ $stack }：からっぽ
       *[other] タワー{ $stack }：{ SAY($cards, join: "semicolon") }
    }
}
top_frog_board-worn-hat = ぼうし「{ $hat }」、{ $gain }
top_frog_board-scores-here = ここでは{ $gain }点。
top_frog_board-designer = デザイン：{ $credit }
top_frog_board-no-cards = なにもないよ。

top_frog_board-pond = 池
top_frog_board-space = { $space }：{ SAY($facts, join: "semicolon") }
top_frog_board-space-empty = からっぽ
top_frog_board-space-pawns = { $names }がいる
top_frog_board-space-aimed-at = { $names }がねらっている
top_frog_board-space-play = { $play }をえらぶ
top_frog_board-space-answer = このマスをえらぶ
top_frog_board-own-pawn = きみ

top_frog_board-river = 川
top_frog_board-river-cards = { SIZE($cards) ->
    [0] 川のカード（つぎに出るじゅん）：なし。
   *[other] 川のカード（つぎに出るじゅん）：{ SAY($cards, join: "semicolon") }。
}
top_frog_board-deck = 山ふだは{ top_frog-cards }
top_frog_board-deck-known = { top_frog_board-deck }。上から、{ SAY($known, join: "semicolon") }
top_frog_board-deck-seen = { top_frog_board-deck }。{ $names }が上のカードを見たよ
top_frog_board-next-into-pond = つぎに池に出るよ。
top_frog_board-under-deck = 山ふだの下にあるよ。
top_frog_board-deck-top = 山ふだの上のカード
top_frog_board-deck-card = 山ふだの{ $place }まいめ。{ $who }が見たよ。
top_frog_board-hats = ぼうし
top_frog_board-shelf = えらべるぼうし
top_frog_board-shelf-hats = { SIZE($hats) ->
    [0] えらべるぼうし：なし
   *[other] えらべるぼうし：{ $hats }
}
top_frog_board-hat-offers = いまなら、{ SAY($offers, join: "comma") }。
top_frog_board-hat-offer = タワー{ $stack }で{ $gain }

top_frog_board-endings = おわりまで、あとどれくらい？
top_frog_board-ending-hats-short = ぼうし{ $hats }こ
top_frog_board-ending-hats-long = ぼうし：あと{ $hats }こ
top_frog_board-ending-hats-rule = さいごのぼうしがとられたラウンドで、ゲームはおわるよ。
top_frog_board-ending-cards-short = { top_frog-cards }
top_frog_board-ending-cards-long = カード：あと{ $cards }まい
top_frog_board-ending-cards-rule = 川と山ふだのカードで池をうめられなくなったラウンドでも、おわるよ。
top_frog_board-ending-worn-short = 1人で{ $worn }/3
top_frog_board-ending-worn-long = 1人のぼうし：{ $worn }/3
top_frog_board-ending-worn-rule = だれかが3つめのぼうしをかぶせたら、つぎのラウンドでおわるよ。
top_frog_board-ending-round-short = { $last ->
    [true] さいご！
   *[false] ラウンド{ $round }
}
top_frog_board-ending-round-long = { $last ->
    [true] さいごのラウンド！
   *[false] ラウンド{ $round }/{ $rounds }
}
top_frog_board-ending-round-rule = さいだいラウンド数になったら、おわるよ。

top_frog_board-hand = あなたのカード
top_frog_board-hand-card = { $copies ->
    [1] { $discarded ->
        [true] { $name }、すてふだ
       *[false] { $name }
    }
   *[other] { $discarded ->
        [true] { $name }、{ $copies }まい、すてふだ
       *[false] { $name }、{ $copies }まい
    }
}
top_frog_board-hand-frog = 手にもっているカエル：{ $frog }
top_frog_board-stacks = あなたのタワー
top_frog_board-own-stack = あなたのタワー{ $stack }
top_frog_board-pad-heading-now = { $name }（いま{ $gain }）：
top_frog_board-discards = { $cards ->
    [0] すてふだなし
   *[other] すてふだ
}
top_frog_board-rival-choose = { $name }をえらぶ
top_frog_board-rival-cards = { $name }のカード。すてふだ：{ top_frog_board-card-list }
top_frog_board-holdings-total = { top_frog-points }：
top_frog_board-holdings-score = { $total }カエル{ $frogs }点、ぼうし{ $hats }点、ムシ{ $gnats }点、ハスのは{ $pad }点。
top_frog_board-holdings-open-score = { $total }カエル{ $frogs }点、ぼうし{ $hats }点、ムシ{ $gnats }点。ハスのはの点はひみつだよ。
top_frog_board-holdings-last = さいごに出したカード：{ $play }。
top_frog_board-holdings-hand = 手ふだ
top_frog_board-holdings-discards = すてふだ
top_frog_board-holdings-stack = タワー{ $stack }（上から）
top_frog_board-holdings-held = 手にもっているカエル
top_frog_board-holdings-purple = むらさきカード

top_frog_board-keep-pad = ハスのはを1まいえらんでね。ひみつのもくひょうだよ。
top_frog_board-prize-water = からのマス
top_frog_board-prize-coupon = クーポン
top_frog_board-prize-with-gnats = { $card }と{ top_frog-gnats }
top_frog_board-invite-catch = { $prize }をキャッチする？ほかのカードにする？
top_frog_board-invite = カードをえらんでね。
top_frog_board-invite-first-leap = カエルをタップしてジャンプしよう。つぎのラウンドでキャッチがつかえるよ。
top_frog_board-invite-without-catch = カードをえらんでね。ジャンプかおやすみで、キャッチがもどるよ。
top_frog_board-invite-regain = どのカードを手にもどす？
top_frog_board-preview-frog = このラウンドで{ $name }をのせるよ。
top_frog_board-preview-spend = ムシ1ぴき（1点）で、{ $name }を手にもどす？
top_frog_board-preview-rest = { $cards ->
    [0] { $play }：もどすカードはないよ。だれかといっしょならムシももらえるよ。
   *[other] { $play }：{ top_frog-cards }がもどるよ。だれかといっしょならムシももらえるよ。
}
top_frog_board-preview-blocked = { $play }は行き止まり。うごけず、カードももどらないよ。
top_frog_board-preview-leap = { $whirlpool ->
    [true] { $catch ->
        [there] { $play }：うずまきで{ $prize }へ行ってキャッチ。
        [elsewhere] { $play }：うずまきで{ $prize }へ。そのあとキャッチ。
       *[no] { $play }：うずまきで{ $prize }へ。
    }
   *[false] { $catch ->
        [there] { $play }：{ $prize }へ行ってキャッチ。
        [elsewhere] { $play }：{ $prize }へ。そのあとキャッチ。
       *[no] { $play }：{ $prize }へ。
    }
}
top_frog_board-preview-far-catch = { $play }：ジャンプのあとで、キャッチするマスをえらぶよ。
top_frog_board-preview-other = { $play }を出す？
top_frog_board-preview-catch = { SIZE($rivals) ->
    [0] { $play }：{ $prize }がとれるよ。
    [1] { $play }：{ $rivals }とかぶらなければ、{ $prize }がとれるよ。
   *[other] { $play }：だれともかぶらなければ、{ $prize }がとれるよ。
}
top_frog_board-fits-no-hat = ぼうしをのせるタワーがないよ。
top_frog_board-fits-hat = いちばんいいぼうしは{ $gain }。
top_frog_board-fits = { SIZE($stacks) ->
    [0] どのタワーにものれないよ。
    [3] どのタワーにものれるよ。
   *[other] タワー{ $stacks }にのれるよ。
}
top_frog_board-which-way = どっちへ？
top_frog_board-play-it = 出す
top_frog_board-pay-gnat = はらう
top_frog_board-change = かえる
top_frog_board-change-play = { $play }をかえる

top_frog_board-why-chosen = もうえらんだよ。
top_frog_board-why-wait = つぎのラウンドまでまってね。
top_frog_board-why-regain = { $kind ->
    [rest] すてふだのおやすみをえらんでね。
   *[catch] すてふだのキャッチをえらんでね。
}
top_frog_board-why-question = さきに{ $source }にこたえてね：{ $question }
top_frog_board-why-bonus = { $kind ->
    [leap] { $name }はボーナスカードだよ。さきにジャンプをえらんでね。
    [rest] { $name }はボーナスカードだよ。さきにおやすみをえらんでね。
    [catch] { $name }はボーナスカードだよ。さきにキャッチをえらんでね。
   *[any] { $name }はボーナスカードだよ。さきにアクションをえらんでね。
}
top_frog_board-why-discarded = { $remedy ->
    [leap] { $name }はすてふだにあるよ。ジャンプでもどるよ。
    [either] { $name }はすてふだにあるよ。ジャンプかおやすみでもどるよ。
   *[rest] { $name }はすてふだにあるよ。おやすみでもどるよ。
}
top_frog_board-why-spent = このラウンドでは、もうムシをつかったよ。
top_frog_board-why-no-gnat = はらえるムシもいないよ。
top_frog_board-why-frog-waits = 手の中でまっているよ。

top_frog_board-place-frog = { $name }をのせるタワーをタップしてね。
top_frog_board-slide-frog = { $name }は上にはのれないけど、下に入れられるよ。
top_frog_board-misfit-frog = { $name }はどのタワーにものれないよ。手にもっておく？にがす？
top_frog_board-slide-under = { $stack }の下
top_frog_board-pad-gain = ハス{ $gain }
top_frog_board-release = にがす
top_frog_board-hold = 手にもつ
top_frog_board-hold-instead = もつ（{ $name }はにがす）
top_frog_board-pick-hat = ぼうしをえらんで、タワーをタップしてね。
top_frog_board-tag-here = ここ
top_frog_board-tag-move = うつす
top_frog_board-tag-give = わたす
top_frog_board-tag-fits = OK
top_frog_board-tagged-stack = { $tag }。{ $stack }

top_frog_board-you-move = { $name }をうつすよ。
top_frog_board-you-get = { $name }がもらえるよ。
top_frog_board-tap-space = マスをタップしてね。
top_frog_board-answers = こたえ
top_frog_board-yes = はい
top_frog_board-no = いいえ
top_frog_board-confirm-space = そこ
top_frog_board-confirm-card = とる
top_frog_board-answer-option = { $answer }
top_frog_board-answer-preview = { $gnats ->
    [0] { $source }：{ $answer }。
   *[other] { $source }：{ $answer }（{ top_frog-gnats }つき）。
}
top_frog_board-answer-frog = { $frog }、タワー{ $stack }
top_frog_board-answer-rival = { $name }、{ $space }、{ top_frog-gnats }

top_frog_board-choosing-yes = { $name }がカードをつかうか考えているよ…
top_frog_board-choosing-option = { $name }がどれにするか考えているよ…
top_frog_board-choosing-seat = { $name }があいてをえらんでいるよ…
top_frog_board-choosing-space = { WHO($rival) ->
    [nobody] { $name }がマスをえらんでいるよ…
   *[one] { $name }が{ $rival }をおすマスをえらんでいるよ…
}
top_frog_board-choosing-stack = { $name }が自分のタワーをえらんでいるよ…
top_frog_board-choosing-their-stack = { $name }が{ $rival }のカエルをえらんでいるよ…
top_frog_board-choosing-river = { $name }が川のカエルをえらんでいるよ…
top_frog_board-choosing-top = { $name }が山ふだの上のカードをえらんでいるよ…
top_frog_board-choosing-regain = { $name }が手にもどすカードをえらんでいるよ…

top_frog_board-steps = ラウンドのながれ
top_frog_board-step-reveal = オープン
top_frog_board-step-leaps = ジャンプ
top_frog_board-step-rests = おやすみ
top_frog_board-step-other = そのほか
top_frog_board-step-squanders = ごっつんこ
top_frog_board-step-catches = キャッチ
top_frog_board-step-refill = ほじゅう
top_frog_board-pop-last-round = さいごのラウンド！
top_frog_board-pop-reveal = オープン！
top_frog_board-pop-squandered = ごっつんこ！
top_frog_board-pop-wins = { $name }のかち！
top_frog_board-pop-no = やめとく
top_frog_board-pop-none-left = { $name }はもうない
top_frog_board-pop-blocked = 行き止まり！
top_frog_board-pop-hat = { $gain }！
top_frog_board-pop-pad = { $name }{ $gain }

top_frog_board-move-keep = { $name }をえらぶ
top_frog_board-move-spend = ムシをつかって{ $name }をもどす
top_frog_board-move-regain = { $name }を手にもどす
top_frog_board-move-place = { top_frog-stack }にのせる
top_frog_board-move-slide = { top_frog-stack }の下に入れる
top_frog_board-move-hat = ぼうし「{ $name }」を{ top_frog-stack }にかぶせる
top_frog_board-move-with = { $play }＋{ $bonuses }
top_frog_board-move-frog = 手にもっているカエルを出す
top_frog_board-move-second-frog = 手にもっている2ひきめのカエルを出す
top_frog_board-move-yes = 「はい」とこたえる
top_frog_board-move-no = 「いいえ」とこたえる
top_frog_board-ordinal = { $place }ばんめ
top_frog_board-move-option = { top_frog_board-ordinal }をえらぶ
top_frog_board-move-seat = { $name }をえらぶ
top_frog_board-player = プレイヤー{ $number }
top_frog_board-move-space = { $space }をえらぶ
top_frog_board-move-stack = { top_frog-stack }をえらぶ
top_frog_board-move-their-stack = あいてのタワー{ $stack }のカエルをとる
top_frog_board-move-river = 川の{ top_frog_board-ordinal }のカードをとる
top_frog_board-move-top = 山ふだの{ top_frog_board-ordinal }のカードをとる
top_frog_board-move-hold = 手にもっておく
top_frog_board-move-release = にがす

top_frog_board-rule-goal = カエルをつんで、点をあつめよう
top_frog_board-rule-goal-text = 池のカエルをキャッチして、3つのタワーにつみ上げよう。黒い数字はカエルのおもさ、星は点だよ。ぼうし、ハスのは、ムシも点になるよ。点がいちばん多い人のかち。
top_frog_board-rule-round = みんなで同時にカードをえらぶ
top_frog_board-rule-round-text = さいごの人がえらぶまでは、えらびなおせるよ。そのあと、いっせいにオープン！ジャンプ、おやすみ、キャッチのじゅんにすすむよ。出したカードはすてふだになって、みんなに見えるよ。キャッチは、はじめはすてふだにあるよ。
top_frog_board-rule-leap = ジャンプ
top_frog_board-rule-leap-text = 1マスすすんで、キャッチとおやすみを1まいずつ手にもどすよ。うずまきに入ると、はんたいがわに出るよ。ほかのはしは行き止まりで、うごけず、カードももどらないよ。
top_frog_board-rule-rest = おやすみ
top_frog_board-rule-rest-text = すてふだをぜんぶ手にもどすよ。同じマスにだれかがいたらムシを1ぴき、その人がキャッチを出していたら2ひきもらえるよ。
top_frog_board-rule-catch = キャッチと、ごっつんこ
top_frog_board-rule-catch-text = キャッチしたのが1人だけなら、そのマスのカードとムシがもらえるよ。2人いじょうなら、ごっつんこ！だれももらえず、となりのカードにムシが1ぴきずつとまるよ。2人であそぶときは、そのカードは山ふだの下へ。3人いじょうなら、カエルはそのままで、クーポンだけ山ふだの下へ行くよ。あいたマスには、川からカードがながれてくるよ。
top_frog_board-rule-weight = おもいカエルが下
top_frog_board-rule-weight-text = カエルは、自分よりかるいカエルの上にはのれないよ。のせずに、にがしてもいいよ。1ぴきだけ手にもっておいて、あとのラウンドでカードとして出すこともできるよ。手にもっているあいだは点にならず、ちからもはたらかないよ。
top_frog_board-rule-table = テーブルの見かた
top_frog_board-rule-table-text = カエルのちからは、その下に絵でかいてあるよ。絵のいみは、さいごの表を見てね。カードを長おしするとせつめいが読めて、プレイヤーをタップするとその人のカードが見られるよ。キャッチをもっている人のコマは、ベロを出しているよ。カードに聞かれたら、こたえをタップしてね。
top_frog_board-rule-hats = クーポンでぼうしをもらおう
top_frog_board-rule-hats-text = クーポンをキャッチすると、ならんでいるぼうしを1つタワーにかぶせられるよ。ぼうしは下のカエルの色で点になり、その上にはもうのせられないよ。色ごとにマークがあって、カエルのおなかについているよ。
top_frog_board-rule-gnats = ムシとむらさきカード
top_frog_board-rule-gnats-text = ムシは1ぴき1点。ラウンドに1回、ムシを1ぴきはらって、すてふだを1まい手にもどせるよ。そのときは、みんなえらびなおしだよ。むらさきカードをくれるカエルもいるよ。＋がついたカードは、ほかのカードといっしょに出すよ。
top_frog_board-rule-end = ゲームのおわり
top_frog_board-rule-end-text = さいごのぼうしがとられたとき、池をうめられなくなったとき、だれかの3つめのぼうしのつぎのラウンドで、ゲームはおわるよ。タワーがひみつのハスのはのもくひょうどおりなら、その点ももらえるよ。同点なら、ぼうしが多い人、つぎにタワーが高い人のかちだよ。

top_frog_board-key = 絵のいみ
top_frog_board-key-frog = カエルの読みかた
top_frog_board-key-frog-rest = いちばん上にいるあいだ、おやすみするとムシを2ひきもらう。
top_frog_board-key-frog-card = タワーにおいたとき、このむらさきカードをもらう。
top_frog_board-key-frog-drop = となりのカードにムシを1ぴきずつおく。
top_frog_board-key-frog-collect = となりのカードのムシをもらう。
top_frog_board-key-frog-carries = { $other }のカエルだけのせられる。
top_frog_board-key-frog-spend = ムシをつかったとき。
top_frog_board-key-frog-squander = キャッチがごっつんこしたとき。
top_frog_board-key-frog-move = カエルをうつしてもよい。
top_frog_board-key-hat = ぼうしとハスのはの読みかた
top_frog_board-key-hat-each = { $one }のカエル1ぴきにつき2点。
top_frog_board-key-hat-lose = { $other }のカエル1ぴきにつき、マイナス1点。
top_frog_board-key-hat-least = { $one }のカエルが3びきいじょうで7点。
top_frog_board-key-hat-either = { $one }か{ $other }のカエル。
top_frog_board-key-hat-without = { $one }がいて、{ $other }がいない。
top_frog_board-key-hat-weights = おもさが1か2か3のカエル。
top_frog_board-key-colours = 色
top_frog_board-key-wild = { $colour }：どの色にもなる
top_frog_board-key-when = カエルのちからがはたらくとき
top_frog_board-sign-placed = タワーにおいたとき
top_frog_board-sign-visible = ぼうしなしで、いちばん上にいるあいだ
top_frog_board-sign-covered = 上にカエルをのせたとき
top_frog_board-sign-arrival = 池に来たとき
top_frog_board-sign-weight = おもさをくらべたり、カエルを数えたりするとき
top_frog_board-sign-end = ゲームのおわりに点になる
top_frog_board-key-actions = あなたがすること
top_frog_board-sign-leap = ジャンプ
top_frog_board-sign-rest = おやすみ
top_frog_board-sign-catch = キャッチ
top_frog_board-sign-whirlpool = うずまき
top_frog_board-sign-blocked = 行き止まりのジャンプ
top_frog_board-sign-company = 同じマスにだれかといっしょ
top_frog_board-key-effects = ちからでできること
top_frog_board-sign-may = してもしなくてもよい
top_frog_board-sign-gnat = ムシ
top_frog_board-sign-steal = うばう（あいての絵がなければ、同じマスの人から）
top_frog_board-sign-gather = このカエルにムシをよびよせる
top_frog_board-sign-take-back = すてふだから手にもどす
top_frog_board-sign-keep = 出したカードをすてない
top_frog_board-sign-rival = すきなあいて
top_frog_board-sign-that-rival = キャッチしたあいて
top_frog_board-sign-push = コマを1マスおす
top_frog_board-sign-hop = 自分のコマをとばす
top_frog_board-sign-swap = いちばん上のカエルをこうかん
top_frog_board-sign-move = いちばん上のカエルを、べつのタワーへ
top_frog_board-sign-win = ごっつんこにかつ
top_frog_board-sign-river = 川からとる
top_frog_board-sign-look = 山ふだの上を、そのまい数だけ見る
top_frog_board-sign-draw = 山ふだの上のそのまい数から、1まいとる
top_frog_board-sign-hold-two = カエルを2ひき手にもてる
top_frog_board-sign-cards = カード
top_frog_board-sign-any-way = どのはしでも
top_frog_board-sign-carries = このカエルをのせられる
top_frog_board-sign-sits-on = このカエルの上にのれる
top_frog_board-sign-slides = タワーの下に入れる
top_frog_board-key-places = 池のどこか
top_frog_board-sign-here = このマス
top_frog_board-sign-beside = となり
top_frog_board-sign-diagonally = ななめとなり
top_frog_board-sign-in-row = 同じよこの列
top_frog_board-sign-in-column = 同じたての列
top_frog_board-sign-in-corners = 池の四すみ
top_frog_board-sign-everywhere = ほかのマスぜんぶ
top_frog_board-sign-coupon = ぼうしクーポン
top_frog_board-key-counts = タワーで数えるもの
top_frog_board-sign-frog = どのカエルでも
top_frog_board-sign-namesake = 同じ名前のカエル
top_frog_board-sign-top = いちばん上のカエル
top_frog_board-sign-bottom = いちばん下のカエル
top_frog_board-sign-plain = ちからのないカエル
top_frog_board-sign-above = このカエルより上のカエル
top_frog_board-sign-below = このカエルより下のカエル
top_frog_board-sign-stacks = 自分のタワーぜんぶで数える
top_frog_board-sign-other-stacks = 自分のほかのタワーで数える
top_frog_board-sign-rivals-stacks = あいてのタワーで数える
top_frog_board-sign-stack-count = カエルがいるタワーの数
top_frog_board-sign-tallest = いちばん高いタワーのカエル
top_frog_board-sign-most = どのあいてよりも多い
top_frog_board-sign-fewest = どのあいてよりも少ない
top_frog_board-sign-hat = ぼうし
top_frog_board-sign-point = カードにかかれた点
top_frog_board-sign-colours = 色のしゅるい
top_frog_board-sign-commonest-colour = いちばん多い色のカエル
top_frog_board-sign-longest-run = 同じ色がいちばん長くつづく数
top_frog_board-sign-colour-pair = 同じ色の上にいるカエル
top_frog_board-sign-colour-change = ちがう色の上にいるカエル
top_frog_board-sign-weight-pair = 同じおもさの上にいるカエル
top_frog_board-sign-step = すぐ下より1だけかるいカエル
top_frog_board-sign-different-weight = おもさのしゅるい
top_frog_board-sign-total-weight = おもさの合計
