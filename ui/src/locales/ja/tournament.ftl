# Machine-made translation of ../en/tournament.ftl.

## Setting up

tournament = 大会
tournament-organise = 大会を開く
tournament-open = 大会を作る
tournament-system = 組み合わせ
tournament-swiss = スイス式
tournament-round-robin = 総当たり
tournament-about-swiss = 同じ得点の人どうしで、時間の許すかぎり対局します。{ $count }人まで。
tournament-about-round-robin = 全員と1回ずつ対局します。32人まで。

## How it stands

tournament-players = 参加者：{ $count }人
tournament-round = 第{ $round }回戦
tournament-round-over = 第{ $round }回戦が終了
tournament-final = 最終順位
tournament-closed = 大会は閉じられました
tournament-your-place = あなたは{ $count }人中{ $place }位です。
tournament-won = 優勝です！
tournament-corrected = 主催者があなたの結果を1件訂正しました。得点：{ $points }。
tournament-broken-off = 主催者があなたの対局を打ち切りました。この対局の得点：{ $points }。
tournament-unfinished = あなたの対局は打ち切られ、成績には入りません。
tournament-in-play = 対局中：{ $count }局。
tournament-needs-two = コードを見せてください。2人そろうと始められます。
tournament-rounds-advice = この人数なら、ふつう{ $rounds }回戦で優勝者が決まります。
tournament-wait = 次の回戦が始まると、ここに盤が開きます。
tournament-bye-swiss = この回戦はお休みで、1点もらえます。
tournament-bye-round-robin = この回戦はお休みです。
tournament-not-playing = 次の回戦には参加していません。
tournament-removed = 主催者があなたを大会から外しました。

## The table and the boards. The first is in the action bar, which has room for about ten letters.

tournament-table = 順位表
tournament-to-table = 順位表を見る
tournament-place = 順位
tournament-entrant = 名前
tournament-points = 得点
tournament-out = 棄権
tournament-away = オフライン
tournament-released = 端末を変更中
tournament-ties-swiss = 勝ちは1点、引き分けは½点。同点のときはBH（ブッフホルツ：相手の得点の合計）、SB（勝った相手の得点の合計、引き分けは半分）、勝ち数の順で決めます。
tournament-ties-round-robin = 勝ちは1点、引き分けは½点。同点のときはSB（勝った相手の得点の合計、引き分けは半分）、勝ち数の順で決めます。
tournament-boards = 対局
tournament-byes = お休み：{ $names }

## The organiser

tournament-start = 第{ $round }回戦を始める
tournament-enter = 自分も参加
tournament-finish = 大会を終える
tournament-finish-text = これ以上の回戦はなく、全員に最終順位が表示されます。結果はあとからでも直せます。
tournament-close = 大会を閉じる
tournament-close-text = 大会は全員の画面から消えます。順位表を残すには先に書き出してください。
tournament-leave = 大会から抜ける
tournament-leave-text = これまでの結果は順位表に残ります。
tournament-set-result = 結果を入力
tournament-stopped = 打ち切り
tournament-breaks-off = この対局はまだ続いています。結果を入力すると打ち切られます。
tournament-neither = 両者とも0点
tournament-release = 別の端末に移す
tournament-keep-device = 端末の変更をやめる
tournament-release-about = 次に{ $name }の名前で参加した人が、得点と対局を引き継ぎます。
tournament-remove = 大会から外す
tournament-remove-about = これまでの結果は順位表に残ります。進行中の対局は、終わるか結果を入力するまで続きます。
tournament-restore = 大会に戻す
tournament-projector = プロジェクター
tournament-projector-link = 別のパソコンで映すには：
tournament-export = 順位表を書き出す

## What can go wrong

tournament-name-taken = その名前は使われています。別の名前にしてください。端末を替えた本人なら、主催者に移してもらってください。
online-error-no-tournament = 大会に参加していません。
online-error-not-organiser = 主催者だけができます。
online-error-tournament-full = 大会は満員です。
online-error-tournament-over = 大会は終了しました。
online-error-round-unfinished = この回戦には結果の出ていない対局があります。
online-error-cannot-pair = この参加者では次の回戦を組めません。
online-error-stale-order = その間に大会の状況が変わりました。
