# Machine-made translation of ../en/tournament.ftl.

## Setting up

tournament = 比赛
tournament-organise = 举办比赛
tournament-open = 创建比赛
tournament-system = 配对方式
tournament-swiss = 瑞士制
tournament-round-robin = 循环赛
tournament-about-swiss = 积分相同的人互相对局，轮数视时间而定。最多{ $count }人。
tournament-about-round-robin = 每个人与其他人各下一局。最多32人。

## How it stands

tournament-players = 参赛者：{ $count }
tournament-round = 第{ $round }轮
tournament-round-over = 第{ $round }轮结束
tournament-final = 最终排名
tournament-closed = 比赛已关闭
tournament-your-place = 你在{ $count }人中排第{ $place }名。
tournament-won = 你赢得了比赛冠军！
tournament-corrected = 组织者更正了你的一项结果。你的积分：{ $points }。
tournament-broken-off = 组织者结束了你的对局。你本局的积分：{ $points }。
tournament-unfinished = 你的对局已中止，不计入成绩。
tournament-in-play = 仍在进行的对局：{ $count }。
tournament-needs-two = 请展示二维码。有两人加入后即可开始。
tournament-rounds-advice = 按目前人数，通常{ $rounds }轮可决出冠军。
tournament-wait = 下一轮开始时，你的棋盘会在这里打开。
tournament-bye-swiss = 你本轮轮空，得1分。
tournament-bye-round-robin = 你本轮轮空。
tournament-not-playing = 你不参加下一轮。
tournament-removed = 组织者已将你移出比赛。

## The table and the boards. The first is in the action bar, which has room for about ten letters.

tournament-table = 排名
tournament-to-table = 查看排名
tournament-place = 名次
tournament-entrant = 选手
tournament-points = 积分
tournament-out = 已退出
tournament-away = 已离线
tournament-released = 正在换设备
tournament-ties-swiss = 胜得1分，和得½分。同分时依次比较BH（对手分：所有对手的积分）、SB（中间分：所胜对手的积分，和棋算一半）和胜局数。
tournament-ties-round-robin = 胜得1分，和得½分。同分时依次比较SB（中间分：所胜对手的积分，和棋算一半）和胜局数。
tournament-boards = 对局
tournament-byes = 轮空：{ $names }

## The organiser

tournament-start = 开始第{ $round }轮
tournament-enter = 我也参赛
tournament-finish = 结束比赛
tournament-finish-text = 不再有新的轮次，所有人都会看到最终排名。你仍可以更正结果。
tournament-close = 关闭比赛
tournament-close-text = 这会为所有人删除比赛。如需保留排名，请先导出。
tournament-leave = 退出比赛
tournament-leave-text = 已有的成绩会保留在排名中。
tournament-set-result = 设定结果
tournament-stopped = 已中止
tournament-breaks-off = 这局仍在进行，设定结果会将其中止。
tournament-neither = 双方都不得分
tournament-release = 换一台设备
tournament-keep-device = 取消更换设备
tournament-release-about = 下一个用{ $name }这个名字加入的人将接手积分和对局。
tournament-remove = 移出比赛
tournament-remove-about = 已有的成绩会留在积分表中。正在进行的对局会继续，直到结束或由你录入结果。
tournament-restore = 恢复参赛
tournament-projector = 投影
tournament-projector-link = 在另一台电脑上投影：
tournament-export = 导出排名

## What can go wrong

tournament-name-taken = 这个名字已有人使用，请换一个。如果是你换了设备，请让组织者帮你转移。
online-error-no-tournament = 你不在比赛中。
online-error-not-organiser = 只有组织者可以这样做。
online-error-tournament-full = 比赛人数已满。
online-error-tournament-over = 比赛已结束。
online-error-round-unfinished = 本轮还有对局没有结果。
online-error-cannot-pair = 以现有的参赛者无法再进行新一轮。
online-error-stale-order = 比赛情况已发生变化。
