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

## Themes and strengths

puzzle-defence = Obrana
puzzle-hold = { side } je u opasnosti. Nađite jedini potez koji drži
puzzle-falls = Taj potez forsirano gubi, u najviše tri poteza.
puzzle-held = Svaki drugi potez gubi.
themes = Teme i jake strane
themes-line = Broji se prvi pokušaj u posljednjih 20 zadataka teme, gdje god ste ih sreli. Za ocjenu ih treba pet.
themes-practise = Vježbaj: { $theme }
theme-about = { $theme ->
    [double-carry] Nosite dva para odjednom.
    [squeeze] Uzmite skupini zadnju slobodnu točku.
    [trap] Iznudite gánh pa uzmite više.
   *[defence] Nađite jedini potez koji drži.
}
theme-tally = Riješeno { $solved } od { $all }.
theme-weak = Slabo
theme-fair = Solidno
theme-strong = Izvrsno

## The rush

rush = Trominutna utrka
rush-rules = Riješite što više zadataka u tri minute. Sve su teži, nema savjeta, a treći pogrešan potez završava utrku.
rush-best = Rekord: { $score }
rush-tally = točno { $solved } · krivo { $missed }/{ $most }
rush-end = Završi utrku
rush-over = Utrka je gotova.
rush-record = Novi rekord!
rush-again = Ponovno

## The player’s own mistakes

mistakes = Moje pogreške
mistakes-line = To su najveće pogreške iz vaših zadnjih partija, prema analizi partije. Ona koju promašite vraća se.
mistakes-none = Još nema pogrešaka. Završite partiju pa pogledajte ponovno.
mistakes-searching = Pregledavanje vaših partija: još { $count }…
mistakes-tally = Za riješiti: { $open }. Riješeno: { $solved }.
mistakes-row = { $number }. potez: { $played }

## The player’s own puzzles

make = Napravi zadatak
make-proving = Traži se iznuđena pobjeda…
make-kept = Dokazano! { $task }. Sada je u Mojim zadacima.
make-no-win = Ovo nije zadatak: { side } nema iznuđenu pobjedu u { $moves } poteza.
make-all-win = Ovo nije zadatak: svaki potez pobjeđuje.
make-many-wins = Ovo je pobjeda, ali ima previše varijanti za zadatak.
make-no-room = Ovo jest zadatak, ali već ih imate { $count }. Izbrišite jedan u Mojim zadacima.
puzzle-too-slow = To ne pobjeđuje u { $moves ->
    [1] jednom potezu.
   *[other] { $moves } poteza.
}
own-puzzle = Moj zadatak
own-puzzles = Moji zadaci
own-puzzles-line = Odaberite „Napravi zadatak” u uređivaču ploče, analizi partije ili na ploči za analizu. Aplikacija dokazuje pobjedu i ovdje čuva zadatak.
own-set-up = Postavi poziciju
own-delete-question = Trajno izbrisati ovaj zadatak?
