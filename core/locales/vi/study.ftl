## The analysis board

analysis-title = Phân tích
analysis-best = Nước hay nhất của { side }: { $best }.
analysis-wins = Thắng trong { $moves } nước
analysis-draws = Hòa
analysis-loses = Thua trong { $moves } nước
analysis-proven = { $value } · chắc chắn
analysis-chance = { $percent }% · ước lượng
analysis-line = Biến hay nhất ({ $value }): { $line }
analysis-legend = Các giá trị tính cho bên đến lượt, 50% là hòa. Với kết quả chắc chắn, ván có thể kết thúc sớm hơn.
analysis-start = Thế ban đầu
analysis-menu = Thêm
analysis-comment = Ghi chú
analysis-promote = Đưa biến này lên trước
analysis-make-main = Đặt làm biến chính
analysis-to-main = Về biến chính
analysis-last = Đến cuối biến
analysis-delete = Xóa từ nước này
analysis-delete-question = Xóa { $count } nước này cùng các ghi chú?
sharing = Chia sẻ…
analysis-save = Lưu thành bài nghiên cứu

## Studies

study = Nghiên cứu
study-board = Bàn phân tích
studies = Bài nghiên cứu của tôi
studies-none = Hãy lưu một bài phân tích: nó sẽ nằm ở đây cùng các biến và ghi chú.
studies-recent = Phân tích gần đây
studies-recent-line = Chỉ giữ { $count } bài gần nhất. Hãy lưu thành bài nghiên cứu để giữ lâu dài.
study-default-name = Nghiên cứu { $date }
study-name = Tên
study-name-cut = Chỉ giữ { $count } ký tự đầu.
study-save = Lưu
study-rename = Đổi tên
study-open = Mở
study-save-file = Lưu thành tệp
study-delete-question = Xóa hẳn bài nghiên cứu này?
study-import = Nhập bài nghiên cứu
study-import-label = Bài nghiên cứu hoặc ván cờ dạng chữ
study-add = Thêm bài
study-unreadable = Không mở được bài nghiên cứu này
study-several = Văn bản này có { $count } ván. Hãy nhập từng ván một.
study-no-move-to-vary = Dòng { $line }: một biến phải đứng sau nước đi mà nó thay thế.
study-scattered = Các nước không theo đúng thứ tự. Hãy dán riêng bài nghiên cứu, bỏ phần chữ xung quanh.
study-full = Bài nghiên cứu đã đầy
study-too-many-moves = Một bài nghiên cứu có tối đa { $thousands }.000 nước.
study-too-many-comments = Một bài nghiên cứu có tối đa { $kilobytes } kB ghi chú.
studies-full = Không còn chỗ cho bài mới
studies-full-text = Chỉ chứa được { $count } bài, tổng cộng { $megabytes } MB. Hãy lưu một bài thành tệp rồi xóa nó.
imported-no-room = Có { $count } bài nghiên cứu và cờ thế tự tạo không còn chỗ chứa. Hãy xóa bớt rồi nhập lại tệp.

## The opening explorer

explorer = Tra cứu khai cuộc
explorer-exact = { side } đi. Mọi giá trị đều chính xác.
explorer-end = Giá trị chính xác chỉ có đến đây. Hãy xem tiếp bằng bàn phân tích.
explorer-results = { $whose ->
    [own] Bạn đã đi
   *[other] Bạn đã gặp
}: thắng { $won }, hòa { $drawn }, thua { $lost }.
explorer-legend = { $rules ->
    [traditional] Giá trị tính khi hai bên đều đi hay nhất, chưa kể luật hòa do lặp thế hoặc 50 nước không ăn quân.
   *[standard] Giá trị tính khi hai bên đều đi hay nhất.
}
