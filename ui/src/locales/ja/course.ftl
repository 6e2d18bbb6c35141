## four-directions

lesson-four-directions-title = 4つの向き
lesson-four-directions-about = 勝てるときは勝ち、危ないときは止めよう。
lesson-four-directions-lines = コマを4つ並べれば勝ち。たて、よこ、2つのななめ、どの向きでもかまいません。
lesson-four-directions-win = 赤がななめに3つ。ひし形のマスで4つになります。こういうマスを「狙い」と呼びます。
lesson-four-directions-block = 今度は黄の狙いです。赤が先にふさがないと、黄の勝ちです。
lesson-four-directions-gap = コマを落として4つ並べましょう。間があいていることもあります。
lesson-four-directions-slant = ななめは見落としやすいもの。両方のななめを見ましょう。
lesson-four-directions-four = 4つ並びました！毎回、まず勝てる手を探しましょう。
lesson-four-directions-danger = 黄が次に勝ちそうです。どこでしょう？
lesson-four-directions-blocked = 止めました！相手の最後のコマが何を狙っているか、いつも考えましょう。
lesson-four-directions-both = どちらにも狙いがあります。あなたの番です。
lesson-four-directions-no-need = 黄は止まりますが、その必要はありません。先に勝てます！
lesson-four-directions-first = 先に勝ちました。止めるより勝つのが先です。
lesson-four-directions-play = コンピューターに勝ちましょう。両方の色で、すべての向きを確かめて。
lesson-four-directions-end = 毎回2つ確かめましょう。勝てる？止めないといけない？

## four-above

lesson-four-above-title = すぐ上のマス
lesson-four-above-about = 相手の踏み台を作らない。
lesson-four-above-waiting = 黄に狙いがありますが、下のマスが空いているのでまだ届きません。
lesson-four-above-step = 赤が1に打つと踏み台になります。黄がその上の2に打って勝ちです。
lesson-four-above-own = 自分の狙いの下にも打たないこと。赤が輪に打つと、黄に上から止められます。
lesson-four-above-spot = 黄が4つになる空きマスをすべて選びましょう。宙に浮いたマスもです。
lesson-four-above-spotted = これが黄の狙いです。すぐ下には打たないように。
lesson-four-above-avoid = 打つとその上で黄が勝ってしまう列を、すべて選びましょう。
lesson-four-above-avoided = そのとおり。対局ではそこを避けましょう。
lesson-four-above-last = 安全な列は1つだけです。
lesson-four-above-safe = 落とす前に上を見ましたね。この習慣が勝負を救います。
lesson-four-above-play = 狙いの下を避けて、黄に踏み台を作らせましょう。
lesson-four-above-end = コマを落とす前に、すぐ上のマスを見ましょう。

## four-open-ends

lesson-four-open-ends-title = 両端が空いた形
lesson-four-open-ends-about = 初心者がみんなかかるワナ。
lesson-four-open-ends-three = 赤の3つは両端が空いています。黄は片方しか止められず、赤の勝ちです。
lesson-four-open-ends-pair = だから2つのうちに止めます。黄はすぐ隣、緑の輪に打たなければなりません。
lesson-four-open-ends-make = 両端が空いた3つを作りましょう。
lesson-four-open-ends-one-end = 狙いが1つだけなので止められます。両端を空けましょう。
lesson-four-open-ends-made = 端は2つ。止められるのは1つだけでした。
lesson-four-open-ends-stop = 一番下の段に黄が2つ。両側が空いています。
lesson-four-open-ends-too-far = 遠すぎます。反対側で両端の空いた3つを作られます。すぐ隣に打ちましょう。
lesson-four-open-ends-stopped = これで黄は両端の空いた3つを作れません。
lesson-four-open-ends-every = 右の赤が、もう黄の場所をせばめています。どの手なら止まるでしょう？
lesson-four-open-ends-higher = 両端にすぐ打てるなら、上の段でも使えます。
lesson-four-open-ends-slant = ななめでも使えます。
lesson-four-open-ends-play = まず黄の狙いを止め、それから両端の空いた形を探しましょう。
lesson-four-open-ends-end = 両側が空いた2つは危険信号。すぐに止めましょう。

## four-forks

lesson-four-forks-title = 両狙い
lesson-four-forks-about = 1つのコマで2つの狙い。
lesson-four-forks-cross = この2本の線に赤が2つずつ。線は輪のところで交わります。
lesson-four-forks-two = そこに打つと狙いが2つ。これが両狙いです。黄は片方しか止められません。
lesson-four-forks-find = 交わる2本の線を見つけて、交点に打ちましょう。
lesson-four-forks-single = 狙いが1つだけで、止められます。1手で2つ作りましょう。
lesson-four-forks-forked = 両狙い！片方は止められても、もう片方で勝ちです。
lesson-four-forks-choose = 狙いを作る手はいくつもありますが、2つ作れるのは1手だけ。
lesson-four-forks-stop = 今度は黄が両狙いをねらっています。交点を取るか、線の片方を切りましょう。
lesson-four-forks-stopped = 両狙いを消しました。作られる前に止めるのが大事です。
lesson-four-forks-prepare = まだ両狙いはありません。まず狙いを1つ作ると見えてきます。
lesson-four-forks-play = 勝ちきりましょう。自分の線が交わるマスを探して。
lesson-four-forks-end = 狙い1つは止められる。2つ同時なら勝ち。

## four-stacks

lesson-four-stacks-title = 重なった狙い
lesson-four-stacks-about = 上下に並んだ2つの狙い。
lesson-four-stacks-stack = 赤の狙いが、同じ列で上下に2つ並んでいます。
lesson-four-stacks-lift = 黄は1で止めるしかありません。それが踏み台になり、赤が2で勝ちます。
lesson-four-stacks-seven = 5つのコマで「7」の形を作ると狙いが重なります。よこは下の輪、ななめは上の輪です。
lesson-four-stacks-under = 狙いが1つあります。そのすぐ下にもう1つ作りましょう。
lesson-four-stacks-single = 止められて、その上には何もありません。同じ列に狙いが2つ必要です。
lesson-four-stacks-stacked = 黄の止めたコマが、勝ちへの踏み台になりました。
lesson-four-stacks-both = 1手で上下2つの狙いを作れます。
lesson-four-stacks-stop = 黄はあと1手で狙いを重ねます。そのマスはどこ？
lesson-four-stacks-stopped = 黄の2本の線に必要なマスを取りました。
lesson-four-stacks-prepare = まず黄に1回止めさせ、それから狙いを重ねましょう。
lesson-four-stacks-play = 上のほうに狙いが重なっています。その列を埋めていきましょう。
lesson-four-stacks-end = 狙いが重なったら、待たずにその列を埋めましょう。

## four-runs

lesson-four-runs-title = リーチの連続
lesson-four-runs-about = 相手の手をこちらが決める。
lesson-four-runs-force = 赤の1はリーチなので、黄は2に打つしかありません。相手の手が先にわかります。
lesson-four-runs-step = 黄の2を踏み台に、3でまたリーチ。黄が4で止めると、赤が5で勝ちます。
lesson-four-runs-lift = 止めたコマが踏み台になるようなリーチをかけましょう。
lesson-four-runs-order = 線は合っていますが、マスがちがいます。黄が止める場所を考えて、逆にしてみましょう。
lesson-four-runs-run = 黄には一度も選ぶ余地がありませんでした。
lesson-four-runs-picture = まず頭の中で。リーチ、止める手、次のリーチ。
lesson-four-runs-long = 長い手順です。毎回リーチをかけましょう。
lesson-four-runs-play = リーチの連続で勝てます。最後まで読んでから始めましょう。
lesson-four-runs-end = 決まった応手は読みやすいもの。踏み台に使いましょう。

## four-centre

lesson-four-centre-title = 中央
lesson-four-centre-about = 真ん中の列がいちばん強いわけ。
lesson-four-centre-corner = 角のコマが入れる線は、3本しかありません。
lesson-four-centre-map = 数字はそのマスを通る線の数です。真ん中の2マスは13本！
lesson-four-centre-first = 最善を尽くすと、初手が真ん中なら勝ち、その隣なら引き分け、それより外は負けです。
lesson-four-centre-count = 輪を通る4マスの線を数えましょう。よこ、たて、ななめ。
lesson-four-centre-recount = もっとあります。一番下の段だけでも、1、2、3、4列目から始まる線があります。
lesson-four-centre-seven = よこ4本、たて1本、ななめ2本で、7本です。
lesson-four-centre-busy = どちらにも狙いはありません。通る線がいちばん多いマスを取りましょう。
lesson-four-centre-won = 正解。ここでは勝ちを保てるただ1つの手でもあります。
lesson-four-centre-height = 高さも大事です。真ん中の段がいちばん有利です。
lesson-four-centre-high = 真ん中の列ですが高すぎて、線は10本。11本のマスがあります。
lesson-four-centre-play = 最高の2マスはあなたのもの。そこから伸びる線を生かして勝ちましょう。
lesson-four-centre-end = 急ぐことがなければ、中央の近くに打ちましょう。

## four-useless

lesson-four-useless-title = 役に立たない狙い
lesson-four-useless-about = 同じ列なら、下の狙いが強い。
lesson-four-useless-above = 赤の狙いは黄の狙いのすぐ上。よさそうに見えても、黄が先なので役に立ちません。
lesson-four-useless-why = 赤は1に打てません。黄が1に打つと、赤は2で止めるしかなく、黄が3で止めます。
lesson-four-useless-which = 狙いが2つあります。黄の狙いのすぐ上にあるほうを選びましょう。
lesson-four-useless-found = 正解。相手の狙いの上にある狙いは、あてにできません。
lesson-four-useless-unmarked = 今度は印なし。黄の狙いを探して、そのすぐ上を見ましょう。
lesson-four-useless-undercut = 今度は逆に、黄の狙いのすぐ下に狙いを作りましょう。
lesson-four-useless-undercut-done = 下にもぐりこみました。今度は黄の狙いが役に立ちません。
lesson-four-useless-again = 黄の狙いを見つけて、その下にもぐりこみましょう。
lesson-four-useless-play = 黄の狙いはあなたの狙いの上なので、こわくありません。自分の狙いを残して勝ちましょう。
lesson-four-useless-end = 狙いは低いところに。列は下から埋まります。

## four-zugzwang

lesson-four-zugzwang-title = ツークツワンク
lesson-four-zugzwang-about = 安全な手がなくなったほうが負け。
lesson-four-zugzwang-stuck = 黄の番ですが、どちらも赤の狙いの下。打たされて負けることをツークツワンクといいます。
lesson-four-zugzwang-count = 赤い輪に打ったほうが負け。安全な手を数えると赤、黄、赤。次の黄が困ります。
lesson-four-zugzwang-who = 赤の番です。輪に打ったほうが負け。安全な手を数えましょう。
lesson-four-zugzwang-even = 安全な手は2つで偶数。最後の1つは黄が使い、赤が困ります。
lesson-four-zugzwang-odd = 安全な手は5つで奇数。最後の1つは赤が使い、黄が困ります。
lesson-four-zugzwang-wait = 狙いのある列にはさわらないこと。黄の線に気をつけながら、安全な手を使いきりましょう。
lesson-four-zugzwang-hasty = それでは狙いを止められます。待って、黄にそこへ打たせましょう。
lesson-four-zugzwang-waited = 黄の安全な手がなくなりました。
lesson-four-zugzwang-play = 狙いを残し、必要なところは止めて、待ちましょう。
lesson-four-zugzwang-end = 終盤は安全な手を数えましょう。最後の1つを使ったほうが、がまん比べに勝ちます。

## four-odd-even

lesson-four-odd-even-title = 奇数と偶数
lesson-four-odd-even-about = 自分の段はどれ？
lesson-four-odd-even-rows = 段は下から数えます。最後の列が埋まるとき、赤は1・3・5段目、黄は2・4・6段目を取ります。
lesson-four-odd-even-odd = 先手の赤がほしいのは奇数段の狙い。これは5段目です。盤が埋まると赤のものになります。
lesson-four-odd-even-even = 黄がほしいのは偶数段の狙い。これは4段目で、黄のものになります。
lesson-four-odd-even-wasted = この赤の狙いは4段目、黄の段です。黄に止められて引き分けになります。
lesson-four-odd-even-who = 赤の番です。それぞれの狙いが何段目か数えましょう。
lesson-four-odd-even-both-even = どちらも4段目。偶数段は黄のものなので、黄の勝ちです。
lesson-four-odd-even-both-wrong = 赤は偶数段、黄は奇数段。どちらも止められて引き分けです。
lesson-four-odd-even-both-right = 赤は奇数段、黄は偶数段。このときは赤が強く、黄の手が先に尽きて赤の勝ちです。
lesson-four-odd-even-build = あとで効く狙いを作る手が2つあります。自分の段になるほうを選びましょう。
lesson-four-odd-even-wrong-row = その狙いは偶数段です。赤がほしいのは奇数段です。
lesson-four-odd-even-built = 奇数段の狙いです。盤が埋まるまで、そこで待っていてくれます。
lesson-four-odd-even-play = あなたの狙いは3段目。その列にはさわらずに、最後まで打ちましょう。
lesson-four-odd-even-end = 赤は奇数段、黄は偶数段。ただし新しい狙いができると計算は変わります。

## four-follow-up

lesson-four-follow-up-title = 上に重ねる
lesson-four-follow-up-about = 後手のためのかんたんな作戦。
lesson-four-follow-up-top = 今度はあなたが黄。赤がどこに打っても、そのすぐ上に重ねられます。
lesson-four-follow-up-evens = 毎回そうすれば、偶数段のマスは全部あなたのもの。ここでは4つ並びます。
lesson-four-follow-up-odds = 奇数段は全部赤のものになるので、先に確かめます。ここでは赤は4つ並びません。
lesson-four-follow-up-answer = 印のあるコマが赤の最後の手です。上に重ねましょう。
lesson-four-follow-up-kept = どの列も空きマスがまた偶数になりました。主導権はあなたのままです。
lesson-four-follow-up-keep = 毎回、作戦どおりに打ちましょう。
lesson-four-follow-up-play = 勝つまで上に重ね続けましょう。
lesson-four-follow-up-end = 黄のときは、偶数段が全部自分のものだと想像しましょう。それで勝てるなら重ねるだけです。

## four-pairs

lesson-four-pairs-title = ペアで守る
lesson-four-pairs-about = 狙いになるずっと前に線を消す。
lesson-four-pairs-side = 赤の線には両方の輪が必要で、どちらも今打てます。赤が片方を取れば、黄がもう片方を取ります。
lesson-four-pairs-stacked = 上下の2マスもペアです。赤が下を取れば、黄が上を取ります。
lesson-four-pairs-sooner = 守らなくていい線もあります。黄がこの列の2段目で勝つので、赤は5段目に届きません。
lesson-four-pairs-marked = 赤がこの線のペアの片方を取りました。助かるのはもう片方だけです。
lesson-four-pairs-paired = この線は完全に消え、引き分けを守れました。
lesson-four-pairs-partner = 赤の最後のコマはどの線のため？その線のペアを取りましょう。
lesson-four-pairs-play = コンピューターはまちがえません。盤が埋まるまで、ペアで線を消しましょう。
lesson-four-pairs-end = 完ぺきな相手と引き分けました。どのペアも、片方は必ず取れます。

## five-fours

lesson-five-fours-title = 四
lesson-five-fours-about = あと1つで五。
lesson-five-fours-four = 石を5つ並べれば勝ち。黒に四があるので、白はすぐひし形に止めなければなりません。
lesson-five-fours-split = 間のあいた四もあります。同じくらい危険で、見つけにくい形です。
lesson-five-fours-open = 両端が空いた四を達四といいます。白は片方しか止められず、黒の勝ちです。
lesson-five-fours-finish = 自分の四を見つけて、五にしましょう。
lesson-five-fours-five = 五ができました！何よりも先に勝ちを探しましょう。
lesson-five-fours-block = 白に四があります。どこで五になるでしょう？
lesson-five-fours-blocked = 止めました。四には応手が1つしかありません。
lesson-five-fours-both = どちらにも四があります。あなたの番です。
lesson-five-fours-no-need = 白は止まりますが、その必要はありません。ななめを見て。先に勝てます！
lesson-five-fours-make = 達四を作って、勝ちきりましょう。
lesson-five-fours-closed = その四は勝つ点が1つだけなので止められます。両端を空けましょう。
lesson-five-fours-opened = 端は2つ。白は1つしか止められませんでした。
lesson-five-fours-play = コンピューターに勝ちましょう。まず両方の四を探して。
lesson-five-fours-end = 四は止めなければならず、達四は止められません。

## five-threes

lesson-five-threes-title = 三
lesson-five-threes-about = 達四になる前に止める。
lesson-five-threes-open = これが活三。あと1つで達四です。白は今すぐ緑の輪に止めなければなりません。
lesson-five-threes-split = 飛び三も活三です。止め方は3つ。間と両端です。
lesson-five-threes-closed = この三は片方が止まっています。達四にならないので、まだ止めなくてかまいません。
lesson-five-threes-stop = 白に活三があります。止められる点をすべて選びましょう。
lesson-five-threes-far = 1路遠すぎます。反対側で達四を作られます。
lesson-five-threes-stopped = 止め方はこれで全部。どれでも達四を防げます。
lesson-five-threes-gap = 今度は飛び三です。
lesson-five-threes-cramped = 右の黒石が白の場所をせばめています。そのぶん止め方が1つ増えます。
lesson-five-threes-which = 三が2つありますが、活三は1つだけです。
lesson-five-threes-shut = その三は片方が止まっているので、四にしても止められます。
lesson-five-threes-real = 達四になれるのは活三だけです。
lesson-five-threes-play = どちらにも活三があり、あなたの番。速いのはどちら？
lesson-five-threes-end = 活三はすぐ止めること。四で先に勝てるときは別です。

## five-forks

lesson-five-forks-title = 四三・三三・四四
lesson-five-forks-about = 1つの石で2つの狙い。
lesson-five-forks-four-three = 黒は1手で四と活三を作りました。四三です。白が四を止める間に、三が勝ちを決めます。
lesson-five-forks-three-three = 活三が同時に2つで三三。白は片方しか止められません。
lesson-five-forks-four-four = 四が同時に2つの四四は最速です。連珠では、黒が使えるのは四三だけです。
lesson-five-forks-cross = 片方が止まった三と、別の線が交わる点を探しましょう。
lesson-five-forks-only-four = ただの四です。止められると、次の狙いがありません。
lesson-five-forks-forked = 決まりました！白は片方しか止められません。
lesson-five-forks-twos = 二が2本あります。1手で両方を三にしましょう。
lesson-five-forks-only-three = 三が1つだけでは止められます。2本の線が交わる点に打ちましょう。
lesson-five-forks-fours = 止まった三が2本、同じ点を向いています。
lesson-five-forks-alone = 今度はヒントなし。どんな形が隠れているでしょう？
lesson-five-forks-play = 勝ちきりましょう。自分の線が交わる点を見て。
lesson-five-forks-end = 狙い1つは止められます。攻めは2つ同時をめざしましょう。

## five-material

lesson-five-material-title = 攻めの材料
lesson-five-material-about = 狙いのもとを集める。
lesson-five-material-twos = まわりが空いた2つの石を「二」といいます。離れていてもかまいません。どれも活三になれます。
lesson-five-material-closed = 片方が止まった三は剣先。輪のどちらかに打てば、いつでも四にできます。
lesson-five-material-builder = よい手は、二を同時にいくつも作ります。この石は2本。そこから四三や三三が生まれます。
lesson-five-material-find = 剣先が2本あります。四になる点をすべて選びましょう。
lesson-five-material-found = 剣先1本につき、四の作り方は2通り。あとに取っておきましょう。
lesson-five-material-join = 白にじゃまされずに、自分の2つの石とそれぞれつながる点を探しましょう。
lesson-five-material-built = 新しい二は、どれもあとで三にできます。
lesson-five-material-three = 3つの石と同時につながる点が1つあります。
lesson-five-material-play = 二がたくさんあります。三にして、2つ同時の狙いにつなげましょう。
lesson-five-material-end = まず材料、それから攻め。二を多く作る手を選びましょう。

## five-runs

lesson-five-runs-title = 四追い
lesson-five-runs-about = 相手に選ばせずに勝つ。
lesson-five-runs-forced = 黒1は四なので、白は2に止めるしかありません。黒は先手のまま、石が1つ増えます。
lesson-five-runs-next = その石を使って3でまた四。そして5は止められません。これが四追い（VCF）です。
lesson-five-runs-start = 毎回四を作ります。次の四につながる四から始めましょう。
lesson-five-runs-other = 線は合っていますが、点がちがいます。ほしかった場所に白石が入ってしまいました。
lesson-five-runs-won = 四、また四。白に選ぶ余地はありませんでした。
lesson-five-runs-picture = まず頭の中で。白の止める石も思いうかべましょう。
lesson-five-runs-long = 長い四追いです。四を打つたびに、その石を通る線を見ましょう。
lesson-five-runs-play = 白に活三がありますが、四のほうが速い。白に手番を渡さずに勝ちましょう。
lesson-five-runs-end = 三を止める前に、四追いがないか探しましょう。

## five-ends

lesson-five-ends-title = どちらを止める？
lesson-five-ends-about = 止め方は2つ、助かるのは1つ。
lesson-five-ends-choice = どちらの輪でも白の三は止まります。でも反対側には、まだ四に伸びられます。
lesson-five-ends-wrong = 黒が左を止めると、白は味方の石のほうへ伸びて、1が四三になります。
lesson-five-ends-right = だから白の味方がいる側を止めます。何もないほうへ伸びさせましょう。
lesson-five-ends-friends = 白の四がほかの白石とつながるのは、どちら側？
lesson-five-ends-other-end = 三は止まりますが、反対側に白の四三があります。
lesson-five-ends-held = 三を味方の石から切りはなしました。
lesson-five-ends-build = いちばんよい止め方は、自分の線も作ります。
lesson-five-ends-built = 止めながら活三ができました。今度は白が受ける番です。
lesson-five-ends-deep = 今度は白の四を、もう1歩先まで読みましょう。
lesson-five-ends-run = 三は止まりますが、反対側から白の四追いが始まります。
lesson-five-ends-play = 自分の攻めにつながる止め方を選んで、勝ちましょう。
lesson-five-ends-end = まず助かる止め方を。次に、自分の線ができるほうを選びましょう。

## five-counters

lesson-five-counters-title = ノリ手
lesson-five-counters-about = 止めた石が反撃になる。
lesson-five-counters-scary = 白が四三を作りました。黒はもうだめに見えます。
lesson-five-counters-counter = ところが止めた石が黒の四に！白は受けるしかなく、黒は三を止める時間ができます。
lesson-five-counters-calm = 白の四三です。落ちついて四を止め、その石が何を作るか見ましょう。
lesson-five-counters-survived = ノリ手で1手かせぎ、四三を消しました。
lesson-five-counters-real = 四三が2つありますが、片方はにせもの。白の止める石が何を作るか確かめましょう。
lesson-five-counters-false = それがにせものです。止めた石が白の四になり、先手を取られます。
lesson-five-counters-true = 止めた石が四にならないので、本物の四三でした。
lesson-five-counters-play = 白の四は失敗でした。止めて先手を取り、勝ちましょう。
lesson-five-counters-end = 四を打つ前に、止める石を思いうかべましょう。ノリ手になりませんか？

## five-quiet

lesson-five-quiet-title = ミセ手とフクミ手
lesson-five-quiet-about = 三も四も作らずに狙う。
lesson-five-quiet-mise = うすい石は三でも四でもありません。でも次に輪で四三を狙っています。これがミセ手です。
lesson-five-quiet-fukumi = このうすい石は四追いを狙っています。まず1、次に2で四三。これがフクミ手です。
lesson-five-quiet-make = 輪に打てば四になります。同時に三もできるように、石を1つそえましょう。
lesson-five-quiet-early = 早すぎます。止められて四がなくなります。先に準備しましょう。
lesson-five-quiet-made = おとなしく見えますが、次に四追いで勝てる形です。
lesson-five-quiet-hidden = 新しく剣先を作る手もあります。四三につながるものを探しましょう。
lesson-five-quiet-answer = 白に活三はありませんが、四三を狙っています。見つけて消しましょう。
lesson-five-quiet-slow = 三では間に合いません。白が四で先に勝ちます。
lesson-five-quiet-answered = 静かな狙いに間に合いました。
lesson-five-quiet-deep = 今度は白が四追いを狙っています。パスしたらどうなるか考えましょう。
lesson-five-quiet-play = 白が受けきれない、静かな狙いから始めましょう。
lesson-five-quiet-end = 何でもなさそうな手こそ、何の準備か考えましょう。

## five-chains

lesson-five-chains-title = 追詰
lesson-five-chains-about = 三と四を正しい順番で。
lesson-five-chains-threes = 活三も先手になります。黒が1と打てば、白はたとえば2に止めるしかありません。
lesson-five-chains-fork = その石のおかげで、白がどう止めても3で決まります。狙いを続けて勝つのが追詰（VCT）です。
lesson-five-chains-start = 決め手の準備になる三を作りましょう。どう止められても続く三です。
lesson-five-chains-order = その三には、1といううまい止め方があります。別の三から始めましょう。
lesson-five-chains-won = 狙いを続けて、最後は2つ同時。白は一度も自由に打てませんでした。
lesson-five-chains-fours = 四も打てますが、順番が大事。決め手のために取っておきましょう。
lesson-five-chains-spent = 四が早すぎました。止められて、早い勝ちが消えます。
lesson-five-chains-classic = 定番の「三手勝ち」。先手を2つ打ってから、決め手です。
lesson-five-chains-play = 決め手が見えるまで、先手を続けましょう。
lesson-five-chains-end = まず決め手の形を見つけ、そこへ石を運ぶ先手を探しましょう。

## five-patience

lesson-five-patience-title = がまんと呼手
lesson-five-patience-about = 何も狙わない手が最強のことも。
lesson-five-patience-waste = 三を打つのは気持ちいいもの。でも止められると二がなくなり、白石が1つ増えます。
lesson-five-patience-yobi = この石は先手ではありません。でも黒の線をつなぎ、白は守りきれません。これが呼手です。
lesson-five-patience-quiet = 三はまだ打たないで。決め手をいくつも用意する静かな手を探しましょう。
lesson-five-patience-hasty = あせりすぎです。三を止められ、その石がじゃまになります。
lesson-five-patience-won = 静かな1手が、どの先手よりも速かったのです。
lesson-five-patience-keep = 四も打てますが、取っておいて、先に石を足しましょう。
lesson-five-patience-spent = 四は一度しか打てません。今打っても得がないので、取っておきましょう。
lesson-five-patience-play = あわてずに。まず形を作り、最後まで読めたら攻めましょう。
lesson-five-patience-end = 勝ちが見えないときは、三も四も打たずに形を作りましょう。

## five-fouls

lesson-five-fouls-title = 禁手
lesson-five-fouls-about = 黒が打てない点。
lesson-five-fouls-bans = 連珠では、黒の三三、四四、長連は禁手です。×がその点です。白に禁手はありません。
lesson-five-fouls-allowed = 三三に見えますが、片方は白石で止まっています。数えるのは活三だけなので、打てます。
lesson-five-fouls-trap = 白は禁手を利用できます。この四を止める点は禁手なので、白の勝ちです。
lesson-five-fouls-find = ×を隠しました。黒が打てない点を選びましょう。
lesson-five-fouls-four-three = それは四と三が1つずつ。四三は打てます。黒の勝ち方です。
lesson-five-fouls-found = 三三が1つ、四四が1つでした。
lesson-five-fouls-set = あなたは白。×でしか止められない四を作りましょう。
lesson-five-fouls-filled = 禁点を自分で埋めたので、黒は止められます。×は空けておきましょう。
lesson-five-fouls-trapped = 黒はわかっていても止められませんでした。
lesson-five-fouls-force = 黒に石を打たせて新しい禁点を作り、そこを狙いましょう。
lesson-five-fouls-defuse = 今度は黒。白が×を狙っています。白の線を止めるか、禁手を解消しましょう。
lesson-five-fouls-defused = ワナを消しました。×を通る白の線にはいつも注意しましょう。
lesson-five-fouls-play = あなたは白。四で禁点を狙いましょう。
lesson-five-fouls-end = 黒なら四三を、白なら×を狙いましょう。

## five-openings

lesson-five-openings-title = 広さと開局
lesson-five-openings-about = 序盤にルールがあるわけ。
lesson-five-openings-room = 中央の石を通る五の線は20本、角は3本。広いほうへ攻めましょう。
lesson-five-openings-edge = 盤の端は守りの味方。白が端にしか伸びられないように止めましょう。
lesson-five-openings-room-left = そちらは端が守ってくれていました。広い側に白の四三があります。
lesson-five-openings-walled = 白の線は壁にぶつかり、広い場所はあなたのものです。
lesson-five-openings-kagetsu = 先手はとても有利です。この形は花月。コンピューターはもう黒がかなり優勢と見ています。
lesson-five-openings-hogetsu = 浦月も同じくらい強力です。黒石がつながり、まわりも広々としています。
lesson-five-openings-swap = そこでSwap2では、1人が3つ置き、もう1人が色を選びます。連珠のタラグチルールにも交替があります。このような互角の形が安全です。
lesson-five-openings-take = 相手がこう置きました。次は白の番。どちらの色を選びますか？
lesson-five-openings-scattered = 黒石はばらばらで端の近く。白は中央にいて手番もあります。白を選びましょう。
lesson-five-openings-together = 黒は中央に二があり、白石は遠くです。黒を選びましょう。
lesson-five-openings-offer = 今度はあなたが3つ目の黒石を置きます。相手は有利な色を選びます。
lesson-five-openings-too-good = それは花月。相手はよろこんで黒を選びます。
lesson-five-openings-too-bad = 角の石はほとんど働きません。相手はよろこんで白を選びます。
lesson-five-openings-fair = 近すぎず遠すぎず。コンピューターの評価はほぼ互角です。
lesson-five-openings-play = 花月から、白が離れて打ちました。学んだことを全部使いましょう。
lesson-five-openings-end = 石はつなげて、広いほうへ。提示するのは、どちらの色でも打てる形だけにしましょう。
