# Machine-made translation of ../en/library.ftl.

library-shelf = 显示
shelf-all = 全部
shelf-saved = 已保存
shelf-unfinished = 未下完
shelf-finished = 已结束
shelf-deleted = 已删除
library-search = 搜索
library-reading = 正在读取棋谱…
library-current = 当前对局
library-empty-title = 还没有对局
library-empty-text = 你下的每一局都会自动保存在这里，没下完的也在。
library-no-match-title = 没有找到
library-no-match-text = 试试名称、级别或日期，或显示全部棋谱。
library-deleted-about = 可以找回最近删除的100局。
library-none-deleted = 删除的棋谱会放在这里。
tile-won = 你获胜
tile-lost = 你输了
tile-decided = { $name }获胜
tile-drawn = 和棋
tile-unfinished = 未下完
tile-star = 星星
tile-star-about = 不靠任何帮助获胜
tile-replayed = 不计战绩
library-count = { $count }局
move-count = { $count }手
page-previous = 上一页
page-next = 下一页
page-of = 第{ $page }页，共{ $pages }页
rename = 重命名
delete = 删除
undelete = 撤销
restore-game = 找回
bring-back = 回到那局

open = 打开
open-title = 打开棋谱
open-about = 支持Inarow棋谱和备份、着法序列、链接、psq、SGF、RenLib棋谱以及RenjuNet等数据库。文件未注明规则和棋盘大小时，使用下方的设置。
open-paste = 粘贴着法或链接
open-automatic = 自动
open-file = 选择文件
open-text = 打开文本
export = 导出
export-drawing = 正在生成图片…
format-json = Inarow文件
format-moves = 着法序列
format-psq = psq
format-sgf = SGF
format-picture = 图片
format-about-json = 保留全部信息。
format-about-moves = 只含着法，便于发消息或用于在线求解器。
format-about-psq = 适用于Piskvork和Gomocup。保留棋盘大小、着法和用时，不含规则。
format-about-sgf = 适用于大多数五子棋和连珠软件。保留规则、棋手名字和结果。
format-about-picture = 把当前局面存为PNG图片。
lost = 此格式不保留{ $things }。
lost-rules = 规则
lost-size = 棋盘大小
lost-setup = 预摆棋子与着法的区别
lost-swap2 = Swap2中的选择
lost-ending = 终局方式
lost-names = 名字
lost-dates = 日期
lost-time-of-day = 具体时刻
lost-move-times = 每手用时
lost-details = 等级、提示与悔棋记录
note-rules-assumed = 已按{ $rules }规则读取。
note-size-assumed = 已按{ $width }×{ $height }棋盘读取。
note-stored-rules-kept = 已沿用文件中的规则：{ $rules }。
note-stored-size-kept = 已沿用文件中的棋盘大小：{ $width }×{ $height }。
note-side-lines-left-out = 已略去{ $count }个变化分支。
note-result-left-out = 文件记录的结果是“{ $result }”，但从着法中看不出这一结果。
note-lines-left-out = 已略去从第{ $line }行起的内容。
note-may-be-cut-short = 文件可能不完整。
note-game-left-out = 已略去第{ $number }局。{ $cause }
notes-more = 另有{ $count }条。

news-shelved = 没下完的对局已存入棋谱库。
news-shelved-copy = 已离开刚才载入的对局。
news-saved = 已保存为“{ $title }”。
news-saved-untitled = 已保存。
news-deleted = 棋谱已删除。
news-deleted-named = 已删除：{ $title }
news-found = 棋谱文件夹中某个文件里的{ $count }局已在棋谱库中。
news-set-aside =
    { $count ->
        [1] { $file }已损坏，现已移至棋谱旁的“damaged”文件夹。
       *[other] { $file }等{ $count }个文件已损坏，现已移至棋谱旁的“damaged”文件夹。
    }
news-left-alone =
    { $count ->
        [1] { $file }未作改动。{ $cause }
       *[other] { $file }等{ $count }个文件未作改动。{ $cause }
    }
news-opened =
    { $count ->
        [1] 棋谱已打开。
       *[other] 已打开{ $count }局并全部存入棋谱库，棋盘上是第一局。
    }
news-not-opened = 无法打开{ $file }。{ $cause }
news-no-room = 磁盘已满，{ $file }中的棋谱未能全部保存。请腾出空间后重新打开。
news-exported = 已导出。
news-not-exported = 未能写入文件。{ $cause }
news-backed-up = 已备份{ $count }局。
news-restored = 恢复完成：新增{ $added }局，已有{ $known }局，损坏{ $damaged }局。
transfer-restoring = 正在恢复…
transfer-opening = 正在打开…
transfer-backing-up = 正在备份…
news-unsaved = 最新的改动尚未保存。{ $cause }再次关闭将放弃这些改动并退出。
news-failed = { $cause }
not-saved = 未能保存。{ $cause }正在重试…
