opponent-name-1 = 叽叽
opponent-line-1 = 刚出壳，常常看漏你的连线。
opponent-name-2 = 跳跳
opponent-line-2 = 蹦蹦跳跳，有时会看漏斜线。
opponent-name-3 = 呱呱
opponent-line-3 = 能发现制胜的一步，但从不往后想。
opponent-name-4 = 憨憨
opponent-line-4 = 会往后想一点，但还是会失误。
opponent-name-5 = 喵喵
opponent-line-5 = 会提前想好几步。
opponent-name-6 = 小狐
opponent-line-6 = 会设陷阱，也能看穿你的多数陷阱。
opponent-name-7 = 咕咕
opponent-line-7 = 看得很远，很少失误。
opponent-name-8 = 龙龙
opponent-line-8 = 绝不手下留情。祝你好运！
opponent-at-level = { $name }（{ $level }级）

ladder = 对手
ladder-play = 挑战{ $opponent }
ladder-go = 挑战
ladder-next = 下一位：{ $name }
ladder-top = 你战胜了{ $name }！
ladder-beaten = 已战胜
ladder-progress = 已战胜{ $count }位，共{ $total }位
stars = { $count }颗星
stars-about = 不靠提示、悔棋等帮助战胜电脑，就能得到一颗星。

recent-games = 最近的对局
banner-next-level = 最近两局你都赢了。要挑战{ $level }级吗？

options = 选项
starts-you = 你先下
starts = { $name }先下
