## What a move does

remark-wins = { $mover } hoàn thành đường và thắng.
hint-wins = Đi vào đây là bạn thắng.
remark-blocks-one = { $mover } chặn được một nơi, nhưng { $other } vẫn thắng ở { $place }.
hint-blocks-one = Chặn ở đây và cầu may: { $other } còn một cách thắng nữa.
remark-cannot-block = { $mover } không được chặn ở { $place }: đó là điểm cấm.
hint-cannot-block = Chỗ chặn { $place } là điểm cấm, nên không gì ngăn được { $other }.
remark-ignores = { $mover } không chặn, nên { $other } có thể thắng ở { $place }.
hint-ignores = Giờ không gì ngăn được { $other }.
remark-must-open = { $mover } hết nước an toàn và phải mở ra ô thắng của { $other }.
hint-must-open = Hết nước an toàn: cột nào cũng giúp { $other }.
remark-opens = { $mover } đi ngay dưới ô thắng của { $other }.
hint-opens = Huấn luyện viên không thấy cách nào ngăn { $other }.
remark-two-threats = { $mover } dọa hai nơi cùng lúc. { $other } chỉ chặn được một.
remark-two-threes = { $mover } dọa hai nơi cùng lúc.
hint-two-threats = Đi vào đây để dọa hai nơi cùng lúc.
remark-blocks-and-threatens = { $mover } vừa chặn vừa dọa lại.
hint-blocks-and-threatens = Hãy chặn { $other } ở đây. Nước này còn giúp bạn dọa lại.
remark-blocks = { $mover } phải chặn ở { $played }.
hint-blocks =
    Hãy chặn ở đây: { $other } có { $game ->
        [four] ba
       *[five] bốn
    } quân thẳng hàng.
remark-starts-run = { $mover } bắt đầu chuỗi dọa để thắng sau { $moves } nước.
hint-starts-run = Bắt đầu từ đây và dọa liên tục: bạn thắng sau { $moves } nước.
remark-threatens =
    { $mover } tạo { $game ->
        [four] ba quân thẳng hàng
       *[five] đường bốn
    } và dọa thắng ở { $place }.
hint-threatens = Đi vào đây, { $other } sẽ phải chặn.
remark-blocks-three = { $mover } chặn đường ba mở ở { $played }.
hint-blocks-three = Hãy chặn ở đây: { $other } có đường ba mở.
remark-open-three = { $mover } tạo đường ba mở ở { $played }, buộc đối thủ phải đỡ.
hint-open-three = Hãy tạo đường ba mở ở đây. { $other } sẽ phải đỡ.
remark-prevents = { $mover } ngăn đòn tấn công bắt đầu từ { $place }.
hint-prevents = Hãy phòng thủ ở đây, kẻo { $other } đi { $place } và thắng chắc.
remark-waiting-threat = { $mover } tạo ô dọa nằm chờ ở { $spot }. { $other } không được đi ngay bên dưới.
hint-waiting-threat = Nước này tạo một ô dọa nằm chờ. { $other } không được đi ngay bên dưới.
remark-joins = { $mover } phát triển hai đường cùng lúc ở { $played }.
hint-joins = Quân này góp vào hai đường của bạn.
remark-centre = { $mover } chiếm một ô trung tâm, nơi nhiều đường đi qua nhất.
hint-centre = Hãy chiếm trung tâm: nhiều đường nhất đi qua đó.
remark-quiet = { $mover } đi { $played }, một nước êm.
remark-takes-cell = { $mover } chiếm ô then chốt: { $spot }.
remark-on-top = { $mover } đáp ngay phía trên.
hint-quiet = Nước êm này là nước hay nhất huấn luyện viên tìm được.
remark-prepares = { $mover } đi { $played } và dọa thắng bằng chuỗi nước ép.
hint-prepares = Nước này dọa thắng bằng chuỗi nước ép, nếu { $other } không đỡ.
remark-hinders = { $mover } đi { $played }, cản một đường mà { $other } đã bắt đầu.
hint-hinders = Nước này cản một đường mà { $other } đã bắt đầu.
remark-builds = { $mover } đi { $played }, góp vào một đường còn chỗ phát triển.
hint-builds = Nước này góp vào một đường của bạn còn chỗ phát triển.
remark-keeps-win = { $mover } đi { $played } và có thể thắng sau { $moves } nước.
hint-keeps-win = Nước này giữ thế thắng: nếu chơi tốt nhất, bạn thắng sau { $moves } nước.
remark-holds-out = { $mover } cầm cự bằng { $played }.
hint-holds-out = { $other } có thể ép thắng, và nước này cầm cự tốt nhất.
remark-opening = { verdict-about-opening }
hint-opening =
    { $aim ->
        [color] Màu này có vẻ không kém màu kia.
        [offer] Hãy đề xuất những điểm mạnh nhất: đối thủ sẽ giữ điểm yếu nhất.
        [pick] Trong các đề xuất, điểm này có vẻ yếu nhất cho { $mover }.
       *[balance] Đối thủ vẫn còn được chọn màu, nên hãy giữ thế cờ cân bằng.
    }

## A teaching game

teaching = Huấn luyện viên nhắc khi tôi đi sai
teaching-about = Nếu bạn nhận trợ giúp, ván đó không được sao.
pause-allowed = Khoan! Giờ { $other } có thể thắng.
pause-missed = Khoan! Bạn vừa bỏ lỡ nước thắng.
pause-look = Bạn thấy ở đâu không? Hãy chỉ trên bàn cờ.
pause-wrong = Không phải { $place }. Nhìn lại nhé.
pause-found = Đúng rồi, tinh mắt lắm!
pause-shown = Nó ở đây
pause-take-back = Đi lại
pause-show = Chỉ cho tôi
pause-carry-on = Giữ nguyên
