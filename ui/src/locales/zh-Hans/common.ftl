# Machine-made translation of ../en/common.ftl.

close = 关闭
cancel = 取消
dismiss = 关闭提示
menu = 菜单
notices = 通知
seconds = { $count }秒
screen-home = 首页
screen-game = 对局
screen-library = 棋谱库
screen-settings = 设置
screen-online = 联机对战
screen-me = 我的

game-four = 四子棋
game-five = 五子棋
game-about-four = 轮流投子，连成四子。
game-about-five = 在木棋盘上下五子棋与连珠。
rules = 规则
rules-four = 四子棋
rules-freestyle = 无禁手
rules-standard = 标准
rules-renju = 连珠
rules-about-freestyle = 连成五子或以上即胜。
rules-about-standard = 恰好五子才算胜，长连不算。
rules-about-renju = 使用15×15棋盘。黑方有禁手，对局更公平。
size = { $width }×{ $height }
variant = { $rules } { $width }×{ $height }
color-disc-first = 红方
color-disc-second = 黄方
color-stone-first = 黑方
color-stone-second = 白方

player-you = 你
player-computer = 电脑
player-number = 玩家{ $number }
player-at-level = { $name }（{ $level }级）
versus = { $one } 对 { $two }
level = 电脑等级
level-number = { $level }级

tagline = 连子成线：和身边的朋友下，和电脑下，或联机对战。
resume = 继续对局

settings-look = 外观
settings-play = 对局
settings-games = 我的棋谱
setting-theme = 主题
theme-system = 系统
theme-light = 浅色
theme-dark = 深色
setting-text-size = 文字大小
setting-language = 语言
language-system = 跟随系统
setting-contrast = 高对比度
setting-sound = 音效
setting-haptics = 振动
setting-numbers = 在棋盘上显示手数
setting-threats = 标出威胁
setting-threats-about = 在五子棋中标出活三、冲四和活四。
setting-think = 8级电脑的思考时间
backup-about = 备份会把整个棋谱库存为一个文件。恢复时只补回缺少的棋谱，不改动其他棋谱。
back-up = 备份
restore = 恢复
about = Inarow是自由软件，没有广告，只会连接你指定的地址。
version = 版本{ $version }。

keys-title = 键盘快捷键
keys-move = 在棋盘上移动
keys-play = 在所选位置落子
keys-column = 向某一列投子
keys-paste = 粘贴棋谱
keys-review = 逐手查看复盘
keys-list = 显示本列表
key-control = Ctrl
key-enter = Enter
