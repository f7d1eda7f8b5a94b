## Opening or finding a room

room-code = Bạn có mã phòng hoặc liên kết?
room-code-placeholder = Sáu chữ và số
room-find = Tìm phòng
room-or-open = Hoặc tạo phòng mới
room-open = Tạo phòng
room-name = Tên của bạn
room-name-optional = Không bắt buộc
room-code-length = Mã phòng gồm sáu chữ và số. Bạn cũng có thể dán cả liên kết.
room-code-character = Mã phòng không có ký tự “{ $character }”. Hãy hỏi lại người mời.
room-code-accent = Mã phòng không có dấu. Hãy tắt bộ gõ tiếng Việt, hoặc dán mã vào.
room-code-no-server = Chỉ có mã thì chưa biết phòng ở đâu. Hãy dán cả liên kết, hoặc nhập máy chủ bên dưới.
room-server = Máy chủ phòng chơi
room-server-wrong = Hãy nhập địa chỉ dạng example.org hoặc 192.168.1.5:4264.
room-server-insecure = Trình duyệt chỉ cho trang này kết nối với máy chủ có địa chỉ bắt đầu bằng https://. Hãy mở thẳng địa chỉ của máy chủ đó.
room-no-server =
    Tạo phòng cần có máy chủ, mà hiện không có máy chủ công cộng. Trên một máy tính dùng chung Wi-Fi, hãy chạy

    coganh serve --listen 0.0.0.0:4264

    rồi nhập địa chỉ dành cho điện thoại mà lệnh in ra. Để vào phòng của người khác thì chỉ cần liên kết.
room-too-many = Bạn đang mở { $count } phòng. Hãy chơi xong hoặc đóng bớt một phòng.
room-elsewhere = Phòng này nằm trên máy chủ khác: { $server }.
room-go-there = Đến đó
room-open-in-app = Mở bằng ứng dụng

## The invitation

room-title = Phòng { $code }
room-invite = Gửi lời mời
room-waiting = Đang chờ đối thủ vào phòng…
room-qr = Mã QR của liên kết
room-loopback = Liên kết này chỉ mở được trên máy này. Để chơi qua Wi-Fi, hãy tắt coganh rồi chạy “coganh serve --listen 0.0.0.0:4264”; phòng vẫn được giữ.
room-may-leave = Bạn có thể rời trang này: phòng vẫn chờ ở màn hình chính.
room-you-play = { $side ->
    [blue] Bạn cầm quân Xanh
   *[red] Bạn cầm quân Đỏ
}
room-no-clock = Không tính giờ
room-close = Đóng phòng
room-copy = Sao chép
room-share = Chia sẻ
room-share-play = Vào chơi Cờ Gánh với mình nhé: { $link }
room-share-watch = Vào xem ván Cờ Gánh này nhé: { $link }
room-invited = Có người mời bạn chơi một ván
room-invited-by = { $name } mời bạn chơi một ván
room-how-to-play = Cách chơi
room-join = Vào chơi

## The game

room-away = đã rời bàn
room-mover-away = Đến lượt { $name }, nhưng bạn ấy đã rời bàn
room-watching = Đến lượt { $name }. Bạn đang xem.
room-full = Đã có người vào trước.
room-take-back = Xin đi lại
room-accept = Đồng ý
room-decline = Từ chối
room-offers-draw = { $name } xin hòa.
room-offers-take-back = { $name } xin đi lại.
room-offers-rematch = { $name } muốn chơi ván nữa.
room-offered-draw = Bạn đã xin hòa.
room-offered-take-back = Bạn đã xin đi lại.
room-offered-rematch = Bạn đã mời chơi ván nữa.
room-declined = { $name } đã từ chối.
room-declined-your-move = { $name } đã từ chối. Đến lượt bạn.
room-call-off = Hủy ván
room-call-off-question = Hủy ván này?
room-call-off-text = Phòng sẽ đóng. Không ai thắng hay thua, và ván này không được lưu.
room-called-off = { $name } đã hủy ván.
room-you-called-off = Bạn đã hủy ván.
room-invite-spectators = Mời người xem
room-react = Nhắn
room-says = “{ $words }”
react-hello = Chào bạn!
react-nice-move = Nước hay!
react-oops = Ôi, lỡ tay!
react-thanks = Cảm ơn!
react-good-game = Ván hay lắm!

## Trouble

room-offline = Mất kết nối. Đang thử lại…
room-offline-sending = Mất kết nối. Có mạng lại sẽ tự gửi.
room-offline-short = mất kết nối
room-unreachable = { $server } không trả lời. Hãy kiểm tra địa chỉ và xem máy chủ có đang chạy không. Với máy chủ tại nhà, hai thiết bị phải dùng chung Wi-Fi, và iPhone phải cho phép Cờ Gánh dùng mạng cục bộ. Một số mạng không cho các máy thấy nhau: khi đó hãy bật điểm phát Wi-Fi của chủ phòng và kết nối vào đó.
room-not-found = Không có phòng nào mang mã này. Có thể mã bị gõ sai hoặc phòng đã hết hạn.
room-another-code = Thử mã khác
room-expired = Phòng này đã hết hạn.
room-closed = Phòng này đã đóng.
room-refused = Máy chủ từ chối yêu cầu. Có thể bạn cần cập nhật ứng dụng.
room-sending = Vẫn đang gửi. Máy chủ chưa trả lời.
room-server-busy = Máy chủ đang bận. Đang thử lại…
room-server-failing = Máy chủ tạm thời không lưu được ván cờ. Đang thử lại…
room-outdated = Hãy cập nhật ứng dụng để chơi tiếp trong phòng này.
room-unknown-news = Trong phòng có điều mới. Hãy cập nhật ứng dụng để xem.
room-rewound = Biên bản trên máy chủ khác với máy này, nên ván sẽ theo máy chủ.
room-refused-late = Không kịp rồi: ván cờ đã khác.
room-refused-seat = Bạn không có chỗ trong phòng này.
room-refused-remarks = Giữa hai nước đi, hoặc sau một ván, bạn chỉ được đề nghị năm lần và nhắn năm lần.
room-refused-rooms = Mạng của bạn đã tạo quá nhiều phòng. Hãy thử lại sau một giờ.
room-refused-codes = Mạng của bạn đã nhập sai mã quá nhiều lần. Hãy thử lại sau mười phút.
room-refused-length = Ván đã dài tới giới hạn của phòng. Hãy xin hòa hoặc xin thua.
room-forget = Xóa phòng này
room-forget-text = Bạn sẽ mất hẳn chỗ trong phòng. Chỉ nên xóa khi máy chủ sẽ không chạy lại nữa.
