### Made by a model, and not yet checked by a native speaker.

device-loading = よみこみ中
device-fetching = ゲームをよみこみ中… { $percent }%
device-waking = カエルをおこしているよ…
device-begin-soon = おわったらすぐにはじめるよ。

device-friends = 友だち
device-play-together = このたんまつでいっしょにあそぶには、テーブルを作って、人数ぶんのプレイヤーを入れてね。
device-play-with-friends = 友だちとあそぶ
device-server-note = いくつかのたんまつであそぶときにつかうよ。{ $server }につながっていないとあそべないよ。
device-no-server = いくつかのたんまつであそんだり、テーブルのコードや大きな画面をつかったりするには、Pondsideのサーバーがいるよ。このサイトにはないんだ。
device-heading = このたんまつ
device-offline-preparing = ネットなしであそぶじゅんび中…
device-offline-ready = ネットなしでもあそべるよ。
device-offline-failed = ネットなしであそぶためのほぞんができなかったよ。あとでまたためすね。
device-offline-impossible = ネットなしであそぶには、httpsのアドレスを、プライベートではないウィンドウでひらいてね。
device-install-by-menu = アプリのようにつかうには、ブラウザーのメニューで「ホーム画面に追加」をえらんでね。
device-install = ホーム画面に追加
device-games-not-kept = 書き出さないと、このページをとじたときにゲームがきえるよ。
device-games-kept = ゲームはこのブラウザーにほぞんされるよ。ほかへうつすときは書き出してね。
device-games-kept-for-now = ゲームはこのブラウザーにほぞんされるけど、空きがへるときえることがあるよ。書き出しておくと安心だよ。
device-licences = ライセンス

device-export = ゲームを書き出す
device-export-mine = 自分のゲームを書き出す
device-export-them = 書き出す
device-import = ゲームをとりこむ
device-import-too-big = Pondsideから書き出したファイルにしては、大きすぎるよ。
device-imported = { $games ->
    [0] そのファイルのゲームは、もうぜんぶここにあるよ。
   *[other] ゲームを{ $games }ことりこんだよ。
}
device-not-imported = そのファイルはとりこめないよ。{ $cause }。
device-file-trouble = ファイルにもんだいがあるよ。{ $cause }。
device-file-foreign = Pondsideから書き出したものではないみたい
device-file-damaged = こわれているみたい
device-file-newer = 形式が{ $format }で、このPondsideが読めるのは{ $newest }までなんだ
device-preparing-file = ファイルをじゅんび中…

device-game-not-here = そのゲームはこのたんまつにないよ。ゲームははじめたブラウザーにのこるので、リンクを人にわたすことはできないんだ。
device-not-saved = ほぞんできなかったよ。
device-unsaved = ほぞんされていないよ
device-unsaved-warning = ゲームはほぞんされていないよ。
device-unsaved-note = このページをとじるときえるよ。
device-unsaved-notice = ゲームはほぞんされていないよ。さいしょのページで書き出してね。
device-trouble-download = よみこみがとちゅうで切れたよ
device-advice-download = さいしょのよみこみにはネットがいるよ。つながっているかたしかめてね。
device-trouble-engine = ゲームがうごかないよ
device-advice-engine = ほぞんしたゲームはぶじだよ。何回もおきるときは、ブラウザーを新しくするか、ほかのタブをとじてね。
device-trouble-elsewhere = Pondsideがべつのタブでひらいているよ
device-advice-elsewhere = ゲームはそっちにちゃんとあるよ。あそべるタブは、いちどに1つだけだよ。
device-trouble-refused = このブラウザーにはほぞんできないよ
device-advice-refused = ほぞんしないせっていになっているのかも。このままだと、ページをとじたときにゲームがきえるよ。
device-trouble-unreadable = ほぞんしたゲームがひらけないよ
device-advice-unreadable = ゲームはそのままのこしてあるよ。
device-trouble-full = ほぞんできなかったよ
device-advice-full = たんまつがいっぱいなのかも。ここまでのゲームはぶじだよ。空きを作って、もういちどためしてね。
device-play-here = ここであそぶ
device-try-again = もういちどためす
device-play-unsaved = ほぞんしないであそぶ
