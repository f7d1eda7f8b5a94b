## Words that many screens share

app-name = Cờ Gánh
language-name = English
back = Back
close = Close
ok = OK
cancel = Cancel
confirm = Confirm
paste-text = Paste
you = You
level = Level { $level }
side = { $side ->
    [blue] Blue
   *[red] Red
}
rules = Rules
rules-name = { $rules ->
    [standard] Standard
   *[traditional] Traditional
}
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }

## What a shell says without a screen

shell-connecting = Connecting…
shell-offline = No connection to the server. Your games are safe; trying again…
shell-other-tab = Cờ Gánh is open in another tab.
shell-retry = Try again
shell-failed = Cờ Gánh could not start.
shell-copied = Copied

## Trouble

crashed-title = Something went wrong
crashed = The app has gone back to its first screen. Your games are saved.
trouble-title = About your saved data
trouble-damaged = A saved file is damaged and can’t be opened. It has been kept as { $file }.
trouble-newer = { $file } comes from a newer version of the app, and is left as it is. Update the app: until then, changes to it are not saved.
trouble-unreadable = { $file } can’t be read, and is left as it is. Changes to it are not saved until the app starts again.
trouble-full = There is no room left to save. You can play on; free some space, and your next move saves everything.
trouble-unwritable = Saving failed ({ $cause }). You can play on, and each move tries again.

## Home

play-computer = Play the computer
two-players = Two players
home-friend = Play a friend
home-puzzles = Today’s puzzles
home-learn = Learn
home-editor = Board editor
continue = Continue
continue-match = Continue the match
welcome = New to Cờ Gánh?
welcome-learn = Learn it in five minutes
welcome-skip = I know how to play
welcome-more = Or dive in

## A new game

level-beaten = beaten
level-suggested = suggested
your-side = Your side (Blue moves first)
side-random = Random
rules-line = { $rules ->
    [standard] If you can make a gánh, you must.
   *[traditional] Only an opened point compels a gánh.
}
displaces-a-game = Your unfinished game will wait in My games.
displaced-a-game = Your unfinished game waits in My games.
start = Start
player-name = { $side ->
    [blue] Blue’s name
   *[red] Red’s name
}
seating = Seating
side-by-side = Side by side
face-to-face = Face to face
clock = Clock
clock-none = None
clock-3-2 = 3+2
clock-5 = 5 min
clock-10 = 10 min
clock-line = { $minutes } minutes each, for the whole game.
clock-line-3-2 = 3 minutes each, plus 2 seconds for every move.
clock-line-none = Take as long as you like.

## The board, for screen readers

board = Board
spot = { $point }, { $content ->
    [blue] Blue
    [red] Red
   *[empty] empty
}
spot-selected = selected
spot-target = move here
spot-target-flips = move here and capture
spot-must-move = can make the compulsory move
spot-open = open point
spot-last-free = last free point of a group
spot-marked = marked
spoken-move = { side }: { $from } to { $to }.
spoken-carry = Carries { $points }.
spoken-squeeze = Squeezes { $points }.
pieces = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}

## The game

your-move = Your move
to-move = { $name } to move
thinking = Thinking…
must-carry = You must carry!
must-enter = { $point } is open: you must move there
refused-carry = A gánh is compulsory: move a marked piece between two enemies.
refused-open = { $point } is open: a marked piece must move there.
refused-blocked = That piece has no free point beside it.
refused-not-joined = A piece moves one step, along a line.
refused-occupied = That point is taken.
refused-not-yours = { $side ->
    [blue] It is Blue’s move: pick a blue piece.
   *[red] It is Red’s move: pick a red piece.
}
undo = Undo
undone = Move taken back.
looking-back = An earlier position. Tap the board to return to the game.
hint = Hint
hint-searching = Looking for a good move…
hint-piece = Look at the piece on { $point }. Tap Hint again for the move.
flip = Flip board
menu = Game menu
share = Share as text
confirm-move = Play { $step }?
coach-warning = Careful: after { $step }, the reply { $reply } wins at once.
play-anyway = Play it anyway
play-on = Play on
resign = Resign
resigns = { $name } resigns
resign-question = Resign this game?
offer-draw = Offer draw
accept-draw = Agree to a draw
draw-question = A draw is offered
draw-question-text = Does the other player agree?
draw-declined = The computer thinks it is ahead, and plays on.
draw-too-early = The computer takes no draw before move { $number }.
draw-suggested = This position has come three times. Offer a draw?

## The end of a game

you-win = You win!
you-lose = { $how ->
    [no-moves] You lose: no move left.
    [resignation] You lose by resignation.
    [timeout] You lose on time.
   *[no-pieces] You lose: no pieces left.
}
name-wins = { $name } wins!
drawn = A draw.
ending-no-pieces = { $loser } has no pieces left.
ending-no-moves = { $loser } has no move.
ending-resignation = { $loser } resigned.
ending-timeout = { $loser } ran out of time.
ending-agreement = Both sides agreed.
ending-repetition = The same position came three times (a house rule).
ending-no-flips = No capture in 50 moves each (a house rule).
review = Review
rematch = Rematch
next-level = Next: { $name }

## Settings

settings = Settings
automatic = Auto
language = Language
theme = Theme
theme-light = Light
theme-dark = Dark
board-paper = Paper
board-wood = Wood
board-chalk = Chalk
board-preview = A preview of the board
sound = Sound
haptics = Vibration
confirm-moves = Confirm each move
coordinates = Coordinates
coach = Coach
coach-line = The coach marks groups with one free point, and warns before a move that loses at once.
about = About
about-text = The Vietnamese folk game from Quảng Nam. Free and open source, under the MIT or Apache 2.0 licence. The texts and their translations are model-written.
privacy = Privacy
privacy-text = No account, no advertising, no tracking. Your games and settings stay on this device, and in its backup if that is on. Only rooms, the lobby and tournaments use the network: their server gets the name you give, your moves and your network address.
privacy-browser = In a browser the app runs on the server that sent this page. It sees your taps and saved games while the page is open, and keeps only rooms and tournaments.
licences = Licences

## The rules

rule-diagram = Diagram: { $rule }
rule-move = Moving
rule-move-text = Each side has 8 pieces, and Blue starts. Move one piece one step along a line, to an empty point. A captured piece changes colour and stays.
rule-carry = Gánh: carry
rule-carry-text = Step between two enemy pieces on a line, and both become yours. Several lines can count at once. Only the piece that moves carries: one that already stands between two enemies is safe.
rule-squeeze = Chẹt: squeeze
rule-squeeze-text = Pieces of one colour that are joined by lines form a group. If your move leaves an enemy group with no empty point beside it, anywhere on the board, it becomes yours. Your own groups never turn on your move.
rule-compel = Mở: you must carry
rule-compel-text = If you can make a gánh, you must; which one is your choice. So you can offer two pieces as bait, and take more back.
rule-end = Winning
rule-end-text = You win when your opponent has no piece or no move. A draw comes only by agreement.
rule-traditional = Traditional rules
rule-traditional-text =
    The pieces start round the edge, and a gánh is compulsory only at an open point. A move that captures nothing opens the point it left, if that now lies between two of the mover’s pieces: the opponent must move there, with any piece that can.

    As house rules, a game is drawn when a position comes for the third time, or after 50 moves each without a capture.

## My games

my-games = My games
no-games = The games that you finish will be kept here.
newest-first = Newest first
newer = Newer
older = Older
move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
match-score = match { $blue }–{ $red }
result-won = Won
result-lost = Lost
result-drawn = Draw
result-unfinished = Unfinished
replay = Replay and review
delete = Delete
delete-question = Delete this game for good?
record = Record against each level
tally = Won { $won } · drawn { $drawn } · lost { $lost }
not-played = Not played yet
try-level = Try level { $level }
choose-file = Choose a file
illegal-game-over = The game is already over.
illegal-no-piece = That side has no piece on { $point }.
illegal-must-carry = A gánh is compulsory here: { $moves }.
illegal-must-enter = The open point must be entered: { $moves }.

## The backup

backup = Move to a new phone
backup-text = One file holds your games, settings, lessons, puzzles, studies and rooms. Export it here, and import it on the other device: it adds to the games that are there.
backup-caution = Keep the file to yourself: whoever has it can play in your open rooms, and run your tournaments.
export = Export everything
exported = Exported as { $file }.
not-saved = Nothing was saved
not-saved-text = The file could not be written whole. Export it again, to another place.
import = Import a file
import-question = Import this backup?
import-question-text = Its games and progress are added to yours, and its settings replace yours.
import-accept = Import
imported = Imported
imported-games = { $count ->
    [0] Your settings and progress are here.
    [one] Your settings and progress are here, with { $count } more game.
   *[other] Your settings and progress are here, with { $count } more games.
}
imported-further = The file had more moves of your game in progress, so it goes on from there.
imported-unfinished = The game that was in progress there waits in My games.
imported-draft = The board editor keeps its own position. The one in the file is { $position }
not-imported = Nothing was imported
backup-too-large = A backup may be at most { $megabytes } MB.
backup-newer = This file comes from a newer version. Update the app first.
backup-damaged = This file is damaged, or it is not a backup from Cờ Gánh.
backup-foreign = This is not a backup from Cờ Gánh. A backup has a name like coganh-2027-01-31.json.
backup-cut = This file ends too soon. Copy or export it again.

## Safari keeps a tab's files apart from those of an app on the home screen

safari-install = Add to the Home Screen
safari-install-text = Tap Share in Safari, then Add to Home Screen. The app then works offline, and Safari won’t clear its games. It starts empty: to take your games along, export them here, and import the file in the app.
safari-bring = Bring your games from Safari
safari-bring-text = Games that you played in a Safari tab stay there. Open this site in Safari, export them under “{ backup }” in the settings, and import the file here.
