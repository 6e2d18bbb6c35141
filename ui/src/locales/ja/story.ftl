story-steps = { $step } / { $steps }
story-next = 続き
story-back = 前へ
story-again = 最初から
story-title-decided = 勝負が決まった手
story-decided =
    { $standing ->
        [poor] 苦しかった{ $mover }は、{ $number }手目で負けが決まりました。
       *[open] { $number }手目が{ $mover }の敗着です。
    }
story-title-turned = 形勢が傾いた手
story-turned = { $number }手目で形勢が{ $mover }の不利に傾いたようです。
story-title-lost-from-start = 最初から厳しい対局
story-lost-from-start = 最善を尽くせばここから{ $other }の勝ちで、{ $other }は一度も勝ちを逃しませんでした。{ $mover }に助かる手はありません。次は先手で挑みましょう。
story-title-no-error = はっきりした敗着なし
story-no-error = { $mover }の敗着と言える一手は見つかりませんでした。
story-title-overlooked = 見落とし
story-overlooked = { $number }手目で{ $other }が楽になりました。
story-title-attack = 攻め
story-attack = { $number }手目から{ $other }は{ $threats }回続けて攻めました。{ $mover }は受けるしかありませんでした。
story-title-built = 勝ちの線
story-built =
    { $wait ->
        [1] { $number }手目で{ $other }の線はあと1つになり、次の手番に{ $spot }で完成しました。
       *[other] { $number }手目から{ $other }の線は{ $spot }を残すだけでした。待ち続けて{ $wait }巡後に完成しました。
    }
story-title-two-threats = 受けなし
story-two-threats = { $other }は{ $place }でも{ $end }でも勝てました。{ $mover }が止められるのは片方だけです。
story-title-stacked = 受けなし
story-stacked = { $mover }は{ $place }で止めるしかなく、その真上が{ $other }の勝ちのマスでした。
story-title-forbidden-block = 受けなし
story-forbidden-block = { $other }の四を止める点は{ $place }だけでしたが、そこは{ $mover }の禁手でした。
story-title-not-blocked = 止め忘れ
story-not-blocked = { $other }は次に勝つところでした。{ $mover }は{ $place }でまだ止められました。
story-title-no-safe-move = 安全な手がない
story-no-safe-move = { $mover }の手番ですが、残ったどの列に打っても{ $other }の勝ちのマスが空きます。
story-title-opened = 1つ上のマス
story-opened = ほかに手があったのに、{ $mover }は{ $other }の勝ちのマス（{ $spot }）の真下に打ちました。
story-title-ended = 終局
story-ended =
    { $ending ->
        [resignation] { $mover }が投了しました。
        [time] { $mover }の時間が切れました。
        [forbidden-move] { $mover }が禁手を打ちました。
       *[abandonment] { $mover }が退出しました。
    }{ $standing ->
        [won] 盤上では{ $mover }に勝ちがありました！
        [drawn] 盤上ではまだ引き分けでした。
        [open] 盤上ではまだ勝負になっていたようです。
        [poor] 盤上でも{ $mover }が苦しかったようです。
       *[lost] もう挽回はできませんでした。
    }
story-title-last-chance = 最後のチャンス
story-last-chance =
    { $number }手目で{ $place }に打っていれば、{ $standing ->
        [won] 最善を尽くせば{ $mover }の勝ちでした。
        [drawn] { $mover }は引き分けにできました。
        [poor] 苦しいながらも{ $mover }はまだ戦えました。
       *[open] コーチの読みでは{ $mover }もまだ戦えました。
    }
story-title-resistance = 最善の粘り
story-resistance = すでに負けの局面でした。それでも{ $number }手目に{ $place }なら{ $moves }手長く粘れて、{ $other }が間違えたかもしれません。
story-title-fought-well = よく粘りました
story-fought-well = { $mover }はほぼ最善の粘りを見せました。
story-title-missed-win = 逃した勝ち
story-missed-win =
    その前の{ $number }手目、{ $mover }は{ $place }に打てば{ $moves ->
        [1] すぐに
       *[other] { $moves }手で
    }勝てました。
story-title-drifted = 苦戦の始まり
story-drifted = { $mover }の苦戦は{ $number }手目から始まったようです。コーチなら{ $place }に打ちます。
