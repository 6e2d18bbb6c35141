## Review

screen-review = Xem lại
screen-practice = Học
screen-puzzle = Câu đố
back = Quay lại
review = Xem lại
review-progress = Đang xem xét… { $done }/{ $total }
review-start = Đầu ván
review-move = { $number }. { $name }: { $place }
review-waiting = Huấn luyện viên vẫn đang xem ván cờ.
review-how = Xem từng nước, hoặc đi trên bàn cờ để thử nước của riêng bạn.
review-graph = Bên nào ưu thế sau mỗi nước
review-at-start = Đây là đầu ván cờ.
review-at-end = Đây là nước cuối cùng.
review-in-opening = Hãy đi qua phần luật khai cuộc rồi chơi tiếp.
review-no-key-move = Không có nước nào làm xoay chuyển ván này.
review-cannot-retry = Hãy đến một nước sai hoặc nước bỏ sót để thử lại.
review-too-subtle = Nước sai này quá sâu để làm thành bài tập. Hãy xem nước tốt hơn.
turning-point = Bước ngoặt
place-column = cột { $column }
place-spot = cột { $column }, hàng { $row }
review-summary = Tóm tắt
review-values = Hiện giá trị của từng nước
review-report = Độ chính xác và ký hiệu
review-ahead = Cơ hội của { $name }
review-chances = Cơ hội
accuracy = Độ chính xác
accuracy-about = Nước không làm mất lợi thế được tính trọn, nước thiếu chính xác hoặc đỡ yếu tính một nửa, còn sai lầm không được tính.
accuracy-best = Nước hay nhất: { $best }/{ $moves }
accuracy-find = Nước tìm rất hay:
accuracy-move = Nước { $number }
legend-threat = ô dọa: màu này sẽ thắng nếu đi vào đó
legend-values = Nước +3 thắng sau 3 nước, nước −3 thua sau 3 nước, còn = là hòa. Số phần trăm là ước lượng. Khi nhiều nước cùng là 1% hoặc 99%, #1 là lựa chọn đầu tiên.
legend = Ký hiệu
legend-piece = quân quan trọng, được khoanh bằng màu của bên đó
legend-cell = ô trống mà màu này cần
legend-ghost = một nước có thể đi
legend-better = một nước hay hơn
legend-dots = Các chấm trên biểu đồ là lỗi, hình thoi là bước ngoặt.
error-not-paused = Huấn luyện viên không dừng ván cờ.
cell-proof = cho thấy lý do
error-nothing-to-review = Ván này chưa có nước đi nào.
error-no-line = Nước này không có biến nào để xem.
error-no-puzzle = Ở đây không có câu đố.
error-puzzle-over = Lần thử này đã kết thúc. Hãy bắt đầu lại để thử tiếp.

## The review's action bar

review-previous = Trước
review-next = Sau
review-key-move = Mấu chốt
review-retry = Thử lại
review-play-on = Chơi tiếp

## Verdicts

verdict-opening = Khai cuộc
verdict-best = Hay nhất
verdict-good = Tốt
verdict-inaccuracy = Chưa chuẩn
verdict-slip = Bỏ sót
verdict-subtle = Khó thấy
verdict-mistake = Sai lầm
verdict-already-lost = Quá muộn
verdict-about-already-lost = Huấn luyện viên không tìm thấy nước nào còn cứu được ván cờ.
verdict-about-opening = Một bước của luật khai cuộc.
verdict-about-best = Huấn luyện viên không tìm thấy nước nào hay hơn.
verdict-about-good = Một nước chắc chắn.
verdict-about-inaccuracy = Nước này có vẻ hơi thiệt. Huấn luyện viên chọn { $place }.
verdict-about-worse = { $mover } đang gặp khó, và nước này có vẻ làm tình hình xấu thêm. Huấn luyện viên chọn { $place }.
verdict-about-trouble = { $mover } đang gặp khó, và huấn luyện viên không thấy nước nào khá hơn mấy.
verdict-about-shorter = Đằng nào cũng thua, nhưng { $place } sẽ cầm cự được lâu hơn.
verdict-lost-anyway = Đằng nào cũng thua, nhưng nước này làm thua nhanh hơn.
verdict-about-subtle = Nước này chịu thiệt, vì một lý do quá sâu để chỉ ra. Hay hơn là { $place }.
standing-proven = Đã chứng minh: { $standing }
standing-estimated = Ước lượng: { $standing }
standing-win = { $name } có thể thắng sau { $moves } nước
standing-draw = hòa nếu hai bên đi đúng
standing-chance = { $chance } cho { $name }

## Reasons

reason-missed-win =
    { $moves ->
        [1] { $mover } đã có thể thắng ngay nếu đi { $place }.
       *[other] { $mover } đã có thể thắng chắc sau { $moves } nước, bắt đầu từ { $place }.
    }
reason-unblocked-line = { $other } sắp thắng ở { $place }, mà nước này không chặn được.
reason-under-winning-cell = Quân này nằm ngay dưới ô thắng của { $other } ở { $place }.
reason-open-three =
    Nước này để lọt ba quân { $along ->
        [bottom-row] ở hàng dưới cùng
        [diagonal] trên đường chéo
       *[row] nằm cạnh nhau
    } thoáng cả hai đầu: { $other } có thể đi { $place }.
reason-unblocked-three = Nước này bỏ ngỏ đường ba mở của { $other }: { $place } sẽ biến nó thành đường bốn mở.
reason-double-threat = Nước này để { $other } đi { $place }, dọa hai nơi cùng lúc mà chỉ chặn được một.
reason-deciding-threat = Nước này để { $other } có ô dọa ở hàng { $row }, { $place }. Ô đó quyết định ván cờ khi bàn đầy dần.
reason-forcing-run =
    { $game ->
        [four] Từ { $place } trở đi, nước nào của { $other } cũng phải chặn, đến khi không chặn nổi: thắng sau { $moves } nước.
       *[five] Từ { $place } trở đi, { $other } có chuỗi đường bốn thắng sau { $moves } nước.
    }
reason-threat-sequence = Từ { $place } trở đi, { $other } dọa liên tục và thắng sau { $moves } nước.
reason-forbidden-trap = { $other } có thể tạo đường bốn chỉ chặn được ở { $place }, mà đó là điểm cấm của { $mover }.
reason-forbidden-move = { $place } là điểm cấm của { $mover }, nên đi vào đó là thua ngay.
reason-free-move = Giờ { $other } có thể tạo ba quân ở { $place }. { $mover } phải chặn, và { $other } dùng nước được lợi để thắng sau { $moves } nước.
reason-decisive-line = Giờ { $other } có thể dựng đường được đánh dấu, từ { $spot } đến { $endSpot }. Thiếu đường đó, { $other } không thắng được.
reason-waiting-threat =
    { $moves ->
        [0] Giờ ô dọa của { $other } ở { $spot } quyết định ván cờ.
       *[other] Giờ { $other } có thể tạo ô dọa ở { $spot } để quyết định ván cờ.
    } { $mover } không bao giờ đi được vào ngay dưới ô đó.
reason-undercut = Giờ { $other } có thể tạo ô dọa ở { $spot }, bên dưới ô dọa của { $mover }. Ô thấp hơn sẽ đến trước.
reason-zugzwang =
    Vì ô dọa của { $other } ở { $spot }, { $mover } hết nước an toàn trước. { $parity ->
        [odd] Khi bàn đầy dần, hàng lẻ thuộc về { $other }.
        [even] Khi bàn đầy dần, hàng chẵn thuộc về { $other }.
       *[neither] Thua chính vì buộc phải đi.
    }
reason-follow-up = Sau { $place }, { $other } chỉ cần đi ngay trên mỗi quân của { $mover } là thắng.
reason-gave-cell =
    Quân này mở ra ô phía trên, ở { $place }. Đó đúng là ô { $other } cần { $gains ->
        [win] để thắng
       *[draw] để gỡ hòa
    }.
reason-key-cell =
    Cả hai bên đều muốn { $spot }. Có ô đó, { $mover } { $keeps ->
        [win] sẽ thắng
       *[draw] được an toàn
    }. Giờ { $other } có thể chiếm nó và { $gains ->
        [win] thắng
       *[draw] thủ hòa
    }.
reason-spoiled-threat =
    Quân này nằm dưới ô dọa của chính { $mover } ở { $place }, nên { $other } chặn được. Ô dọa đó vốn giúp { $keeps ->
        [win] thắng
       *[draw] cứu
    } ván cờ.
reason-opening-move =
    { $choices ->
        [1] Ở đây chỉ { $place } mới giữ được
       *[other] Ở đây đi { $place } sẽ giữ được
    } thế { $keeps ->
        [win] thắng
       *[draw] hòa
    }. { $idea ->
        [centre] Hãy giành trung tâm: nhiều đường nhất đi qua đó.
        [beside] Hãy đứng cạnh quân của { $other } để nó không lan theo hàng dưới cùng.
        [on-top] Hãy chiếm ô phía trên quân của { $other } trước khi { $other } kịp chiếm.
        [inwards] Quân ở rìa nằm trên rất ít đường.
       *[rare] Đây là thế cờ nên học thuộc.
    }
reason-ignored-threat = { $other } vốn đã dọa tấn công từ { $place } để thắng sau { $moves } nước. Nước này không ngăn được.
reason-wrong-end = Nước này chặn đường ba sai chỗ: { $other } tấn công tiếp và thắng sau { $moves } nước. Lẽ ra nên chặn ở { $place }.
reason-long-sequence = Từ { $place } trở đi, { $other } dọa liên tục cho đến nước đôi ở { $end }, và thắng sau { $moves } nước.
reason-wasted-four =
    Đường { $kind ->
        [four] bốn
       *[open-three] ba
    } này chỉ khiến { $other } chặn ở { $place }, và quân đó giúp { $other } thắng sau { $moves } nước.
reason-spent-defence = { $mover } đang nguy, và đường bốn này chỉ trì hoãn. Sau nước chặn ở { $place } thì hết cách đỡ.
reason-shared-point = Điểm { $place } nối hai đường của { $other } và mở ra chiến thắng sau { $moves } nước. { $mover } phải chiếm nó trước.
reason-own-foul = Quân này biến { $place } thành điểm cấm của { $mover }. Giờ { $other } có thể tạo đường bốn buộc phải chặn ở đó.

## Lines beside the game

line-show-refutation = Xem vì sao
line-show-better = Nước hay hơn
line-refutation = Cách trừng phạt
line-better = Một nước hay hơn
line-own = Biến của bạn
line-better-about = Hay hơn là { $place }: { $standing }.
line-better-lost = Đằng nào cũng thua, nhưng { $place } cầm cự lâu hơn: { $standing }.
line-reply = Hay nhất lúc này là { $place }: { $standing }.
line-end-threat = Giờ ô dọa ở { $spot } quyết định ván cờ cho { $other }.
line-end-wins = Từ đây { $other } thắng nếu đi đúng.
line-leave = Về ván cờ

## Me

me-finished = Ván đã xong
me-streak = Thắng liên tiếp
me-best-streak = Chuỗi dài nhất
me-puzzles = Câu đố đã giải
me-won = Thắng
me-drawn = Hòa
me-lost = Thua
me-no-results = Hãy chơi hết một ván với máy hoặc trực tuyến để xem kết quả của bạn.
me-mistakes = Những lỗi bạn hay mắc nhất
me-reviewed =
    { $count ->
        [0] Hãy xem lại một ván với máy hoặc trực tuyến để biết.
       *[other] Từ { $count } ván đã xem lại.
    }
kind-missed-win = Bỏ lỡ nước thắng
kind-unblocked-line = Không chặn đường
kind-under-winning-cell = Đi dưới ô thắng
kind-open-three = Để lọt đường ba mở
kind-unblocked-three = Bỏ qua đường ba mở
kind-double-threat = Để lọt nước đôi
kind-deciding-threat = Để lọt ô dọa quyết định tàn cuộc
kind-forcing-run = Để lọt chuỗi nước ép
kind-threat-sequence = Để bị dọa liên hoàn
kind-forbidden-trap = Mắc bẫy điểm cấm
kind-forbidden-move = Đi vào điểm cấm
kind-free-move = Để lọt đường ba giúp lợi một nước
kind-decisive-line = Để lọt đường quyết định ván cờ
kind-waiting-threat = Để lọt ô dọa nằm chờ
kind-undercut = Để lọt ô dọa dưới ô dọa của mình
kind-zugzwang = Hết nước an toàn
kind-follow-up = Thua lối đi bám bên trên
kind-gave-cell = Nhường mất một ô
kind-key-cell = Bỏ lỡ ô then chốt
kind-spoiled-threat = Tự phá ô dọa của mình
kind-opening-move = Đi sai ở khai cuộc
kind-ignored-threat = Bỏ qua đòn tấn công sắp đến
kind-wrong-end = Chặn đường ba sai chỗ
kind-long-sequence = Để lọt đòn tấn công dài
kind-wasted-four = Dọa mà lại giúp đối thủ
kind-spent-defence = Dùng phí đường bốn cần giữ
kind-shared-point = Bỏ ngỏ giao điểm của hai đường
kind-own-foul = Tự tạo điểm cấm cho mình

## The banner on Home

banner-mistakes-due = Có { $count } lỗi của bạn đang chờ luyện lại.
banner-review-loss = Bạn muốn xem ván vừa rồi thua ở đâu không?
banner-untried-game =
    { $game ->
        [four] Bạn chưa thử cờ nối bốn.
       *[five] Bạn chưa thử cờ nối năm.
    }
banner-first-puzzle = Giải đố giúp bạn nhanh thấy nước thắng.
banner-go-mistakes-due = Luyện
banner-go-review-loss = Xem lại
banner-go-next-level = Chơi
banner-go-untried-game = Thử ngay
banner-go-first-puzzle = Thử giải
