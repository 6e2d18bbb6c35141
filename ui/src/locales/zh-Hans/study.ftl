## The shelf

screen-studies = 研究
screen-study = 研究棋盘
studies-reading = 正在读取研究…
studies-empty-title = 还没有研究
studies-empty-text = 研究可以保存变化和注释。新建一个，或打开RenLib棋谱、SGF文件或对局数据库。
study-new = 新建研究
study-begin = 从空棋盘开始
study-untitled = 未命名研究
study-this = 研究此局面
collections = 对局集
collections-about = 检索会查找这些对局。它们不计入你的战绩。
collection-partial = 仅含文件的一部分
collecting = 正在导入{ $title }…
collecting-stop = 停止

## The board

study-tabs = 显示
study-tab-tree = 着法
study-tab-notes = 注释
study-tab-engine = 引擎
study-tab-explorer = 检索
study-how = 在棋盘上落子。退回后改下别处即可添加变化。
study-start = 起始局面
study-at-end = 此变化到此结束。
study-main-line = 主线
study-variation = 变化
study-has-comment = 有注释
study-numbers = 手数
study-undo = 撤销
study-redo = 重做
study-done = 完成
study-comment = 注释
study-comment-empty = 为此局面写注释…
study-tool = 点击棋盘时的操作
study-tool-move = 落子
study-tool-label = 标签
study-tool-triangle = 三角形
study-tool-square = 正方形
study-tool-circle = 圆圈
study-tool-cross = 叉号
study-label-text = 标签文字
keys-variation = 在研究中切换变化

## Tools

study-tools = 工具
study-from-here = 从此局面
study-whole = 整个研究
study-play-on = 与电脑对弈
study-practise = 练习这些变化
study-promote = 设为主线
study-cut = 从此处删除
study-cut-text = 这会删除{ $count }手及其注释。
study-cut-many = 这会删除至少{ $count }手及其注释。
study-cut-undo = 关闭应用之前可以撤销。
study-cut-done = 已删除{ $count }手。
study-set-up = 摆棋
study-merge = 合并研究
study-turn = 旋转
study-mirror = 镜像
study-shift-left = 左移
study-shift-right = 右移
study-shift-up = 上移
study-shift-down = 下移
merge-about = 它的变化和注释会加入本研究。两者的规则和起始局面必须相同。
merge-none = 没有其他{ $variant }研究。

## Setting up

setup-title = 摆棋
setup-brush = 摆放
setup-turn = 轮到
setup-clear = 清空
setup-how = 点击落子，再点一次移除。
setup-how-new = 点击以落子或移除。此局面将开始新的研究，当前研究会保留。
setup-over = 此局面下对局已经结束。
setup-other-turn = 按子数，实战中不该轮到{ $name }。但仍可研究。
setup-uneven = { $one }{ $first }子，{ $two }{ $second }子，实战中不会出现。但仍可研究。

## The engine

engine-off = 关闭
engine-best = 最佳着法
engine-vcf = VCF
engine-vct = VCT
engine-about-four = 引擎会评估每一列。
engine-about-five = VCF是连续冲四胜。VCT还可以使用活三和做杀。
engine-thinking = 思考中…
engine-seeking = 正在寻找{ $name }的{ $kind }…
engine-found = { $name }有{ $kind }。
engine-none = 没有找到{ $name }的{ $kind }。
engine-gave-up = 搜索超时。{ $name }仍可能有{ $kind }。
engine-add = 将此变化加入研究
study-line-added = 此变化已加入研究。

## The explorer

explorer-no-games = 没有对局出现过此局面。
explorer-total = 共{ $games }局：{ $one }胜{ $first }，{ $two }胜{ $second }，和{ $draws }。
explorer-studies = 在你的研究中
explorer-elsewhere = 本研究的其他位置
explorer-unsearched = 因过大或损坏而未检索的研究：{ $count }个。
explorer-games = 对局
explorer-add = 将此对局的着法加入研究
explorer-search = 棋手或赛事
explorer-source = 检索范围
explorer-everything = 全部

## Practising

drill-open = 找出研究中{ $name }的着法。
drill-right = 正确。{ $name }下一手是什么？
drill-wrong = 研究中没有这一手。再试一次。
drill-done = 已走完此变化。失误：{ $misses }次。
drill-hints = 提示：{ $count }次。
drill-again = 再来

## In and out

study-format-json = 保留全部内容。
study-format-sgf = 适用于多数五子棋和连珠软件。保留变化、注释和标记。
study-format-lib = 适用于RenLib（15×15）。无法保存的内容会在导出后说明。
diagram-title = 打印用棋图
diagram-from = 从第{ $number }手起
diagram-unnumbered = 不显示
diagram-restart = 从1开始编号
diagram-coordinates = 坐标
diagram-crop = 裁剪
diagram-save = 保存{ $format }

## Notices

news-study-opened = 已打开研究：{ $title }（{ $size }手）。
news-study-kept = 对局的变化和注释已保存到研究中。
news-study-left-out = 有一个研究被略过：{ $title } { $cause }
news-study-deleted = 已删除：{ $title }
news-merged = 已合并。新增着法：{ $added }。
merged-lost = 因位置已被占用而略过的标签和标记：{ $lost }。
news-collected = 对局集{ $title }中有{ $games }局。
collected-skipped = 无法读取的对局：{ $skipped }局。
collected-partial = 文件的其余部分未导入。
study-show = 查看

## Errors

error-no-study = 棋盘上没有研究。
error-study-not-found = 它已不在棋谱库中。
error-at-start = 这是研究的起点。
error-no-edit = 没有可撤销的修改。
error-no-undone-edit = 没有可重做的修改。
error-cannot-turn = 此棋盘无法旋转。
error-nothing-to-practise = 研究中此后没有着法。
error-move-refused = { $cause }
error-too-many-nodes = 一个研究最多{ $max }手。
error-comment-too-long = 注释最多{ $max }字节。
error-label-too-long = 标签最多{ $max }个字符。
error-leaves-board = { $cell }处的内容会移出棋盘。
error-other-start = 两个研究的起始局面或规则不同。
error-line-does-not-fit = 该变化已无法放回原处。
