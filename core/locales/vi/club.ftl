## Clocks that are set freely

clock-free = Tự đặt giờ
clock-free-line = Số phút, và số giây cộng mỗi nước: 7+3.
clock-other = Đồng hồ của đối thủ
clock-same = Giống bạn
clock-wrong = Hãy nhập dạng 7+3, từ 1 đến { $most } phút và tối đa { $most } giây.
clock-odds = bạn { $own }, đối thủ { $other }

## The lobby

lobby = Sảnh chờ
lobby-line = “Ván bất kỳ” nhận lời thách phù hợp nhất, hoặc tạo lời thách mới. Mọi người trên máy chủ này đều thấy tên người thách.
lobby-challenges = Lời thách đang mở
lobby-empty = Hiện chưa có ai chờ.
lobby-any-game = Ván bất kỳ
lobby-challenge = Tạo lời thách
lobby-list = Đăng lên
lobby-waiting = Đang chờ đối thủ…
lobby-stay = Sảnh chờ hiện lời thách của bạn khi bạn còn ở trang này.

## A new tournament

tournaments = Giải đấu
tournaments-text = Để vào giải, hãy quét mã QR của giải, hoặc nhập mã giải ở “{ home-friend }”.
tournament-new = Tổ chức giải
tournament-name = Tên
tournament-title-field = Tên giải
tournament-system = Thể thức
tournament-swiss = Hệ Thụy Sĩ
tournament-swiss-line = Những người bằng điểm gặp nhau. Người đến muộn vẫn vào được.
tournament-round-robin = Vòng tròn
tournament-round-robin-line = Mọi người lần lượt gặp nhau, hợp với khoảng mười người trở xuống.
tournament-rounds = Số vòng
tournament-rounds-wrong = Hãy nhập một số từ 1 đến { $most }.
tournament-two-games = Mỗi vòng hai ván
tournament-two-games-line = Bên Xanh có lợi thế. Đánh hai ván thì mỗi người cầm Xanh một lần.
tournament-open = Mở giải
tournament-too-many = Bạn đang ở trong { $count } giải. Cần một giải kết thúc trước đã.

## Playing in one

tournament-title = Giải { $code }
tournament-entering = Đang ghi danh · { $count } người
tournament-playing = Vòng { $round }/{ $last } · còn { $count } bàn
tournament-between = Đã xong vòng { $round }/{ $last }
tournament-over = Giải đã kết thúc.
tournament-rule = Không đi lại, không nhắc nước. Ván hòa khi một thế cờ lặp lại lần thứ ba, hoặc sau 50 nước mỗi bên không ăn quân.
tournament-scan = Quét mã để vào chơi, hoặc nhập mã:
tournament-enter = Ghi danh
tournament-name-needed = Hãy nhập tên trước, để đối thủ tìm được bạn.
tournament-wait = Bàn tiếp theo của bạn sẽ tự mở.
tournament-your-board = Bạn gặp { $name } ở bàn { $board }.
tournament-wooden-board = Hãy đấu với { $name } trên bàn cờ thật, ở bàn { $board }, rồi báo kết quả cho ban tổ chức.
tournament-place = Vòng { $round } · bàn { $board }
tournament-your-bye = Vòng này bạn được nghỉ.
tournament-you-are-out = Bạn không được xếp cặp ở các vòng sau.
tournament-ruled = Ban tổ chức đã ghi kết quả ván của bạn.
tournament-to-board = Vào bàn của bạn
tournament-lobby = Chơi ván giao hữu
tournament-withdraw = Rút khỏi giải
tournament-come-back = Trở lại giải
tournament-withdrawn = đã rút
tournament-have-pass = Tiếp tục từ máy khác
tournament-have-pass-text = Bạn đã ghi danh trên máy khác? Hãy xin ban tổ chức mã chuyển máy, điểm và ván đang chơi sẽ chuyển sang đây.
tournament-pass = Mã chuyển máy

## Standings and boards

tournament-players = Người chơi
tournament-standings = Bảng xếp hạng
tournament-points = Điểm
tournament-wins = Ván thắng
tournament-tie-breaks = Dưới mỗi tên: { $names }
tournament-direct-encounter = Khi bằng điểm, xét trước các ván đối đầu trực tiếp.
tournament-boards = Các bàn và kết quả
tournament-round = Vòng { $round }
tournament-earlier = Vòng trước
tournament-later = Vòng sau
tournament-bye = miễn đấu
tournament-no-result = Chưa có kết quả
tournament-watch = Xem ván cờ

## Running one

tournament-organiser = Dành cho ban tổ chức
tournament-projector = Mở trang trình chiếu
tournament-start-round = Bắt đầu vòng { $round }
tournament-play-too = Ghi danh cho chính bạn
tournament-hand-over = Điều hành từ máy khác
tournament-dismiss = Thu lại quyền điều hành từ máy khác ({ $count })
tournament-pass-text = Trên máy kia, hãy quét mã này, hoặc mở giải rồi nhập mã ở “{ tournament-have-pass }”. Mã dùng được một lần, trong { $minutes } phút. Đừng chiếu mã lên màn hình chung.
tournament-export-standings = Lưu bảng xếp hạng (CSV)
tournament-export-games = Lưu tất cả các ván
tournament-export-round = Lưu các ván của vòng này
tournament-finish = Kết thúc giải ngay
tournament-finish-text = Sẽ không đấu thêm vòng nào nữa. Bạn vẫn sửa được kết quả.
tournament-add = Thêm người chơi
tournament-add-text = Dành cho người không có điện thoại, chơi trên bàn cờ thật. Bạn sẽ ghi kết quả cho họ.
tournament-name-taken = Đã có người mang tên này. Hãy thêm họ hoặc tên đệm.
tournament-rename = Đổi tên
tournament-other-phone = Chuyển sang máy khác
tournament-game = Ván
tournament-won = { $name } thắng
tournament-absent = { $name } vắng mặt
tournament-both-absent = Cả hai vắng mặt
tournament-undo-result = Xóa kết quả đã ghi

## What a server refuses

tournament-not-found = Không có giải nào mang mã này. Có thể giải đã hết hạn.
tournament-refused = Không thực hiện được
tournament-refused-role = Chỉ ban tổ chức mới làm được việc này.
tournament-refused-pass = Mã chuyển máy sai, đã dùng hoặc quá hạn. Hãy xin ban tổ chức mã khác.
tournament-refused-entered = Máy này đã thuộc về một người chơi. Hãy dùng máy khác, hoặc rút người đó khỏi giải trước.
tournament-refused-full = Giải đã hết chỗ. Giải vòng tròn đã bắt đầu chỉ còn chỗ khi mỗi vòng có người được nghỉ.
tournament-refused-few = Không còn đủ người cho một vòng.
tournament-refused-open = Còn ván chưa có kết quả.
tournament-refused-pairing = Sẽ có hai người phải gặp lại nhau, hoặc một người nghỉ hai lần. Hãy kết thúc giải, hoặc cho thêm người ghi danh.
