opponent-name-1 = Piep
opponent-line-1 = Ist frisch geschlüpft und übersieht oft deine Reihen.
opponent-name-2 = Hoppel
opponent-line-2 = Hoppelt herum und übersieht mal eine Diagonale.
opponent-name-3 = Quaki
opponent-line-3 = Erkennt einen Gewinnzug, plant aber nie voraus.
opponent-name-4 = Bruno
opponent-line-4 = Denkt ein wenig voraus und patzt noch.
opponent-name-5 = Luna
opponent-line-5 = Plant ein paar Züge voraus.
opponent-name-6 = Fiete
opponent-line-6 = Stellt Fallen und durchschaut die meisten von deinen.
opponent-name-7 = Ulla
opponent-line-7 = Sieht weit voraus und patzt selten.
opponent-name-8 = Funke
opponent-line-8 = Schenkt dir nichts. Viel Glück!
opponent-at-level = { $name } (Stufe { $level })

ladder = Gegner
ladder-play = Gegen { $opponent } spielen
ladder-go = Spielen
ladder-next = Jetzt dran: { $name }
ladder-top = Du hast { $name } besiegt!
ladder-beaten = besiegt
ladder-progress = { $count } von { $total } besiegt
stars =
    { $count ->
        [one] 1 Stern
       *[other] { $count } Sterne
    }
stars-about = Besiege den Computer ohne Hilfe wie Tipp oder Rückgängig, dann gibt es einen Stern.

recent-games = Letzte Partien
banner-next-level = Du hast die letzten zwei Partien gewonnen. Bereit für Stufe { $level }?

options = Optionen
starts-you = Du beginnst
starts = { $name } beginnt
