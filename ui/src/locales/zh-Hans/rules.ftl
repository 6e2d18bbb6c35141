## Caro

rules-caro = Caro
rules-about-caro = 恰好五子才算胜，两端都被堵住则不算。
lesson-blocked = 两端都紧挨对方棋子的五连不算胜。棋盘边缘不算堵住。
blocked-idle = 标出的五连两端都被堵住，不算胜。
cell-blocked = 属于两端被堵的五连

## Passing, resigning and agreeing a draw

lesson-pass = 开局结束后可以停一手。双方连续停一手即为和棋。
pass-draws = 再停一手即为和棋。
ending-passes = 双方连续停一手
end = 结束
end-title = 结束这一局吗？
end-offer-draw = 提议和棋
end-agree-draw = 双方同意和棋
end-resigns = { $name }认输
error-not-begun = 对局还没有开始。

## Opening rules

opening-rif = RIF
opening-yamaguchi = 山口规则
opening-soosyrv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = 一手交换
opening-about-swap2 = 一方先摆三子。另一方选择颜色，或再摆两子把选择权交回。
opening-about-swap1 = 一方下第一手，另一方可以交换颜色。
opening-about-pro = 黑方从天元开始，黑方第二子须下在中央5×5之外。
opening-about-long-pro = 黑方从天元开始，黑方第二子须下在中央7×7之外。
opening-about-rif = 一方摆三子，另一方可以交换。第4手后黑方给出两个第5手打点，由白方选一个。
opening-about-yamaguchi = 一方摆三子并指定打点数，另一方可以交换。第4手后黑方给出相应数量的打点，由白方选一个。
opening-about-soosyrv-8 = 一方摆三子，另一方可以交换。白方下第4手并指定最多8个打点。再有一次交换机会后，黑方给出打点，由白方选一个。
opening-about-taraguchi-10 = 前五手须下在逐渐扩大的方框内，每手之后对方都可以交换。黑方也可以不直接下第5手，而给出十个打点由白方选择。
lost-opening = 开局规则、交换和打点

## An opening's steps

task-centre = 把第一子下在天元。
task-inside = 把第{ $number }手（{ $color }）下在{ $side }×{ $side }方框内。
task-outside = 把第{ $number }手（{ $color }）下在{ $side }×{ $side }方框外。
task-anywhere = 第{ $number }手（{ $color }）可以下在任意位置。
task-swap = 保持颜色还是交换？接下来轮到{ $color }。
task-ten = 继续当{ $color }下第5手、交换，或给出十个打点。
task-count = 黑方须给出几个打点？之后对方可以交换。
task-offer = 给出第{ $number }个打点（共{ $count }个）。白方将选一个。
task-pick = 从带编号的打点中选出黑方的第5手。
opening-counting = { $name }正在指定打点数。
opening-offering = { $name }正在给出打点。
opening-picking = { $name }正在选择打点。
choice-keep = 仍当{ $color }
choice-swap = 交换
count-fewer = 减少
count-more = 增加
action-offer-ten = 十打
action-offer = 打点{ $cell }
action-fifths = 指定{ $count }个打点
did-keep-first = { $name }仍执黑棋
did-keep-second = { $name }仍执白棋
did-swap-first = { $name }换成了黑棋
did-swap-second = { $name }换成了白棋
done-keep-first = 仍执黑棋
done-keep-second = 仍执白棋
done-swap-first = 已换成黑棋
done-swap-second = 已换成白棋
did-offer-ten = { $name }选择了十打
did-offer = { $name }给出打点{ $cell }
did-fifths = { $name }指定了{ $count }个打点
done-offer-ten = 选择十打
done-offer = 给出打点{ $cell }
done-fifths = 指定了{ $count }个打点
tap-again-offer = 再点一次，给出打点{ $cell }
cell-offered = 第{ $number }个打点
error-opening-unavailable = { $opening }只能用于支持该开局的规则和空棋盘。
error-outside-zone = { $cell }在方框之外。
error-inside-zone = { $cell }离中心太近：这一子须下在{ $side }×{ $side }方框外。
error-count-expected = 请先指定打点数。
error-offer-expected = 黑方还须给出{ $left }个打点。
error-already-offered = { $cell }已经是打点了。
error-equivalent-offer = { $cell }与{ $twin }对称，算同一个打点。
error-not-offered = { $cell }不是打点。请选择带编号的点。

## The 26 openings

opening-is = 开局：{ $name }
named-d1 = 寒星
named-d2 = 溪月
named-d3 = 疏星
named-d4 = 花月
named-d5 = 残月
named-d6 = 雨月
named-d7 = 金星
named-d8 = 松月
named-d9 = 丘月
named-d10 = 新月
named-d11 = 瑞星
named-d12 = 山月
named-d13 = 游星
named-i1 = 长星
named-i2 = 峡月
named-i3 = 恒星
named-i4 = 水月
named-i5 = 流星
named-i6 = 云月
named-i7 = 浦月
named-i8 = 岚月
named-i9 = 银月
named-i10 = 明星
named-i11 = 斜月
named-i12 = 名月
named-i13 = 彗星
