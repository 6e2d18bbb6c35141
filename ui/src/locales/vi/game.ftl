## Starting a game

new-game = Ván mới
opponent = Đối thủ
opponent-computer = Với máy
opponent-person = Hai người
your-name = Tên của bạn
name-optional = Tùy chọn
who-starts = Ai đi trước
board-width = Số cột
board-height = Số hàng
board-size = Cỡ bàn
opening = Khai cuộc
opening-free = Tùy ý
opening-swap2 = Swap2
start = Bắt đầu
no-game-title = Bàn cờ đang chờ
no-game-text = Hãy bắt đầu một ván với máy hoặc với người bên cạnh.

## The action bar

undo = Đi lại
redo = Tiến
hint = Gợi ý
restart = Chơi lại
save = Lưu
load = Mở

## The state of play

analyse = Phân tích
rematch = Đấu lại
turn-yours = Lượt của bạn
turn-of = Lượt của { $name }
turn-thinking = Đang nghĩ…
result-win = { $name } thắng
result-you-win = Bạn thắng!
result-draw = Ván cờ hòa
ending-line-four = Bốn quân thẳng hàng
ending-line = Năm quân thẳng hàng
ending-full-board = Bàn cờ đã đầy
ending-forbidden-move = Đen đi vào điểm cấm
ending-resignation = Do xin thua
ending-time = Do hết giờ
ending-agreement = Theo thỏa thuận
ending-abandonment = Đối thủ đã rời đi
overline-idle = Ở đây sáu quân trở lên không thắng: phải đúng năm quân.
must-pass = Mọi điểm trống đều là điểm cấm, nên Đen phải bỏ lượt.
score-wins = { $count } ván thắng
score-draws = Đã hòa { $count } ván
moves = Các nước đi
moves-none-four = Chọn một cột để thả quân đầu tiên.
moves-none-five = Chọn một giao điểm cho quân đầu tiên.
action-pass = Bỏ lượt
action-take-first = Cầm Đen
action-take-second = Cầm Trắng
action-add-two = Thêm hai quân
swap2-place-three = Swap2: đặt đen, trắng, đen. Hãy giữ cân bằng vì bên kia chọn màu. Tiếp theo: { $color }.
swap2-choose-or-add = Swap2: chọn màu, hoặc thêm hai quân và nhường quyền chọn. Trắng đi tiếp.
swap2-place-two = Swap2: đặt trắng rồi đen. Sau đó bên kia chọn màu. Tiếp theo: { $color }.
swap2-choose = Swap2: hãy chọn màu. Trắng đi tiếp.
save-title = Lưu một bản sao
save-note = Bản sao giữ nguyên như lúc này, dù ván cờ tiếp diễn ra sao.
game-title = Tên

## Analysis

value-win = thắng sau { $moves }
value-draw = hòa
value-ranked = { $chance }, lựa chọn { $rank }
value-loss = thua sau { $moves }
value-proven-win = thắng chắc sau { $moves }
analysis-waiting = Đang tìm những điểm hay nhất…
analysis-show-line = Xem diễn biến dự kiến
threat-open-three = đường ba mở của { $color }
threat-four = đường bốn của { $color }

## For screen readers

board-label = Bàn cờ, { $width } cột và { $height } hàng
cell-place = cột { $column }, hàng { $row }
cell-empty = trống
cell-last = nước vừa đi
cell-winning = trong đường thắng
cell-forbidden =
    điểm cấm của Đen: { $foul ->
        [overline] sáu quân liền nhau trở lên
        [double-four] hai đường bốn
       *[double-three] hai đường ba mở
    }
spoken-disc = { $name }: cột { $column }, hàng { $row }.
spoken-stone = { $name }: { $cell }.
spoken-action = { $name }: { $action }.
spoken-undone = Đã rút lại { $count } nước.
spoken-game =
    { $count ->
        [0] Ván mới.
       *[other] Trên bàn là một ván có { $count } nước.
    }

## How to play

how-to-play = Cách chơi
how-to-play-title = Cách chơi: { $rules }
lesson-drop = Lần lượt thả một quân vào một cột. Quân rơi xuống ô trống thấp nhất. Đỏ đi trước.
lesson-four = Bốn quân của bạn thẳng hàng là thắng: ngang, dọc hoặc chéo. Bàn đầy thì hòa.
lesson-block = Hãy để ý cả đối thủ. Ở đây Đỏ có ba quân liền nhau, nên Vàng phải chặn.
lesson-place = Lần lượt đặt một quân lên giao điểm trống bất kỳ. Quân đã đặt không di chuyển. Đen đi trước.
lesson-five = Năm quân của bạn liền nhau là thắng: ngang, dọc hoặc chéo.
lesson-six-wins = Sáu quân trở lên cũng thắng.
lesson-six-idle = Phải đúng năm quân. Được đi thành sáu quân trở lên, nhưng không thắng.
lesson-swap2 = Swap2 là cách khai cuộc tùy chọn, công bằng hơn: một người đặt ba quân. Người kia chọn màu, hoặc thêm hai quân và nhường lại quyền chọn.
lesson-renju = Đen đi trước và cần đúng năm quân. Trắng thắng với năm quân trở lên. Điểm cấm của Đen có dấu chéo. Nước tạo năm quân luôn được phép.
lesson-double-three = Đen không được tạo hai đường ba mở bằng một nước.
lesson-double-four = Cũng không được tạo hai đường bốn bằng một nước.
lesson-overline = Và không được tạo sáu quân liền nhau trở lên.

## Results, colours, openings and looking back

result-replayed = Chỉ tính kết quả lần đầu của ván này.
result-star = Một ngôi sao: thắng không cần trợ giúp
result-no-star = Thắng không cần trợ giúp để nhận sao.
result-next = Tiếp: { $name }
result-why = Vì sao tôi thua?
plays-you = Bạn cầm { $color }.
plays-other = { $name } cầm { $color }.
now-you = Giờ bạn cầm { $color }.
now-other = Giờ { $name } cầm { $color }.
sentence = { $words }.
sentences = { $one } { $two }
opening-choosing = { $name } đang chọn màu.
opening-placing = { $name } đang đặt quân khai cuộc.
did-take-first = { $name } chọn Đen
did-take-second = { $name } chọn Trắng
did-add-two = { $name } chọn thêm hai quân
did-pass = { $name } bỏ lượt
done-take-first = Đã chọn Đen
done-take-second = Đã chọn Trắng
done-add-two = Đã thêm hai quân
done-pass = Đã bỏ lượt
look-title = Nhìn lại
look-at = Nước { $number }/{ $count }
look-end = Về ván cờ
tap-again = Chạm lần nữa để đi { $cell }
tap-again-point = Chạm lần nữa để chỉ vào { $cell }
whole-board = Cả bàn cờ
threat-three = ba quân thẳng hàng của { $color }
