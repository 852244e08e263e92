### Made by a model, and not yet checked by a native speaker.

display-title = 大きな画面｜Pondside
display-choose-table = この画面にテーブルをうつす
display-type-code = みんなのスマホに出ているコードを入れてね。
display-show = うつす
display-own-table = { $game }：{ $players }
display-full-screen = 全画面
display-stop = このテーブルをうつすのをやめる
display-how-to-join = 入りかた
display-is-local = スマホはまだこのコンピューターにつながらないよ。{ $option }をつけてPondsideを起動してね。
display-scan = スキャンして入ろう
display-or-open = または{ $address }をひらいて、コードを入れてね
display-waiting-for-players = プレイヤーをまっているよ…
display-deserted = プレイヤーがもどるのをまっているよ。

display-button = 大きな画面にうつす
display-heading = 大きな画面
display-about = テレビやタブレットにゲームをうつして、みんなで見られるよ。手ふだはぜったいにうつらないよ。
display-step-open = ブラウザーでここをひらく{ $address }
display-step-type = このコードを入れる{ $code }
display-is-on = このテーブルは画面にうつっているよ。
display-open-here = 新しいタブでひらく
display-use-this-device = このたんまつを画面にする
display-just-my-hand = 手ふだだけ
display-offer-hand = 大きな画面がついたよ。ここは手ふだだけにする？
display-yes = はい
display-no = いいえ
