## The opponents: a chick, a rabbit, a frog, a bear, a cat, a fox, an owl and a dragon

opponent-name-1 = Gà Chíp
opponent-line-1 = Vừa mới nở. Hay bỏ sót đường của bạn.
opponent-name-2 = Thỏ Bông
opponent-line-2 = Nhảy tung tăng, có khi quên đường chéo.
opponent-name-3 = Ếch Cốm
opponent-line-3 = Thấy nước thắng, nhưng không tính trước.
opponent-name-4 = Gấu Nâu
opponent-line-4 = Biết tính trước một chút, nhưng vẫn sơ ý.
opponent-name-5 = Mèo Mun
opponent-line-5 = Tính trước vài nước.
opponent-name-6 = Cáo Lửa
opponent-line-6 = Biết gài bẫy và nhận ra hầu hết bẫy của bạn.
opponent-name-7 = Cụ Cú
opponent-line-7 = Nhìn rất xa và hiếm khi sơ ý.
opponent-name-8 = Rồng Thần
opponent-line-8 = Không nương tay. Chúc may mắn!
opponent-at-level = { $name } (cấp { $level })

## The ladder

ladder = Các đối thủ
ladder-play = Đấu với { $opponent }
ladder-go = Chơi
ladder-next = Tiếp theo: { $name }
ladder-top = Bạn đã thắng { $name }!
ladder-beaten = đã thắng
ladder-progress = Đã thắng { $count }/{ $total }
stars = { $count } sao
stars-about = Thắng máy mà không cần trợ giúp như gợi ý hay đi lại để nhận một ngôi sao.

## Home

recent-games = Các ván gần đây
banner-next-level = Bạn đã thắng hai ván gần nhất. Thử cấp { $level } nhé?

## New game

options = Tùy chọn
starts-you = Bạn đi trước
starts = { $name } đi trước
