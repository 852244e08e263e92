### Made by a model, and not yet checked by a native speaker.

print-title = { top_frog-title }：{ $set }
print-tooltip = { $name }。{ $text }

## Cards

print-power = { $power ->
    [visible] 「いちばん上」のちから
    [covered] 「上にのせたとき」のちから
    [weight] おもさのちから
    [arrival] 「池に来たとき」のちから
    [placed] 「おいたとき」のちから
   *[end] 「さいごに」のちから
}
print-plus-frog = プラスカエル
print-frog = { $colour }、おもさ{ SAY($weights, join: "or") }、{ $points }点。{ $text }
print-hat = ぼうし
print-pad = ハスのは
print-coupon = ぼうしクーポン
print-coupon-text = ならんでいるぼうしを1つとって、カエルがいて、まだぼうしのないじぶんのタワーにかぶせる。
print-with-direction = 方向チップをつかう
print-bonus-card = ボーナスカード
print-action-card = アクションカード
print-player = プレイヤー{ $n }

## Tokens

print-pawn-text = コマ。
print-tongue = ベロ{ $n }
print-tongue-text = キャッチするマスにおく。
print-whirlpool = うずまき
print-whirlpool-text = ここへジャンプすると、同じ列のはんたいがわに出る。
print-direction = { $way ->
    [north] 北
    [northeast] 北東
    [east] 東
    [southeast] 南東
    [south] 南
    [southwest] 南西
    [west] 西
   *[northwest] 北西
}
print-direction-text = むらさきカードのジャンプの方向を、ないしょできめる。
print-gnats = ムシ{ $n }{ card-gnats.counter }
print-gnats-text = ムシはさいごに1ぴき1点になる。

## Piles and bags in Tabletop Simulator

print-pile-frogs = カエル
print-pile-plus-frogs = プラスカエル
print-pile-coupons = ぼうしクーポン
print-pile-hats = ぼうし
print-pile-pads = ハスのは
print-directions = 方向チップ
print-directions-text = むらさきカードのジャンプをもっている人がつかう。
print-rules = じゅんびとルール
print-rules-text = うらにつづく。

## The front of the rules

print-set-up = { SAY($counts, join: "comma") }人のときのじゅんび
print-pond-players = { $n }人
print-pond-supply = ぼうし{ $hats }こ、川{ $river }まい
print-pond-plus = プラスカエルあり
print-pond-no-plus = プラスカエルなし
print-pond-lots = プレイヤー1はくじで
print-set-up-pond = カエルをよくまぜて、おもてむきにならべて池をつくる。うずまきと番号のコマを、図のようにおく。上が北。
print-set-up-hats = ぼうしをまぜて、図の数だけおもてにする。同じ数のクーポンを山ふだにまぜて、川をおもてむきにならべる。
print-set-up-powers = 池のカエルの「池に来たとき」のちからを、上の列からじゅんにつかう。むらさきカードは、よこにならべておく。
print-set-up-hand = おやすみ1まいとジャンプ4まいを手ふだにする。キャッチは、おもてむきですてふだにおく。
print-set-up-pads = ハスのはを2まい見て、ないしょで1まいえらぶ。
print-round = ラウンドのながれ
print-round-choosing = みんなで、アクションカード1まい（ボーナスカードをそえてもよい）か、手にもっているカエルを、うらむきに出す。1ラウンドに1回、ムシを1ぴきはらって、すてふだを1まい手にもどせる。そのときは、みんながえらびなおしてよい。出せるものがなければ、すてふだをぜんぶ手にもどす。いっせいにおもてにして、つぎのじゅんにすすめる。
print-round-leaps = ジャンプは1マスすすむ。うずまきをとおると、列のはんたいがわに出る。おやすみとキャッチを1まいずつ手にもどす。うずまきのないはしではうごけず、なにももどせない。
print-round-rests = おやすみは、すてふだをぜんぶ手にもどす。だれかといっしょならムシを1ぴき、その人がキャッチを出していたらもう1ぴきもらう。
print-round-others = ジャンプ・おやすみ・キャッチのどれでもない、むらさきカードのアクションをする。
print-round-squanders = 同じマスでキャッチがかさなると、ごっつんこで、だれもとれない。となりのカードぜんぶにムシを1ぴきずつおく。クーポンなら山ふだの下に入れる。2人のときは、カエルも山ふだの下に入れる。
print-round-catches = キャッチが1人だけなら、カードとムシをとる。カエルは、タワーにおくか、手にもつ（1ぴきまで）か、山ふだの下に入れる。クーポンはかならずぼうしにかえる。かぶせるタワーがなければ、山ふだの下に入れる。
print-round-frogs = 手から出したカエルを、タワーにおく。
print-round-clean-up = 出したカードをすてふだにする。あいたマスに川の先頭からカードをおき、「池に来たとき」のちからをつかう。川には山ふだからたす。
print-stacks = タワー
print-stacks-text = タワーは1人3つで、1つはハスのはの上につくる。じぶんよりかるいカエルの上にはのれない。ぼうしの上にはなにもおけない。むらさきカードのこうかは、アクションがせいこうしたときだけおこる。むらさきカードも、ほかのカードと同じようにすてたり、手にもどしたりする。
print-end = ゲームのおわり
print-end-text = 池をうめられなくなったラウンド、さいごのぼうしがとられたラウンド、またはだれかが3つめのぼうしをとったつぎのラウンドでおわり。タワーのカエルの点と「さいごに」のちからの点、ぼうしの点（そのタワーで数える）、ハスのはの点（カエルがいれば）、ムシ1ぴきにつき1点をたす。同点なら、ぼうしの多い人、つぎにいちばん高いタワーの人の勝ち。
print-credit = Top FrogはEric Yadvishがデザインし、Yadco Gamesが出しているゲームです。このシートの文と絵はPondsideのものです。{ language-note }

## The back of the rules

print-secret = ないしょでえらぶには
print-secret-backs = カエル、クーポン、アクションカードはうらが同じなので、どれを出したかはわからない。ボーナスカードの数が見えないように、出したカードは手でかくそう。
print-secret-direction = { SAY($leaps, join: "or") }の方向は、方向チップできめる。このカードをもらったら、チップを1組とる。カードが手ふだにあるあいだは、なにを出すときでもチップを1つにぎり、のこりは見えないようにする。カードをおもてにするときに、手をひらく。
print-secret-reach = ほかのマスにとどくキャッチは、ないしょにしない。みんなの前でマスをえらび、ベロのチップをおく。むらさきカードのキャッチは、ごっつんこをたしかめるすぐ前に、番号のじゅんでえらぶ。同じマスでほかのキャッチがあれば、ごっつんこになる。たしかめたあとのキャッチは、すぐにカードをとる。
print-frog-layout = カエルのカードは、左がおもさ、まんなかが色、星の中が点。
print-power-visible = 「いちばん上」のちからは、そのカエルがいちばん上にいて、ぼうしがないあいだはたらく。
print-power-covered = 「上にのせたとき」のちからは、すぐ上にカエルをのせたときにはたらく。のせたカエルの「おいたとき」のちからより先。
print-power-placed = 「おいたとき」のちからは、そのカエルをタワーにおいたときにはたらく。
print-power-arrival = 「池に来たとき」のちからは、そのカエルが池に入ったときにはたらく。
print-power-weight = おもさのちからは、おもさをくらべるときや、カエルを数えるときにはたらく。おもさがいくつもあるカエルは、つごうのよいものをつかう。もとのおもさは、さいしょの数か、＊のついた数。
print-power-end = 「さいごに」のちからは、タワーのどこにいても、ぼうしの下でも、ゲームのおわりに点になる。
print-wild = にじ色のカエルは、とくなときもそんなときも、すべての色になる。上下のカエルとは「同じ色」にも「色がかわる」にもなる。色のしゅるいは1つふえ、セットでは1組の1ぴきぶんになる。
print-order = こうかのじゅんばん
print-order-steps = ちからをつかうのは、みんながジャンプしおわってから。キャッチのときも、とったカードをぜんぶ池から出してから。
print-order-players = 同じステップでは、番号のじゅんにする。キャッチだけは、北西から1列ずつ。まずむらさきカード、つぎに「いちばん上」のちからを、ハスのはのタワーからじゅんにつかう。
print-order-effects = カードのこうかは、書いてあるじゅんにおこる。そこからおこることもぜんぶおわらせてから、つぎへすすむ。
print-ruling-win = ごっつんこに勝つ人がそのマスに1人だけなら、その人がキャッチして、ムシはちらばらない。ほかの人のキャッチは、ごっつんこになったことになる。
print-ruling-catch = ジャンプやほかのアクションでするキャッチも、ごっつんこになることがある。
print-ruling-push = おされたコマは、おされた先のマスでキャッチする。
print-ruling-take = とったカエルは、すぐにタワーにおくか、手にもつか、にがす。
print-ruling-top = とったり、とりかえたり、うつしたりできるのは、ぼうしのない、いちばん上のカエルだけ。とりかえたりうつしたりするカエルは、のれる場所にしかおけず、ちからもはたらかない。
print-ruling-look = 見ただけでとらなかったカードは、そのままのじゅんで山ふだの上にもどす。
print-ruling-slide = タワーの下にもぐりこむカエルは、おもさもぼうしもかんけいない。ちからもはたらかない。
print-ruling-diagonal = ななめのジャンプでは、うずまきをとおれない。どのはしもうずまきとしてつかえるときは、とおれる。
print-ruling-ties = いちばん多い、少ない、高い、ひくいをくらべるときは、あいてと同じではたりない。
print-printing = いんさつ
print-printing-text = 100％でいんさつして、下のぼうが5cmかたしかめよう。しるしにそって切る。カードは63×88mmで、ふつうのスリーブに入る。スリーブか、すけない紙をつかおう。
