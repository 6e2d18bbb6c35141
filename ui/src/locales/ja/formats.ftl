format-lib = RenLib
format-pos = pos
format-bdt = bdt
format-playok = PlayOK
format-rif = RenjuNet
format-sav = Yixin

error-link-holds-no-moves = このリンクには手順が入っていません。サイトから棋譜をダウンロードして、そのファイルを開いてください。
error-other-playok-game = このPlayOKの棋譜は五目並べではありません（種類：{ $kind }）。
error-tree-too-large = 変化手順が上限の{ $max }手を超えています。
error-too-many-annotations = コメント・ラベル・マークが上限の{ $max }個を超えています。
error-not-written = この形式（{ $format }）では棋譜を保存できません。
error-cannot-hold-size = この形式（{ $format }）は15×15の盤だけに対応しています。
error-too-large-to-open = ファイルが、Inarowで開ける{ $max }バイトを超えてしまいます。
error-not-read =
    { $kind ->
        [gzip] これはgzip形式の圧縮ファイルです。展開してから中身を開いてください。
        [yixin-database] YixinやRapfiの局面データベースなど、LZ4形式のファイルは読み込めません。
        [linker-library] この.libはプログラム開発用のファイルで、RenLibのものではありません。
        [newer-renlib] バージョン3.4より新しいRenLibのライブラリは読み込めません。
        [piskvork-rec] Piskvorkの.recは読み込めません。psqで保存してください。
        [connect-x] KaggleのConnectXの対局データは読み込めません。
       *[uci-connect4] UCIの四目並べ局面データセットは読み込めません。
    }

lost-side-lines = 変化手順
lost-moves-past-end = 終局後の手
lost-comments = コメント
lost-labels = ラベル
lost-marks = 対応していないマーク
lost-code-page = RenLibで表示できる文字コード（Inarowでは読めます）

note-rules-read-as = ルール「{ $name }」は「{ $rules }」として読み込みました。
note-gravity-assumed = どの駒も一番下か別の駒の上にあるため、四目並べとして読み込みました。
note-letters-as-columns = 文字を四目並べの列として読み込みました。
note-ending-assumed = 結果に理由がないため、投了・不戦敗・合意の引き分けのいずれかとして扱いました。
note-encoding-guessed = 文字コードの指定がないため、{ $name }として読み込みました。
note-last-move-left-out = 最後の手は省きました。{ $cause }
note-block-forbidden = 黒の唯一の止め場所{ $cell }が禁手のため、対局はここで終わっています。
note-drawn-by-league = 大会の判定により引き分けになりました。
note-decided-off-board = プログラム同士の対局が、時間切れや異常終了などで途中で終わっています。勝者はファイルからは分かりません。
note-moves-left-out = { $number }手目で終局しています。その後の手は省きました。
note-play-goes-on = 本譜は{ $number }手目の終局後も続いています。
note-comments-left-out = 棋譜にはコメント・ラベル・マークは残りません。研究には残ります。
note-remarks-left-out = 備考、先後の交替、5手目の候補は省きました。
note-details-left-out = 研究には、開局ルール、消費時間、ヒント、待ったの記録は残りません。
note-bad-lines-left-out = 打てない手や別の初期配置を含む変化手順を{ $count }件省きました。
note-annotations-cut = 収まらないコメント・ラベル・マーク{ $count }件を、短くするか省きました。
note-properties-left-out = 次のSGFプロパティは省きました：{ $names }。
note-bytes-left-out = ライブラリの末尾より後の{ $count }バイトは省きました。
note-other-games-left-out = 最初の1局だけを読み込みました。ほかに{ $count }局あります。
