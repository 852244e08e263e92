### Made by a model, and not yet checked by a native speaker.

table-reaction-well-hopped = ナイスジャンプ！
table-reaction-oh-no = しまった！
table-reaction-ha-ha = あはは！
table-reaction-hop-to-it = はやくはやく！
table-reaction-good-game = たのしかった！
table-reaction-said = { $name }「{ $words }」

table-bot-random = できる手をてきとうにえらぶよ
table-bot-easy = ときどきまちがえるよ
table-bot-normal = きちんと考えてあそぶよ
table-bot-expert = 先を考えて、あなたの手も読むよ
table-bot-master = 自分で練習して強くなり、先も読むよ
table-bot-own = このサーバーだけのロボット

table-time-up = { $who }は時間切れ。この番はロボットがつづけるよ。
table-taken-back = やりなおしだよ。もういちどえらんでね。
table-choosing-again = { $name }がえらびなおしているよ。
table-no-game = いまはゲームをしていないよ。
table-other-game = それはべつのゲームの手だよ。
table-late-for-race = いまのはなし。はやだしはもうおわったよ。
table-late-move = いまのはなし。ゲームがもう先にすすんでいたよ。
table-illegal-move = その手はいまはできないよ。（{ $detail }）
table-move-stands = その手はもうやりなおせないよ。
table-race-called-off = そのはやだしは中止になったよ。
table-race-answered = このはやだしには、もうこたえたよ。
table-race-wrong-number = それはコールされた数じゃないよ。
table-race-too-early = はやすぎ！少しおくれちゃうよ。
table-race-wrong-card = カードがちがう！少しおくれちゃうよ。
table-race-impossible-time = いまのタップは、時間が合わないみたい。
table-race-too-quick = そんなにはやい人はいないよ。もういちどタップ！
table-pause-only-alone = ゲームを止められるのは、1人でロボットとあそぶときだけだよ。
table-hints-off = このテーブルではヒントはオフだよ。
table-no-hints-now = はやだしとれんしゅうでは、ヒントは出ないよ。
table-moved-on = ゲームはもう先にすすんだよ。
table-hint-late = ヒントができる前に、ゲームがすすんじゃった。
table-hint-failed = ヒントが思いつかなかったよ。もういちどためしてね。
table-only-players-react = ひとこと言えるのは、自分のせきにいるプレイヤーだけだよ。

table-only-host = それができるのはホストだけだよ。
table-only-between-games = それはゲームとゲームのあいだにしかできないよ。
table-already-begun = ゲームはもうはじまっているよ。
table-founder-just-left = このテーブルを作った人は、出ていったばかりだよ。2分たったらゲームをおわりにできるよ。
table-needs-two = あそぶには2人以上ひつようだよ。友だちをよぶか、ロボットを入れてね。
table-bad-option = そのせっていではあそべないよ。（{ $detail }）
table-bot-cannot-play = ロボット「{ $bot }」は{ $game }をあそべないよ。
table-bot-cannot-play-with = ロボット「{ $bot }」は{ $players }人の{ $game }をあそべないよ。
table-no-card-sets = { $game }にはカードセットがないよ。

table-name-length = 名前は、見える文字で1〜{ $most }文字にしてね。
table-name-is-you = 英語ではみんなを「you」とよぶので、べつの名前にしてね。
table-name-taken = { $name }という名前の人がもういるよ。
table-frog-taken = { $frog ->
   *[green] みどりのカエルは{ $name }がつかっているよ。
    [blue] 青のカエルは{ $name }がつかっているよ。
    [pink] ピンクのカエルは{ $name }がつかっているよ。
    [orange] オレンジのカエルは{ $name }がつかっているよ。
    [purple] むらさきのカエルは{ $name }がつかっているよ。
    [yellow] 黄色のカエルは{ $name }がつかっているよ。
    [red] 赤のカエルは{ $name }がつかっているよ。
    [teal] 青みどりのカエルは{ $name }がつかっているよ。
}

table-unknown-code = そのコードのテーブルはないよ。たしかめて、もういちどためしてね。
table-cleared-away = 長いあいだだれもつかわなかったので、このテーブルはかたづけたよ。
table-damaged = このテーブルのきろくがこわれていて、ひらけないよ。
table-new-link = このテーブルのリンクは新しくなったよ。ホストに聞いてね。

table-too-many-watchers = このテーブルは、見ている人がもう{ $most }人いるよ。
table-too-many-screens = このテーブルの画面やリプレイは、もう{ $most }こひらいているよ。
table-server-full = このサーバーはいっぱいだよ。テーブルはいちどに{ $most }こまでなんだ。
table-message-too-long = 長すぎるよ。おくれるのは{ $most }バイトまでだよ。
table-too-many-messages = いちどにおくりすぎだよ。少しゆっくりね。
table-too-many-requests = いちどにたくさんすぎるよ。少ししてから、もういちどためしてね。
table-too-many-fetches = いちどにたくさんすぎるよ。
table-too-many-connections = 同じ場所からつないでいる人が多すぎるよ。
table-too-many-games = 新しいゲームが多すぎるよ。何分かまってね。
table-too-many-hints = ヒントが多すぎるよ。ちょっとまってね。
table-too-many-links = 新しいリンクが多すぎるよ。何分かまってね。
table-too-many-reactions = ケロケロ鳴きすぎだよ。ちょっとまってね。
table-too-many-tables = 新しいテーブルが多すぎるよ。いまあるテーブルをつかうか、何分かまってね。
table-too-many-codes = コードをまちがえすぎたよ。1分まってから、もういちどためしてね。
table-join-first = まずテーブルに入ってね。
table-not-saved = サーバーにほぞんできなかったので、いまのはなしだよ。もういちどためしてね。
table-fault = Pondsideで、なにかがうまくいかなかったよ。
table-unreachable = いまはサーバーにつながらないよ。

table-notice = おしらせ
table-notices = おしらせ
table-notices-count = おしらせ：{ $count }けん
table-notices-more = おしらせ：あと{ $count }けん
table-vibrate = 自分の番でふるえる
table-notify = 自分の番を通知する
table-notifications-blocked = このブラウザーはPondsideの通知を止めているよ。サイトのせっていでゆるしてね。
