### Made by a model, and not yet checked by a native speaker.
### The .gender of what is counted chooses its counter; frogs and gnats have none. A need can be followed by なら.
### A deed ends in the dictionary form.

## Lists

list-card-conditions = { $items }、しかも{ $last }
list-card-options = { $items }、または{ $last }
list-card-traits = { $items }{ $last }
list-card-scores = { $items }。{ $last }
list-card-barred = { $items }・{ $last }

## Which frogs

card-frogs = { SIZE($traits) ->
    [0] { "" }
   *[other] { SAY($traits, join: "card-traits") }
}{ SIZE($colours) ->
    [0] { "" }
   *[other] { SAY($colours, join: "or") }の
}{ SIZE($barred) ->
    [0] { "" }
   *[other] { SAY($barred, join: "card-barred") }いがいの
}カエル
card-frogs-called = 「{ $name }」
card-frogs-named = 「{ $name }」というカエル
card-trait-odd = おもさがきすうの
card-trait-even = おもさがぐうすうの
card-trait-weight = おもさ{ $span }の
card-trait-worth = 点が{ $span }の
card-trait-power = { $power ->
    [visible] 「いちばん上」のちからをもつ
    [covered] 「上にのせたとき」のちからをもつ
    [weight] おもさのちからをもつ
    [arrival] 「池に来たとき」のちからをもつ
    [placed] 「おいたとき」のちからをもつ
    [end] 「さいごに」のちからをもつ
   *[none] ちからのない
}
card-span = { $low }〜{ $high }
card-span-from-minus = { $low }〜{ $high }
card-span-or-more = { $low }以上
card-span-or-less = { $high }以下
card-a = { $what }
card-many = { $what }

## What is counted

card-count-colour = 色
    .gender = kind
card-count-commonest-colour = いちばん多い色のカエル
card-count-longest-run = 同じ色がいちばん長くつづくところのカエル
card-count-colour-change = 上下で色がかわるところ
    .gender = place
card-count-colour-pair = 同じ色の上にのったカエル
card-count-weight-pair = 同じおもさの上にのったカエル
card-count-step = すぐ下より1だけかるいカエル
card-count-different-weight = おもさ
    .gender = kind
card-count-total-weight = おもさの合計
    .gender = number
card-count-point = 書いてある点
    .gender = point
card-count-point-of = { $frogs }に書いてある点
    .gender = point
card-count-frog-card = カエルカード
    .gender = card
card-count-hat = ぼうし
    .gender = thing
card-count-gnat = じぶんのムシ
card-count-gnat-held = じぶんのムシ
card-count-stack = じぶんのタワー
    .gender = thing
card-count-tallest = じぶんのいちばん高いタワーのカエル
card-count-set = { SAY($colours, join: "card-barred") }のセット
    .gender = set
card-count-top = いちばん上にいる{ $frogs }
card-count-bottom = いちばん下にいる{ $frogs }
card-count-on = { $below }のすぐ上にいる{ $frogs }
card-count-within = { $where }{ $what }
    .gender = { GENDER($what) }
card-where-here = このタワーの
card-where-all = じぶんの全タワーの
card-where-others = じぶんのほかのタワーの
card-where-rivals = あいてのタワーの
card-where-above = このカエルより上の
card-where-below = このカエルより下の

## What a stack or a player must have

card-amount = { $what }が{ $n }{ card-amount.counter }
    .counter = { GENDER($what) ->
        [kind] しゅるい
        [place] か所
        [number] { "" }
        [point] 点
        [card] まい
        [thing] こ
        [set] 組
       *[other] { card-gnats.counter }
    }
card-need-at-least = { card-amount }以上
card-need-at-most = { card-amount }以下
card-need-exactly = { card-amount }ぴったり
card-need-no = { $what }なし
card-need-one = { $what }あり
card-need-odd = { $what }の数がきすう
card-need-even = { $what }の数がぐうすう
card-need-only = { $what }だけ
card-need-more = { $what }が{ $other }より多い
card-need-as-many = { $what }と{ $other }が同じ数
card-need-most = { $what }が{ $stacks ->
    [true] あいてのどのタワー
   *[false] どのあいて
}よりも多い
card-need-fewest = { $what }が{ $stacks ->
    [true] あいてのどのタワー
   *[false] どのあいて
}よりも少ない
card-need-same-colour = { SIZE($where) ->
    [0] { "" }
   *[other] { $where }
}カエルがぜんぶ同じ色
card-need-all-colours = { SIZE($where) ->
    [0] { "" }
   *[other] { $where }
}カエルがぜんぶちがう色
card-need-all-weights = { SIZE($where) ->
    [0] { "" }
   *[other] { $where }
}カエルがぜんぶちがうおもさ
card-need-any = { SAY($options, join: "card-options") }
card-need-either = （{ SAY($options, join: "card-options") }）
card-need-first-option = { $need }
card-needs = { SAY($needs, join: "card-conditions") }

## Clauses that follow "if"

card-has = { $whose ->
    [you] { card-needs }
    [seen] { card-needs }
    [this] このタワーで{ card-needs }
    [pad] この上のタワーで{ card-needs }
   *[stack] このタワーで{ card-needs }
}
card-has-all = { SAY($clauses, join: "card-conditions") }
card-has-any = { SAY($options, join: "card-options") }
card-has-either = （{ SAY($options, join: "card-options") }）

## Scores

card-rate = { $what }{ SIZE($n) ->
    [0] 1
   *[other] { $n }
}{ card-amount.counter }につき
card-most-points = { SIZE($limit) ->
    [0] { "" }
   *[other] （{ $limit }点まで）
}
card-score = { $points }点
card-score-always = どんなタワーでも{ $points }点
card-score-for = { card-needs }なら{ $points }点
card-score-per = { card-rate }{ $points }点{ card-most-points }
card-score-ladder = { $what }の数が{ $counts }以上で{ $points }点
card-score-times-card = このカードの点が{ $times ->
    [3] 3
   *[2] 2
}ばい
card-score-times = { SIZE($where) ->
    [0] { "" }
   *[other] { $where }
}{ $frogs }の点が{ $times ->
    [3] 3
   *[2] 2
}ばい{ card-most-points }
card-score-if = { $condition }なら、{ $score }
card-scores = { SAY($scores, join: "card-scores") }

## Places in the pond

card-each-here = { $arrival ->
    [true] このカエル
   *[false] じぶんのマス
}
    .gender = single
card-each-beside = { $arrival ->
    [true] このカエル
   *[false] じぶん
}のとなりのカード
card-each-diagonally = { $arrival ->
    [true] このカエル
   *[false] じぶん
}のななめとなりのカード
card-each-in-row = { $arrival ->
    [true] このカエル
   *[false] じぶん
}と同じよこの列のほかのカード
card-each-in-column = { $arrival ->
    [true] このカエル
   *[false] じぶん
}と同じたての列のほかのカード
card-each-in-corners = 池の四すみ
card-each-at-whirlpools = うずまきのそばのカード
card-each-everywhere = 池のほかのカード
card-each-on-coupons = 池のクーポン
card-each-on = 池の{ $frogs }
card-one-here = じぶんのマスのカード
card-one-beside = となりのカード1まい
card-one-diagonally = ななめとなりのカード1まい
card-one-in-row = 同じよこの列のカード1まい
card-one-in-column = 同じたての列のカード1まい
card-one-in-corners = 池のすみのカード1まい
card-one-at-whirlpools = うずまきのそばのカード1まい
card-one-everywhere = 池のすきなカード1まい
card-one-on-coupons = 池のクーポン1まい
card-one-on = 池の{ $frogs }1ぴき
card-rival-any = あいて1人
card-rival-here = 同じマスのあいて1人
card-rival-that = そのあいて

## What a player does

card-gnats = ムシを{ $n }{ card-gnats.counter }
    .counter = { SIZE($n) ->
        [0] ぴき
       *[other] { $n ->
            [0] ひき
            [1] ぴき
            [2] ひき
            [3] びき
            [4] ひき
            [5] ひき
            [6] ぴき
            [7] ひき
            [8] ぴき
            [9] ひき
            [10] ぴき
           *[other] 匹
        }
    }
card-deed-gain = { card-gnats }もらう
card-deed-steal = 同じマスのみんなから{ card-gnats }ずつうばう
card-deed-steal-around = ほかのみんなから{ card-gnats }ずつうばう
card-deed-steal-from = { $rival }から{ card-gnats }うばう
card-deed-lose = { card-gnats }うしなう
card-deed-drop = { GENDER($places) ->
    [single] { $places }に{ card-gnats }おく
   *[other] { $places }ぜんぶに{ card-gnats }ずつおく
}
card-deed-collect = { $places }のムシをぜんぶとる
card-deed-gather = { $places }のムシをぜんぶ引きよせる
card-deed-get = 「{ $card }」カードをもらう
card-deed-get-any = むらさきカードをもらう
card-deed-take-back = { $kind ->
    [leap] ジャンプ
    [rest] おやすみ
    [catch] キャッチ
   *[all] すてふだ
}をぜんぶ手にもどす
card-deed-take-back-one = 「{ $card }」を手にもどす
card-deed-take-back-any = すきなカード1まいを手にもどす
card-deed-keep = 出したカードを手にのこす
card-deed-go = { $n }マスすすむ
card-deed-wrap = 池のどのはしも、うずまきとしてつかえる
card-deed-diagonal = ななめにジャンプする
card-deed-push = { $rival }を1マスおす
card-deed-take-frog = { $rival }のタワーのいちばん上から{ $frog }を1ぴきとる
card-deed-swap = { $rival }と、いちばん上のカエルをとりかえる
card-deed-win = ごっつんこに勝つ
card-deed-move = いちばん上のカエルを、じぶんのべつのタワーへうつす
card-deed-fish = 川から{ $frog }を1ぴきとる
card-deed-look = 山ふだの上から{ $n }まいを見る
card-deed-draw = { $n ->
    [1] 山ふだのいちばん上のカードをとる
   *[other] 山ふだの上の{ $n }まいから1まいとる
}
card-deed-hold-two = カエルを2ひき手にもてる
card-deed-hop = { $place }へとびうつる
card-deed-catch = { $place }をキャッチする
card-deed-choose = 「{ SAY($deeds, join: "card-options") }」から1つえらぶ
card-deed-pay = { card-gnats }はらって、{ $deeds }
card-deed-per = { card-rate }、{ $deed }{ SIZE($limit) ->
    [0] { "" }
   *[other] （{ $limit }匹まで）
}
card-deed-may = { $deed }ことができる
card-deed-if = { $condition }なら、{ $deed }
card-deeds = { SAY($deeds, join: "semicolon") }
card-deeds-apart = { SAY($deeds, join: "semicolon") }

## What a frog with a weight power does

card-deed-weighs = おもさは{ SAY($weights, join: "or") }、つごうのよいほうになる
card-deed-size = カエル{ $n }{ card-gnats.counter }として数える
card-deed-slides = じぶんのどのタワーの下にももぐりこめる
card-deed-carries = おもさ{ $n }までのカエルをのせられる
card-deed-carries-nothing = カエルをのせられない
card-deed-carries-only = { $frogs }しかのせられない
card-deed-carries-any = { $frogs }なら、おもさにかんけいなくのせられる
card-deed-sits-on = { $frogs }の上なら、おもさにかんけいなくのれる
card-deed-sits-only-on = タワーのいちばん下か、{ $frog }の上にしかおけない

## When a power acts

card-when-leap = ジャンプしたら
card-when-whirlpool = うずまきをとおってジャンプしたら
card-when-blocked-leap = ジャンプが行き止まりだったら
card-when-crowded-leap = だれかのいるマスへジャンプしたら
card-when-rest = おやすみしたら
card-when-lone-rest = ひとりでおやすみしたら
card-when-crowded-rest = だれかといっしょにおやすみしたら
card-when-squander = キャッチがごっつんこになったら
card-when-spend = ムシをつかったら
card-when-catch = { SIZE($frog) ->
    [0] { "" }
   *[other] { $frog }を
}キャッチしたら
card-when-catch-coupon = クーポンをキャッチしたら
card-when-rival-catch = あいてが{ SIZE($frog) ->
    [0] { "" }
   *[other] { $frog }を
}キャッチしたら
card-when-hat = ぼうしをとったら

## Whole texts

card-text-plain = ちからはない。
card-text-wild = どの色としても数える。
card-text-wild-and = どの色としても数える。{ $power }
card-text-weight = { $does }。
card-text-visible = いちばん上にいるあいだ：{ $does }。
card-text-moment = いちばん上にいるあいだ：{ $moment }、{ $does }。
card-text-arrival = 池に来たとき：{ $does }。
card-text-covered = { $frog }を上にのせたとき：{ $does }。
card-text-hat-on = ぼうしを上にのせたとき：{ $does }。
card-text-placed = { SIZE($frog) ->
    [0] { "" }
   *[other] { $frog }の上に
}おいたとき：{ $does }。
card-text-end = さいごに：{ $score }。
card-text-scores = { $score }。
card-text-no-score = 点にはならない。
card-text-goal = { $condition }なら{ $points }点。
card-text-basic-rest = すてふだをぜんぶ手にもどす。だれかといっしょならムシを1ぴき、その人がキャッチを出していたらもう1ぴきもらう。
card-text-basic-catch = じぶんのマスのカードとムシをとる。同じマスでほかの人もキャッチを出したら、とれない。
card-text-basic-leap = 1マスすすんで、おやすみとキャッチを1まいずつ手にもどす。
card-text-kind = { $kind }。
card-text-purple = { $kind }：{ $does }。
card-text-landed = { $kind }。せいこうしたら、{ $does }。
card-joins-any = どのアクションとでもいっしょに出せる
card-joins-leap = ジャンプといっしょに出す
card-joins-rest = おやすみといっしょに出す
card-joins-catch = キャッチといっしょに出す
card-is-leap = すきな方向へのジャンプ
card-is-diagonal = ななめのジャンプ
card-is-rest = おやすみ
card-is-catch = キャッチ
card-is-other = アクションとして出す

## Words between the small pictures on a card

card-sign-all = 全
card-sign-only = 全部
card-sign-no = なし
card-sign-odd = きすう
card-sign-even = ぐうすう
card-sign-if = もし
card-sign-or = か
card-sign-max = 最大
card-sign-for = ←
card-sign-of = ：
card-sign-on = の下に
card-sign-onto = →
card-sign-at = →
