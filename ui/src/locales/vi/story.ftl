## The story of a loss

story-steps = Bước { $step }/{ $steps }
story-next = Tiếp tục
story-back = Lùi lại
story-again = Xem từ đầu
story-title-decided = Nơi định đoạt
story-decided =
    { $standing ->
        [poor] { $mover } đang gặp khó, và nước { $number } đã định đoạt tất cả.
       *[open] Nước { $number } khiến { $mover } thua ván này.
    }
story-title-turned = Nơi xoay chuyển
story-turned = Ván cờ dường như bất lợi cho { $mover } từ nước { $number }.
story-title-lost-from-start = Khởi đầu khó
story-lost-from-start = Nếu đi hoàn hảo thì { $other } thắng từ đây, và { $other } không hề để tuột. Không nước nào cứu được { $mover }: lần sau hãy thử đi trước.
story-title-no-error = Không có lỗi rõ ràng
story-no-error = Huấn luyện viên không thấy riêng nước nào khiến { $mover } thua.
story-title-overlooked = Một sơ suất
story-overlooked = Nước { $number } làm { $other } thắng dễ hơn.
story-title-attack = Đòn tấn công
story-attack = Từ nước { $number }, { $other } dọa { $threats } lần liên tiếp. { $mover } phải đỡ và không làm được gì khác.
story-title-built = Đường thắng
story-built =
    { $wait ->
        [1] Sau nước { $number }, đường của { $other } chỉ thiếu một quân. Đến lượt sau, { $other } hoàn thành nó ở { $spot }.
       *[other] Từ nước { $number }, đường của { $other } chỉ thiếu { $spot }. { $other } cứ việc chờ, và có được ô đó sau { $wait } lượt.
    }
story-title-two-threats = Hết đường thoát
story-two-threats = { $other } có thể thắng ở { $place } hoặc { $end }. { $mover } chỉ chặn được một.
story-title-stacked = Hết đường thoát
story-stacked = { $mover } phải chặn ở { $place }, và thế là mở ra ô thắng của { $other } ngay phía trên.
story-title-forbidden-block = Hết đường thoát
story-forbidden-block = Chỉ { $place } mới chặn được đường bốn của { $other }, mà đó là điểm cấm của { $mover }.
story-title-not-blocked = Quên chặn
story-not-blocked = { $other } sắp thắng, và { $mover } lẽ ra vẫn chặn được ở { $place }.
story-title-no-safe-move = Hết nước an toàn
story-no-safe-move = { $mover } buộc phải đi, mà cột nào còn lại cũng mở ra ô thắng cho { $other }.
story-title-opened = Ô phía trên
story-opened = { $mover } đi ngay dưới ô thắng của { $other } ở { $spot }, dù vẫn còn nước an toàn hơn.
story-title-ended = Kết cục
story-ended =
    { $ending ->
        [resignation] { $mover } xin thua.
        [time] { $mover } hết giờ.
        [forbidden-move] { $mover } đi vào điểm cấm.
       *[abandonment] { $mover } bỏ ván.
    } { $standing ->
        [won] Trên bàn cờ, { $mover } lẽ ra đã thắng chắc!
        [drawn] Trên bàn cờ vẫn là thế hòa.
        [open] Trên bàn cờ vẫn chưa ngã ngũ.
        [poor] Trên bàn cờ, { $mover } có vẻ đang gặp khó.
       *[lost] Ván cờ không còn cứu được nữa.
    }
story-title-last-chance = Cơ hội cuối
story-last-chance =
    Ở nước { $number }, { $place } lẽ ra đã { $standing ->
        [won] giữ thế thắng cho { $mover }, nếu đi đúng.
        [drawn] giúp { $mover } thủ hòa.
        [poor] giúp { $mover } chiến đấu tiếp, dù thế cờ khó.
       *[open] giúp { $mover } còn cơ hội, theo như huấn luyện viên thấy.
    }
story-title-resistance = Cách cầm cự tốt nhất
story-resistance = Đằng nào cũng thua. Nhưng ở nước { $number }, { $place } sẽ cầm cự thêm được { $moves } nước, và biết đâu { $other } sơ ý.
story-title-fought-well = Chiến đấu kiên cường
story-fought-well = { $mover } đã cầm cự gần như lâu nhất có thể.
story-title-missed-win = Bỏ lỡ chiến thắng
story-missed-win =
    Trước đó, ở nước { $number }, { $mover } đã có thể thắng { $moves ->
        [1] ngay
       *[other] sau { $moves } nước
    } nếu đi { $place }.
story-title-drifted = Nơi rắc rối bắt đầu
story-drifted = Rắc rối của { $mover } có vẻ bắt đầu từ nước { $number }. Huấn luyện viên chọn { $place }.
