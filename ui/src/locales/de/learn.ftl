screen-lesson = Lektion
learn-game = Spiel
learn-course = Der Kurs
learn-count = { $done } von { $total } Lektionen geschafft
learn-chapter-1 = Erste Schritte
learn-chapter-2 = Stärker werden
learn-chapter-3 = Wie ein Meister
learn-first = Fang hier an
learn-next = Als Nächstes
learn-suggested = Nach deinen Fehlern ausgewählt
learn-start = Lektion starten
learn-continue = Lektion fortsetzen
learn-done = Geschafft
learn-begun = Begonnen
learn-all-done = Du hast diesen Kurs geschafft!
learn-all-done-about = Bleib mit einem Rätsel in Übung oder wiederhole eine Lektion.
lesson-link = Lektion: { $title }
banner-lesson = Eine Lektion zu deinen Fehlern: { $lesson }
banner-go-lesson = Lernen
error-no-lesson = Diesen Schritt gibt es in der Lektion nicht.
error-not-in-this-step = Das geht hier nicht. Nimm die Knöpfe unter dem Text.

lesson-position = Lektion { $number } · Schritt { $step } von { $steps }
lesson-you = Du spielst { $color }
lesson-next = Weiter
lesson-previous = Vorher
lesson-again = Nochmal
lesson-right = Richtig!
lesson-wrong = Nicht ganz
lesson-finished = Lektion geschafft!
lesson-next-lesson = Nächste Lektion
lesson-leave = Fertig
lesson-go-on = Gut. Weiter so.
lesson-finish-it = Gut. Vollende jetzt deine Linie.
lesson-unclear = Der Computer sieht keinen sicheren Sieg mehr für dich. Spiel weiter oder nimm den Zug zurück.
lesson-found = { $found } von { $total } gefunden
lesson-first-step = Das ist der erste Schritt.
lesson-no-hint = Dieser Schritt hat keinen Tipp.
lesson-cell-marked = markiert
lesson-cell-good = richtig
lesson-cell-bad = falsch
lesson-cell-ghost = gedacht für { $color }
lesson-cell-line = Zug { $number } der Folge

lesson-try-win =
    { $moves ->
        [1] Gewinne sofort
       *[other] Gewinne in { $moves } Zügen
    }
lesson-try-safe = Wende die Gefahr ab
lesson-try-best = Finde den besten Zug
lesson-try-run = Gewinne nur mit Vierern
lesson-try-twos = Mach { $count } offene Zweier zugleich
lesson-try-prepare = Stell eine stille Drohung auf
lesson-try-busiest = Nimm das beste Feld
lesson-find-safe = Finde jede Abwehr
lesson-find-threats = Finde die Drohungen
lesson-find-unsafe = Finde die gefährlichen Spalten
lesson-find-useless = Finde deine nutzlosen Drohungen
lesson-find-fours = Finde jeden Vierer
lesson-find-fouls = Finde die verbotenen Punkte
lesson-ask-winner = Wer gewinnt?
lesson-ask-lines = Wie viele Linien?
lesson-ask-leader = Wer steht besser?
lesson-ask-fair = Welcher Anfang ist fair?
lesson-play-convert = Schlag den Computer
lesson-play-hold = Halte das Remis
lesson-option-draw = Remis
lesson-option-even = Etwa gleich

lesson-fault-missed-win = Du hättest sofort gewinnen können. Schau jede deiner Linien entlang.
lesson-fault-unblocked = Das stoppt { $other } nicht: { $place } gewinnt.
lesson-fault-under = Deine Scheibe ist eine Stufe: { $other } gewinnt direkt darüber.
lesson-fault-fork = { $other } spielt { $place } und kann dann an zwei Stellen gewinnen. Du kannst nur eine blocken.
lesson-fault-loses = Jetzt kann { $other } in { $moves } Zügen den Sieg erzwingen, beginnend mit { $place }.
lesson-fault-spoils = So kann { $other } deine Drohung mit { $place } blocken. Du hättest sie behalten müssen.
lesson-fault-draws = Damit ist der Sieg weg: { $other } kann jetzt remis halten.
lesson-fault-slower = Das gewinnt auch, dauert aber { $moves } Züge. Es geht schneller.
lesson-fault-blocked = { $other } pariert deine Drohung mit { $place }, und der schnelle Sieg ist weg.
lesson-fault-too-slow = Das gibt { $other } Zeit für { $place }, und der schnelle Sieg ist weg.
lesson-fault-no-four = Das macht keinen Vierer. Suche drei deiner Steine mit Platz für fünf.
lesson-fault-run-ends = { $other } blockt auf { $place }, und deine Vierer führen nicht mehr zum Sieg.
lesson-fault-few-twos =
    { $count ->
        [0] Das macht keinen offenen Zweier. Bleib auf einer Linie mit deinen Steinen, wo Platz ist.
        [one] Das macht nur einen offenen Zweier. Ein anderer Punkt macht mehr.
       *[other] Das macht { $count } offene Zweier. Ein anderer Punkt macht noch mehr.
    }
lesson-fault-not-quiet = Das macht einen Dreier oder Vierer, den jeder sieht. Finde einen Zug, der nur vorbereitet.
lesson-fault-nothing-prepared = Das ist still, aber selbst mit einem weiteren Zug hättest du keinen Sieg mit Vierern.
lesson-fault-fewer-lines = Dieses Feld liegt auf { $count } Linien. Du erreichst eines, das auf mehr liegt.
lesson-fault-no-threat = Dieses Feld brächte { $color } nur { $count } in einer Linie. Eine Drohung macht vier.
lesson-fault-safe-column = Auf dieser Scheibe käme { $other } nicht auf vier. Prüfe in jeder Spalte das Feld darüber.
lesson-fault-live-threat = Diese Drohung zählt noch: { $other } hat keine direkt darunter.
lesson-fault-allowed = Dort darf Schwarz spielen: Es entstehen weder zwei offene Dreier noch zwei Vierer noch sechs.
