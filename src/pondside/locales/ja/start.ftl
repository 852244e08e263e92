### Made by a model, and not yet checked by a native speaker.

start-motto = 友だちやロボットとあそべる、3つのカエルゲーム
start-default-name = ぴょん
start-change-profile = { $name }：名前とカエルをかえる
start-play = すぐあそぶ
start-learn = れんしゅう
start-set-up = テーブルを作る
start-bots = ロボットのつよさ
start-have-code = テーブルのコードはある？
start-join = 入る
start-bad-code = テーブルのコードは、アルファベットと数字で6文字だよ。
start-big-screen = 大きな画面
start-open-record = きろくをひらく
start-credits = これは非公式版です。キングガマ（King Toad）の作者はGarrett J. Donner、Brian S. Spence、Michael S. Steer（Gamewright）、ガマガエル（Toad）の作者はRichard Smith、トップフロッグ（Top Frog）の作者はEric Yadvish（Yadco Games）です。ここでつかうトップフロッグのカードの多くはわたしたちが考えたもので、カードを大きくするとそう書いてあります。

start-carry-on = つづきから
start-more = あと{ $count }こ
start-show-fewer = 少なくする
start-show-all = { $count }こぜんぶ見る
start-your-games = あそんだゲーム
start-kept-for = { $days }日間だれもつかわなかったテーブルは、そのゲームといっしょにきえるよ。
start-lobby = まちあい室
start-lesson = れんしゅう
start-won = { $winners }のかち
start-ended-early = とちゅうでおわり
start-yesterday = きのう
start-when-and-who = { $when }・{ $players }
start-entry = { $kind ->
    [lobby] { $game }のまちあい室
    [lesson] { $game }のれんしゅう
   *[game] { $game }
}
start-carry-on-with = つづきから：{ start-entry }
start-dismiss = リストからけす
start-dismiss-entry = { start-entry }をリストからけす
start-dismissed = { $game }をリストからけしたよ。
start-dismissed-note = { $game }をリストからけしたよ。リンクはまだつかえるよ。
start-undo = もどす
start-restored = { $game }をリストにもどしたよ。
start-replay = リプレイ
start-table = テーブル
