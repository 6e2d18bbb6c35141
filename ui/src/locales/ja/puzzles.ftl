practice-mistakes = ミスの復習
practice-no-mistakes = 対局を検討すると、気づけたはずのミスが問題になってここに並びます。
practice-next-due = すべて完了。次の復習は{ $date }です。
practice-none-due = 今の分はすべて完了です。
practice-find-game = 対局を検討する
practice-set = 全{ $count }問、どれも必勝手順あり
practice-solved = { $total }問中{ $solved }問正解
grade-easy = 初級
grade-medium = 中級
grade-hard = 上級
puzzle-own = あなたの対局から
puzzle-number = 第{ $number }問・{ $grade }
puzzle-how = 成立する手なら、どれでも正解です。
puzzle-how-rated = 成立する手なら、どれでも正解です。答えを見ると不正解になります。
goal-win =
    { $moves ->
        [1] { $color }の番です。1手で勝ちましょう。
       *[other] { $color }の番です。{ $moves }手で勝ちましょう。
    }
goal-quick-win =
    { $moves ->
        [1] { $color }の番です。1手で勝ちましょう。
       *[other] { $color }の番です。{ $moves }手以内で勝ちましょう。
    }
goal-keep-win = { $color }の番です。勝ちを逃さない手は？
goal-defend = { $color }の番です。相手の狙いを防ぎましょう。
goal-hold = { $color }の番です。負けない手を探しましょう。
puzzle-right = その調子！
puzzle-left =
    { $moves ->
        [1] さあ、決めましょう。
       *[other] あと{ $moves }手で勝てます。
    }
puzzle-solved = 正解！
puzzle-returns = おさらいのため、あとでもう一度出題します。
puzzle-failed = おしい！
puzzle-solution = 解答
puzzle-solution-line = { $place }から始めて、盤上の番号をたどりましょう。
puzzle-again = もう一度
puzzle-skip = スキップ
puzzle-next = 次の問題
puzzle-back = 検討に戻る

puzzles-title = 問題
puzzles-rating = レーティング
puzzles-solved = { $count }問正解
puzzles-near = あなたに合う問題
puzzles-daily = 今日の問題
puzzles-run = 3分チャレンジ
puzzles-themes = テーマを選ぶ
practice-classics = クラシック問題集
puzzle-rated = 難度{ $rating }・{ $variant }
daily-open =
    { $days ->
        [0] 毎日新しい1問
       *[other] 連続{ $days }日を伸ばそう
    }
daily-done =
    { $days ->
        [1] 正解済み。また明日！
       *[other] { $days }日連続で正解
    }

puzzle-right-idea = その調子！{ $idea }
puzzle-solved-idea = 正解！{ $idea }
puzzle-postponed = 四は止められ、相手の狙いは残っています。
puzzle-credit-clean = 一度で正解です。
puzzle-credit-hinted = ヒントを使ったので、レーティングには半分の得点です。
puzzle-credit-missed = 正解に数えます。レーティングは最初の解答で決まります。
puzzle-met-before = 前に出た問題なので、レーティングは変わりません。
puzzle-counts = 正解に数えます。
puzzle-stays = 一度で正解できるまで「ミスの復習」に残ります。
puzzle-remove = 削除
puzzle-removed = 「ミスの復習」から削除しました。

miss-unblocked = { $other }の勝ちを止めていません。{ $place }で負けです。
miss-opens-cell = 真上のマスが空き、{ $other }が{ $place }で勝ちます。
miss-loses = { $other }が{ $place }に打ち、{ $moves }手で勝ちます。
miss-danger-stays = { $other }が{ $place }に応じ、狙いは残ったままです。
miss-slower = それでも勝てますが{ $moves }手かかります。もっと早い勝ちがあります。
miss-blocked = { $other }に{ $place }で止められ、攻めが続きません。
miss-escapes = { $other }に{ $place }と打つ余裕ができ、好機を逃します。
miss-drawn = それでは引き分けに終わります。

idea-win-in-one = 1手勝ち
idea-block = 止める
idea-open-four = 達四
idea-stop-three = 三を止める
idea-fork = 両狙い
idea-four-three = 四三
idea-stacked-threats = 縦に重なる狙い
idea-forcing-run = リーチの連続
idea-run-of-fours = 四追い
idea-threat-sequence = 追詰め
idea-quiet-move = 静かな一手
idea-zugzwang = 手詰まり
idea-waiting-threat = 待ちの狙い
idea-defence = 受け
idea-only-move = 唯一の受け
idea-forbidden-trap = 禁手狙い

puzzle-hint-move = { $place }に打ちましょう。
puzzle-hint-plain = 石の多い並びに注目。もう一度押すと手を表示します。
puzzle-hint-costs = 2回目のヒントは手を示し、不正解として数えます。
puzzle-hint-win-in-one = あと1手で並びます。
puzzle-hint-block = 相手はあと1手で勝ちます。どこでしょう？
puzzle-hint-open-four = 両端の空いた四を作りましょう。
puzzle-hint-stop-three = 相手に活三があります。
puzzle-hint-fork = 1手で2つの狙いを作りましょう。
puzzle-hint-four-three = 1手で四と活三を同時に作りましょう。
puzzle-hint-stacked-threats = 勝ちのマスを上下に2つ重ねましょう。
puzzle-hint-forcing-run = 毎手リーチをかけ、相手の受けを足場にしましょう。
puzzle-hint-run-of-fours = 毎手、四を作りましょう。手順が大切です。
puzzle-hint-threat-sequence = 狙いを続けて、相手に手番を渡さないようにしましょう。
puzzle-hint-quiet-move = すぐに攻めず、まず準備の一手を。
puzzle-hint-zugzwang = 相手の安全な列をなくしましょう。
puzzle-hint-waiting-threat = まだ打てないマスを狙う三を作りましょう。
puzzle-hint-defence = パスしたら相手はどこに打つでしょう？それを防ぎます。
puzzle-hint-only-move = 負けない列は1つだけ。順に確かめましょう。
puzzle-hint-forbidden-trap = 黒が禁点でしか止められない四を作りましょう。

run-about =
    { $best ->
        [0] 何問解けるかな？
       *[other] 自己ベスト：{ $best }問
    }
run-solved = 正解：{ $solved }問
run-lives = ライフ：{ $lives }
run-skip = スキップ（ライフ1つ）
run-time-up = 時間切れ
run-over = ライフがなくなりました
run-result = { $solved }問正解。自己ベストは{ $best }問です。
run-record = { $solved }問正解、自己ベストです！
run-again = もう一回
error-run-over = このチャレンジは終了しました。
error-no-help-in-run = チャレンジ中はヒント、解答、やり直しは使えません。

me-rating = 問題のレーティング
me-rating-chart = レーティングの推移：{ $from }から{ $to }
me-strongest = 得意：{ $idea }
me-weakest = 苦手：{ $idea }
me-first-tries = { $tried }問中{ $clean }問を一度で正解
me-no-puzzles = 問題を解くと、レーティングの推移がここに出ます。
me-few-puzzles = もう少し解くと、得意と苦手のテーマがわかります。

restored-progress = 進み具合と設定をこの端末のものと統合しました。
restored-unread = 破損しているか新しいInarowのため読めなかった進み具合や設定：{ $count }件。
