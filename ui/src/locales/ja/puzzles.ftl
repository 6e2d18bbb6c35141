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
puzzle-refutation = 以下、{ $moves }と進みます。
puzzle-solution = 解答
puzzle-again = もう一度
puzzle-skip = スキップ
puzzle-next = 次の問題
puzzle-back = 検討に戻る
