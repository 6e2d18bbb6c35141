## Commands

error-bad-command = Ứng dụng không hiểu yêu cầu đó: { $detail }
error-internal = Ứng dụng gặp lỗi bên trong. Các ván cờ của bạn vẫn được giữ.
error-no-game = Không có ván nào trên bàn cờ.
error-nothing-to-undo = Không có nước nào để đi lại.
error-nothing-to-redo = Chưa có nước nào được rút lại.
error-game-not-over = Ván cờ chưa kết thúc.
error-computers-turn = Đang là lượt của máy.
error-no-computer = Máy không chơi trong ván này.
error-no-person = Ván cờ cần ít nhất một người chơi.
error-live-game = Gợi ý và phân tích bị tắt khi bạn đang chơi trực tuyến.
error-game-not-found = Ván đó không còn trong Thư viện.
error-name-too-long = Tên dài tối đa { $most } ký tự.

## Moves and rules

error-game-over = Ván cờ đã kết thúc.
error-off-board = { $cell } nằm ngoài bàn cờ.
error-no-such-column = Không có cột { $column }.
error-column-full = Cột { $column } đã đầy.
error-occupied = { $cell } đã có quân.
error-floating = Bên dưới { $cell } chưa có quân.
error-forbidden =
    { $cell } là điểm cấm của Đen vì tạo ra { $foul ->
        [overline] sáu quân liền nhau trở lên
        [double-four] hai đường bốn
       *[double-three] hai đường ba mở
    }.
error-cannot-pass = Lúc này không được bỏ lượt.
error-choice-expected = Hãy chọn màu trước.
error-choice-unavailable = Không có lựa chọn đó.
error-too-many-moves = Một ván có tối đa 1.000 nước.
error-setup-off-board = Quân xếp sẵn ở { $cell } nằm ngoài bàn cờ.
error-setup-repeated = Có hai quân xếp sẵn ở { $cell }.
error-setup-floating = Bên dưới quân xếp sẵn ở { $cell } không có quân nào.
error-setup-both-won = Trong thế xếp sẵn, cả hai bên đều đã có đường thắng.
error-swap2-unavailable = Swap2 cần bàn trống với luật Tự do, Chuẩn hoặc Caro.
error-unknown-rules = “{ $name }” không phải là một bộ luật.
error-bad-size =
    { $min ->
        [15] { $rules } chỉ chơi trên bàn { $min }×{ $max }, không phải { $width }×{ $height }.
       *[other] { $rules } không chơi trên bàn { $width }×{ $height }: mỗi cạnh phải từ { $min } đến { $max }.
    }
error-not-square = Cờ nối năm cần bàn vuông, không phải { $width }×{ $height }.

## Files

error-disk-full = Ổ đĩa đã đầy.
error-file-missing = Tệp không tồn tại.
error-file-denied = Hệ thống từ chối truy cập.
error-not-a-file = Đó không phải là tệp thông thường.
error-file-failed = Hệ thống báo: { $detail }
error-empty-input = Không có gì để đọc.
error-unknown-format = Đây không phải là ván cờ. Inarow mở được ván cờ và bản sao lưu của chính nó, chuỗi nước đi, liên kết, psq, SGF, lib và pos của RenLib, bdt, rif, sav và văn bản của PlayOK.
error-is-backup = Đây là bản sao lưu của cả Thư viện. Hãy mở nó dưới dạng tệp.
error-file-too-large = Nội dung vượt giới hạn { $max } byte.
error-too-deep = Nội dung lồng nhau quá giới hạn { $max } tầng.
error-too-many-games = Số ván vượt giới hạn { $max }.
error-too-many-stones = Thế xếp sẵn vượt giới hạn { $max } quân.
error-truncated = Nội dung bị cắt ngang giữa một ván.
error-bad-text = Dòng { $line }: “{ $text }” không thuộc định dạng này ({ $format }).
error-damaged = Nội dung bị hỏng: { $detail }
error-newer-version = Nội dung được tạo bởi bản Inarow mới hơn (định dạng { $version }).
error-other-game = Tệp SGF này là của môn cờ khác (GM { $kind }).
error-unreadable-size = “{ $text }” không phải là cỡ bàn mà Inarow hỗ trợ.
error-cells-expected = Số cột chỉ dùng cho cờ nối bốn; { $rules } cần tọa độ như h8.
error-bad-variant = { $cause }
error-bad-setup = { $cause }
error-bad-setup-point = Quân xếp sẵn “{ $text }” không nằm trên bàn cờ.
error-late-setup = Có quân được thêm hoặc bớt sau nước { $number }; phải xếp quân trước khi đi.
error-bad-point = Nước { $number }: “{ $text }” không nằm trên bàn cờ.
error-out-of-turn = Nước { $number }: một bên đi hai lần liền.
error-illegal-move = Nước { $number }: { $cause }
error-cannot-hold-four = Định dạng này ({ $format }) không chứa được cờ nối bốn.
error-cannot-hold-pass = Định dạng này ({ $format }) không chứa được nước bỏ lượt.
error-cannot-hold-setup = Định dạng này ({ $format }) không chứa được thế cờ ban đầu này.
error-not-backup = Đây không phải là bản sao lưu Thư viện của Inarow.
error-newer-backup = Bản sao lưu được tạo bởi bản Inarow mới hơn (định dạng { $version }).
error-bad-entry = Ván { $number } của bản sao lưu: { $cause }
error-backup-truncated = Bản sao lưu bị cắt ngang. Số ván tìm thấy: { $found }.
error-backup-miscounted = Bản sao lưu không đầy đủ. Số ván cần có: { $expected }; tìm thấy: { $found }.
error-backup-too-large = Một bản sao lưu chứa tối đa { $max } ván.
error-backup-io = Hệ thống báo: { $detail }
