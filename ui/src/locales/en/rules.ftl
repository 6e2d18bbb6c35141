## Caro

rules-caro = Caro
rules-about-caro = Exactly five win, unless both ends are blocked.
lesson-blocked = A five with an enemy stone at each end does not win. The edge of the board does not block.
blocked-idle = The marked five does not win: it is blocked at both ends.
cell-blocked = in a five that is blocked at both ends

## Passing, resigning and agreeing a draw

lesson-pass = Once the opening is over, a player may pass. Two passes in a row are a draw.
pass-draws = Another pass is a draw.
ending-passes = Both players passed
end = End
end-title = End this game?
end-offer-draw = Offer a draw
end-agree-draw = We agree on a draw
end-resigns = { $name } resigns
error-not-begun = The game has not begun yet.

## Opening rules

opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv-8 = Soosyrv-8
opening-taraguchi-10 = Taraguchi-10
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = First-move swap
opening-about-swap2 = One player places three stones. The other picks a colour, or adds two stones and hands the choice back.
opening-about-swap1 = One player places the first stone. The other may swap colours.
opening-about-pro = Black starts in the centre. Black’s second stone must lie outside the central 5×5.
opening-about-long-pro = Black starts in the centre. Black’s second stone must lie outside the central 7×7.
opening-about-rif = One player places three stones, and the other may swap colours. After stone 4, Black offers two fifth moves and White picks one.
opening-about-yamaguchi = One player places three stones and names a number, and the other may swap colours. After stone 4, Black offers that many fifth moves and White picks one.
opening-about-soosyrv-8 = One player places three stones, and the other may swap colours. White places stone 4 and names a number up to 8. After another chance to swap, Black offers that many fifth moves and White picks one.
opening-about-taraguchi-10 = The first five stones go in ever larger squares, and after each the other player may swap colours. In place of stone 5, Black may offer ten fifth moves for White to pick from.
lost-opening = the opening rule, its swaps and its offered moves

## An opening's steps. An instruction has room for two short lines.

task-centre = Place the first stone in the centre.
task-inside = Place stone { $number } ({ $color }) inside the { $side }×{ $side } square.
task-outside = Place stone { $number } ({ $color }) outside the { $side }×{ $side } square.
task-anywhere = Place stone { $number } ({ $color }) anywhere.
task-swap = Keep your colour, or swap? { $color } moves next.
task-ten = Keep { $color } and place stone 5, swap, or offer ten fifth moves.
task-count = How many fifth moves must Black offer? The other player may then swap.
task-offer = Offer fifth move { $number } of { $count }. White will pick one.
task-pick = Pick the numbered point that becomes Black’s stone 5.
opening-counting = { $name } is naming the number of fifth moves.
opening-offering = { $name } is offering fifth moves.
opening-picking = { $name } is picking one of the fifth moves.
choice-keep = Keep { $color }
choice-swap = Swap
count-fewer = Fewer
count-more = More
action-offer-ten = Offer ten
action-offer = Offer { $cell }
action-fifths =
    { $count ->
        [one] Ask for 1 fifth move
       *[other] Ask for { $count } fifth moves
    }
did-keep-first = { $name } kept Black
did-keep-second = { $name } kept White
did-swap-first = { $name } swapped to Black
did-swap-second = { $name } swapped to White
done-keep-first = Kept Black
done-keep-second = Kept White
done-swap-first = Swapped to Black
done-swap-second = Swapped to White
did-offer-ten = { $name } chose to offer ten
did-offer = { $name } offered { $cell }
did-fifths =
    { $count ->
        [one] { $name } asked for 1 fifth move
       *[other] { $name } asked for { $count } fifth moves
    }
done-offer-ten = Chose to offer ten
done-offer = Offered { $cell }
done-fifths =
    { $count ->
        [one] Asked for 1 fifth move
       *[other] Asked for { $count } fifth moves
    }
tap-again-offer = Tap again to offer { $cell }
cell-offered = offered fifth move { $number }
error-opening-unavailable = { $opening } needs an empty board, and a rule set that has this opening.
error-outside-zone = { $cell } is outside the marked square.
error-inside-zone = { $cell } is too close to the centre: this stone goes outside the { $side }×{ $side } square.
error-count-expected = Name the number of fifth moves first.
error-offer-expected = Fifth moves that Black has still to offer: { $left }.
error-already-offered = { $cell } is offered already.
error-equivalent-offer = By symmetry, { $cell } is the same move as { $twin }.
error-not-offered = { $cell } was not offered. Pick a numbered point.

## The 26 openings. Players use the Japanese names, and there are no official English ones.

opening-is = Opening: { $name }
named-d1 = Kansei (Cold Star)
named-d2 = Keigetsu (Valley Moon)
named-d3 = Sosei (Distant Star)
named-d4 = Kagetsu (Flower Moon)
named-d5 = Zangetsu (Waning Moon)
named-d6 = Ugetsu (Rain Moon)
named-d7 = Kinsei (Gold Star)
named-d8 = Shōgetsu (Pine Moon)
named-d9 = Kyūgetsu (Hill Moon)
named-d10 = Shingetsu (New Moon)
named-d11 = Zuisei (Lucky Star)
named-d12 = Sangetsu (Mountain Moon)
named-d13 = Yūsei (Wandering Star)
named-i1 = Chōsei (Long Star)
named-i2 = Kyōgetsu (Gorge Moon)
named-i3 = Kōsei (Fixed Star)
named-i4 = Suigetsu (Water Moon)
named-i5 = Ryūsei (Shooting Star)
named-i6 = Ungetsu (Cloud Moon)
named-i7 = Hogetsu (Bay Moon)
named-i8 = Rangetsu (Storm Moon)
named-i9 = Gingetsu (Silver Moon)
named-i10 = Myōjō (Bright Star)
named-i11 = Shagetsu (Slanting Moon)
named-i12 = Meigetsu (Harvest Moon)
named-i13 = Suisei (Comet)
