## Names

name-too-long = A name has at most { $count } characters. This one becomes “{ $name }”.

## Pasted games

paste = Paste a game
paste-label = The moves, or a whole game as text
add-game = Add the game
not-a-game = That text is not a game
read-too-large = A game or a study may be at most 1 MB long.
read-encoding = This is not text in UTF-8 or UTF-16.
read-empty = There is no move in this text. A move is written like a2a3.
read-unclosed = Line { $line }: this { $bracket } is never closed.
read-not-a-move = Line { $line }: “{ $text }” is not a move.
read-illegal = Move { $number } ({ $side }), { $text }, is illegal. { $reason }
read-move-in-prose = Line { $line }: “{ $text }” looks like a move, but is not among the moves. Delete the words round it, or the whole remark.
read-past-end = Line { $line }: a move follows the end of the game.
read-unclear = Line { $line }: “{ $text }” may change the game, and is not understood. Delete it, or write a line like “Result: 1-0” or “Rules: traditional”.
read-contradiction = Line { $line } gives other rules or another position than an earlier line.
read-rules = The rules must be Standard or Traditional.
read-bare-position = Line { $line }: a start position belongs in a tag like { "[" }Position "rrrrr/r.r.r/...../b.b.b/bbbbb b"].
read-position = A start position has five rows of five points with 16 pieces, and then the side to move: { "[" }Position "rrrrr/r.r.r/...../b.b.b/bbbbb b"].
read-not-a-result = “{ $text }” is not a result. Write 1-0, 0-1, 1/2-1/2 or *.
read-wrong-result = The result contradicts the final position, or another result in the text.
paste-added = Games added: { $added } of { $total }.
paste-known = You have this game already, so it was not added again.
paste-some-known = Already in My games: { $count }.
paste-refused = Game { $number } was not added. { $cause }
paste-too-many = A text may hold at most { $count } games.
