## Names of formats

format-lib = RenLib
format-pos = pos
format-bdt = bdt
format-playok = PlayOK
format-rif = RenjuNet
format-sav = Yixin

## Refusals

error-link-holds-no-moves = Liên kết này không chứa nước đi. Hãy tải ván cờ từ trang đó rồi mở tệp.
error-other-playok-game = Ván PlayOK này không phải Gomoku (loại { $kind }).
error-tree-too-large = Các biến vượt giới hạn { $max } nước.
error-too-many-annotations = Số lời bình, nhãn và dấu vượt giới hạn { $max }.
error-not-written = Không thể lưu ván cờ ở định dạng này ({ $format }).
error-cannot-hold-size = Định dạng này ({ $format }) chỉ chứa được bàn 15×15.
error-too-large-to-open = Tệp sẽ lớn hơn mức { $max } byte mà Inarow mở được.
error-not-read =
    { $kind ->
        [gzip] Đây là tệp nén gzip. Hãy giải nén rồi mở tệp bên trong.
        [yixin-database] Inarow không đọc tệp nén LZ4, như cơ sở dữ liệu thế cờ của Yixin và Rapfi.
        [linker-library] Tệp .lib này là tệp lập trình, không phải của RenLib.
        [newer-renlib] Inarow không đọc thư viện RenLib có phiên bản trên 3.4.
        [piskvork-rec] Inarow không đọc tệp .rec của Piskvork. Hãy lưu ván cờ dạng psq.
        [connect-x] Inarow không đọc các ván ConnectX của Kaggle.
       *[uci-connect4] Inarow không đọc bộ dữ liệu thế cờ nối bốn của UCI.
    }

## What a format leaves out

lost-side-lines = các biến phụ
lost-moves-past-end = các nước sau khi hết ván
lost-comments = lời bình
lost-labels = nhãn
lost-marks = những dấu mà nó không có ký hiệu
lost-code-page = dạng văn bản mà RenLib hiển thị được (Inarow vẫn đọc được)

## What was assumed or left out in reading

note-rules-read-as = Luật “{ $name }” được hiểu là { $rules }.
note-gravity-assumed = Quân nào cũng nằm trên quân khác hoặc ở đáy, nên đây là cờ nối bốn.
note-letters-as-columns = Các chữ cái được hiểu là cột của cờ nối bốn.
note-ending-assumed = Kết quả không nêu lý do, nên được tính là xin thua, bị xử thua hoặc hòa thỏa thuận.
note-encoding-guessed = Tệp không nêu bảng mã, nên văn bản được đọc theo { $name }.
note-last-move-left-out = Nước cuối đã bị bỏ. { $cause }
note-block-forbidden = Ván cờ dừng vì chỗ chặn duy nhất của Đen, { $cell }, là điểm cấm.
note-drawn-by-league = Trọng tài của giải đã dừng ván và xử hòa.
note-decided-off-board = Ván giữa hai chương trình dừng sớm, có thể do hết giờ hoặc gặp lỗi. Tệp không nói bên nào thắng.
note-moves-left-out = Ván cờ kết thúc ở nước { $number }. Các nước sau đó đã bị bỏ.
note-play-goes-on = Biến chính còn tiếp sau khi ván kết thúc ở nước { $number }.
note-comments-left-out = Ván cờ không chứa lời bình, nhãn hay dấu. Bản nghiên cứu thì giữ được.
note-remarks-left-out = Ghi chú, các lần đổi màu và các nước thứ năm được đề xuất đã bị bỏ.
note-details-left-out = Bản nghiên cứu không giữ luật khai cuộc, thời gian mỗi nước, số lần gợi ý hay đi lại.
note-bad-lines-left-out = Số biến bị bỏ vì có nước không hợp lệ hoặc thế xếp khác: { $count }.
note-annotations-cut = Số lời bình, nhãn hoặc dấu bị cắt bớt hay không đủ chỗ: { $count }.
note-properties-left-out = Các thuộc tính SGF này đã bị bỏ: { $names }.
note-bytes-left-out = Số byte bị bỏ sau phần cuối của thư viện: { $count }.
note-other-games-left-out = Chỉ ván đầu tiên được đọc. Số ván khác trong tệp: { $count }.
