# Machine-made translation of ../en/errors.ftl.

error-bad-command = リクエストを解釈できませんでした：{ $detail }
error-internal = アプリ内で問題が起きました。棋譜は残っています。
error-no-game = 盤上に対局がありません。
error-nothing-to-undo = 戻せる手がありません。
error-nothing-to-redo = 進められる手がありません。
error-game-not-over = 対局はまだ終わっていません。
error-computers-turn = CPUの番です。
error-no-computer = この対局にCPUは参加していません。
error-no-person = 対局には人間のプレイヤーが1人以上必要です。
error-game-not-found = その棋譜はもう棋譜一覧にありません。
error-live-game = オンライン対局中は、ヒントと解析を使えません。
error-name-too-long = 名前は{ $most }文字までです。

error-game-over = 対局は終了しています。
error-off-board = { $cell }は盤の外です。
error-no-such-column = { $column }列目はありません。
error-column-full = { $column }列目はいっぱいです。
error-occupied = { $cell }は空いていません。
error-floating = { $cell }の下にコマがありません。
error-forbidden =
    { $cell }は{ $foul ->
        [overline] 長連
        [double-four] 四々
       *[double-three] 三々
    }になるため、黒の禁手です。
error-cannot-pass = ここではパスできません。
error-choice-expected = 先に色を選んでください。
error-choice-unavailable = 今はそれを選べません。
error-too-many-moves = 1局は1,000手までです。
error-setup-off-board = 初期配置の石（{ $cell }）が盤の外にあります。
error-setup-repeated = 初期配置の石が{ $cell }で重なっています。
error-setup-floating = 初期配置のコマ（{ $cell }）が宙に浮いています。
error-setup-both-won = 初期配置の時点で、両者に勝ちの並びができています。
error-swap2-unavailable = Swap2は、自由ルール、標準ルール、カロの空の盤でのみ使えます。
error-unknown-rules = 「{ $name }」というルールはありません。
error-bad-size =
    { $min ->
        [15] 「{ $rules }」ルールの盤は{ $min }×{ $max }だけです。{ $width }×{ $height }は使えません。
       *[other] 「{ $rules }」ルールでは{ $width }×{ $height }の盤は使えません。各辺は{ $min }～{ $max }にしてください。
    }
error-not-square = 五目並べには正方形の盤が必要です。{ $width }×{ $height }は使えません。

error-disk-full = ディスクがいっぱいです。
error-file-missing = ファイルが見つかりません。
error-file-denied = システムにアクセスを拒否されました。
error-not-a-file = 通常のファイルではありません。
error-file-failed = システムからのメッセージ：{ $detail }
error-empty-input = 読み込む内容がありません。
error-unknown-format = これは棋譜ではありません。開けるのはInarowの棋譜とバックアップ、手順テキスト、リンク、psq、SGF、RenLibのlibとpos、bdt、rif、sav、PlayOKのテキストです。
error-is-backup = これは棋譜一覧全体のバックアップです。ファイルとして開いてください。
error-file-too-large = サイズが上限の{ $max }バイトを超えています。
error-too-deep = 入れ子の深さが上限の{ $max }階層を超えています。
error-too-many-games = 棋譜の数が上限の{ $max }局を超えています。
error-too-many-stones = 初期配置の石が上限の{ $max }個を超えています。
error-truncated = 棋譜の途中でデータが切れています。
error-bad-text = { $line }行目：「{ $text }」はこの形式（{ $format }）では使えません。
error-damaged = データが壊れています：{ $detail }
error-newer-version = より新しいInarowで作られたデータです（形式{ $version }）。
error-other-game = このSGFファイルは別のゲームのものです（GM { $kind }）。
error-unreadable-size = 「{ $text }」はInarowで使える盤のサイズではありません。
error-cells-expected = 列番号は四目並べ用です。「{ $rules }」ルールではh8のような座標が必要です。
error-bad-variant = { $cause }
error-bad-setup = { $cause }
error-bad-setup-point = 初期配置の石「{ $text }」は盤の外です。
error-late-setup = { $number }手目のあとで石が追加または削除されています。初期配置は初手より前に必要です。
error-bad-point = { $number }手目：「{ $text }」は盤の外です。
error-out-of-turn = { $number }手目：同じ色が2回続けて打っています。
error-illegal-move = { $number }手目：{ $cause }
error-cannot-hold-four = この形式（{ $format }）では四目並べを記録できません。
error-cannot-hold-pass = この形式（{ $format }）ではパスを記録できません。
error-cannot-hold-setup = この形式（{ $format }）では、この開始局面を記録できません。
error-not-backup = Inarowの棋譜一覧のバックアップではありません。
error-newer-backup = より新しいInarowで作られたバックアップです（形式{ $version }）。
error-bad-entry = バックアップの{ $number }局目：{ $cause }
error-backup-truncated = バックアップが途中で切れています。見つかった棋譜は{ $found }局です。
error-backup-miscounted = バックアップが不完全です。{ $expected }局あるはずですが、見つかったのは{ $found }局です。
error-backup-too-large = バックアップできるのは{ $max }局までです。
error-backup-io = システムからのメッセージ：{ $detail }
