## four-directions

lesson-four-directions-title = Bốn hướng
lesson-four-directions-about = Thắng khi có thể. Chặn khi cần thiết.
lesson-four-directions-lines = Bốn quân thẳng hàng là thắng. Đường có thể dọc, ngang hoặc theo một trong hai hướng chéo.
lesson-four-directions-win = Đỏ có ba quân trên đường chéo. Hình thoi đánh dấu ô tạo thành bốn. Ô như vậy gọi là ô dọa.
lesson-four-directions-block = Ở đây Vàng có ô dọa. Đỏ phải lấp ô đó trước, kẻo Vàng thắng.
lesson-four-directions-gap = Hãy thả một quân để tạo bốn. Đường có thể bị hở ở giữa.
lesson-four-directions-slant = Đường chéo dễ bị bỏ sót nhất. Hãy nhìn cả hai hướng chéo.
lesson-four-directions-four = Bốn quân thẳng hàng! Trước mỗi nước, hãy tìm nước thắng.
lesson-four-directions-danger = Vàng sắp thắng. Ở đâu?
lesson-four-directions-blocked = Chặn được rồi! Hãy luôn tự hỏi quân vừa đi của đối thủ định làm gì.
lesson-four-directions-both = Cả hai bên đều có ô dọa, và đến lượt bạn.
lesson-four-directions-no-need = Nước đó chặn được Vàng, nhưng không cần đâu. Bạn thắng trước được mà!
lesson-four-directions-first = Bạn đã đến trước. Thắng được thì không cần chặn.
lesson-four-directions-play = Giờ hãy thắng máy. Kiểm tra mọi hướng cho cả hai màu.
lesson-four-directions-end = Mỗi lượt hãy hỏi hai điều: mình thắng được không? Có phải chặn không?

## four-above

lesson-four-above-title = Ô phía trên
lesson-four-above-about = Đừng bắc thang cho đối thủ.
lesson-four-above-waiting = Vàng có ô dọa nhưng chưa với tới. Ô bên dưới còn trống.
lesson-four-above-step = Nếu Đỏ đi 1, quân đó thành bậc thang. Vàng đáp lên trên ở 2 và thắng.
lesson-four-above-own = Cũng hãy tránh đi dưới ô dọa của chính mình. Nếu Đỏ đi vào vòng tròn, Vàng chỉ việc chặn ở trên.
lesson-four-above-spot = Hãy chọn mọi ô trống giúp Vàng có bốn, kể cả ô ở trên cao.
lesson-four-above-spotted = Đó là các ô dọa của Vàng. Đừng bao giờ đi ngay dưới chúng.
lesson-four-above-avoid = Hãy chọn mọi cột mà Vàng sẽ thắng ngay trên quân của bạn.
lesson-four-above-avoided = Đúng. Trong ván thật, bạn đi đâu cũng được, trừ những chỗ đó.
lesson-four-above-last = Chỉ còn một cột an toàn.
lesson-four-above-safe = Bạn đã nhìn lên trên rồi mới thả. Thói quen đó cứu được nhiều ván.
lesson-four-above-play = Hãy tránh đi dưới các ô dọa, và để Vàng bắc thang cho bạn.
lesson-four-above-end = Trước khi thả quân, hãy nhìn ô phía trên nó.

## four-open-ends

lesson-four-open-ends-title = Thoáng hai đầu
lesson-four-open-ends-about = Cái bẫy mà ai mới chơi cũng mắc.
lesson-four-open-ends-three = Đỏ có ba quân thoáng cả hai đầu. Vàng chỉ chặn được một đầu, nên Đỏ thắng.
lesson-four-open-ends-pair = Vậy hãy chặn sớm, khi mới có hai quân. Vàng phải đi sát bên cạnh, vào một vòng xanh.
lesson-four-open-ends-make = Hãy tạo ba quân thoáng cả hai đầu.
lesson-four-open-ends-one-end = Nước đó chỉ dọa một nơi, và Vàng chặn được. Bạn cần hai đầu thoáng.
lesson-four-open-ends-made = Hai đầu, mà chỉ chặn được một.
lesson-four-open-ends-stop = Vàng có hai quân ở hàng dưới cùng, hai bên đều còn chỗ.
lesson-four-open-ends-too-far = Xa quá. Vàng tạo đường ba mở ở phía bên kia. Hãy đi sát cạnh hai quân đó.
lesson-four-open-ends-stopped = Giờ Vàng không còn chỗ để tạo ba quân thoáng hai đầu.
lesson-four-open-ends-every = Quân bên phải của bạn đã chiếm bớt chỗ của Vàng. Những nước nào là đủ?
lesson-four-open-ends-higher = Ở hàng cao hơn cũng vậy, nếu cả hai đầu đều đi vào được ngay.
lesson-four-open-ends-slant = Trên đường chéo cũng làm được.
lesson-four-open-ends-play = Trước hết hãy xử lý ô dọa của Vàng. Rồi tìm hai đầu thoáng.
lesson-four-open-ends-end = Hai quân còn chỗ ở cả hai bên là chuông báo động. Hãy đỡ ngay.

## four-forks

lesson-four-forks-title = Nước đôi
lesson-four-forks-about = Một quân, dọa hai nơi.
lesson-four-forks-cross = Đỏ có hai quân trên mỗi đường này. Hai đường cắt nhau ở vòng tròn.
lesson-four-forks-two = Một quân ở đó tạo ra hai ô dọa. Đó là nước đôi: Vàng chỉ chặn được một.
lesson-four-forks-find = Hãy tìm hai đường của bạn cắt nhau, rồi đi vào chỗ chúng gặp nhau.
lesson-four-forks-single = Nước đó chỉ dọa một nơi, và Vàng chặn được. Hãy dọa hai nơi bằng một quân.
lesson-four-forks-forked = Nước đôi! Vàng chặn một ô, và bạn chiếm ô còn lại.
lesson-four-forks-choose = Nhiều nước dọa được một nơi. Chỉ một nước dọa được hai.
lesson-four-forks-stop = Giờ Vàng muốn đi nước đôi. Hãy chiếm giao điểm, hoặc phá một trong hai đường.
lesson-four-forks-stopped = Hết nước đôi rồi. Phải ngăn nước đôi trước khi nó thành hình.
lesson-four-forks-prepare = Chưa có nước đôi. Hãy dọa một lần trước, rồi nước đôi sẽ đến.
lesson-four-forks-play = Hãy thắng ván này. Tìm những ô mà các đường của bạn cắt nhau.
lesson-four-forks-end = Dọa một nơi thì bị chặn. Dọa hai nơi cùng lúc thì thắng.

## four-stacks

lesson-four-stacks-title = Dọa chồng
lesson-four-stacks-about = Hai ô dọa nằm chồng lên nhau.
lesson-four-stacks-stack = Đỏ có hai ô dọa trong một cột, ô này ngay trên ô kia.
lesson-four-stacks-lift = Vàng phải chặn ở 1. Nhưng quân đó thành bậc thang, và Đỏ thắng ở 2.
lesson-four-stacks-seven = Năm quân hình số 7 tạo thế dọa chồng: hàng ngang cần một vòng tròn, đường chéo cần vòng kia.
lesson-four-stacks-under = Bạn có một ô dọa. Hãy tạo thêm một ô ngay bên dưới.
lesson-four-stacks-single = Vàng chặn nước đó, và phía trên chẳng có gì chờ. Bạn cần hai ô dọa trong một cột.
lesson-four-stacks-stacked = Quân chặn của Vàng đã nâng bạn lên ô thắng.
lesson-four-stacks-both = Một quân có thể tạo cả hai ô dọa chồng nhau.
lesson-four-stacks-stop = Vàng chỉ còn một quân nữa là dọa chồng. Hãy tìm ô đó.
lesson-four-stacks-stopped = Bạn đã chiếm ô mà cả hai đường của Vàng đều cần.
lesson-four-stacks-prepare = Hãy bắt Vàng chặn một lần. Rồi tạo thế dọa chồng.
lesson-four-stacks-play = Thế dọa chồng của bạn đã sẵn ở trên cao. Hãy lấp cột đó để với tới.
lesson-four-stacks-end = Có thế dọa chồng thì không cần chờ. Cứ lấp đầy cột.

## four-runs

lesson-four-runs-title = Chuỗi nước ép
lesson-four-runs-about = Chọn nước đi thay cho đối thủ.
lesson-four-runs-force = Nước 1 của Đỏ dọa thắng, nên Vàng phải đi 2. Đỏ biết trước nước đáp.
lesson-four-runs-step = Quân 2 của Vàng là bậc thang cho 3, một nước dọa mới. Vàng phải chặn ở 4, và Đỏ thắng ở 5.
lesson-four-runs-lift = Hãy dọa sao cho quân chặn thành bậc thang của bạn.
lesson-four-runs-order = Đúng đường nhưng sai ô. Hãy hình dung quân chặn của Vàng rơi vào đâu, rồi thử ngược lại.
lesson-four-runs-run = Vàng không hề được lựa chọn.
lesson-four-runs-picture = Hãy đi trong đầu trước: mình dọa, họ chặn, mình dọa tiếp.
lesson-four-runs-long = Một chuỗi dài. Nước nào của bạn cũng phải dọa.
lesson-four-runs-play = Ở đây có một chuỗi nước ép. Hãy tính đến cùng rồi mới bắt đầu.
lesson-four-runs-end = Nước đáp bắt buộc rất dễ đoán. Hãy dùng chúng làm bậc thang.

## four-centre

lesson-four-centre-title = Trung tâm
lesson-four-centre-about = Vì sao cột giữa là tốt nhất.
lesson-four-centre-corner = Quân ở góc chỉ nằm trên ba đường.
lesson-four-centre-map = Mỗi con số là số đường đi qua ô đó. Hai ô ở giữa nằm trên 13 đường!
lesson-four-centre-first = Nếu đi hoàn hảo, quân đầu ở cột giữa sẽ thắng. Ở cột bên cạnh thì hòa. Xa hơn nữa thì thua.
lesson-four-centre-count = Hãy đếm các đường bốn ô đi qua vòng tròn: ngang, dọc và chéo.
lesson-four-centre-recount = Còn nữa. Ở hàng dưới cùng, một đường có thể bắt đầu từ cột 1, 2, 3 hoặc 4.
lesson-four-centre-seven = Bốn đường ngang, một đường dọc và hai đường chéo: tất cả là bảy.
lesson-four-centre-busy = Chưa ai có ô dọa. Hãy chiếm ô nằm trên nhiều đường nhất.
lesson-four-centre-won = Đúng. Ở đây đó cũng là nước duy nhất giữ được thế thắng.
lesson-four-centre-height = Độ cao cũng quan trọng. Các hàng giữa có nhiều đường nhất.
lesson-four-centre-high = Đúng cột giữa, nhưng cao quá: ô đó nằm trên 10 đường. Có ô khác nằm trên 11.
lesson-four-centre-play = Bạn có cả hai ô tốt nhất. Hãy xem chúng cho bạn bao nhiêu đường, và thắng.
lesson-four-centre-end = Khi không có gì gấp, hãy đi gần trung tâm.

## four-useless

lesson-four-useless-title = Ô dọa vô dụng
lesson-four-useless-about = Trong một cột, ô dọa thấp hơn làm chủ.
lesson-four-useless-above = Ô dọa của Đỏ nằm ngay trên ô dọa của Vàng. Trông thì hay nhưng vô dụng: ô của Vàng đến trước.
lesson-four-useless-why = Đỏ không bao giờ đi được 1. Còn nếu Vàng đi, Đỏ phải chặn ở 2, rồi Vàng chặn ở 3.
lesson-four-useless-which = Bạn có hai ô dọa. Hãy chọn ô nằm ngay trên ô dọa của Vàng.
lesson-four-useless-found = Đúng. Đừng trông vào ô dọa nằm trên ô dọa của đối thủ.
lesson-four-useless-unmarked = Giờ không có dấu nữa. Hãy tìm các ô dọa của Vàng, rồi nhìn ngay phía trên.
lesson-four-useless-undercut = Hãy dùng ngược mẹo này. Tạo một ô dọa ngay dưới ô dọa của Vàng.
lesson-four-useless-undercut-done = Bạn đã luồn xuống dưới. Giờ ô dọa của Vàng mới là vô dụng.
lesson-four-useless-again = Hãy tìm ô dọa của Vàng và luồn xuống dưới nó.
lesson-four-useless-play = Ô dọa của Vàng nằm trên ô của bạn, nên đừng sợ. Hãy giữ ô dọa của mình và thắng.
lesson-four-useless-end = Hãy tạo ô dọa ở thấp. Cột được lấp từ dưới lên.

## four-zugzwang

lesson-four-zugzwang-title = Thế bí
lesson-four-zugzwang-about = Thắng khi hết nước an toàn.
lesson-four-zugzwang-stuck = Vàng phải đi, nhưng cả hai nước đều nằm dưới ô dọa của Đỏ. Thua vì buộc phải đi gọi là thế bí (zugzwang).
lesson-four-zugzwang-count = Ai đi vào vòng đỏ sẽ thua. Hãy đếm nước an toàn: Đỏ, Vàng, Đỏ. Rồi Vàng bí.
lesson-four-zugzwang-who = Đến lượt Đỏ, và ai đi vào vòng tròn sẽ thua. Hãy đếm các nước an toàn.
lesson-four-zugzwang-even = Có hai nước an toàn, một số chẵn. Vàng đi nước cuối, nên Đỏ bí.
lesson-four-zugzwang-odd = Có năm nước an toàn, một số lẻ. Đỏ đi nước cuối, nên Vàng bí.
lesson-four-zugzwang-wait = Đừng động vào cột có ô dọa của bạn. Hãy đi hết các nước an toàn và để ý các đường của Vàng.
lesson-four-zugzwang-hasty = Nước đó để Vàng chặn ô dọa của bạn. Hãy chờ, và bắt Vàng phải đi vào đó.
lesson-four-zugzwang-waited = Vàng đã hết nước an toàn.
lesson-four-zugzwang-play = Hãy giữ ô dọa, chặn khi cần và chờ đợi.
lesson-four-zugzwang-end = Cuối ván, hãy đếm nước an toàn. Ai đi nước an toàn cuối cùng sẽ thắng cuộc chờ đợi.

## four-odd-even

lesson-four-odd-even-title = Chẵn và lẻ
lesson-four-odd-even-about = Những hàng nào là của bạn?
lesson-four-odd-even-rows = Đếm hàng từ dưới lên. Khi cột cuối đầy dần, Đỏ được hàng 1, 3 và 5. Vàng được hàng 2, 4 và 6.
lesson-four-odd-even-odd = Vậy Đỏ, bên đi trước, muốn có ô dọa ở hàng lẻ. Ô này ở hàng 5. Bàn đầy dần, và Đỏ chiếm được nó.
lesson-four-odd-even-even = Vàng muốn có ô dọa ở hàng chẵn. Ô này ở hàng 4, và Vàng chiếm được nó.
lesson-four-odd-even-wasted = Ở đây ô dọa của Đỏ nằm ở hàng 4, hàng của Vàng. Vàng sẽ chặn được: hòa.
lesson-four-odd-even-who = Đến lượt Đỏ. Hãy đếm xem mỗi ô dọa nằm ở hàng nào.
lesson-four-odd-even-both-even = Cả hai ô dọa đều ở hàng 4. Hàng chẵn thuộc về Vàng, nên Vàng thắng.
lesson-four-odd-even-both-wrong = Ô dọa của Đỏ ở hàng chẵn, của Vàng ở hàng lẻ. Cả hai đều bị chặn: hòa.
lesson-four-odd-even-both-right = Đỏ ở hàng lẻ, Vàng ở hàng chẵn. Khi đó Đỏ mạnh hơn: Vàng hết nước trước, và Đỏ thắng.
lesson-four-odd-even-build = Có hai nước tạo ô dọa để dành. Hãy chọn nước có ô dọa ở đúng loại hàng của bạn.
lesson-four-odd-even-wrong-row = Ô dọa đó ở hàng chẵn. Cầm Đỏ, bạn cần hàng lẻ.
lesson-four-odd-even-built = Một ô dọa hàng lẻ. Nó sẽ chờ ở đó đến khi bàn đầy.
lesson-four-odd-even-play = Ô dọa của bạn ở hàng 3. Hãy để yên cột đó và chơi đến hết.
lesson-four-odd-even-end = Đỏ cần hàng lẻ, Vàng cần hàng chẵn. Nhưng hãy luôn để ý: một ô dọa mới có thể làm đổi phép đếm.

## four-follow-up

lesson-four-follow-up-title = Đi bám
lesson-four-follow-up-about = Một kế hoạch đơn giản cho người đi sau.
lesson-four-follow-up-top = Giờ bạn cầm Vàng. Đỏ đi đâu, bạn cũng có thể đáp ngay phía trên. Đó là đi bám.
lesson-four-follow-up-evens = Lần nào cũng làm vậy thì mọi ô hàng chẵn là của bạn. Ở đây chúng cho bạn bốn quân thẳng hàng.
lesson-four-follow-up-odds = Đỏ được mọi ô hàng lẻ, nên hãy kiểm tra chúng trước. Ở đây chúng không cho Đỏ đường bốn nào.
lesson-four-follow-up-answer = Quân được đánh dấu là nước vừa đi của Đỏ. Hãy đi bám.
lesson-four-follow-up-kept = Mỗi cột lại có số ô trống chẵn. Bạn vẫn làm chủ.
lesson-four-follow-up-keep = Hãy theo đúng kế hoạch, nước này qua nước khác.
lesson-four-follow-up-play = Hãy đi bám cho đến khi thắng.
lesson-four-follow-up-end = Cầm Vàng, hãy hình dung mọi ô hàng chẵn là của mình. Nếu thế là thắng, cứ việc đi bám.

## four-pairs

lesson-four-pairs-title = Ghép cặp
lesson-four-pairs-about = Phòng một đường từ lâu trước khi nó dọa.
lesson-four-pairs-side = Đường của Đỏ cần cả hai vòng tròn, và cả hai đều đi được ngay. Nếu Đỏ chiếm một, Vàng chiếm ô còn lại.
lesson-four-pairs-stacked = Hai ô chồng lên nhau cũng là một cặp. Nếu Đỏ chiếm ô dưới, Vàng chiếm ô trên.
lesson-four-pairs-sooner = Có những đường không cần đỡ. Vàng sẽ thắng ở hàng 2 của cột này, nên Đỏ không bao giờ lên tới hàng 5.
lesson-four-pairs-marked = Đỏ vừa chiếm một ô của một cặp trên đường này. Chỉ ô cùng cặp mới cứu được ván cờ.
lesson-four-pairs-paired = Đường đó đã chết hẳn, và bạn chắc chắn hòa.
lesson-four-pairs-partner = Quân vừa đi của Đỏ giúp đường nào? Hãy chiếm ô cùng cặp trên đường đó.
lesson-four-pairs-play = Máy không mắc lỗi. Hãy ghép cặp các đường của nó cho đến khi bàn đầy.
lesson-four-pairs-end = Bạn đã thủ hòa trước lối chơi hoàn hảo. Trong mỗi cặp, luôn có một ô dành cho bạn.

## five-fours

lesson-five-fours-title = Đường bốn
lesson-five-fours-about = Thiếu một quân là thành năm.
lesson-five-fours-four = Năm quân thẳng hàng là thắng. Đen có đường bốn, nên Trắng phải chặn ngay ở hình thoi.
lesson-five-fours-split = Đường bốn có thể hở ở giữa. Nó nguy hiểm không kém, lại khó thấy hơn.
lesson-five-fours-open = Đường bốn này thoáng cả hai đầu. Trắng chỉ chặn được một, nên đường bốn mở là thắng.
lesson-five-fours-finish = Hãy tìm đường bốn của bạn và biến nó thành năm.
lesson-five-fours-five = Năm quân thẳng hàng! Hãy tìm nước thắng trước hết.
lesson-five-fours-block = Trắng có đường bốn. Nó sẽ thành năm ở đâu?
lesson-five-fours-blocked = Chặn được rồi. Gặp đường bốn, bạn chỉ có một nước để đi.
lesson-five-fours-both = Cả hai bên đều có đường bốn, và đến lượt bạn.
lesson-five-fours-no-need = Nước đó chặn được Trắng, nhưng không cần đâu. Hãy nhìn đường chéo của bạn: bạn thắng trước được mà!
lesson-five-fours-make = Hãy tạo đường bốn mở, rồi kết thúc.
lesson-five-fours-closed = Đường bốn đó chỉ có một điểm thắng, và Trắng chiếm mất. Hãy để thoáng cả hai đầu.
lesson-five-fours-opened = Hai đầu, mà Trắng chỉ chặn được một.
lesson-five-fours-play = Giờ hãy thắng máy. Trước hết hãy tìm đường bốn của cả hai màu.
lesson-five-fours-end = Đường bốn thì phải chặn. Đường bốn mở thì không chặn nổi.

## five-threes

lesson-five-threes-title = Đường ba
lesson-five-threes-about = Ngăn đường bốn mở từ trước.
lesson-five-threes-open = Đây là đường ba mở: thêm một quân là thành đường bốn mở. Trắng phải chặn ngay, ở một vòng xanh.
lesson-five-threes-split = Đường ba hở giữa cũng là đường ba mở. Có ba cách đỡ: chỗ hở và hai đầu.
lesson-five-threes-closed = Đường ba này bị chặn một đầu. Nó không thể thành đường bốn mở, nên chưa cần chặn.
lesson-five-threes-stop = Trắng có đường ba mở. Hãy chọn mọi điểm chặn được nó.
lesson-five-threes-far = Xa mất một bước. Trắng tạo đường bốn mở ở phía bên kia.
lesson-five-threes-stopped = Đó là tất cả các cách đỡ. Sau nước nào trong số đó cũng không còn đường bốn mở.
lesson-five-threes-gap = Đường ba này có chỗ hở.
lesson-five-threes-cramped = Quân bên phải của bạn chiếm bớt chỗ của Trắng. Nhờ vậy bạn có thêm một cách đỡ.
lesson-five-threes-which = Bạn có hai đường ba, nhưng chỉ một đường là mở.
lesson-five-threes-shut = Đường ba đó bị chặn một đầu, nên đường bốn của nó sẽ bị chặn.
lesson-five-threes-real = Chỉ đường ba mở mới lớn thành đường bốn mở.
lesson-five-threes-play = Cả hai bên đều có đường ba mở, và đến lượt bạn. Ai nhanh hơn?
lesson-five-threes-end = Hãy đỡ đường ba mở ngay, trừ khi bạn nhanh hơn bằng các đường bốn.

## five-forks

lesson-five-forks-title = Nước đôi
lesson-five-forks-about = Một quân, dọa hai nơi.
lesson-five-forks-four-three = Đen vừa tạo một đường bốn và một đường ba mở bằng một quân. Trắng phải chặn đường bốn, rồi đường ba sẽ thắng.
lesson-five-forks-three-three = Hai đường ba mở cùng lúc gọi là ba-ba. Trắng chỉ chặn được một.
lesson-five-forks-four-four = Hai đường bốn cùng lúc là nước đôi nhanh nhất. Theo luật Renju, Đen chỉ được dùng bốn-ba.
lesson-five-forks-cross = Hãy tìm chỗ đường ba bị chặn của bạn cắt một đường khác của bạn.
lesson-five-forks-only-four = Đó chỉ là một đường bốn. Trắng chặn nó, và bạn không có đòn dọa thứ hai.
lesson-five-forks-forked = Nước đôi! Trắng chỉ chặn được một đường.
lesson-five-forks-twos = Bạn có hai đường hai mở. Hãy biến cả hai thành đường ba bằng một quân.
lesson-five-forks-only-three = Đó chỉ là một đường ba, và Trắng chặn được. Hãy đi vào chỗ hai đường cắt nhau.
lesson-five-forks-fours = Hai đường ba bị chặn cùng hướng về một chỗ.
lesson-five-forks-alone = Lần này không có gợi ý. Nước đôi nào đang ẩn ở đây?
lesson-five-forks-play = Hãy thắng ván này. Để ý chỗ các đường của bạn cắt nhau.
lesson-five-forks-end = Dọa một nơi thì bị chặn. Mọi đòn tấn công hãy nhắm tới nước đôi.

## five-material

lesson-five-material-title = Vốn liếng
lesson-five-material-about = Gom những thứ làm nên đòn dọa.
lesson-five-material-twos = Đường hai mở là hai quân còn thoáng xung quanh, sát nhau hoặc không. Mỗi đường đều có thể thành đường ba mở.
lesson-five-material-closed = Đường ba bị chặn là đường bốn để dành. Đi vào vòng tròn nào cũng thành bốn, bất cứ lúc nào bạn muốn.
lesson-five-material-builder = Một nước êm hay tạo nhiều đường hai cùng lúc. Quân này tạo hai đường, và nước đôi mọc lên từ đó.
lesson-five-material-find = Bạn có hai đường ba bị chặn. Hãy chọn mọi điểm tạo thành đường bốn.
lesson-five-material-found = Mỗi đường ba bị chặn cho hai cách tạo đường bốn. Hãy để dành chúng.
lesson-five-material-join = Hãy tìm điểm thẳng hàng với hai quân của bạn mà không vướng quân trắng.
lesson-five-material-built = Mỗi đường hai mới là một đường ba bạn có thể tạo sau này.
lesson-five-material-three = Có một điểm phối hợp được với ba quân của bạn cùng lúc.
lesson-five-material-play = Bạn có rất nhiều đường hai. Hãy biến chúng thành đường ba, rồi thành nước đôi.
lesson-five-material-end = Xây trước, tấn công sau. Hãy ưu tiên quân tạo được nhiều đường hai nhất.

## five-runs

lesson-five-runs-title = Chuỗi đường bốn
lesson-five-runs-about = Thắng mà không cho đối thủ lựa chọn nào.
lesson-five-runs-forced = Nước 1 của Đen là đường bốn, nên Trắng phải đi 2. Đen giữ quyền chủ động và có thêm một quân để dùng.
lesson-five-runs-next = Quân đó giúp tạo đường bốn tiếp theo, 3. Rồi 5 thì không chặn nổi. Kỳ thủ gọi chuỗi như vậy là VCF.
lesson-five-runs-start = Nước nào cũng phải tạo đường bốn. Hãy bắt đầu bằng nước giúp tạo đường bốn tiếp theo.
lesson-five-runs-other = Đúng đường nhưng sai điểm. Giờ quân chặn của Trắng nằm đúng chỗ bạn cần đặt quân.
lesson-five-runs-won = Hết đường bốn này đến đường bốn khác, Trắng không hề được lựa chọn.
lesson-five-runs-picture = Hãy đi trong đầu trước. Hình dung cả các quân chặn của Trắng.
lesson-five-runs-long = Một chuỗi dài. Sau mỗi đường bốn, hãy nhìn các đường đi qua quân mới nhất của bạn.
lesson-five-runs-play = Trắng có đường ba mở, nhưng đường bốn nhanh hơn. Hãy thắng trước khi Trắng rảnh tay.
lesson-five-runs-end = Trước khi đỡ một đường ba, hãy tìm chuỗi đường bốn.

## five-ends

lesson-five-ends-title = Chặn đầu nào
lesson-five-ends-about = Hai cách chặn, chỉ một cách cứu được bạn.
lesson-five-ends-choice = Vòng tròn nào cũng chặn được đường ba của Trắng. Nhưng nó vẫn có thể thành đường bốn ở đầu kia.
lesson-five-ends-wrong = Đen đã chặn bên trái. Trắng phát triển về phía các quân trắng khác, và 1 là bốn-ba.
lesson-five-ends-right = Vậy hãy chặn phía Trắng có đồng đội. Để đường ba mọc về nơi trống trơn.
lesson-five-ends-friends = Ở đầu nào thì đường bốn của Trắng gặp các quân trắng khác?
lesson-five-ends-other-end = Nước đó chặn được đường ba, nhưng Trắng có bốn-ba ở đầu kia.
lesson-five-ends-held = Bạn đã cắt đường ba khỏi đồng đội của nó.
lesson-five-ends-build = Nước chặn hay nhất còn xây được đường cho chính bạn.
lesson-five-ends-built = Bạn vừa chặn vừa tạo đường ba mở. Giờ Trắng phải đỡ bạn.
lesson-five-ends-deep = Lần này, hãy tính các đường bốn của Trắng xa thêm một bước.
lesson-five-ends-run = Nước đó chặn được đường ba, nhưng Trắng mở chuỗi đường bốn ở đầu kia.
lesson-five-ends-play = Hãy chọn nước chặn mở ra đòn tấn công của bạn, và thắng.
lesson-five-ends-end = Trước hết hãy tìm nước chặn giúp bạn sống sót. Rồi ưu tiên nước xây được đường cho mình.

## five-counters

lesson-five-counters-title = Phản đòn
lesson-five-counters-about = Khi nước chặn đánh trả.
lesson-five-counters-scary = Trắng vừa tạo bốn-ba. Trông như Đen hết đường.
lesson-five-counters-counter = Nhưng quân chặn của Đen lại tạo đường bốn! Trắng phải đỡ, và Đen kịp chặn đường ba.
lesson-five-counters-calm = Trắng có bốn-ba. Hãy bình tĩnh: chặn đường bốn, rồi xem quân của bạn tạo ra gì.
lesson-five-counters-survived = Đường bốn phản đòn giúp bạn lợi một nước, và nước đôi thành công cốc.
lesson-five-counters-real = Bạn có hai nước bốn-ba, một nước là giả. Hãy xem quân chặn của Trắng sẽ tạo ra gì.
lesson-five-counters-false = Đó là nước giả. Quân chặn của Trắng tạo đường bốn, và bạn mất quyền chủ động.
lesson-five-counters-true = Quân chặn này không tạo đường bốn, nên nước đôi của bạn là thật.
lesson-five-counters-play = Đường bốn của Trắng là một sai lầm. Hãy chặn nó, giành thế chủ động và thắng.
lesson-five-counters-end = Trước khi tạo đường bốn, hãy hình dung quân chặn. Nó có dọa lại không?

## five-quiet

lesson-five-quiet-title = Dọa ngầm
lesson-five-quiet-about = Dọa mà không cần đường ba hay đường bốn.
lesson-five-quiet-mise = Quân mờ không tạo đường ba hay bốn. Vậy mà nó dọa bốn-ba ở vòng tròn. Nước này gọi là mise.
lesson-five-quiet-fukumi = Quân mờ này dọa cả một chuỗi đường bốn: trước là 1, rồi bốn-ba ở 2. Nước này gọi là fukumi.
lesson-five-quiet-make = Mỗi vòng tròn đều tạo được đường bốn. Hãy thêm một nước êm để một trong số đó tạo thêm cả đường ba.
lesson-five-quiet-early = Sớm quá. Trắng chặn, và bạn mất đường bốn. Hãy chuẩn bị trước.
lesson-five-quiet-made = Trông vô hại, nhưng giờ bạn đang dọa thắng bằng các đường bốn.
lesson-five-quiet-hidden = Quân của bạn cũng có thể tạo một đường ba bị chặn mới. Hãy tìm đường dẫn tới bốn-ba.
lesson-five-quiet-answer = Trắng không có đường ba mở, nhưng đang dọa bốn-ba. Hãy tìm ra và phá nó.
lesson-five-quiet-slow = Đường ba của bạn quá chậm. Trắng thắng trước bằng các đường bốn.
lesson-five-quiet-answered = Bạn đã kịp thấy đòn dọa ngầm.
lesson-five-quiet-deep = Giờ Trắng dọa một chuỗi đường bốn. Hãy tự hỏi: nếu mình bỏ lượt thì sao?
lesson-five-quiet-play = Hãy bắt đầu bằng một đòn dọa ngầm mà Trắng không đỡ hết được.
lesson-five-quiet-end = Khi một nước có vẻ chẳng làm gì, hãy hỏi nó đang chuẩn bị điều gì.

## five-chains

lesson-five-chains-title = Dọa liên hoàn
lesson-five-chains-about = Đường ba và đường bốn theo đúng thứ tự.
lesson-five-chains-threes = Đường ba mở cũng buộc đối thủ phải đỡ. Đen đi 1, và Trắng phải chặn, chẳng hạn ở 2.
lesson-five-chains-fork = Quân mới dọn đường cho nước đôi ở 3, dù Trắng chặn kiểu gì. Thắng bằng cách dọa liên tục gọi là VCT.
lesson-five-chains-start = Hãy tạo đường ba dọn đường cho nước đôi. Nó phải thắng được mọi cách chặn.
lesson-five-chains-order = Trắng có cách chặn hay cho đường ba đó, ở số 1. Hãy bắt đầu bằng đường ba khác.
lesson-five-chains-won = Dọa, dọa, rồi nước đôi. Trắng không hề được rảnh tay.
lesson-five-chains-fours = Bạn có thể tạo đường bốn, nhưng thứ tự rất quan trọng. Hãy để dành nó cho nước đôi.
lesson-five-chains-spent = Đường bốn đến quá sớm. Trắng chặn nó, và bạn không còn thắng nhanh được.
lesson-five-chains-classic = Bài tập kinh điển: dọa hai lần, rồi nước đôi.
lesson-five-chains-play = Hãy dọa liên tục đến khi nước đôi xuất hiện.
lesson-five-chains-end = Hãy thấy nước đôi trước. Rồi tìm các đòn dọa đưa quân vào đúng chỗ.

## five-patience

lesson-five-patience-title = Kiên nhẫn
lesson-five-patience-about = Nước mạnh nhất có khi chẳng dọa gì.
lesson-five-patience-waste = Tạo đường ba thì thích thật. Nhưng sau nước chặn, Đen mất đường hai còn Trắng có thêm một quân.
lesson-five-patience-yobi = Quân này không ép gì cả. Nhưng nó nối các đường của Đen, và Trắng không thể giữ hết. Nước như vậy gọi là yobi.
lesson-five-patience-quiet = Đừng vội tạo đường ba. Hãy tìm nước êm chuẩn bị cho nhiều nước đôi.
lesson-five-patience-hasty = Vội quá. Trắng chặn đường ba, và quân đó cản đường bạn.
lesson-five-patience-won = Một nước êm còn nhanh hơn mọi đòn dọa.
lesson-five-patience-keep = Bạn có thể tạo đường bốn. Hãy giữ nó lại và thêm một quân trước.
lesson-five-patience-spent = Mỗi đường bốn chỉ dùng được một lần, mà lần này chẳng được gì. Hãy để dành.
lesson-five-patience-play = Đừng vội. Hãy xây trước, và tấn công khi đã thấy đích.
lesson-five-patience-end = Chưa thấy nước thắng ư? Vậy hãy giữ các đường ba, đường bốn và xây tiếp.

## five-fouls

lesson-five-fouls-title = Nước cấm trong Renju
lesson-five-fouls-about = Những điểm Đen không được đi.
lesson-five-fouls-bans = Trong Renju, Đen không được tạo hai đường ba mở, hai đường bốn hay sáu quân liền. Các điểm đó có dấu chéo. Trắng không bị cấm gì.
lesson-five-fouls-allowed = Trông như hai đường ba, nhưng một đường bị quân trắng chặn. Chỉ tính đường ba mở, nên Đen được đi ở đây.
lesson-five-fouls-trap = Trắng có thể lợi dụng điểm cấm. Sau đường bốn này, chỗ chặn duy nhất của Đen bị cấm, nên Trắng thắng.
lesson-five-fouls-find = Các dấu chéo đã bị ẩn. Hãy chọn những điểm Đen không được đi.
lesson-five-fouls-four-three = Nước đó tạo một đường bốn và một đường ba. Bốn-ba là hợp lệ: Đen thắng chính bằng cách đó.
lesson-five-fouls-found = Một điểm ba-ba và một điểm bốn-bốn.
lesson-five-fouls-set = Bạn cầm Trắng. Hãy tạo đường bốn mà Đen chỉ chặn được ở dấu chéo.
lesson-five-fouls-filled = Bạn đã tự lấp điểm cấm, nên Đen chặn được. Hãy để trống dấu chéo.
lesson-five-fouls-trapped = Đen thấy trước mà không được phép chặn.
lesson-five-fouls-force = Hãy ép Đen thêm một quân tạo ra điểm cấm mới. Rồi tận dụng nó.
lesson-five-fouls-defuse = Giờ bạn cầm Đen, và Trắng sắp bẫy bạn ở dấu chéo. Hãy phá đường của Trắng, hoặc gỡ điểm cấm.
lesson-five-fouls-defused = Hết bẫy rồi. Hãy để ý mọi đường của Trắng đi qua dấu chéo.
lesson-five-fouls-play = Bạn cầm Trắng. Hãy nhắm các đường bốn vào một điểm cấm.
lesson-five-fouls-end = Cầm Đen, hãy nhắm tới bốn-ba. Cầm Trắng, hãy nhắm vào các dấu chéo.

## five-openings

lesson-five-openings-title = Không gian và khai cuộc
lesson-five-openings-about = Vì sao những quân đầu cần có luật.
lesson-five-openings-room = Quân ở giữa nằm trên 20 đường năm, quân ở góc chỉ nằm trên 3. Hãy tấn công về phía thoáng.
lesson-five-openings-edge = Mép bàn phòng thủ giúp bạn. Hãy chặn sao cho Trắng chỉ phát triển được về phía mép.
lesson-five-openings-room-left = Phía đó đã có mép bàn giữ rồi. Trắng có bốn-ba ở phía thoáng.
lesson-five-openings-walled = Đường của Trắng đâm vào tường, còn khoảng trống là của bạn.
lesson-five-openings-kagetsu = Đi trước là lợi thế lớn. Khai cuộc này tên là Kagetsu, tức “Hoa Nguyệt”. Máy đã đánh giá Đen hơn hẳn.
lesson-five-openings-hogetsu = Hogetsu, tức “Phố Nguyệt”, cũng mạnh không kém. Các quân Đen phối hợp với nhau, bốn bề đều thoáng.
lesson-five-openings-swap = Vì vậy trong Swap2, một người đặt ba quân và người kia chọn màu. Luật Taraguchi của Renju cũng cho đổi màu. Khai cuộc cân bằng như thế này là an toàn nhất.
lesson-five-openings-take = Đối thủ đã đặt những quân này. Trắng đi tiếp. Bạn sẽ chọn màu nào?
lesson-five-openings-scattered = Các quân Đen xa nhau và gần mép. Trắng có trung tâm và có lượt đi: hãy chọn Trắng.
lesson-five-openings-together = Đen có đường hai mở ở trung tâm, còn quân Trắng ở xa: hãy chọn Đen.
lesson-five-openings-offer = Giờ bạn đặt quân thứ ba, màu đen. Đối thủ sẽ chọn màu có lợi hơn.
lesson-five-openings-too-good = Đó là Kagetsu. Đối thủ sẽ vui vẻ chọn Đen.
lesson-five-openings-too-bad = Quân ở góc gần như vô ích. Đối thủ sẽ vui vẻ chọn Trắng.
lesson-five-openings-fair = Không quá gần, không quá xa. Máy đánh giá hai bên gần ngang nhau.
lesson-five-openings-play = Ván này mở đầu bằng Kagetsu, và Trắng đã đi lạc. Hãy dùng mọi điều bạn đã học.
lesson-five-openings-end = Hãy giữ các quân gần nhau và còn chỗ phát triển. Chỉ bày khai cuộc mà bạn sẵn lòng chơi với cả hai màu.
