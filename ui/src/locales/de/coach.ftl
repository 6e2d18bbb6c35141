# Machine-made translation of ../en/coach.ftl.

screen-review = Rückblick
screen-practice = Lernen
screen-puzzle = Rätsel
back = Zurück
review = Rückblick
review-progress = Auswertung läuft … { $done } von { $total }
review-start = Der Anfang
review-move = { $number }. { $name }: { $place }
review-waiting = Der Coach sieht sich die Partie noch an.
review-how = Geh die Partie Zug für Zug durch oder probiere auf dem Brett einen eigenen Zug aus.
review-graph = Wer nach jedem Zug besser stand
review-at-start = Das ist der Anfang der Partie.
review-at-end = Das ist der letzte Zug.
review-in-opening = Geh hinter die Eröffnungsregel, um weiterzuspielen.
review-no-key-move = Kein Zug hat diese Partie gedreht.
review-cannot-retry = Geh zu einem Fehler oder zu etwas Übersehenem, um es noch einmal zu versuchen.
review-too-subtle = Dieser Fehler ist zu tief für eine Aufgabe. Sieh dir stattdessen den besseren Zug an.
turning-point = Wendepunkt
place-column = Spalte { $column }
place-spot = Spalte { $column }, Reihe { $row }
review-summary = Fazit
review-values = Den Wert jedes Zuges zeigen
review-report = Genauigkeit und Zeichen
review-ahead = Chancen für { $name }
review-chances = Chancen
accuracy = Genauigkeit
accuracy-about = Ein Zug, der nichts verschenkt, zählt ganz, eine Ungenauigkeit oder schwache Abwehr halb und ein Fehler gar nicht.
accuracy-best = Beste Züge: { $best } von { $moves }
accuracy-find = Gut gefunden:
accuracy-move = Zug { $number }
legend-threat = eine Drohung: Diese Farbe gewänne dort
legend-values = Ein Zug mit +3 gewinnt in 3, einer mit −3 verliert in 3, und = ist Remis. Prozente sind Schätzungen. Stehen mehrere bei 1 % oder 99 %, ist #1 die erste Wahl.
legend = Zeichen
legend-piece = ein wichtiger Stein, in der Farbe seiner Seite umringt
legend-cell = ein freies Feld, das diese Farbe braucht
legend-ghost = ein möglicher Zug
legend-better = ein besserer Zug
legend-dots = Die Punkte in der Kurve sind Fehler, die Raute ist der Wendepunkt.
error-not-paused = Der Coach hat die Partie nicht angehalten.
cell-proof = zeigt den Grund
error-nothing-to-review = In dieser Partie wurde noch nicht gezogen.
error-no-line = Zu diesem Zug gibt es keine Variante.
error-no-puzzle = Hier gibt es kein Rätsel.
error-puzzle-over = Dieser Versuch ist vorbei. Mit „Neustart“ bekommst du einen neuen.

review-previous = Voriger
review-next = Nächster
review-key-move = Wende
review-retry = Nochmal
review-play-on = Ab hier

verdict-opening = Eröffnung
verdict-best = Optimal
verdict-good = Gut
verdict-inaccuracy = Ungenau
verdict-slip = Übersehen
verdict-subtle = Knifflig
verdict-mistake = Fehler
verdict-already-lost = Zu spät
verdict-about-already-lost = Der Coach hat keinen Zug gefunden, der die Partie noch gerettet hätte.
verdict-about-opening = Ein Schritt der Eröffnungsregel.
verdict-about-best = Der Coach hat nichts Besseres gefunden.
verdict-about-good = Ein solider Zug.
verdict-about-inaccuracy = Das verschenkt wohl ein wenig. Der Coach findet { $place } besser.
verdict-about-worse = { $mover } stand schon schlecht, und das macht es wohl schlimmer. Der Coach findet { $place } besser.
verdict-about-trouble = { $mover } steht schlecht, und der Coach hat nichts viel Besseres gefunden.
verdict-about-shorter = Die Partie war ohnehin verloren, aber { $place } hätte länger gehalten.
verdict-lost-anyway = Die Partie war ohnehin verloren, aber so endet sie früher.
verdict-about-subtle = Das verschenkt etwas, aus einem Grund, der zu tief liegt, um ihn zu zeigen. Besser war { $place }.
standing-proven = Bewiesen: { $standing }
standing-estimated = Geschätzt: { $standing }
standing-win =
    { $moves ->
        [one] { $name } kann in einem Zug gewinnen
       *[other] { $name } kann in { $moves } Zügen gewinnen
    }
standing-draw = Remis bei bestem Spiel
standing-chance = { $chance } für { $name }

reason-missed-win =
    { $moves ->
        [1] { $mover } hätte mit { $place } sofort gewinnen können.
       *[other] { $mover } hätte mit { $place } einen Sieg in { $moves } Zügen erzwingen können.
    }
reason-unblocked-line = { $other } drohte mit { $place } zu gewinnen, und dieser Zug verhindert das nicht.
reason-under-winning-cell = Diese Scheibe liegt direkt unter dem Gewinnfeld von { $other } ({ $place }).
reason-open-three =
    So bekommt { $other } mit { $place } einen beidseitig offenen Dreier { $along ->
        [bottom-row] in der untersten Reihe
        [diagonal] auf einer Diagonale
       *[row] in einer Reihe
    }.
reason-unblocked-three = Der offene Dreier von { $other } bleibt stehen: { $place } macht daraus einen offenen Vierer.
reason-double-threat = So kann { $other } mit { $place } zwei Drohungen zugleich aufstellen, und nur eine lässt sich abwehren.
reason-deciding-threat = So bleibt { $other } eine Drohung in { $place }, Reihe { $row }. Sie entscheidet die Partie, wenn sich das Brett füllt.
reason-forcing-run =
    { $game ->
        [four] Beginnend mit { $place } muss jeder Zug von { $other } geblockt werden, bis es nicht mehr geht: Sieg in { $moves }.
       *[five] Beginnend mit { $place } gewinnt { $other } durch eine Serie von Vierern in { $moves } Zügen.
    }
reason-threat-sequence = Beginnend mit { $place } stellt { $other } eine Drohung nach der anderen auf und gewinnt in { $moves } Zügen.
reason-forbidden-trap = { $other } kann einen Vierer bilden, der nur mit { $place } zu blocken wäre, und dieser Punkt ist für { $mover } verboten.
reason-forbidden-move = { $place } war für { $mover } verboten, deshalb verliert dieser Zug sofort.
reason-free-move = Jetzt kann { $other } mit { $place } drei bilden. { $mover } muss blocken, und { $other } nutzt den freien Zug zum Sieg in { $moves } Zügen.
reason-decisive-line = Jetzt kann { $other } die markierte Linie bauen, von { $spot } bis { $endSpot }. Ohne sie könnte { $other } nicht gewinnen.
reason-waiting-threat =
    { $moves ->
        [0] Jetzt entscheidet die Drohung von { $other } in { $spot }.
       *[other] Jetzt kann { $other } in { $spot } eine Drohung bauen, die entscheidet.
    } { $mover } darf nie darunter spielen.
reason-undercut = Jetzt kann { $other } in { $spot } eine Drohung bauen, unter der von { $mover }. Die tiefere kommt zuerst.
reason-zugzwang =
    Wegen der Drohung von { $other } in { $spot } gehen { $mover } zuerst die sicheren Züge aus. { $parity ->
        [odd] Ungerade Reihen fallen am Ende an { $other }.
        [even] Gerade Reihen fallen am Ende an { $other }.
       *[neither] Der Zugzwang verliert.
    }
reason-follow-up = Nach { $place } muss { $other } nur auf jeden Stein von { $mover } einen eigenen setzen und gewinnt.
reason-gave-cell =
    Dieser Stein öffnet das Feld darüber in { $place }. Genau das braucht { $other } { $gains ->
        [win] zum Sieg
       *[draw] zur Rettung
    }.
reason-key-cell =
    Beide wollen { $spot }. Damit { $keeps ->
        [win] gewinnt
       *[draw] hält
    } { $mover } die Partie. Jetzt kann { $other } das Feld nehmen und { $gains ->
        [win] gewinnen
       *[draw] Remis halten
    }.
reason-spoiled-threat =
    Dieser Stein liegt unter der eigenen Drohung von { $mover } in { $place }, also kann { $other } sie blocken. Sie hätte die Partie { $keeps ->
        [win] gewonnen
       *[draw] gerettet
    }.
reason-opening-move =
    { $choices ->
        [1] Nur { $place } hält
       *[other] { $place } hält
    } hier { $keeps ->
        [win] den Sieg
       *[draw] das Remis
    }. { $idea ->
        [centre] Kämpfe um die Mitte: Dort laufen die meisten Linien.
        [beside] Stell dich neben den Stein von { $other }, damit er sich unten nicht ausbreitet.
        [on-top] Nimm das Feld über dem Stein von { $other } zuerst.
        [inwards] Ein Stein am Rand liegt auf wenigen Linien.
       *[rare] Diese Stellung lernt man am besten auswendig.
    }
reason-ignored-threat = { $other } drohte schon mit einem Angriff ab { $place }, der in { $moves } Zügen gewinnt. Dieser Zug verhindert ihn nicht.
reason-wrong-end = Das blockt den Dreier an der falschen Stelle: { $other } greift weiter an und gewinnt in { $moves } Zügen. Richtig war { $place }.
reason-long-sequence = Ab { $place } stellt { $other } eine Drohung nach der anderen auf, bis zur Gabel auf { $end }. Das gewinnt in { $moves } Zügen.
reason-wasted-four =
    Dieser { $kind ->
        [four] Vierer
       *[open-three] Dreier
    } zwingt { $other } nur nach { $place }, und dieser Stein hilft { $other } zum Sieg in { $moves } Zügen.
reason-spent-defence = { $mover } war in Gefahr, und dieser Vierer schiebt sie nur auf. Nach dem Block auf { $place } bleibt keine Verteidigung.
reason-shared-point = Der Punkt { $place } verbindet zwei Linien von { $other } und gewinnt in { $moves } Zügen. { $mover } musste ihn zuerst nehmen.
reason-own-foul = Dieser Stein macht { $place } für { $mover } zum verbotenen Punkt. Jetzt kann { $other } einen Vierer bauen, der dort geblockt werden müsste.

line-show-refutation = Warum?
line-show-better = Besserer Zug
line-refutation = So wird es bestraft
line-better = Ein besserer Zug
line-own = Deine eigene Variante
line-better-about = Besser war { $place }: { $standing }.
line-better-lost = Die Partie war ohnehin verloren, aber { $place } hält länger: { $standing }.
line-reply = Am besten ist jetzt { $place }: { $standing }.
line-end-threat = Die Drohung in { $spot } entscheidet die Partie nun für { $other }.
line-end-wins = Von hier gewinnt { $other } bei bestem Spiel.
line-leave = Zurück zur Partie

me-finished = Beendete Partien
me-streak = Siege in Folge
me-best-streak = Beste Serie
me-puzzles = Gelöste Rätsel
me-won = Gewonnen
me-drawn = Remis
me-lost = Verloren
me-no-results = Spiel eine Partie gegen den Computer oder online zu Ende, dann siehst du hier deine Ergebnisse.
me-mistakes = Deine häufigsten Fehler
me-reviewed =
    { $count ->
        [0] Der Rückblick auf eine Computer- oder Online-Partie verrät sie dir.
        [one] Aus 1 ausgewerteten Partie.
       *[other] Aus { $count } ausgewerteten Partien.
    }
kind-missed-win = Sieg übersehen
kind-unblocked-line = Reihe nicht geblockt
kind-under-winning-cell = Unter ein Gewinnfeld gespielt
kind-open-three = Offenen Dreier zugelassen
kind-unblocked-three = Offenen Dreier ignoriert
kind-double-threat = Doppeldrohung zugelassen
kind-deciding-threat = Entscheidende Endspieldrohung zugelassen
kind-forcing-run = Serie zwingender Züge zugelassen
kind-threat-sequence = Kette von Drohungen zugelassen
kind-forbidden-trap = In die Falle eines verbotenen Punkts geraten
kind-forbidden-move = Auf verbotenen Punkt gesetzt
kind-free-move = Dreier mit Tempogewinn zugelassen
kind-decisive-line = Entscheidende Linie zugelassen
kind-waiting-threat = Wartende Drohung zugelassen
kind-undercut = Drohung unter der eigenen zugelassen
kind-zugzwang = In Zugzwang geraten
kind-follow-up = Gegen Nachsetzen verloren
kind-gave-cell = Ein Feld verschenkt
kind-key-cell = Schlüsselfeld verpasst
kind-spoiled-threat = Eigene Drohung verdorben
kind-opening-move = Fehler in der Eröffnung
kind-ignored-threat = Drohenden Angriff übersehen
kind-wrong-end = Dreier falsch geblockt
kind-long-sequence = Langen Angriff zugelassen
kind-wasted-four = Drohung, die dem Gegner hilft
kind-spent-defence = Nötigen Vierer verbraucht
kind-shared-point = Schnittpunkt zweier Linien überlassen
kind-own-foul = Eigenen verbotenen Punkt geschaffen

banner-mistakes-due =
    { $count ->
        [one] Einer deiner Fehler liegt zum Üben bereit.
       *[other] { $count } deiner Fehler liegen zum Üben bereit.
    }
banner-review-loss = Willst du sehen, wo deine letzte Partie gekippt ist?
banner-untried-game =
    { $game ->
        [four] Vier in einer Reihe hast du noch nicht ausprobiert.
       *[five] Fünf in einer Reihe hast du noch nicht ausprobiert.
    }
banner-first-puzzle = Rätsel schärfen deinen Blick für den Sieg.
banner-go-mistakes-due = Üben
banner-go-review-loss = Ansehen
banner-go-next-level = Spielen
banner-go-untried-game = Probieren
banner-go-first-puzzle = Losrätseln
