remark-wins = { $mover }が線を完成させて勝ちます。
hint-wins = ここに打てば勝ちです。
remark-blocks-one = { $mover }は片方を止めますが、{ $other }には{ $place }の勝ちが残ります。
hint-blocks-one = ここを止めましょう。ただし{ $other }にはもう1つ勝ち筋があります。
remark-cannot-block = { $place }は禁手なので、{ $mover }は止められません。
hint-cannot-block = { $place }は禁手なので、{ $other }を止められません。
remark-ignores = { $mover }が止めないので、{ $other }は{ $place }で勝てます。
hint-ignores = もう{ $other }を止められません。
remark-must-open = { $mover }には安全な手がなく、{ $other }の勝ちのマスを空けるしかありません。
hint-must-open = 安全な手がありません。どの列も{ $other }を助けます。
remark-opens = { $mover }は{ $other }の勝ちのマスの真下に打ちます。
hint-opens = { $other }を止める方法は見つかりません。
remark-two-threats = { $mover }は同時に2つの狙いを作ります。{ $other }が止められるのは片方だけです。
remark-two-threes = { $mover }は同時に2つの狙いを作ります。
hint-two-threats = ここに打つと狙いが同時に2つできます。
remark-blocks-and-threatens = { $mover }は止めながら、自分の狙いも作ります。
hint-blocks-and-threatens = ここで{ $other }を止めましょう。自分の狙いにもなります。
remark-blocks = { $mover }は{ $played }で止めるしかありません。
hint-blocks =
    ここを止めましょう。{ $other }が{ $game ->
        [four] 3つ
       *[five] 4つ
    }並んでいます。
remark-starts-run = { $mover }は{ $moves }手で勝つ連続攻撃を始めます。
hint-starts-run = ここから攻め続ければ{ $moves }手で勝てます。
remark-threatens =
    { $mover }は{ $game ->
        [four] 3つ並べて
       *[five] 四を作り
    }、次に{ $place }で勝つ形です。
hint-threatens = ここに打つと{ $other }は止めるしかありません。
remark-blocks-three = { $mover }は{ $played }で活三を止めます。
hint-blocks-three = ここを止めましょう。{ $other }に活三があります。
remark-open-three = { $mover }は{ $played }で活三を作ります。放っておけません。
hint-open-three = ここで活三を作りましょう。{ $other }は受けるしかありません。
remark-prevents = { $mover }は{ $place }からの攻めを防ぎます。
hint-prevents = ここを守らないと、{ $other }に{ $place }から勝たれます。
remark-waiting-threat = { $mover }は{ $spot }に狙いを作ります。{ $other }はその下に打てません。
hint-waiting-threat = あとで効く狙いができます。{ $other }はその下に打てません。
remark-joins = { $mover }は{ $played }で2本の線を同時に伸ばします。
hint-joins = この石は自分の2本の線に効きます。
remark-centre = { $mover }は線が最も多く通る中央を取ります。
hint-centre = 中央を取りましょう。線が最も多く通ります。
remark-quiet = { $mover }は{ $played }に静かな手を打ちます。
remark-takes-cell = { $mover }が要のマス（{ $spot }）を取ります。
remark-on-top = { $mover }は真上に応じます。
hint-quiet = この静かな手が、コーチの見つけた最善手です。
remark-prepares = { $mover }は{ $played }に打ち、追い勝ちを狙います。
hint-prepares = { $other }が受けなければ、追い勝ちになります。
remark-hinders = { $mover }は{ $played }に打ち、{ $other }が作りかけた線を止めます。
hint-hinders = { $other }が作りかけた線を止める手です。
remark-builds = { $mover }は{ $played }に打ち、まだ伸ばせる線を育てます。
hint-builds = まだ伸ばせる自分の線を育てる手です。
remark-keeps-win = { $mover }は{ $played }。{ $moves }手で勝てます。
hint-keeps-win = 勝ちを保つ手です。最善を尽くせば{ $moves }手で勝てます。
remark-holds-out = { $mover }は{ $played }で粘ります。
hint-holds-out = { $other }に必勝の手順があります。これが一番粘れる手です。
remark-opening = { verdict-about-opening }
hint-opening =
    { $aim ->
        [color] この色は、もう一方と同じかそれ以上に良さそうです。
        [offer] 強い点から示しましょう。相手は最も弱い点を残します。
        [pick] 候補の中では、ここが{ $mover }にとって最も弱そうです。
       *[balance] 相手はまだ色を選べるので、互角の局面を目指しましょう。
    }

teaching = ミスをしたらコーチが止める
teaching-about = 助けを借りた対局では、星はもらえません。
pause-allowed = 待って！{ $other }に勝たれます。
pause-missed = 待って！勝ちを見逃しました。
pause-look = どこか分かりますか？盤で示してください。
pause-wrong = { $place }ではありません。もう一度見てみましょう。
pause-found = 正解です！
pause-shown = ここです
pause-take-back = 打ち直す
pause-show = 答えを見る
pause-carry-on = このまま
