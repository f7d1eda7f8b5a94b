## “Beat the Dragon”. core/src/learn/course/claims.rs proves what these texts say.

course = Hạ Rồng
course-line = Học cách thắng chắc chắn của Xanh.
course-text = Theo luật tiêu chuẩn, Xanh luôn có cách thắng. Gặp cách đánh này, Rồng chỉ có sáu cách chống đỡ, mỗi cách ở cánh trái hoặc cánh phải. Các bài tập dạy từng nước của cả sáu ván đó.
course-final = Đấu với Rồng
course-final-line = Một ván thật, bạn cầm quân Xanh.
chapter-title = { $chapter ->
    [finish] Kết thúc
    [net] Giăng lưới
    [traps] Thí trước, ăn sau
    [calm] Lúc lặng gió
    [storm] Cơn bão
   *[opening] Những nước đầu
}
chapter-idea = { $chapter ->
    [finish] Đỏ sắp bị vây kín và không bao giờ có quá bốn nước đi. Hãy đếm điểm trống của từng đám quân Đỏ rồi bịt dần. Năm trong sáu ván kết thúc bằng chẹt. Nước nào thắng nhanh nhất cũng đúng.
    [net] Bạn có từ mười quân trở lên nên đừng vội. Phần lớn các nước của bạn không ăn quân mà chỉ thu hẹp chỗ của Đỏ. Đỏ không bao giờ có quá bảy nước đi.
    [traps] Gánh là bắt buộc, nên bạn chọn được nước đi cho Đỏ. Bài nào cũng có một nước êm buộc Đỏ phải gánh. Trong vòng hai nước sau đó, bạn ăn quân lại.
    [calm] Bạn đang hơn quân và không cần thí gì cả. Không nước nào ở đây để Đỏ gánh, nên Đỏ không ăn được quân nào. Hãy tranh thủ đưa quân vào đúng chỗ.
    [storm] Phần lớn các nước đều ăn quân, và phần lớn các nước của Đỏ là bắt buộc. Đừng đếm quân: có lúc bạn chỉ còn bốn. Khi bão tan, bạn hơn quân.
   *[opening] Hãy mở đầu bằng c2c3, thắng trong tối đa 40 nước. Không nước đầu nào thắng nhanh hơn. Nếu Đỏ đáp mà không để bạn gánh, hãy đưa quân c1 lên phía cánh ngược với nước của Đỏ.
}

## Drills

drill-title = Ván { $game }, nước { $first }–{ $last }
drill-due = Cần tập lại
drill-due-later = ✓ Đã qua, ngày mai tập lại
drill-learned = ✓ Đã thuộc
drill-next = Bài tiếp
drill-idea = Ý chính của chương
drill-to-board = Vào bàn cờ
drill-recall = Hãy nhớ và đi { $moves } nước tiếp theo
drill-compels = Sau đó Đỏ phải gánh.
drill-astray = Đó không phải nước của cách đánh này.
drill-followed = Đường đi là vậy. Giờ hãy tự đi, không có mũi tên.
drill-slipped = Bạn có đi sai hoặc cần nhắc, nên bài này sẽ quay lại.
drill-passed-for-now = Đúng rồi! Ngày mai bài này quay lại một lần nữa.
drill-passed = Đúng rồi! Bạn đã thuộc bài này.
drill-show = Chỉ cho tôi
drill-from-memory = Tự đi
drill-mirror = Cánh kia
