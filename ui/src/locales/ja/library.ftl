# Machine-made translation of ../en/library.ftl.

library-shelf = 表示
shelf-all = すべて
shelf-saved = 保存済
shelf-unfinished = 途中
shelf-finished = 終局
shelf-deleted = 削除済
library-search = 検索
library-reading = 棋譜を読み込んでいます…
library-current = 表示中
library-empty-title = まだ棋譜がありません
library-empty-text = 対局は、途中のものも含めて自動でここに残ります。
library-no-match-title = 見つかりません
library-no-match-text = 名前、レベル、日付で探すか、すべての棋譜を表示してみてください。
library-deleted-about = 最近削除した100局を元に戻せます。
library-none-deleted = 削除した棋譜はここに入ります。
tile-won = あなたの勝ち
tile-lost = あなたの負け
tile-decided = { $name }の勝ち
tile-drawn = 引き分け
tile-unfinished = 途中
tile-star = スター
tile-star-about = 助けなしで勝利
tile-replayed = 記録対象外
library-count = { $count }局
move-count = { $count }手
page-previous = 前のページ
page-next = 次のページ
page-of = { $page } / { $pages }ページ
rename = 名前を変更
delete = 削除
undelete = 元に戻す
restore-game = 元に戻す
bring-back = 盤に戻す

open = 開く
open-title = 棋譜を開く
open-about = Inarowの棋譜とバックアップ、手順テキスト、リンク、psq、SGF、RenLibのライブラリ、RenjuNetなどのデータベースを開けます。ファイルにルールやサイズの指定がなければ、下の設定を使います。
open-paste = 手順やリンクを貼り付け
open-automatic = 自動
open-file = ファイルを選ぶ
open-text = テキストを開く
export = 書き出し
export-drawing = 画像を作成中…
format-json = Inarowファイル
format-moves = 手順テキスト
format-psq = psq
format-sgf = SGF
format-picture = 画像
format-about-json = すべての情報を残します。
format-about-moves = 手順のみ。メッセージやオンラインソルバーに使えます。
format-about-psq = PiskvorkやGomocup向け。サイズ、手順、消費時間は残りますが、ルールは残りません。
format-about-sgf = 多くの五目並べ・連珠ソフトで使えます。ルール、名前、結果が残ります。
format-about-picture = 今の盤面をPNG画像にします。
lost = この形式では、{ $things }は保存されません。
lost-rules = ルール
lost-size = 盤のサイズ
lost-setup = 初期配置と着手の区別
lost-swap2 = Swap2での選択
lost-ending = 終局の理由
lost-names = 名前
lost-dates = 日付
lost-time-of-day = 時刻
lost-move-times = 各手の消費時間
lost-details = レベル・ヒント・待ったの記録
note-rules-assumed = ルールは「{ $rules }」として読み込みました。
note-size-assumed = { $width }×{ $height }の盤として読み込みました。
note-stored-rules-kept = ファイルにあるルール「{ $rules }」を使いました。
note-stored-size-kept = ファイルにあるサイズ（{ $width }×{ $height }）を使いました。
note-side-lines-left-out = 変化手順を{ $count }件省きました。
note-result-left-out = ファイルには結果が「{ $result }」とありますが、手順からは確認できません。
note-lines-left-out = { $line }行目以降は省きました。
note-may-be-cut-short = ファイルが途中で切れている可能性があります。
note-game-left-out = { $number }局目は省きました。{ $cause }
notes-more = ほか{ $count }件。

news-shelved = 途中の対局は棋譜一覧に残してあります。
news-shelved-copy = 読み込んでいた対局を閉じました。
news-saved = 「{ $title }」として保存しました。
news-saved-untitled = 保存しました。
news-deleted = 棋譜を削除しました。
news-deleted-named = 削除しました：{ $title }
news-found = 棋譜フォルダーのファイルにあった{ $count }局は棋譜一覧にあります。
news-set-aside =
    { $count ->
        [1] { $file }が壊れていたため、棋譜の保存先にある「damaged」フォルダーに移しました。
       *[other] { $file }など{ $count }個のファイルが壊れていたため、棋譜の保存先にある「damaged」フォルダーに移しました。
    }
news-left-alone =
    { $count ->
        [1] { $file }はそのままにしてあります。{ $cause }
       *[other] { $file }など{ $count }個のファイルはそのままにしてあります。{ $cause }
    }
news-opened =
    { $count ->
        [1] 棋譜を開きました。
       *[other] { $count }局を開き、すべて棋譜一覧に入れました。盤上は1局目です。
    }
news-not-opened = { $file }を開けませんでした。{ $cause }
news-no-room = ディスクがいっぱいのため、{ $file }の棋譜をすべては保存できませんでした。空きを作って、もう一度開いてください。
news-exported = 書き出しました。
news-not-exported = ファイルを書き出せませんでした。{ $cause }
news-backed-up = { $count }局をバックアップしました。
news-restored = 復元しました。追加：{ $added }局、既存：{ $known }局、破損：{ $damaged }局。
transfer-restoring = 復元中…
transfer-opening = 読み込み中…
transfer-backing-up = バックアップ中…
news-unsaved = 最新の変更が保存されていません。{ $cause }もう一度閉じると、保存せずに終了します。
news-failed = { $cause }
not-saved = 保存できていません。{ $cause }再試行しています…
