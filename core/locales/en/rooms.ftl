## Opening or finding a room

room-code = Have a code or a link?
room-code-placeholder = Six letters and digits
room-find = Find the room
room-or-open = Or open a room
room-open = Open a room
room-name = Your name
room-name-optional = Optional
room-code-length = A code has six letters and digits. You can also paste the whole link.
room-code-character = No code has “{ $character }” in it. Check it with your friend.
room-code-accent = A code has no accents. Switch your keyboard to English, or paste the code.
room-code-no-server = A code alone does not say where the room is. Paste the whole link, or enter the server below.
room-server = Server for rooms
room-server-wrong = Write an address like example.org or 192.168.1.5:4264.
room-server-insecure = A browser lets this site reach only servers whose address starts with https://. Open that server’s own address instead.
room-no-server =
    A room needs a server, and there is no public one. On a computer on your Wi-Fi, run

    coganh serve --listen 0.0.0.0:4264

    and enter the address that it prints for phones. To join a friend’s room you need only their link.
room-too-many = You have { $count } rooms open. Finish or close one first.
room-elsewhere = This room is on another server, { $server }.
room-go-there = Go there
room-open-in-app = Open in the app

## The invitation

room-title = Room { $code }
room-invite = Invite a friend
room-waiting = Waiting for your friend…
room-qr = A QR code of the link
room-loopback = This link works only on this computer. To play across your Wi-Fi, stop coganh and start it as “coganh serve --listen 0.0.0.0:4264”; this room will wait.
room-may-leave = You can leave this screen: the room waits on the home screen.
room-you-play = { $side ->
    [blue] You play Blue
   *[red] You play Red
}
room-no-clock = No clock
room-close = Close room
room-copy = Copy link
room-share = Share
room-share-play = Play Cờ Gánh with me: { $link }
room-share-watch = Watch this game of Cờ Gánh: { $link }
room-invited = A friend invites you to a game
room-invited-by = { $name } invites you to a game
room-how-to-play = How to play
room-join = Play

## The game

room-away = away
room-mover-away = { $name } to move, but not connected just now
room-watching = { $name } to move. You are watching.
room-full = Someone else took the seat.
room-take-back = Take back
room-accept = Accept
room-decline = Decline
room-offers-draw = { $name } offers a draw.
room-offers-take-back = { $name } asks to take back a move.
room-offers-rematch = { $name } wants a rematch.
room-offered-draw = You have offered a draw.
room-offered-take-back = You have asked to take back a move.
room-offered-rematch = You have asked for a rematch.
room-declined = { $name } declined.
room-declined-your-move = { $name } declined. Your move.
room-call-off = Call off
room-call-off-question = Call the game off?
room-call-off-text = The room closes. Nobody wins or loses, and the game is not kept.
room-called-off = { $name } called the game off.
room-you-called-off = You called the game off.
room-invite-spectators = Invite someone to watch
room-react = React
room-says = “{ $words }”
react-hello = Hello!
react-nice-move = Nice move!
react-oops = Oops!
react-thanks = Thanks!
react-good-game = Good game!

## Trouble

room-offline = No connection. Trying again…
room-offline-sending = No connection. What you did is saved, and will be sent.
room-offline-short = offline
room-unreachable = { $server } does not answer. Check the address, and that the server is running. For a server at home, both devices must be on the same Wi-Fi, and an iPhone must allow Cờ Gánh to use the local network. Some networks keep phones apart: then turn on the host’s hotspot, and join that.
room-not-found = No room has this code. It may be mistyped, or have expired.
room-another-code = Try another code
room-expired = This room has expired.
room-closed = This room has been closed.
room-refused = The server refused that. It may need a newer version of the app.
room-sending = Still sending. The server has not answered yet.
room-server-busy = The server is busy. Trying again…
room-server-failing = The server can’t save games just now. Trying again…
room-outdated = This room needs a newer version of the app. Update it to go on.
room-unknown-news = Something has happened here that only a newer version of the app can show.
room-rewound = The server has a different record of this game, and that one counts.
room-refused-late = The game moved on before that arrived.
room-refused-seat = You have no seat in this room.
room-refused-remarks = You can make five offers and send five reactions between two moves, or after a game.
room-refused-rooms = Too many rooms were opened from your network. Try again in an hour.
room-refused-codes = Too many wrong codes came from your network. Try again in ten minutes.
room-refused-length = This game is as long as a room allows. Offer a draw, or resign.
room-forget = Remove this room
room-forget-text = You lose your seat in it for good. Do this only if its server will not be back.
