# Machine-made translation of ../en/coach.ftl.

screen-review = 検討
screen-practice = まなぶ
screen-puzzle = 問題
back = 戻る
review = 検討
review-progress = 検討中… { $done } / { $total }
review-start = 開始局面
review-move = { $number }. { $name }：{ $place }
review-waiting = コーチが棋譜を調べています。
review-how = 1手ずつ振り返ったり、盤に打って自分の手を試したりできます。
review-graph = 1手ごとの形勢
review-at-start = ここが開始局面です。
review-at-end = これが最後の手です。
review-no-key-move = この対局には、流れを変えた手はありませんでした。
review-cannot-retry = 再挑戦するには、悪手か見落としの手に移動してください。
turning-point = 分かれ目
place-column = { $column }列目
cell-proof = 理由を示す場所
error-nothing-to-review = この対局はまだ1手も打たれていません。
error-no-line = この手には表示できる変化がありません。
error-no-puzzle = ここには問題がありません。
error-puzzle-over = 今回の挑戦は終了しました。最初からやり直せます。

review-previous = 前へ
review-next = 次へ
review-key-move = 勝負所
review-retry = 再挑戦
review-play-on = 打ち継ぐ

verdict-opening = 開局
verdict-best = 最善
verdict-good = 好手
verdict-inaccuracy = 緩手
verdict-slip = 見落とし
verdict-subtle = 難解
verdict-mistake = 悪手
verdict-already-lost = 手遅れ
verdict-about-already-lost = ここから挽回できる手は、コーチにも見つかりませんでした。
verdict-about-opening = Swap2の開局手順の一部です。
verdict-about-best = これよりよい手は、コーチにも見つかりませんでした。
verdict-about-good = 手堅い一手です。
verdict-about-inaccuracy = 少し損をしたようですが、勝敗に響くほどではありません。
verdict-about-subtle = 深く読むともっとよい手がありますが、理由は単純ではありません。気にしなくて大丈夫です。
standing-proven = 読み切り：{ $standing }
standing-estimated = 推定：{ $standing }
standing-win = { $name }に{ $moves }手の勝ちあり
standing-draw = 双方最善なら引き分け
standing-chance = { $name }の勝率{ $chance }

reason-missed-win =
    { $moves ->
        [1] { $mover }は{ $place }に打てば、その場で勝ちでした。
       *[other] { $mover }には、{ $place }から始めて{ $moves }手で勝つ手順がありました。
    }
reason-unblocked-line = { $other }は次に{ $place }に打てば勝ちで、この手ではそれを防げません。
reason-under-winning-cell = このコマの真上は、{ $other }が勝ちになるマスです（{ $place }）。
reason-open-three =
    これでは{ $other }に{ $place }へ打たれ、{ $along ->
        [bottom-row] 最下段に
        [diagonal] 斜めに
       *[row] 横に
    }両端の空いた三を作られます。
reason-unblocked-three = { $other }の活三が止まっていません。{ $place }に打たれると達四になります。
reason-double-threat = これでは{ $other }に{ $place }へ打たれ、狙いが同時に2つできます。止められるのは片方だけです。
reason-deciding-threat = { $place }の{ $row }段目に{ $other }の狙いが残ります。盤が埋まるにつれ、これが決め手になります。
reason-forcing-run =
    { $game ->
        [four] { $place }から{ $other }のリーチが続き、最後は止めきれません。{ $moves }手で{ $other }の勝ちです。
       *[five] { $place }からの四追いで、{ $other }が{ $moves }手で勝ちます。
    }
reason-threat-sequence = { $place }から{ $other }が次々に攻めを続け、{ $moves }手で勝ちます。
reason-forbidden-trap = { $other }に四を作られると止める点は{ $place }だけですが、そこは{ $mover }の禁手です。
reason-forbidden-move = { $place }は{ $mover }の禁手なので、打った時点で負けになります。

line-show-refutation = 理由を見る
line-show-better = よりよい手
line-refutation = とがめる手順
line-better = よりよい手
line-own = あなたの変化手順
line-better-about = { $place }のほうがよい手でした（{ $standing }）。
line-reply = ここでの最善は{ $place }です（{ $standing }）。
line-leave = 本譜に戻る

me-finished = 対局数
me-streak = 現在の連勝
me-best-streak = 最多連勝
me-puzzles = 解いた問題
me-won = 勝ち
me-drawn = 引分
me-lost = 負け
me-no-results = CPU対戦かオンライン対局を終えると、成績が表示されます。
me-mistakes = よくあるミス
me-reviewed =
    { $count ->
        [0] CPU対戦かオンライン対局を検討するとわかります。
       *[other] 検討した{ $count }局の集計です。
    }
kind-missed-win = 勝ちを見逃す
kind-unblocked-line = 相手の勝ちを止め忘れる
kind-under-winning-cell = 相手が勝つマスの真下に打つ
kind-open-three = 活三を作らせる
kind-unblocked-three = 活三を放置する
kind-double-threat = 両狙いを許す
kind-deciding-threat = 終盤の決め手になる狙いを許す
kind-forcing-run = 四追いやリーチの連続を許す
kind-threat-sequence = 連続攻撃を許す
kind-forbidden-trap = 禁手にはめられる
kind-forbidden-move = 禁手を打つ

banner-mistakes-due = 復習できるミスが{ $count }問あります。
banner-review-loss = 前回の対局、どこが敗因だったか見てみませんか？
banner-untried-game =
    { $game ->
        [four] 四目並べも遊んでみませんか？
       *[five] 五目並べも遊んでみませんか？
    }
banner-first-puzzle = 問題を解いて、勝ち筋を見抜く目を鍛えましょう。
banner-go-mistakes-due = 復習する
banner-go-review-loss = 検討する
banner-go-next-level = 挑戦する
banner-go-untried-game = 遊んでみる
banner-go-first-puzzle = 解いてみる
