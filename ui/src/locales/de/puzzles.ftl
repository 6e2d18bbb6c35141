practice-mistakes = Deine Fehler
practice-no-mistakes = Sieh dir eine Partie im Rückblick an. Fehler, die du hättest sehen können, kommen hier als Rätsel wieder.
practice-next-due = Alles geschafft. Nächstes Rätsel: { $date }
practice-none-due = Fürs Erste alles geschafft.
practice-find-game = Partie durchgehen
practice-set = { $count } Rätsel, jedes mit bewiesenem Sieg
practice-solved = { $solved } von { $total } gelöst
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
puzzle-own = Aus deiner Partie
puzzle-number = Rätsel { $number } · { $grade }
puzzle-how = Jeder Zug, der zum Ziel führt, zählt.
puzzle-how-rated = Jeder Zug, der zum Ziel führt, ist richtig. Die Lösung anzusehen zählt als Fehler.
goal-win =
    { $moves ->
        [1] { $color } zieht und gewinnt sofort.
       *[other] { $color } zieht und gewinnt in { $moves } Zügen.
    }
goal-quick-win =
    { $moves ->
        [1] { $color } zieht und gewinnt sofort.
       *[other] { $color } zieht und gewinnt in höchstens { $moves } Zügen.
    }
goal-keep-win = { $color } zieht und hält den Sieg fest.
goal-defend = { $color } zieht und wehrt die Gefahr ab.
goal-hold = { $color } zieht und vermeidet die Niederlage.
puzzle-right = Richtig. Weiter so
puzzle-left =
    { $moves ->
        [1] Jetzt mach den Sack zu.
       *[other] Noch { $moves } Züge bis zum Sieg.
    }
puzzle-solved = Gelöst!
puzzle-returns = Es kommt später wieder, damit es auch sitzt.
puzzle-failed = Nicht ganz
puzzle-solution = Lösung
puzzle-solution-line = Beginne mit { $place } und folge den Zahlen auf dem Brett.
puzzle-again = Nochmal
puzzle-skip = Auslassen
puzzle-next = Nächstes Rätsel
puzzle-back = Zurück zum Rückblick

puzzles-title = Rätsel
puzzles-rating = Deine Wertung
puzzles-solved = { $count } gelöst
puzzles-near = Rätsel für dich
puzzles-daily = Rätsel des Tages
puzzles-run = Drei-Minuten-Lauf
puzzles-themes = Wähle ein Thema
practice-classics = Klassiker
puzzle-rated = Wertung { $rating } · { $variant }
daily-open =
    { $days ->
        [0] Jeden Tag ein neues
       *[other] Setze deine Serie von { $days } fort
    }
daily-done =
    { $days ->
        [1] Gelöst. Bis morgen!
       *[other] { $days } Tage in Folge gelöst
    }

puzzle-right-idea = Richtig: { $idea }
puzzle-solved-idea = Gelöst! { $idea }
puzzle-postponed = Dein Vierer wurde geblockt, und die Gefahr ist noch da.
puzzle-credit-clean = Im ersten Versuch.
puzzle-credit-hinted = Mit Tipp zählt es halb für deine Wertung.
puzzle-credit-missed = Es zählt als gelöst. Für die Wertung gilt der erste Versuch.
puzzle-met-before = Dieses kanntest du schon, also bleibt deine Wertung.
puzzle-counts = Es zählt als gelöst.
puzzle-stays = Es bleibt bei deinen Fehlern, bis du es im ersten Versuch löst.
puzzle-remove = Entfernen
puzzle-removed = Aus deinen Fehlern entfernt.

miss-unblocked = { $other } stand kurz vor dem Sieg und gewinnt jetzt: { $place }.
miss-opens-cell = Dein Stein öffnet das Feld darüber, und dort gewinnt { $other }: { $place }.
miss-loses = Jetzt spielt { $other } { $place } und gewinnt in { $moves } Zügen.
miss-danger-stays = { $other } antwortet mit { $place }, und die Gefahr ist noch da.
miss-slower = Das gewinnt auch, dauert aber { $moves } Züge. Es geht schneller.
miss-blocked = { $other } blockt deine Drohung mit { $place }, und dein Angriff stockt.
miss-escapes = Das lässt { $other } Zeit für { $place }, und deine Chance ist vorbei.
miss-drawn = Damit endet die Partie unentschieden.

idea-win-in-one = Sieg in einem Zug
idea-block = Blocken
idea-open-four = Offener Vierer
idea-stop-three = Dreier stoppen
idea-fork = Gabel
idea-four-three = Vier-Drei
idea-stacked-threats = Gestapelte Drohungen
idea-forcing-run = Zwingende Serie
idea-run-of-fours = Viererserie
idea-threat-sequence = Kette von Drohungen
idea-quiet-move = Stiller Zug
idea-zugzwang = Zugzwang
idea-waiting-threat = Wartende Drohung
idea-defence = Verteidigung
idea-only-move = Der einzige Zug
idea-forbidden-trap = Renju-Falle

puzzle-hint-move = Spiele { $place }.
puzzle-hint-plain = Sieh dir die vollsten Reihen an. Frag noch einmal, um den Zug zu sehen.
puzzle-hint-costs = Ein zweiter Tipp zeigt den Zug und zählt als Fehlversuch.
puzzle-hint-win-in-one = Ein Zug macht eine Reihe voll.
puzzle-hint-block = Dein Gegner gewinnt im nächsten Zug. Wo?
puzzle-hint-open-four = Bilde einen Vierer mit zwei offenen Enden.
puzzle-hint-stop-three = Dein Gegner hat einen offenen Dreier.
puzzle-hint-fork = Stelle mit einem Zug zwei Drohungen auf.
puzzle-hint-four-three = Bilde mit einem Stein einen Vierer und einen offenen Dreier.
puzzle-hint-stacked-threats = Ziele auf zwei Gewinnfelder direkt übereinander.
puzzle-hint-forcing-run = Drohe mit jedem Zug und nutze die Blocks als Stufen.
puzzle-hint-run-of-fours = Bilde mit jedem Zug einen Vierer. Die Reihenfolge zählt.
puzzle-hint-threat-sequence = Drohe immer weiter, damit dein Gegner nie frei ziehen kann.
puzzle-hint-quiet-move = Greif noch nicht an. Bereite den Schlag erst vor.
puzzle-hint-zugzwang = Lass deinem Gegner keine sichere Spalte.
puzzle-hint-waiting-threat = Bilde drei mit einem leeren Feld, das noch niemand erreicht.
puzzle-hint-defence = Was würde dein Gegner spielen, wenn du aussetzt? Verhindere das.
puzzle-hint-only-move = Alle Spalten bis auf eine verlieren. Schließe sie einzeln aus.
puzzle-hint-forbidden-trap = Bilde einen Vierer, den Schwarz nur auf einem verbotenen Punkt blocken könnte.

run-about =
    { $best ->
        [0] Wie viele schaffst du?
       *[other] Dein Rekord: { $best }
    }
run-solved = Gelöst: { $solved }
run-lives = Leben: { $lives }
run-skip = Auslassen, kostet ein Leben
run-time-up = Die Zeit ist um
run-over = Keine Leben mehr
run-result = Du hast { $solved } gelöst. Dein Rekord ist { $best }.
run-record = Du hast { $solved } gelöst: dein bester Lauf!
run-again = Neuer Lauf
error-run-over = Dieser Lauf ist vorbei.
error-no-help-in-run = Im Lauf gibt es weder Tipps noch Lösungen noch zweite Versuche.

me-rating = Rätselwertung
me-rating-chart = Deine Wertung im Verlauf, von { $from } auf { $to }
me-strongest = Am stärksten: { $idea }
me-weakest = Am schwächsten: { $idea }
me-first-tries = { $clean } von { $tried } im ersten Versuch
me-no-puzzles = Löse Rätsel und sieh zu, wie deine Wertung steigt.
me-few-puzzles = Nach ein paar weiteren Rätseln siehst du deine stärksten und schwächsten Themen.

restored-progress = Fortschritt und Einstellungen wurden mit denen dieses Geräts vereint.
restored-unread = Beschädigte oder aus einem neueren Inarow stammende Teile von Fortschritt oder Einstellungen: { $count }.
