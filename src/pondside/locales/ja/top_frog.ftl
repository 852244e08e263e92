### Made by a model, and not yet checked by a native speaker.

top_frog-title = トップフロッグ
top_frog-summary = 池であいての手を読んで、つかまえたカエルをつみ上げ、ぼうしをかぶせよう。
top_frog-option-round_limit = 最大ラウンド数

top_frog-gnats = ムシ{ $gnats }{ $gnats ->
    [1] ぴき
    [3] びき
    [6] ぴき
    [8] ぴき
    [10] ぴき
    [11] ぴき
    [13] びき
    [16] ぴき
    [18] ぴき
    [20] ぴき
    [21] ぴき
    [23] びき
    [26] ぴき
    [28] ぴき
    [30] ぴき
   *[other] ひき
}
top_frog-points = { $points }点
top_frog-cards = カード{ $cards }まい
top_frog-coupon = クーポン
top_frog-empty-space = からのマス
top_frog-stack = { $stack ->
    [1] ハスの葉のタワー
   *[other] タワー{ $stack }
}
top_frog-direction = { $direction ->
    [northeast] 北東
    [east] 東
    [southeast] 南東
    [south] 南
    [southwest] 南西
    [west] 西
    [northwest] 北西
   *[north] 北
}
top_frog-play-towards = { $card }（{ top_frog-direction }）
top_frog-play-with-bonus = { $play }＋{ $bonus }
top_frog-play-held-frog = 手にもっているカエル

top_frog-laid-out = 池ができたよ。ぼうしは{ SAY($hats, join: "comma") }。
top_frog-pads-dealt = { $who }にハスの葉（{ $pads }）がくばられたよ。
top_frog-pad-kept = { $who }はハスの葉「{ $pad }」をえらんだよ。
top_frog-round = ラウンド{ $round }。
top_frog-last-round = ラウンド{ $round }。これがさいごだよ。
top_frog-spent = { $who }はムシを1ぴきつかって、{ $card }を手にもどしたよ。みんな、えらびなおしてね。
top_frog-chose = { $who }は「{ $play }」をえらんだよ。
top_frog-revealed = { $first }、{ SAY($rest, join: "comma") }。
top_frog-plays = { $who }は{ $play }
top_frog-leapt = { $who }は{ top_frog-direction }へジャンプして、{ $space }についたよ。
top_frog-leapt-through-whirlpool = { $who }は{ top_frog-direction }のうずまきをとおって、{ $space }についたよ。
top_frog-leap-blocked = { $who }の{ top_frog-direction }へのジャンプは、行き止まりだったよ。
top_frog-took-back = { $who }は{ $cards }を手にもどしたよ。
top_frog-took-back-by-card = { $source }：{ $who }は{ $cards }を手にもどしたよ。
top_frog-rested = { $who }はおやすみして、{ top_frog-cards }を手にもどしたよ。
top_frog-rested-in-company = { $who }はおやすみして、{ top_frog-cards }を手にもどし、{ top_frog-gnats }をもらったよ。
top_frog-squandered = { $who }が{ $card }をねらって、ごっつんこ！{ $spaces }にムシがとまったよ。
top_frog-went-under = { $card }は山ふだの下へ。
top_frog-coupon-wasted = { $who }にはぼうしをかぶせるタワーがないので、クーポンは山ふだの下へ。
top_frog-put-under = { $who }は{ $card }を山ふだの下に入れたよ。
top_frog-caught = { $gnats ->
    [0] { $who }は{ $card }をキャッチ！
   *[other] { $who }は{ $card }と{ top_frog-gnats }をキャッチ！
}
top_frog-placed = { $who }は{ $card }を{ top_frog-stack }にのせたよ。
top_frog-slid = { $who }は{ $card }を{ top_frog-stack }の下に入れたよ。
top_frog-held = { $who }は{ $card }を手にもったよ。
top_frog-hat-taken = { $who }は{ top_frog-stack }にぼうし「{ $hat }」をかぶせて、{ top_frog-points }！
top_frog-gained = { $source }：{ $who }は{ top_frog-gnats }をもらったよ。
top_frog-collected = { $source }：{ $who }は{ $spaces }から{ top_frog-gnats }をとったよ。
top_frog-stole = { $source }：{ $who }は{ $rival }から{ top_frog-gnats }をうばったよ。
top_frog-lost = { $source }：{ $who }は{ top_frog-gnats }をなくしたよ。
top_frog-gathered = { $source }が{ $spaces }から{ top_frog-gnats }を引きよせたよ。
top_frog-dropped = { SIZE($spaces) ->
    [1] { $source }が{ $spaces }に{ top_frog-gnats }をおいたよ。
   *[other] { $source }が{ $spaces }に{ top_frog-gnats }ずつおいたよ。
}
top_frog-got = { $source }：{ $who }は「{ $card }」をもらったよ。
top_frog-none-left = { $source }：{ $who }のぶんの「{ $card }」は、もうのこっていないよ。
top_frog-keeps-played = { $source }：{ $who }は出したカードを手にのこしたよ。
top_frog-passed-up = { $source }：{ $who }はつかわなかったよ。
top_frog-hopped = { $source }：{ $who }は{ $space }へぴょんととんだよ。
top_frog-pushed = { $source }：{ $who }は{ $rival }を{ $space }へおしたよ。
top_frog-aimed = { $source }：{ $who }は{ $space }をねらっているよ。
top_frog-won-squander = { $space }でごっつんこ！{ $who }のかちだよ。
top_frog-deck-top = 山ふだの上の{ $count }まい
top_frog-looked = { $source }：{ $who }は{ top_frog-deck-top }を見たよ。
top_frog-looked-and-saw = { $source }：{ $who }は{ top_frog-deck-top }を見たよ。{ $cards }だったよ。
top_frog-fished = { $source }：{ $who }は川から{ $card }をとったよ。
top_frog-drew = { $source }：{ $who }は山ふだから{ $card }をとったよ。
top_frog-took-frog = { $source }：{ $who }は{ $rival }から{ $card }をとったよ。
top_frog-moved-frog = { $source }：{ $who }は{ $card }を{ top_frog-stack }にうつしたよ。
top_frog-swapped = { $source }：{ $who }は{ $gave }を、{ $rival }の{ $got }とこうかんしたよ。
top_frog-joined-river = { $card }が川にながれてきたよ。
top_frog-floated = { $card }が{ $space }になが列いたよ。
top_frog-scored = { $who }は{ $total }点。カエル{ $frogs }点、ぼうし{ $hats }点、ハスの葉「{ $pad }」{ $pad_points }点、ムシ{ $gnats }点だよ。
top_frog-game-ended = { top_frog-ending }。{ $who }のかち！

top_frog-ending = { $ending ->
    [pond_dry] 池に出すカードがなくなったよ
    [third_hat] 3つ目のぼうしのつぎのラウンドがおわったよ
    [round_limit] さいごのラウンドがおわったよ
   *[last_hat] さいごのぼうしがとられたよ
}
top_frog-result = { top_frog-ending }。ぜんぶで{ $rounds }ラウンドだったね。
top_frog-tie-to-hats = 同点なので、ぼうしが多いほうのかちだよ。
top_frog-tie-to-tallest = 同点なので、タワーが高いほうのかちだよ。
top_frog-column-frogs = カエル
top_frog-column-hats = ぼうし
top_frog-column-pad = ハス
top_frog-column-gnats = ムシ
top_frog-column-total = 合計

top_frog-note-blocked = 行き止まり：うごけず、カードももどらない
top_frog-note-leap = { $space }へ、{ $card }
top_frog-note-catch-later = ジャンプのあとで、キャッチするマスをえらぶ
top_frog-note-catch = { $card }をねらう
top_frog-note-rest = すてふだをぜんぶ手にもどす
top_frog-note-frog = 手にもっている{ $card }をタワーにのせる
top_frog-note-spend = ムシを1ぴきつかって、このカードを手にもどす
top_frog-note-regain = このカードを手にもどす
top_frog-note-place = { top_frog-stack }の上に
top_frog-note-slide = { top_frog-stack }の下に
top_frog-note-place-for = { top_frog-stack }の上にのせて{ top_frog-points }
top_frog-note-slide-for = { top_frog-stack }の下に入れて{ top_frog-points }
top_frog-note-hold = 手にもっておく
top_frog-note-hold-instead = { $card }のかわりに手にもっておく
top_frog-note-release = 山ふだの下に入れる

top_frog-ask-yes = つかう？
top_frog-ask-steal-from = だれからうばう？
top_frog-ask-push-whom = だれをおす？
top_frog-ask-push-where = { WHO($rival) ->
    [nobody] どこへおす？
   *[one] { $rival }をどこへおす？
}
top_frog-ask-take-from = だれからとる？
top_frog-ask-take-frog = どのカエルをとる？
top_frog-ask-swap-with = だれとこうかんする？
top_frog-ask-swap-take = { WHO($rival) ->
    [nobody] あいてのどのカエルをもらう？
   *[one] { $rival }のどのカエルをもらう？
}
top_frog-ask-swap-give = どのカエルをわたす？
top_frog-ask-move-frog = どのカエルをうつす？
top_frog-ask-move-where = どのタワーにうつす？
top_frog-ask-fish = 川のどのカエルをとる？
top_frog-ask-draw = どのカードをとる？
top_frog-ask-take-back = どのカードを手にもどす？
top_frog-ask-hop = どこへとぶ？
top_frog-ask-catch = どこでキャッチする？
top_frog-ask-option = どれにする？

top_frog-answer-no = なにもしない
top_frog-answer-regain = { $card }を手にもどす
top_frog-answer-seat = { $space }にいる、{ top_frog-gnats }をもったあいてをえらぶ
top_frog-answer-hop = { $space }の{ $card }へとぶ
top_frog-answer-push = { $space }の{ $card }へおす
top_frog-answer-catch = { $space }の{ $card }をキャッチする
top_frog-answer-put = { top_frog-stack }にのせる
top_frog-answer-move = { top_frog-stack }の{ $card }をうつす
top_frog-answer-give = { top_frog-stack }の{ $card }をわたす
top_frog-answer-take = { $card }をとる

top_frog-refusal-has-hat = そのタワーはもうぼうしをかぶっているよ。
top_frog-refusal-no-frog = ぼうしをかぶるカエルがいないよ。
top_frog-refusal-capped = ぼうしの上には、もうなにものせられないよ。
top_frog-refusal-carries-nothing = { $below }の上にはカエルをのせられないよ。
top_frog-refusal-carries-only = { $below }の上にのせられるのは、{ SAY($frogs, join: "or") }だけだよ。
top_frog-refusal-sits-only-on = { $frog }は、{ SAY($frogs, join: "or") }の上にしかのれないよ。
top_frog-refusal-carries-less = { $frog }はおもすぎるよ。{ $below }にのせられるのは、おもさ{ $most }までだよ。
top_frog-refusal-too-heavy = { $frog }はおもすぎて、{ $below }の上にはのれないよ。
top_frog-weighed = { $name }（{ SAY($weights, join: "or") }）

top_frog-reason-other = { $space }にいたまま、このちからがつかえるよ：{ $effect }
top_frog-reason-answer = { $source }で「{ $answer }」をえらべるよ
top_frog-reason-frog = { $card }は手にもっていても0点だけど、タワーにのせれば{ top_frog-points }だよ
top_frog-reason-pad = { $pad }の点はこうだよ：{ $scoring }
top_frog-reason-pad-goal = { $pad }は、{ $goal }なら{ top_frog-points }だよ
top_frog-reason-regain = つぎのラウンドで、また{ $card }がつかえるよ
top_frog-reason-catch = { $prize }をねらえるよ。{ $use }。それに、{ $threat }
top_frog-reason-risky-catch = { $prize }をねらえるよ。{ $use }。でも、{ $threat }
top_frog-reason-far-catch = このちからがつかえるよ：{ $effect }。マスはジャンプのあとでえらべるよ
top_frog-reason-rest-by-catcher = 同じマスでだれかがキャッチを出すと、おやすみでムシが2ひきもらえるよ。{ $threat }
top_frog-reason-rest-in-place = { $space }にいられるよ。だれかといっしょなら、おやすみでムシが1ぴきもらえるよ
top_frog-reason-rest-for-card = { $card }が手にもどるし、{ $near }のそばにいられるよ
top_frog-reason-rest-for-cards = { $catch ->
    [true] キャッチをふくむ{ top_frog-cards }が手にもどるし、{ $near }のそばにいられるよ
   *[false] { top_frog-cards }が手にもどるし、{ $near }のそばにいられるよ
}
top_frog-reason-blocked = 行き止まりなので、おやすみもキャッチもつかわずに{ $space }にいられるよ
top_frog-reason-leap = { $catch ->
    [true] キャッチが手にもどって、{ $prize }のマス{ $space }へ行けるよ。{ $use }
   *[false] { $prize }のマス{ $space }へ行けるよ。{ $use }
}
top_frog-reason-spend-for-catch = { $card }を手にもどして、{ $prize }をねらえるよ。{ $use }
top_frog-reason-spend-for-rest = { $card }を手にもどせるよ。{ $threat }
top_frog-reason-spend = { $card }を手にもどして、このラウンドですぐつかえるよ
top_frog-reason-meets-goal = { top_frog-points }になるよ。{ $pad }のもくひょうもクリアして、さらに{ $more }点だよ
top_frog-reason-adds-to-pad = { top_frog-points }になって、{ $pad }の点も{ $more }点ふえるよ
top_frog-reason-slide = { top_frog-points }になって、{ top_frog-stack }のいちばん上はそのままだよ
top_frog-reason-gifts = { top_frog-points }になって、{ $gifts }ももらえるよ
top_frog-gift = 「{ $card }」カード
top_frog-reason-stack = { top_frog-points }になるよ。{ top_frog-to-come }
top_frog-to-come = 池と川と山ふだにのこるカエル{ $left }まいのうち、{ $fitting }まいがその上にのれるよ
top_frog-reason-hold-misfit = { $card }はどのタワーにものれないので、手にもっておくよ
top_frog-reason-release-misfit = { $card }はどのタワーにものれないので、山ふだの下に入れるよ
top_frog-reason-hold = { $card }をあとにとっておけるよ。いまタワーにのせると、{ top_frog-to-come }
top_frog-reason-release = タワーをそのままにしておけるよ。{ $card }をのせると、{ top_frog-to-come }
top_frog-reason-hat = ぼうし「{ $hat }」は{ top_frog-stack }で{ top_frog-points }になるよ
top_frog-reason-hat-for-pad = { $goal ->
    [true] { top_frog-reason-hat }。ハスの葉のもくひょうもクリアできるよ
   *[false] { top_frog-reason-hat }。ハスの葉の点もふえるよ
}
top_frog-reason-last-hat = { top_frog-reason-hat }。さいごのぼうしなので、ゲームがおわるよ
top_frog-threat-catchers = { $space }のあいて{ $rivals }人がキャッチをもっているよ
top_frog-threat-harmless = { $space }のあいては、だれもキャッチをもっていないよ
top_frog-threat-alone = { $space }にはほかにだれもいないよ
top_frog-prize-with-gnats = { top_frog-gnats }つきの{ $card }

top_frog-use-hat = 最大{ top_frog-points }のぼうしがもらえるよ
top_frog-use-no-hat = かぶせるタワーがないので、ぼうしはもらえないよ
top_frog-use-misfit = このカエルは、どのタワーにものれないよ
top_frog-use-pad = { $goal ->
    [true] このカエルで、ハスの葉のもくひょうをクリアできるよ
   *[false] このカエルで、ハスの葉の点がふえるよ
}
top_frog-use-stack = タワーにのせれば{ top_frog-points }だよ
