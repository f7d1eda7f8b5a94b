## Sharing

share-link = Share as a link
share-position = Share this position as a link
link-too-long = This study is too long for a link.
share-day = Share the day’s result
share-day-line = Cờ Gánh, { $date } ({ $rules }): { $marks } { $tally }

## Links that can’t be read

link-unreadable = This link can’t be opened
read-link-cut-short = The link was cut short. Copy all of it, or ask for it again.
read-link-damaged = The link was changed on its way. Ask for it again.
read-link-too-new = The link is from a newer version of the app. Update the app to open it.

## Play by link

link-games = Play by link
link-games-line = One link for each move, over any chat.
link-games-text = Make a move, and send the link over any chat. Your friend opens it, moves, and sends a link back. The whole game is in the link, so it needs no server.
link-needs-app = This app knows no web address, so your friend needs the app too. They paste your link under “Play a friend”.
link-new = New game
link-game-with = By link: { $name }
link-too-many = You have { $count } games by link. Finish or delete one first.
link-unsent = Your link is not sent yet
link-send = Send the link
link-send-again = Send again
link-send-now = Now send the link to your friend.
link-waiting = Waiting for a link from { $name }.
link-offers-draw = { $name } offers a draw.
link-you-offer-draw = You offer a draw.
link-delete-question = Take this game off the list?
link-delete-text = Its moves stay in My games. Your friend is not told.
link-old = This link is old
link-old-text = The game has gone on since then, and is shown as it stands now.
link-own = This is your own link
link-own-text = It is for your friend to open, so nothing has changed here. If it really is your friend’s, delete this game and open the link again.
link-rewritten = This link rewrites the game
link-rewritten-text = From move { $number } on, it differs from the game that you have played. Nothing has changed here.
link-gap = Did you play this?
link-gap-text = This link has a move or an offer of yours that was not made here. Take it only if you made that on another phone, or in another browser.
link-gap-yes = Yes, go on
link-gap-no = No
