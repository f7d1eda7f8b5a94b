## Words that many screens share

app-name = Cờ Gánh
language-name = Tiếng Việt
back = Quay lại
close = Đóng
ok = OK
cancel = Hủy
confirm = Xác nhận
paste-text = Dán
you = Bạn
level = Cấp { $level }
side = { $side ->
    [blue] Xanh
   *[red] Đỏ
}
rules = Luật chơi
rules-name = { $rules ->
    [standard] Tiêu chuẩn
   *[traditional] Truyền thống
}
date = { $day }/{ $month }/{ $year }

## What a shell says without a screen

shell-connecting = Đang kết nối…
shell-offline = Mất kết nối với máy chủ. Các ván cờ vẫn được giữ; đang thử lại…
shell-other-tab = Cờ Gánh đang mở ở một thẻ khác.
shell-retry = Thử lại
shell-failed = Không khởi động được Cờ Gánh.
shell-copied = Đã sao chép

## Trouble

crashed-title = Đã xảy ra lỗi
crashed = Ứng dụng đã quay về màn hình chính. Các ván cờ của bạn vẫn được lưu.
trouble-title = Về dữ liệu đã lưu
trouble-damaged = Một tệp đã lưu bị hỏng và không mở được. Tệp được giữ lại với tên { $file }.
trouble-newer = Tệp { $file } thuộc phiên bản mới hơn nên được giữ nguyên. Hãy cập nhật ứng dụng; trước đó, thay đổi trong tệp này sẽ không được lưu.
trouble-unreadable = Không đọc được tệp { $file } nên tệp được giữ nguyên. Thay đổi trong tệp này sẽ không được lưu cho đến khi mở lại ứng dụng.
trouble-full = Bộ nhớ đã đầy nên không lưu được. Bạn vẫn chơi tiếp được; hãy giải phóng dung lượng, nước đi kế tiếp sẽ lưu lại tất cả.
trouble-unwritable = Không lưu được ({ $cause }). Bạn vẫn chơi tiếp được; mỗi nước đi sẽ thử lưu lại.

## Home

play-computer = Chơi với máy
two-players = Hai người, một máy
home-friend = Chơi qua mạng
home-puzzles = Cờ thế hôm nay
home-learn = Học chơi
home-editor = Xếp cờ
continue = Chơi tiếp
continue-match = Chơi tiếp trận đấu
welcome = Lần đầu chơi Cờ Gánh?
welcome-learn = Học trong năm phút
welcome-skip = Tôi biết chơi rồi
welcome-more = Hoặc chơi ngay

## A new game

level-beaten = đã thắng
level-suggested = nên thử
your-side = Bạn cầm quân (Xanh đi trước)
side-random = Ngẫu nhiên
rules-line = { $rules ->
    [standard] Gánh được là phải gánh.
   *[traditional] Chỉ phải gánh khi đối phương mở.
}
displaces-a-game = Ván đang chơi dở sẽ được giữ trong Ván của tôi.
displaced-a-game = Ván đang dở đã được cất vào Ván của tôi.
start = Bắt đầu
player-name = { $side ->
    [blue] Tên bên Xanh
   *[red] Tên bên Đỏ
}
seating = Cách ngồi
side-by-side = Cạnh nhau
face-to-face = Đối diện
clock = Đồng hồ
clock-none = Không
clock-3-2 = 3+2
clock-5 = 5 phút
clock-10 = 10 phút
clock-line = Mỗi bên { $minutes } phút cho cả ván.
clock-line-3-2 = Mỗi bên 3 phút, mỗi nước đi cộng 2 giây.
clock-line-none = Nghĩ bao lâu cũng được.

## The board, for screen readers

board = Bàn cờ
spot = { $point }, { $content ->
    [blue] quân Xanh
    [red] quân Đỏ
   *[empty] trống
}
spot-selected = đang chọn
spot-target = đi được tới đây
spot-target-flips = đi tới đây sẽ ăn quân
spot-must-move = đi được nước bắt buộc
spot-open = điểm mở
spot-last-free = điểm trống cuối cùng của một đám quân
spot-marked = được đánh dấu
spoken-move = { side }: { $from } đến { $to }.
spoken-carry = Gánh { $points }.
spoken-squeeze = Chẹt { $points }.
pieces = { $count } quân

## The game

your-move = Đến lượt bạn
to-move = Đến lượt { $name }
thinking = Máy đang nghĩ…
must-carry = Phải gánh!
must-enter = Đối phương mở ở { $point }. Phải vào!
refused-carry = Phải gánh! Đưa quân được đánh dấu vào giữa hai quân địch.
refused-open = Đối phương đã mở: phải đưa quân được đánh dấu vào { $point }.
refused-blocked = Quân này không còn điểm trống bên cạnh.
refused-not-joined = Mỗi nước chỉ đi một bước theo đường thẳng đã kẻ.
refused-occupied = Điểm đó đã có quân.
refused-not-yours = { $side ->
    [blue] Đến lượt Xanh: hãy chọn quân xanh.
   *[red] Đến lượt Đỏ: hãy chọn quân đỏ.
}
undo = Đi lại
undone = Đã cho đi lại.
looking-back = Đang xem nước cũ. Chạm bàn cờ để trở lại ván.
hint = Nhắc nước
hint-searching = Đang tìm nước hay…
hint-piece = Hãy xem quân ở { $point }. Bấm Nhắc nước lần nữa để thấy nước đi.
flip = Xoay bàn
menu = Tùy chọn ván cờ
share = Chia sẻ biên bản
confirm-move = Đi { $step }?
coach-warning = Cẩn thận: sau { $step }, đối phương đi { $reply } là thắng ngay.
play-anyway = Vẫn đi
play-on = Chơi tiếp
resign = Xin thua
resigns = { $name } xin thua
resign-question = Xin thua ván này?
offer-draw = Xin hòa
accept-draw = Đồng ý hòa
draw-question = Xin hòa nhé?
draw-question-text = Bên kia có đồng ý không?
draw-declined = Máy thấy mình đang hơn nên không hòa.
draw-too-early = Máy không nhận hòa trước nước thứ { $number }.
draw-suggested = Thế cờ này đã lặp lại ba lần. Xin hòa nhé?

## The end of a game

you-win = Bạn thắng!
you-lose = { $how ->
    [no-moves] Bạn thua vì hết nước đi.
    [resignation] Bạn đã xin thua.
    [timeout] Bạn thua vì hết giờ.
   *[no-pieces] Bạn thua vì hết quân.
}
name-wins = { $name } thắng!
drawn = Hòa.
ending-no-pieces = { $loser } hết quân.
ending-no-moves = { $loser } hết nước đi.
ending-resignation = { $loser } xin thua.
ending-timeout = { $loser } hết giờ.
ending-agreement = Hai bên đồng ý.
ending-repetition = Thế cờ lặp lại ba lần (luật riêng của ứng dụng).
ending-no-flips = Mỗi bên đi 50 nước không ăn quân (luật riêng của ứng dụng).
review = Xem lại
rematch = Ván nữa
next-level = Gặp { $name }

## Settings

settings = Cài đặt
automatic = Tự động
language = Ngôn ngữ
theme = Giao diện
theme-light = Sáng
theme-dark = Tối
board-paper = Giấy dó
board-wood = Gỗ
board-chalk = Sân gạch
board-preview = Hình bàn cờ đã chọn
sound = Âm thanh
haptics = Rung
confirm-moves = Xác nhận từng nước đi
coordinates = Tọa độ
coach = Kèm cờ
coach-line = Khi bật Kèm cờ, đám quân chỉ còn một lối đi được đánh dấu, và bạn được báo trước nếu sắp đi nước thua ngay.
about = Giới thiệu
about-text = Trò chơi dân gian đất Quảng Nam, còn gọi là cờ chém. Miễn phí, mã nguồn mở theo giấy phép MIT hoặc Apache 2.0. Lời văn và bản dịch do mô hình ngôn ngữ viết.
privacy = Quyền riêng tư
privacy-text = Không tài khoản, không quảng cáo, không theo dõi. Ván cờ và cài đặt chỉ nằm trên thiết bị này, và trong bản sao lưu của thiết bị nếu bạn bật. Chỉ phòng chơi, sảnh chờ và giải đấu mới dùng mạng: máy chủ nhận tên bạn đặt, các nước đi và địa chỉ mạng của bạn.
privacy-browser = Trên trình duyệt, ứng dụng chạy ở máy chủ đã gửi trang này. Máy chủ thấy thao tác và các ván đã lưu của bạn khi trang đang mở, và chỉ giữ lại phòng chơi và giải đấu.
licences = Giấy phép

## The rules

rule-diagram = Hình minh họa: { $rule }
rule-move = Đi quân
rule-move-text = Mỗi bên có 8 quân, Xanh đi trước. Mỗi lượt đi một quân một bước theo đường thẳng đã kẻ, tới điểm trống. Quân bị ăn đổi màu và vẫn ở trên bàn.
rule-carry = Gánh
rule-carry-text = Đi vào giữa hai quân địch trên một đường thẳng thì cả hai thành quân mình. Có thể gánh trên nhiều đường thẳng cùng lúc: chầu bốn, chầu sáu. Chỉ quân vừa đi mới gánh; quân đang đứng sẵn giữa hai quân địch thì không sao.
rule-squeeze = Chẹt (vây)
rule-squeeze-text = Các quân cùng màu nối nhau bằng đường kẻ là một đám. Sau nước đi của bạn, đám quân địch nào không còn điểm trống bên cạnh, dù ở đâu trên bàn, đều thành quân bạn. Quân của bạn không bao giờ bị ăn trong lượt của bạn.
rule-compel = Mở: gánh được là phải gánh
rule-compel-text = Hễ có nước gánh thì phải gánh; gánh nước nào là tùy bạn. Vì thế có thể thí hai quân làm mồi để ăn lại nhiều hơn.
rule-end = Thắng thua
rule-end-text = Bạn thắng khi đối phương hết quân hoặc hết nước đi. Chỉ hòa khi hai bên đồng ý.
rule-traditional = Luật truyền thống
rule-traditional-text =
    Quân xếp quanh mép bàn, và chỉ phải gánh khi đối phương mở. Một nước không ăn quân là nước mở nếu điểm vừa rời đi nằm giữa hai quân của bên đi: bên kia phải đi vào đó, bằng quân nào cũng được.

    Theo luật riêng của ứng dụng, ván cờ hòa khi một thế cờ lặp lại lần thứ ba, hoặc khi mỗi bên đi 50 nước mà không ăn quân.

## My games

my-games = Ván của tôi
no-games = Các ván đã chơi xong sẽ được lưu ở đây.
newest-first = Mới nhất ở trên
newer = Mới hơn
older = Cũ hơn
move-count = { $count } nước
match-score = tỉ số { $blue }–{ $red }
result-won = Thắng
result-lost = Thua
result-drawn = Hòa
result-unfinished = Chưa xong
replay = Xem lại và phân tích
delete = Xóa
delete-question = Xóa hẳn ván này?
record = Thành tích theo cấp
tally = Thắng { $won } · hòa { $drawn } · thua { $lost }
not-played = Chưa đấu
try-level = Thử cấp { $level }
choose-file = Chọn tệp
illegal-game-over = Ván cờ đã kết thúc.
illegal-no-piece = Bên đó không có quân ở { $point }.
illegal-must-carry = Ở đây phải gánh: { $moves }.
illegal-must-enter = Phải đi vào điểm mở: { $moves }.

## The backup

backup = Chuyển sang máy mới
backup-text = Một tệp chứa toàn bộ ván cờ, cài đặt, bài học, cờ thế, bài nghiên cứu và phòng chơi của bạn. Xuất tệp ở đây rồi nhập vào máy kia: các ván đã có ở đó vẫn được giữ.
backup-caution = Đừng đưa tệp cho người khác: ai có tệp đều có thể đi quân trong các phòng đang mở và điều hành các giải của bạn.
export = Xuất tất cả
exported = Đã xuất thành tệp { $file }.
not-saved = Chưa lưu được
not-saved-text = Không ghi được trọn vẹn tệp. Hãy xuất lại vào nơi khác.
import = Nhập từ tệp
import-question = Nhập bản sao lưu này?
import-question-text = Các ván và tiến độ trong tệp sẽ được thêm vào máy này, còn cài đặt sẽ được thay theo tệp.
import-accept = Nhập
imported = Đã nhập xong
imported-games = Đã nhận cài đặt, tiến độ và thêm { $count } ván cờ.
imported-further = Trong tệp, ván bạn đang chơi đã đi thêm vài nước. Bạn sẽ chơi tiếp từ đó.
imported-unfinished = Ván đang chơi dở trong tệp đã được cất vào Ván của tôi.
imported-draft = Mục Xếp cờ vẫn giữ thế cờ của máy này. Thế cờ trong tệp là { $position }
not-imported = Chưa nhập được gì
backup-too-large = Tệp sao lưu tối đa { $megabytes } MB.
backup-newer = Tệp này thuộc phiên bản mới hơn. Hãy cập nhật ứng dụng trước.
backup-damaged = Tệp này bị hỏng, hoặc không phải bản sao lưu của Cờ Gánh.
backup-foreign = Đây không phải bản sao lưu của Cờ Gánh. Tệp sao lưu có tên dạng coganh-2027-01-31.json.
backup-cut = Tệp này bị thiếu phần cuối. Hãy chép hoặc xuất lại.

## Safari giữ dữ liệu của thẻ tách riêng với ứng dụng trên màn hình chính

safari-install = Thêm vào Màn hình chính
safari-install-text = Trong Safari, chạm Chia sẻ rồi chọn Thêm vào Màn hình chính. Ứng dụng sẽ chạy được khi không có mạng, và Safari sẽ không xóa các ván của bạn. Lúc đầu ứng dụng còn trống: để mang các ván theo, hãy xuất tệp ở đây rồi nhập vào ứng dụng.
safari-bring = Mang các ván từ Safari sang
safari-bring-text = Các ván bạn đã chơi trong thẻ Safari vẫn nằm ở đó. Hãy mở trang này trong Safari, xuất tệp ở mục “{ backup }” trong Cài đặt, rồi nhập tệp vào đây.
