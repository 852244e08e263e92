### Made by a model, and not yet checked by a native speaker.

play-board = テーブルの上
play-seats = せき
play-your-turn = あなたの番
play-waiting-for-you = { $game }がまっているよ。
play-log = これまでのできごと
play-latest = できごと：
play-say = ひとこと
play-take-back = やりなおす
play-change-choice = えらびなおす
play-no-take-back = やりなおせるのは、新しいことがわかる前だけだよ。

play-menu = テーブル
play-this-table = このテーブル
play-on-this-device = このたんまつのせってい
play-end-game = このゲームをやめる
play-end-game-sure = はい、みんなでやめる

play-pass-device = たんまつをわたす
play-pass-to = { $name }にわたしてね
play-pass-to-aloud = { $name }にわたしてね。
play-show-my-cards = { $name }です：カードを見る
play-look = 自分のカードを見る
play-hide = カードをかくす
play-next = つぎは{ $name }だよ。
play-pass-on = わたす
play-who-looks = 見るのはだれ？
play-why-look = 自分の番でなくてもカードを見たり、ひみつでえらんだ手をかえたりできるよ。
play-i-am = { $name }です

play-result = けっか
play-counting = 数えているよ…
play-winners = { WHO($winners) ->
    [one] { $winners }のかち！
   *[others] { $winners }がいっしょにかち！
}
play-many-winners = { $count }人がいっしょにかち！
play-player = プレイヤー
play-again = もう一回あそぶ
play-real-game = ほんばんであそぶ
play-can-start = { $host }がつぎのゲームをはじめられるよ。
play-host-can-start = ホストがつぎのゲームをはじめられるよ。
play-replay = リプレイとふりかえり
play-see-table = テーブルを見る
play-change-game = ゲームやせきをかえる
play-show-result = けっかを見る
