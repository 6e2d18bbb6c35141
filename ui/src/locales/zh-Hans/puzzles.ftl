practice-mistakes = 错题本
practice-no-mistakes = 复盘一局，那些本可以发现的失误就会变成棋题，收在这里。
practice-next-due = 都做完了。下次复习：{ $date }。
practice-none-due = 暂时都做完了。
practice-find-game = 去复盘
practice-set = 共{ $count }题，每题都有必胜下法
practice-solved = 已解{ $solved }/{ $total }题
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
puzzle-own = 来自你的实战
puzzle-number = 第{ $number }题 · { $grade }
puzzle-how = 只要下法成立，都算答对。
puzzle-how-rated = 只要下法成立，都算答对。看答案算答错。
goal-win =
    { $moves ->
        [1] { $color }先行，一步获胜。
       *[other] { $color }先行，{ $moves }步获胜。
    }
goal-quick-win =
    { $moves ->
        [1] { $color }先行，一步获胜。
       *[other] { $color }先行，须在{ $moves }步之内获胜。
    }
goal-keep-win = { $color }先走，保住胜势。
goal-defend = { $color }先行，化解危机。
goal-hold = { $color }先行，力保不败。
puzzle-right = 对了，继续
puzzle-left =
    { $moves ->
        [1] 就差最后一击了。
       *[other] 再走{ $moves }步就能获胜。
    }
puzzle-solved = 解开了！
puzzle-returns = 这道题之后还会出现，帮你巩固。
puzzle-failed = 还差一点
puzzle-solution = 正解
puzzle-solution-line = 从{ $place }开始，按棋盘上的数字走。
puzzle-again = 再试一次
puzzle-skip = 跳过
puzzle-next = 下一题
puzzle-back = 返回复盘

puzzles-title = 棋题
puzzles-rating = 你的等级分
puzzles-solved = 已解{ $count }题
puzzles-near = 适合你的棋题
puzzles-daily = 每日一题
puzzles-run = 三分钟挑战
puzzles-themes = 选择主题
practice-classics = 经典题集
puzzle-rated = 难度{ $rating } · { $variant }
daily-open =
    { $days ->
        [0] 每天一道新题
       *[other] 已连续{ $days }天，继续加油
    }
daily-done =
    { $days ->
        [1] 已解开，明天再来！
       *[other] 已连续{ $days }天解开
    }

puzzle-right-idea = 对了：{ $idea }
puzzle-solved-idea = 解开了！思路：{ $idea }
puzzle-postponed = 冲四被挡住了，危机还在。
puzzle-credit-clean = 一次就做对了。
puzzle-credit-hinted = 用了提示，等级分按一半计算。
puzzle-credit-missed = 算作已解。等级分只看第一次尝试。
puzzle-met-before = 这道题你做过，等级分不变。
puzzle-counts = 算作已解。
puzzle-stays = 一次做对之前，它会留在错题本里。
puzzle-remove = 移除
puzzle-removed = 已从错题本移除。

miss-unblocked = 没挡住{ $other }，对方下{ $place }就赢了。
miss-opens-cell = 这一子垫出了上面的空位，{ $other }下{ $place }就赢了。
miss-loses = 现在{ $other }下{ $place }，{ $moves }步获胜。
miss-danger-stays = { $other }应以{ $place }，危机还在。
miss-slower = 这样也能赢，但要{ $moves }步。还有更快的下法。
miss-blocked = { $other }在{ $place }挡住，你的进攻就断了。
miss-escapes = { $other }有空下{ $place }，你的机会就错过了。
miss-drawn = 这样就下成和棋了。

idea-win-in-one = 一步获胜
idea-block = 挡住
idea-open-four = 活四
idea-stop-three = 挡活三
idea-fork = 双重威胁
idea-four-three = 四三
idea-stacked-threats = 上下叠杀
idea-forcing-run = 连续先手
idea-run-of-fours = 连续冲四
idea-threat-sequence = 连续进攻
idea-quiet-move = 做棋
idea-zugzwang = 无着可走
idea-waiting-threat = 伏兵
idea-defence = 防守
idea-only-move = 唯一解
idea-forbidden-trap = 抓禁手

puzzle-hint-move = 下{ $place }。
puzzle-hint-plain = 看看棋子最多的线。再点一次就显示下法。
puzzle-hint-costs = 第二次提示会给出着法，并算作答错。
puzzle-hint-win-in-one = 一步就能连成线。
puzzle-hint-block = 对方再走一步就赢了。在哪里？
puzzle-hint-open-four = 做一个两头都空的四。
puzzle-hint-stop-three = 对方有一个活三。
puzzle-hint-fork = 一步做出两个威胁。
puzzle-hint-four-three = 一子同时做出冲四和活三。
puzzle-hint-stacked-threats = 做出上下相连的两个制胜点。
puzzle-hint-forcing-run = 每步都做威胁，把对方的挡子当台阶。
puzzle-hint-run-of-fours = 每步都冲四，次序很重要。
puzzle-hint-threat-sequence = 不断制造威胁，别让对方腾出手来。
puzzle-hint-quiet-move = 先别急着进攻，做好准备。
puzzle-hint-zugzwang = 让对方没有安全的列可下。
puzzle-hint-waiting-threat = 做一个三，让空位暂时谁也下不到。
puzzle-hint-defence = 如果你停一手，对方会下哪里？破坏它。
puzzle-hint-only-move = 只有一列不输，逐一排除吧。
puzzle-hint-forbidden-trap = 做一个黑方只能在禁手点挡的四。

run-about =
    { $best ->
        [0] 你能解几道？
       *[other] 最好成绩：{ $best }题
    }
run-solved = 已解：{ $solved }题
run-lives = 剩余机会：{ $lives }
run-skip = 跳过（用掉一次机会）
run-time-up = 时间到
run-over = 机会用完了
run-result = 解开{ $solved }题。最好成绩是{ $best }题。
run-record = 解开{ $solved }题，创下新纪录！
run-again = 再来一次
error-run-over = 本次挑战已结束。
error-no-help-in-run = 挑战中不能用提示、看正解或重试。

me-rating = 棋题等级分
me-rating-chart = 等级分变化：从{ $from }到{ $to }
me-strongest = 最擅长：{ $idea }
me-weakest = 最薄弱：{ $idea }
me-first-tries = { $tried }题中有{ $clean }题一次做对
me-no-puzzles = 去做棋题，看看等级分怎样上涨。
me-few-puzzles = 再做几题，就能看到最擅长和最薄弱的主题。

restored-progress = 进度和设置已与本设备的合并。
restored-unread = 因损坏或来自更新版Inarow而未读取的进度或设置：{ $count }项。
