## Names

name-too-long = Najveći broj znakova u imenu je { $count }. Ovo ime postaje „{ $name }”.

## Pasted games

paste = Zalijepi partiju
paste-label = Potezi ili cijela partija kao tekst
add-game = Dodaj partiju
not-a-game = Taj tekst nije partija
read-too-large = Partija ili studija smije imati najviše 1 MB.
read-encoding = Ovo nije tekst u UTF-8 ni UTF-16.
read-empty = U ovom tekstu nema poteza. Potez se piše kao a2a3.
read-unclosed = Redak { $line }: znak { $bracket } nije zatvoren.
read-not-a-move = Redak { $line }: „{ $text }” nije potez.
read-illegal = Potez { $number } ({ $side }), { $text }, nije dopušten. { $reason }
read-move-in-prose = Redak { $line }: „{ $text }” izgleda kao potez, ali nije među potezima. Izbrišite riječi oko njega ili cijelu napomenu.
read-past-end = Redak { $line }: nakon kraja partije slijedi još jedan potez.
read-unclear = Redak { $line }: „{ $text }” možda mijenja partiju, a aplikacija to ne razumije. Izbrišite to ili napišite redak poput „Rezultat: 1-0” ili „Pravila: tradicijska”.
read-contradiction = Redak { $line } navodi druga pravila ili drugu poziciju nego jedan od prethodnih.
read-rules = Pravila moraju biti standardna ili tradicijska.
read-bare-position = Redak { $line }: početna pozicija piše se u oznaci poput { "[" }Position "rrrrr/r.r.r/...../b.b.b/bbbbb b"].
read-position = Početna pozicija ima pet redova po pet točaka sa 16 figura, a zatim stranu na potezu: { "[" }Position "rrrrr/r.r.r/...../b.b.b/bbbbb b"].
read-not-a-result = „{ $text }” nije rezultat. Napišite 1-0, 0-1, 1/2-1/2 ili *.
read-wrong-result = Rezultat se ne slaže sa završnom pozicijom ili s drugim rezultatom u tekstu.
paste-added = Dodano partija: { $added } od { $total }.
paste-known = Ovu partiju već imate, pa nije ponovno dodana.
paste-some-known = Već u Mojim partijama: { $count }.
paste-refused = Partija { $number } nije dodana. { $cause }
paste-too-many = Najveći broj partija u jednom tekstu je { $count }.
