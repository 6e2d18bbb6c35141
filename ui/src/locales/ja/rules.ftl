## Caro

rules-caro = カロ
rules-about-caro = ちょうど5つで勝ち。両端を止められた五は勝ちになりません。
lesson-blocked = 両端に相手の石がある五は勝ちになりません。盤の端は止めに数えません。
blocked-idle = 印の付いた五は両端を止められているため、勝ちになりません。
cell-blocked = 両端を止められた五の一部

## Passing, resigning and agreeing a draw

lesson-pass = 開局が終われば、パスができます。2人が続けてパスすると引き分けです。
pass-draws = 続けてパスすると引き分けです。
ending-passes = 2人が続けてパスしました
end = 終局
end-title = 対局を終えますか？
end-offer-draw = 引き分けを提案
end-agree-draw = 合意で引き分け
end-resigns = { $name }が投了
error-not-begun = 対局はまだ始まっていません。

## Opening rules

opening-rif = RIF
opening-yamaguchi = 山口ルール
opening-soosyrv-8 = ソーソロフ-8
opening-taraguchi-10 = タラグチ-10
opening-pro = プロ
opening-long-pro = ロングプロ
opening-swap1 = 1手目スワップ
opening-about-swap2 = 1人が石を3つ置きます。相手は色を選ぶか、2つ追加して選択権を返します。
opening-about-swap1 = 1人が最初の石を置き、相手は色を交替できます。
opening-about-pro = 黒は中央から始め、黒の2つ目の石は中央5×5の外に置きます。
opening-about-long-pro = 黒は中央から始め、黒の2つ目の石は中央7×7の外に置きます。
opening-about-rif = 1人が石を3つ置き、相手は色を交替できます。4手目のあと黒が5手目を2か所示し、白が1つ選びます。
opening-about-yamaguchi = 1人が石を3つ置いて題数を指定し、相手は色を交替できます。4手目のあと黒がその数だけ5手目を示し、白が1つ選びます。
opening-about-soosyrv-8 = 1人が石を3つ置き、相手は色を交替できます。白は4手目を置き、8までの題数を指定します。もう一度交替の機会があり、黒がその数だけ5手目を示して白が1つ選びます。
opening-about-taraguchi-10 = 最初の5つの石は少しずつ広がる枠の中に置き、1手ごとに相手は色を交替できます。黒は5手目を置く代わりに10か所を示し、白に選ばせることもできます。
lost-opening = 開局ルール、色の交替、5手目の候補

## An opening's steps

task-centre = 最初の石を中央に置いてください。
task-inside = { $number }手目（{ $color }）を{ $side }×{ $side }の枠内に置いてください。
task-outside = { $number }手目（{ $color }）を{ $side }×{ $side }の枠の外に置いてください。
task-anywhere = { $number }手目（{ $color }）を好きな場所に置いてください。
task-swap = 色をそのままにしますか、交替しますか？次は{ $color }の番です。
task-ten = { $color }のまま5手目を置くか、交替するか、10か所を示してください。
task-count = 黒が示す5手目の数は？そのあと相手は色を交替できます。
task-offer = 5手目の候補を示してください（{ $number }/{ $count }）。白が1つ選びます。
task-pick = 番号の付いた点から、黒の5手目を選んでください。
opening-counting = { $name }が題数を決めています。
opening-offering = { $name }が5手目の候補を示しています。
opening-picking = { $name }が5手目を選んでいます。
choice-keep = { $color }のまま
choice-swap = 交替する
count-fewer = 減らす
count-more = 増やす
action-offer-ten = 10題を示す
action-offer = { $cell }を示す
action-fifths = { $count }題を指定
did-keep-first = { $name }は黒のままです
did-keep-second = { $name }は白のままです
did-swap-first = { $name }が黒に交替しました
did-swap-second = { $name }が白に交替しました
done-keep-first = 黒のまま
done-keep-second = 白のまま
done-swap-first = 黒に交替済み
done-swap-second = 白に交替済み
did-offer-ten = { $name }が10題を選びました
did-offer = { $name }が{ $cell }を示しました
did-fifths = { $name }が{ $count }題を指定しました
done-offer-ten = 10題を選択
done-offer = { $cell }を提示
done-fifths = { $count }題を指定
tap-again-offer = もう一度タップで{ $cell }を示す
cell-offered = 5手目の候補{ $number }
error-opening-unavailable = { $opening }は、この開局に対応したルールの空の盤でのみ使えます。
error-outside-zone = { $cell }は枠の外です。
error-inside-zone = { $cell }は中央に近すぎます。この石は{ $side }×{ $side }の枠の外に置きます。
error-count-expected = 先に題数を指定してください。
error-offer-expected = 黒はあと{ $left }か所、5手目を示す必要があります。
error-already-offered = { $cell }はすでに示されています。
error-equivalent-offer = { $cell }は{ $twin }と対称なので、同じ手になります。
error-not-offered = { $cell }は候補ではありません。番号の付いた点を選んでください。

## The 26 openings

opening-is = 珠型：{ $name }
named-d1 = 寒星
named-d2 = 渓月
named-d3 = 疎星
named-d4 = 花月
named-d5 = 残月
named-d6 = 雨月
named-d7 = 金星
named-d8 = 松月
named-d9 = 丘月
named-d10 = 新月
named-d11 = 瑞星
named-d12 = 山月
named-d13 = 遊星
named-i1 = 長星
named-i2 = 峡月
named-i3 = 恒星
named-i4 = 水月
named-i5 = 流星
named-i6 = 雲月
named-i7 = 浦月
named-i8 = 嵐月
named-i9 = 銀月
named-i10 = 明星
named-i11 = 斜月
named-i12 = 名月
named-i13 = 彗星
