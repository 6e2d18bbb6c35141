## The shelf

screen-studies = 研究
screen-study = 研究盤
studies-reading = 研究を読み込んでいます…
studies-empty-title = 研究はまだありません
studies-empty-text = 研究には変化とコメントを残せます。新しく始めるか、RenLibのライブラリ、SGFファイル、棋譜データベースを開いてください。
study-new = 新しい研究
study-begin = 空の盤から
study-untitled = 無題の研究
study-this = この局面を研究
collections = 棋譜集
collections-about = これらの棋譜は検索の対象になります。あなたの成績には入りません。
collection-partial = ファイルの一部のみ
collecting = { $title }を取り込み中…
collecting-stop = 中止

## The board

study-tabs = 表示
study-tab-tree = 手順
study-tab-notes = メモ
study-tab-engine = 解析
study-tab-explorer = 検索
study-how = 盤に打ってください。戻って別の手を打つと変化になります。
study-start = 開始局面
study-at-end = この手順はここまでです。
study-main-line = 本線
study-variation = 変化
study-has-comment = コメントあり
study-numbers = 手数の表示
study-undo = 元に戻す
study-redo = やり直す
study-done = 完了
study-comment = コメント
study-comment-empty = この局面にコメントを書く…
study-tool = 盤をタップしたときの動作
study-tool-move = 着手
study-tool-label = ラベル
study-tool-triangle = 三角
study-tool-square = 四角
study-tool-circle = 丸
study-tool-cross = バツ
study-label-text = ラベルの文字
keys-variation = 研究で変化を切り替える

## Tools

study-tools = ツール
study-from-here = この局面から
study-whole = 研究全体
study-play-on = コンピューターと対局
study-practise = この手順を練習
study-promote = 本線にする
study-cut = ここから削除
study-cut-text = { $count }手がコメントごと削除されます。
study-cut-many = { $count }手以上がコメントごと削除されます。
study-cut-undo = アプリを閉じるまでは元に戻せます。
study-cut-done = { $count }手を削除しました。
study-set-up = 局面を作る
study-merge = 研究を統合
study-turn = 回転
study-mirror = 左右反転
study-shift-left = 左へずらす
study-shift-right = 右へずらす
study-shift-up = 上へずらす
study-shift-down = 下へずらす
merge-about = その変化とコメントをこの研究に加えます。ルールと開始局面が同じである必要があります。
merge-none = { $variant }の研究はほかにありません。

## Setting up

setup-title = 局面を作る
setup-brush = 置く色
setup-turn = 手番
setup-clear = 全消去
setup-how = タップで置き、もう一度タップで取り除きます。
setup-how-new = タップで置いたり取り除いたりします。この局面で新しい研究を始め、今の研究は残ります。
setup-over = この局面ではすでに終局しています。
setup-other-turn = この数だと実戦では{ $name }の手番になりません。研究はできます。
setup-uneven = { $one }が{ $first }個、{ $two }が{ $second }個で、実戦では生じません。研究はできます。

## The engine

engine-off = オフ
engine-best = 最善手
engine-vcf = VCF
engine-vct = VCT
engine-about-four = すべての列を評価します。
engine-about-five = VCFは四追い勝ちです。VCTは三やフクミ手も使う追い勝ちです。
engine-thinking = 考えています…
engine-seeking = { $name }の{ $kind }を探しています…
engine-found = { $name }に{ $kind }があります。
engine-none = { $name }の{ $kind }は見つかりませんでした。
engine-gave-up = 時間切れです。{ $name }に{ $kind }がある可能性は残ります。
engine-add = この手順を研究に加える
study-line-added = この手順を研究に入れました。

## The explorer

explorer-no-games = この局面になった棋譜はありません。
explorer-total = { $games }局：{ $one }の勝ち{ $first }、{ $two }の勝ち{ $second }、引き分け{ $draws }。
explorer-studies = あなたの研究では
explorer-elsewhere = この研究の別の場所
explorer-unsearched = 大きすぎるか壊れていて検索できない研究：{ $count }件。
explorer-games = 棋譜
explorer-add = この棋譜の手順を研究に加える
explorer-search = 対局者・大会
explorer-source = 検索範囲
explorer-everything = すべて

## Practising

drill-open = 研究にある{ $name }の手を見つけてください。
drill-right = 正解です。{ $name }の次の手は？
drill-wrong = その手は研究にありません。もう一度どうぞ。
drill-done = 手順の最後まで進みました。間違い：{ $misses }回。
drill-hints = ヒント：{ $count }回。
drill-again = もう一度

## In and out

study-format-json = すべてを保存します。
study-format-sgf = 多くの五目並べ・連珠ソフト向け。変化、コメント、マークを保存します。
study-format-lib = RenLib向け（15×15）。保存できないものは後でお知らせします。
diagram-title = 印刷用の図
diagram-from = { $number }手目から
diagram-unnumbered = なし
diagram-restart = 1から数える
diagram-coordinates = 座標
diagram-crop = 切り抜く
diagram-save = { $format }で保存

## Notices

news-study-opened = 研究を開きました：{ $title }（{ $size }手）。
news-study-kept = 棋譜の変化とコメントは研究に保存しました。
news-study-left-out = 研究を除外しました：{ $title } { $cause }
news-study-deleted = 削除しました：{ $title }
news-merged = 統合しました。追加された手：{ $added }。
merged-lost = 同じ点にすでにあったため除外したラベルとマーク：{ $lost }。
news-collected = 棋譜集「{ $title }」に{ $games }局を取り込みました。
collected-skipped = 読めなかった棋譜：{ $skipped }局。
collected-partial = ファイルの残りは取り込んでいません。
study-show = 見る

## Errors

error-no-study = 盤に研究がありません。
error-study-not-found = それはもう棋譜一覧にありません。
error-at-start = ここが研究の最初です。
error-no-edit = 元に戻せる変更はありません。
error-no-undone-edit = やり直せる変更はありません。
error-cannot-turn = この盤は回転できません。
error-nothing-to-practise = この先の手が研究にありません。
error-move-refused = { $cause }
error-too-many-nodes = 研究に入るのは{ $max }手までです。
error-comment-too-long = コメントは{ $max }バイトまでです。
error-label-too-long = ラベルは{ $max }文字までです。
error-leaves-board = { $cell }にあるものが盤の外に出てしまいます。
error-other-start = 2つの研究は開始局面かルールが違います。
error-line-does-not-fit = その手順は元の場所に戻せません。
