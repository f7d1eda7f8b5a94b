## Words that many screens share

app-name = Cờ Gánh
language-name = Hrvatski
back = Natrag
close = Zatvori
ok = U redu
cancel = Odustani
confirm = Potvrdi
paste-text = Zalijepi
you = Vi
level = Razina { $level }
side = { $side ->
    [blue] Plavi
   *[red] Crveni
}
rules = Pravila
rules-name = { $rules ->
    [standard] Standardna
   *[traditional] Tradicijska
}
date = { $day }. { $month }. { $year }.

## What a shell says without a screen

shell-connecting = Povezivanje…
shell-offline = Nema veze s poslužiteljem. Vaše su partije sačuvane; pokušavam ponovno…
shell-other-tab = Cờ Gánh je otvoren u drugoj kartici.
shell-retry = Pokušaj ponovno
shell-failed = Cờ Gánh se nije mogao pokrenuti.
shell-copied = Kopirano

## Trouble

crashed-title = Nešto je pošlo po zlu
crashed = Aplikacija se vratila na početni zaslon. Vaše su partije spremljene.
trouble-title = O spremljenim podacima
trouble-damaged = Spremljena datoteka oštećena je i ne može se otvoriti. Sačuvana je kao { $file }.
trouble-newer = Datoteka { $file } potječe iz novije verzije i ostaje netaknuta. Ažurirajte aplikaciju: dotad se promjene u njoj ne spremaju.
trouble-unreadable = Datoteka { $file } ne može se pročitati i ostaje netaknuta. Promjene u njoj ne spremaju se do ponovnog pokretanja.
trouble-full = Nema mjesta za spremanje. Možete igrati dalje; oslobodite prostor i sljedeći potez sprema sve.
trouble-unwritable = Spremanje nije uspjelo ({ $cause }). Možete igrati dalje, a svaki potez pokušava ponovno.

## Home

play-computer = Igraj protiv računala
two-players = Dva igrača
home-friend = Igraj s prijateljem
home-puzzles = Današnji zadaci
home-learn = Nauči
home-editor = Uređivač ploče
continue = Nastavi
continue-match = Nastavi meč
welcome = Prvi put igrate Cờ Gánh?
welcome-learn = Nauči u pet minuta
welcome-skip = Znam igrati
welcome-more = Ili odmah zaigrajte

## A new game

level-beaten = pobijeđena
level-suggested = predložena
your-side = Vaša strana (Plavi igra prvi)
side-random = Nasumično
rules-line = { $rules ->
    [standard] Ako možete napraviti gánh, morate.
   *[traditional] Gánh je obvezan samo na otvorenoj točki.
}
displaces-a-game = Nedovršena partija čekat će vas u Mojim partijama.
displaced-a-game = Nedovršena partija čeka vas u Mojim partijama.
start = Započni
player-name = { $side ->
    [blue] Ime Plavog
   *[red] Ime Crvenog
}
seating = Sjedite
side-by-side = Jedno uz drugo
face-to-face = Sučelice
clock = Sat
clock-none = Bez
clock-3-2 = 3+2
clock-5 = 5 min
clock-10 = 10 min
clock-line = Svakome { $minutes } minuta za cijelu partiju.
clock-line-3-2 = Svakome 3 minute i 2 sekunde po potezu.
clock-line-none = Razmišljajte koliko želite.

## The board, for screen readers

board = Ploča
spot = { $point }, { $content ->
    [blue] plava figura
    [red] crvena figura
   *[empty] prazno
}
spot-selected = odabrano
spot-target = moguć potez
spot-target-flips = moguć potez s uzimanjem
spot-must-move = može odigrati obvezni potez
spot-open = otvorena točka
spot-last-free = posljednja slobodna točka skupine
spot-marked = označeno
spoken-move = { side }: { $from } na { $to }.
spoken-carry = Nosi { $points }.
spoken-squeeze = Steže { $points }.
pieces = { $count ->
    [one] { $count } figura
    [few] { $count } figure
   *[other] { $count } figura
}

## The game

your-move = Vaš potez
to-move = Na potezu: { $name }
thinking = Razmišlja…
must-carry = Morate nositi!
must-enter = Točka { $point } je otvorena: morate ući
refused-carry = Gánh je obvezan: stavite označenu figuru između dviju protivničkih.
refused-open = Točka { $point } je otvorena: označena figura mora ući.
refused-blocked = Ta figura nema slobodnu točku uza se.
refused-not-joined = Figura ide jedan korak, po crti.
refused-occupied = Ta je točka zauzeta.
refused-not-yours = { $side ->
    [blue] Plavi je na potezu: odaberite plavu figuru.
   *[red] Crveni je na potezu: odaberite crvenu figuru.
}
undo = Vrati
undone = Potez je vraćen.
looking-back = Ranija pozicija. Dodirnite ploču za povratak u partiju.
hint = Savjet
hint-searching = Tražim dobar potez…
hint-piece = Pogledajte figuru na { $point }. Za potez ponovno dodirnite Savjet.
flip = Okreni ploču
menu = Izbornik partije
share = Podijeli kao tekst
confirm-move = Odigrati { $step }?
coach-warning = Oprez: nakon { $step } odgovor { $reply } odmah pobjeđuje.
play-anyway = Ipak odigraj
play-on = Igraj dalje
resign = Predaj
resigns = { $name } predaje
resign-question = Predati partiju?
offer-draw = Ponudi remi
accept-draw = Prihvati remi
draw-question = Ponuđen je remi
draw-question-text = Slaže li se drugi igrač?
draw-declined = Računalo smatra da stoji bolje i igra dalje.
draw-too-early = Računalo ne prihvaća remi prije { $number }. poteza.
draw-suggested = Ova se pozicija ponovila tri puta. Ponuditi remi?

## The end of a game

you-win = Pobijedili ste!
you-lose = { $how ->
    [no-moves] Izgubili ste: nemate poteza.
    [resignation] Predali ste partiju.
    [timeout] Izgubili ste: isteklo je vrijeme.
   *[no-pieces] Izgubili ste: nemate više figura.
}
name-wins = { $name } pobjeđuje!
drawn = Remi.
ending-no-pieces = { $loser } više nema figura.
ending-no-moves = { $loser } nema poteza.
ending-resignation = { $loser } predaje partiju.
ending-timeout = { $loser } više nema vremena.
ending-agreement = Obje su se strane složile.
ending-repetition = Ista se pozicija ponovila tri puta (kućno pravilo).
ending-no-flips = Po 50 poteza bez uzimanja (kućno pravilo).
review = Analiza
rematch = Revanš
next-level = Dalje: { $name }

## Settings

settings = Postavke
automatic = Auto
language = Jezik
theme = Tema
theme-light = Svijetla
theme-dark = Tamna
board-paper = Papir
board-wood = Drvo
board-chalk = Kreda
board-preview = Prikaz odabrane ploče
sound = Zvuk
haptics = Vibracija
confirm-moves = Potvrdi svaki potez
coordinates = Koordinate
coach = Trener
coach-line = Trener označava skupine s jednom slobodnom točkom i upozorava na potez koji odmah gubi.
about = O aplikaciji
about-text = Vijetnamska narodna igra iz pokrajine Quảng Nam. Besplatna i otvorenog koda, pod licencom MIT ili Apache 2.0. Tekstove i prijevode napisao je jezični model.
privacy = Privatnost
privacy-text = Bez računa, oglasa i praćenja. Partije i postavke ostaju na ovom uređaju i u njegovoj sigurnosnoj kopiji, ako je uključena. Mrežu koriste samo sobe, predvorje i turniri: njihov poslužitelj dobiva ime koje upišete, vaše poteze i mrežnu adresu.
privacy-browser = U pregledniku aplikacija radi na poslužitelju koji je poslao ovu stranicu. On vidi vaše dodire i spremljene partije dok je stranica otvorena, a čuva samo sobe i turnire.
licences = Licence

## The rules

rule-diagram = Dijagram: { $rule }
rule-move = Kretanje
rule-move-text = Svaka strana ima 8 figura, a Plavi počinje. Pomaknite jednu figuru za jedan korak po crti, na praznu točku. Uzeta figura mijenja boju i ostaje na ploči.
rule-carry = Gánh: nošenje
rule-carry-text = Stanite između dviju protivničkih figura na crti i obje postaju vaše. Može vrijediti više crta odjednom. Nosi samo figura koja se pomakla: ona koja već stoji između dviju protivničkih sigurna je.
rule-squeeze = Chẹt: stezanje
rule-squeeze-text = Figure iste boje povezane crtama čine skupinu. Ostane li nakon vašeg poteza protivnička skupina bez prazne točke uza se, bilo gdje na ploči, postaje vaša. Vaše se skupine na vašem potezu nikad ne okreću.
rule-compel = Mở: morate nositi
rule-compel-text = Ako možete napraviti gánh, morate; koji, birate sami. Zato možete ponuditi dvije figure kao mamac i uzeti ih više natrag.
rule-end = Pobjeda
rule-end-text = Pobjeđujete kad protivnik nema figura ili poteza. Remi je moguć samo dogovorom.
rule-traditional = Tradicijska pravila
rule-traditional-text =
    Figure počinju uz rub, a gánh je obvezan samo na otvorenoj točki. Potez bez uzimanja otvara napuštenu točku ako ona sada leži između dviju figura igrača koji je igrao: protivnik mora ući, bilo kojom figurom koja može.

    Po kućnim pravilima partija je remi kad se pozicija pojavi treći put ili nakon po 50 poteza bez uzimanja.

## My games

my-games = Moje partije
no-games = Ovdje će se čuvati partije koje završite.
newest-first = Od najnovije
newer = Novije
older = Starije
move-count = { $count ->
    [one] { $count } potez
   *[other] { $count } poteza
}
match-score = meč { $blue }–{ $red }
result-won = Pobjeda
result-lost = Poraz
result-drawn = Remi
result-unfinished = Nedovršena
replay = Pregled i analiza
delete = Izbriši
delete-question = Trajno izbrisati ovu partiju?
record = Učinak po razinama
tally = Pobjede { $won } · remiji { $drawn } · porazi { $lost }
not-played = Još nije igrana
try-level = Pokušaj razinu { $level }
choose-file = Odaberi datoteku
illegal-game-over = Partija je već završila.
illegal-no-piece = Ta strana nema figuru na { $point }.
illegal-must-carry = Ovdje je gánh obvezan: { $moves }.
illegal-must-enter = Mora se ući na otvorenu točku: { $moves }.

## The backup

backup = Prijenos na novi telefon
backup-text = Jedna datoteka sadrži vaše partije, postavke, lekcije, zadatke, studije i sobe. Izvezite je ovdje i uvezite na drugom uređaju: partije koje su ondje ostaju.
backup-caution = Zadržite datoteku za sebe: tko je ima, može igrati u vašim otvorenim sobama i voditi vaše turnire.
export = Izvezi sve
exported = Izvezeno kao { $file }.
not-saved = Ništa nije spremljeno
not-saved-text = Datoteku nije bilo moguće zapisati u cijelosti. Izvezite je ponovno, na drugo mjesto.
import = Uvezi datoteku
import-question = Uvesti ovu sigurnosnu kopiju?
import-question-text = Njezine se partije i napredak dodaju vašima, a njezine postavke zamjenjuju vaše.
import-accept = Uvezi
imported = Uvezeno
imported-games = Postavke i napredak su ovdje. Novih partija: { $count }.
imported-further = Vaša partija u tijeku u datoteci ima više poteza, pa se nastavlja odande.
imported-unfinished = Partija koja je ondje bila u tijeku čeka u Mojim partijama.
imported-draft = Uređivač ploče zadržava svoju poziciju. Ona iz datoteke glasi { $position }
not-imported = Ništa nije uvezeno
backup-too-large = Sigurnosna kopija smije imati najviše { $megabytes } MB.
backup-newer = Datoteka potječe iz novije verzije. Najprije ažurirajte aplikaciju.
backup-damaged = Ova je datoteka oštećena ili nije sigurnosna kopija iz aplikacije Cờ Gánh.
backup-foreign = Ovo nije sigurnosna kopija iz aplikacije Cờ Gánh. Ona ima naziv poput coganh-2027-01-31.json.
backup-cut = Ovoj datoteci nedostaje kraj. Ponovno je kopirajte ili izvezite.

## Safari drži datoteke kartice odvojeno od aplikacije na početnom zaslonu

safari-install = Dodaj na početni zaslon
safari-install-text = U Safariju dodirnite Dijeli, a zatim Dodaj na početni zaslon. Aplikacija tada radi bez mreže, a Safari joj neće izbrisati partije. Isprva je prazna: da ponesete svoje partije, izvezite ih ovdje i uvezite datoteku u aplikaciji.
safari-bring = Prenesi partije iz Safarija
safari-bring-text = Partije odigrane u kartici Safarija ostaju ondje. Otvorite ovu stranicu u Safariju, izvezite ih u postavkama pod „{ backup }” i uvezite datoteku ovdje.
