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
review-in-opening = 続きを打つには、開局規定の後まで進めてください。
review-no-key-move = この対局には、流れを変えた手はありませんでした。
review-cannot-retry = 再挑戦するには、悪手か見落としの手に移動してください。
review-too-subtle = この悪手は深すぎて問題にできません。より良い手を見てみましょう。
turning-point = 分かれ目
place-column = { $column }列目
place-spot = { $column }列目の{ $row }段目
review-summary = まとめ
review-values = 各手の評価を表示
review-report = 正確さと記号
review-ahead = { $name }の勝率
review-chances = 勝率
accuracy = 正確さ
accuracy-about = 損のない手は満点、不正確な手や弱い受けは半分、ミスは0点として平均します。
accuracy-best = 最善手：{ $moves }手中{ $best }手
accuracy-find = 好手：
accuracy-move = { $number }手目
legend-threat = 狙い（その色が打てば勝ち）
legend-values = +3は3手で勝ち、−3は3手で負け、=は引き分けです。パーセントは推定です。1%や99%が並ぶときは、#1が第1候補です。
legend = 記号
legend-piece = 大事な石（持ち主の色の輪）
legend-cell = その色が必要とする空きマス
legend-ghost = 打てる手
legend-better = よりよい手
legend-dots = グラフの点はミス、ひし形は勝負の分かれ目です。
error-not-paused = コーチは対局を止めていません。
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
verdict-about-opening = 開局規定の手順の一部です。
verdict-about-best = これよりよい手は、コーチにも見つかりませんでした。
verdict-about-good = 手堅い一手です。
verdict-about-inaccuracy = 少し損をしたようです。コーチなら{ $place }に打ちます。
verdict-about-worse = { $mover }は苦しい局面で、この手でさらに悪くなったようです。コーチなら{ $place }に打ちます。
verdict-about-trouble = { $mover }は苦しい局面で、これより特によい手も見つかりませんでした。
verdict-about-shorter = すでに負けの局面ですが、{ $place }ならもっと粘れました。
verdict-lost-anyway = すでに負けの局面ですが、この手で負けが早まります。
verdict-about-subtle = 損な手ですが、理由は深くて簡単には示せません。{ $place }がよりよい手でした。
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
reason-free-move = { $other }は{ $place }で3つ並べられます。{ $mover }は止めるしかなく、その先手で{ $other }が{ $moves }手で勝ちます。
reason-decisive-line = これで{ $other }は{ $spot }から{ $endSpot }までの線を作れます。この線がなければ{ $other }は勝てません。
reason-waiting-threat =
    { $moves ->
        [0] これで{ $spot }にある{ $other }の狙いが決め手になります。
       *[other] これで{ $other }は{ $spot }に決め手の狙いを作れます。
    }{ $mover }はその下に打てません。
reason-undercut = これで{ $other }は{ $mover }の狙いより下の{ $spot }に狙いを作れます。下の狙いが先に効きます。
reason-zugzwang =
    { $spot }にある{ $other }の狙いのせいで、{ $mover }が先に安全な手を失います。{ $parity ->
        [odd] 盤が埋まると奇数段は{ $other }のものです。
        [even] 盤が埋まると偶数段は{ $other }のものです。
       *[neither] 打たなければならないことが敗因です。
    }
reason-follow-up = { $place }のあと、{ $other }は{ $mover }のコマの上に重ねていくだけで勝ちます。
reason-gave-cell =
    このコマで{ $place }の1つ上のマスが空きます。そこは{ $other }が{ $gains ->
        [win] 勝つ
       *[draw] 引き分ける
    }のに必要なマスです。
reason-key-cell =
    { $spot }が急所です。{ $mover }が取れば{ $keeps ->
        [win] 勝ち
       *[draw] 安全
    }でした。今度は{ $other }が取って{ $gains ->
        [win] 勝ち
       *[draw] 引き分け
    }になります。
reason-spoiled-threat =
    { $place }で{ $mover }自身の狙いの下に打ったので、{ $other }に止められます。その狙いが{ $keeps ->
        [win] 勝ち
       *[draw] 引き分け
    }の支えでした。
reason-opening-move =
    ここは{ $choices ->
        [1] { $place }だけが
       *[other] { $place }なら
    }{ $keeps ->
        [win] 勝ち
       *[draw] 引き分け
    }を保てます。{ $idea ->
        [centre] 線が最も多く通る中央を取りましょう。
        [beside] { $other }のコマの隣に打ち、一番下の段で広がるのを防ぎましょう。
        [on-top] { $other }のコマの上を先に取りましょう。
        [inwards] 端のコマを通る線はわずかです。
       *[rare] 覚えておきたい局面です。
    }
reason-ignored-threat = { $other }にはすでに{ $place }からの{ $moves }手の追い勝ちがありました。この手では防げません。
reason-wrong-end = 三を止める場所が違います。{ $other }の攻めが続き、{ $moves }手で負けます。{ $place }に止めるべきでした。
reason-long-sequence = { $other }は{ $place }から追い続け、{ $end }の両狙いで決めます。{ $moves }手の勝ちです。
reason-wasted-four =
    この{ $kind ->
        [four] 四
       *[open-three] 三
    }は{ $place }に止めさせるだけです。その石が{ $other }の{ $moves }手の勝ちを助けます。
reason-spent-defence = { $mover }は危ない局面でした。この四は時間かせぎにすぎず、{ $place }に止められると受けがなくなります。
reason-shared-point = { $place }は{ $other }の2本の線が交わる急所で、そこから{ $moves }手の勝ちです。{ $mover }が先に取るべきでした。
reason-own-foul = この石で{ $place }が{ $mover }の禁点になります。{ $other }はそこでしか止められない四を作れます。

line-show-refutation = 理由を見る
line-show-better = よりよい手
line-refutation = とがめる手順
line-better = よりよい手
line-own = あなたの変化手順
line-better-about = { $place }のほうがよい手でした（{ $standing }）。
line-better-lost = すでに負けの局面ですが、{ $place }ならもっと粘れます：{ $standing }。
line-reply = ここでの最善は{ $place }です（{ $standing }）。
line-end-threat = { $spot }の狙いが{ $other }の勝ちを決めます。
line-end-wins = ここからは最善を尽くせば{ $other }の勝ちです。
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
kind-free-move = 先手になるリーチを許す
kind-decisive-line = 決め手の線を許す
kind-waiting-threat = あとで効く狙いを許す
kind-undercut = 自分の狙いの下に狙いを許す
kind-zugzwang = 安全な手がなくなる
kind-follow-up = 重ね打ちに負ける
kind-gave-cell = 大事なマスを渡す
kind-key-cell = 急所を逃す
kind-spoiled-threat = 自分の狙いをつぶす
kind-opening-move = 序盤で間違える
kind-ignored-threat = 追い勝ちの狙いを見落とす
kind-wrong-end = 三の止め方を間違える
kind-long-sequence = 長い追い勝ちを許す
kind-wasted-four = 相手を助ける四や三を打つ
kind-spent-defence = 受けに必要な四を使ってしまう
kind-shared-point = 線の交点を渡す
kind-own-foul = 自分で禁点を作る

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
