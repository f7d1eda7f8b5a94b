## The analysis board

analysis-title = Analiza
analysis-best = { side } najbolje igra { $best }.
analysis-wins = Pobjeda u { $moves } { $moves ->
    [one] potezu
   *[other] poteza
}
analysis-draws = Remi
analysis-loses = Poraz u { $moves } { $moves ->
    [one] potezu
   *[other] poteza
}
analysis-proven = { $value } · dokazano
analysis-chance = { $percent } % · procjena
analysis-line = Najbolji nastavak ({ $value }): { $line }
analysis-legend = Vrijednosti se odnose na stranu na potezu, a 50 % znači remi. Dokazana pobjeda ili poraz mogu doći i ranije.
analysis-start = Početak
analysis-menu = Više
analysis-comment = Komentar
analysis-promote = Promakni ovu varijantu
analysis-make-main = Učini glavnom varijantom
analysis-to-main = Natrag na glavnu varijantu
analysis-last = Na kraj
analysis-delete = Izbriši od ovog poteza
analysis-delete-question = Izbrisati poteze i njihove komentare? Poteza: { $count }.
sharing = Podijeli…
analysis-save = Spremi kao studiju

## Studies

study = Proučavanje
study-board = Ploča za analizu
studies = Moje studije
studies-none = Spremite analizu i ostat će ovdje, s varijantama i komentarima.
studies-recent = Nedavne analize
studies-recent-line = Čuva se posljednjih { $count }. Spremite analizu kao studiju da trajno ostane.
study-default-name = Studija, { $date }
study-name = Naziv
study-name-cut = Čuva se samo prvih { $count } znakova.
study-save = Spremi
study-rename = Preimenuj
study-open = Otvori
study-save-file = Spremi kao datoteku
study-delete-question = Trajno izbrisati ovu studiju?
study-import = Uvezi studiju
study-import-label = Studija ili partija kao tekst
study-add = Dodaj studiju
study-unreadable = Ova se studija ne može otvoriti
study-several = Broj partija u ovom tekstu: { $count }. Uvezite jednu po jednu.
study-no-move-to-vary = Redak { $line }: varijanta mora slijediti potez koji zamjenjuje.
study-scattered = Potezi nisu redom kojim su odigrani. Zalijepite samo studiju, bez teksta oko nje.
study-full = Ova je studija puna
study-too-many-moves = Studija smije imati najviše { $thousands }.000 poteza.
study-too-many-comments = Studija smije imati najviše { $kilobytes } kB komentara.
studies-full = Nema mjesta za novu studiju
studies-full-text = Ima mjesta za { $count } studija, ukupno { $megabytes } MB. Spremite jednu kao datoteku pa je izbrišite.
imported-no-room = Studije i vlastiti zadaci za koje nije bilo mjesta: { $count }. Izbrišite neke pa ponovno uvezite datoteku.

## The opening explorer

explorer = Istraživač otvaranja
explorer-exact = { side } je na potezu. Sve su vrijednosti točne.
explorer-end = Točne vrijednosti ovdje završavaju. Nastavite na ploči za analizu.
explorer-results = { $whose ->
    [own] Vi ste ga igrali
   *[other] Igran protiv vas
}: pobjede { $won }, remiji { $drawn }, porazi { $lost }.
explorer-legend = { $rules ->
    [traditional] Vrijednosti pretpostavljaju najbolju igru obiju strana, bez remija ponavljanjem ili nakon 50 tihih poteza.
   *[standard] Vrijednosti pretpostavljaju najbolju igru obiju strana.
}
