## The day's puzzles

puzzle-loading = Preuzimanje zadataka… Za to treba veza, ali samo jednom.
puzzle-rules = { $rules ->
    [traditional] Tradicijska pravila
   *[standard] Standardna pravila
}
puzzle-tier = { $tier ->
    [easy] Lagani
    [medium] Srednji
   *[hard] Teški
}
puzzle-task = { side } pobjeđuje u { $moves ->
    [1] jednom potezu
   *[other] { $moves } poteza
}
puzzle-row-solved = ✓ Riješen
puzzle-row-flawless = ✓ Riješen iz prve
puzzle-streak = { $days ->
    [one] Niz: { $days } dan
   *[other] Niz: { $days } dana
}
puzzle-no-streak = Još nemate niz
puzzle-solve = Riješi
puzzle-practise = Vježbaj
puzzle-practice = Vježba
puzzle-step = { $step }. stupanj od { $steps }
puzzle-past-days = Prošli dani
puzzle-earlier = Starije
puzzle-later = Novije

## On the board

puzzle-right = Tako je!
puzzle-go-on = { $moves ->
    [1] Točno. Još samo završni potez
   *[other] Točno. Još { $moves } poteza
}
puzzle-slower = I to pobjeđuje, ali sporije. Nađite pobjedu u { $moves ->
    [1] jednom potezu.
   *[other] { $moves } poteza.
}
puzzle-draws = Time pobjeda izmiče: najbolja obrana sada drži remi.
puzzle-loses = Time pobjeda izmiče: uz najbolju igru čak biste izgubili.
puzzle-hint-move = Odigrajte { $step }.
puzzle-solved = Riješeno!
puzzle-retry = Pokušaj drugi potez
puzzle-again = Ispočetka
puzzle-next = Dalje
puzzle-done = Gotovo

## Themes

puzzle-quiet-move = Tihi potez
puzzle-trap = Zamka mở
puzzle-sacrifice = Žrtva
puzzle-double-carry = Dvostruki gánh
puzzle-squeeze = Chẹt
