## Clocks that are set freely

clock-free = Set the clock yourself
clock-free-line = Minutes, and seconds for each move: 7+3.
clock-other = Your opponent’s clock
clock-same = The same
clock-wrong = Write it as 7+3, with 1 to { $most } minutes and up to { $most } seconds.
clock-odds = you { $own }, opponent { $other }

## The lobby

lobby = Lobby
lobby-line = “Any game” takes the best open challenge, or makes one. Everyone on this server sees the name on a challenge.
lobby-challenges = Open challenges
lobby-empty = Nobody is waiting just now.
lobby-any-game = Any game
lobby-challenge = New challenge
lobby-list = List it
lobby-waiting = Waiting for an opponent…
lobby-stay = The lobby shows your challenge while you stay on this screen.

## A new tournament

tournaments = Tournaments
tournaments-text = To enter one, scan its QR code, or type its code under “{ home-friend }”.
tournament-new = New tournament
tournament-name = Name
tournament-title-field = Name of the tournament
tournament-system = System
tournament-swiss = Swiss
tournament-swiss-line = Players with the same score meet. Latecomers can enter.
tournament-round-robin = Round robin
tournament-round-robin-line = Everyone meets everyone, which suits up to about ten players.
tournament-rounds = Rounds
tournament-rounds-wrong = Write a number from 1 to { $most }.
tournament-two-games = Two games a round
tournament-two-games-line = Blue has the advantage. With two games, each player has it once.
tournament-open = Open it
tournament-too-many = You are in { $count } tournaments. One must end first.

## Playing in one

tournament-title = Tournament { $code }
tournament-entering = Open for entries · players: { $count }
tournament-playing = Round { $round } of { $last } · boards in play: { $count }
tournament-between = Round { $round } of { $last } is over
tournament-over = The tournament is over.
tournament-rule = No take-backs and no hints. A game is drawn when a position comes for the third time, or after 50 moves each without a capture.
tournament-scan = Scan to play, or type the code:
tournament-enter = Enter
tournament-name-needed = Type your name first, so that your opponents can find you.
tournament-wait = Your next board will open by itself.
tournament-your-board = You play { $name } at board { $board }.
tournament-wooden-board = Play { $name } on a wooden board, at table { $board }. Then tell the organiser the result.
tournament-place = Round { $round } · board { $board }
tournament-your-bye = You sit this round out.
tournament-you-are-out = You are left out of the next rounds.
tournament-ruled = The organiser has entered a result for your game.
tournament-to-board = Go to your board
tournament-lobby = Play a friendly game
tournament-withdraw = Withdraw
tournament-come-back = Come back in
tournament-withdrawn = withdrawn
tournament-have-pass = Go on from another device
tournament-have-pass-text = Have you entered on another device? Ask the organiser for a pass, and your points and your game come here.
tournament-pass = Pass

## Standings and boards

tournament-players = Players
tournament-standings = Standings
tournament-points = Points
tournament-wins = Wins
tournament-tie-breaks = Under each name: { $names }
tournament-direct-encounter = With equal points, the games between those players count first.
tournament-boards = Boards and results
tournament-round = Round { $round }
tournament-earlier = Earlier round
tournament-later = Later round
tournament-bye = bye
tournament-no-result = No result yet
tournament-watch = Watch the game

## Running one

tournament-organiser = For the organiser
tournament-projector = Open the view for the projector
tournament-start-round = Start round { $round }
tournament-play-too = Play in it yourself
tournament-hand-over = Run it from another device
tournament-dismiss = Take the role back from other devices ({ $count })
tournament-pass-text = On the other device, scan this, or open the tournament and type it under “{ tournament-have-pass }”. It works once, within { $minutes } minutes. Keep it off the projector.
tournament-export-standings = Save the standings (CSV)
tournament-export-games = Save all games
tournament-export-round = Save this round’s games
tournament-finish = End the tournament now
tournament-finish-text = No more rounds can be played. You can still correct a result.
tournament-add = Add a player
tournament-add-text = For someone without a phone, who plays on a wooden board. You enter their results.
tournament-name-taken = Someone has this name. Add an initial.
tournament-rename = Change the name
tournament-other-phone = Move to another phone
tournament-game = Game
tournament-won = { $name } won
tournament-absent = { $name } did not come
tournament-both-absent = Neither came
tournament-undo-result = Take the entered result back

## What a server refuses

tournament-not-found = No tournament has this code. It may have expired.
tournament-refused = That was not done
tournament-refused-role = Only the organiser can do that.
tournament-refused-pass = This pass is wrong, used or too old. Ask the organiser for another.
tournament-refused-entered = This device belongs to a player already. Use another, or have that player withdrawn first.
tournament-refused-full = There is no place left. A round robin that has begun has one only if someone sits out each round.
tournament-refused-few = Too few players are left for a round.
tournament-refused-open = A game has no result yet.
tournament-refused-pairing = Two players would have to meet again, or one sit out twice. End the tournament, or let someone enter.
