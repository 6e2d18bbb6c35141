# Machine-made translation of ../en/game.ftl.

new-game = Neue Partie
opponent = Gegner
opponent-computer = Computer
opponent-person = Zu zweit
your-name = Dein Name
name-optional = Optional
who-starts = Wer beginnt?
board-width = Spalten
board-height = Reihen
board-size = Brettgröße
opening = Eröffnung
opening-free = Frei
opening-swap2 = Swap2
start = Los geht’s
no-game-title = Das Brett wartet
no-game-text = Spiel gegen den Computer oder gegen jemanden neben dir.

undo = Rückgängig
redo = Vor
hint = Tipp
restart = Neustart
save = Sichern
load = Laden

analyse = Analyse
rematch = Revanche
turn-yours = Du bist dran
turn-of = Am Zug: { $name }
turn-thinking = Denkt nach …
result-win = { $name } gewinnt
result-you-win = Du gewinnst!
result-draw = Unentschieden
ending-line-four = Vier in einer Reihe
ending-line = Fünf in einer Reihe
ending-full-board = Das Brett ist voll
ending-forbidden-move = Schwarz hat auf einen verbotenen Punkt gesetzt
ending-resignation = Durch Aufgabe
ending-time = Die Zeit ist abgelaufen
ending-agreement = Durch Einigung
ending-abandonment = Der Gegner ist gegangen
overline-idle = Sechs oder mehr in einer Reihe gewinnen hier nicht: Es müssen genau fünf sein.
must-pass = Alle freien Punkte sind verboten, also muss Schwarz passen.
score-wins =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
score-draws = Bisher { $count } Remis
moves = Züge
moves-none-four = Wähle eine Spalte für die erste Scheibe.
moves-none-five = Wähle einen Schnittpunkt für den ersten Stein.
action-pass = Passen
action-take-first = Schwarz nehmen
action-take-second = Weiß nehmen
action-add-two = Zwei Steine setzen
swap2-place-three = Swap2: Setze Schwarz, Weiß, Schwarz. Halte es ausgeglichen, denn dein Gegenüber wählt die Farbe. Jetzt: { $color }.
swap2-choose-or-add = Swap2: Wähle eine Farbe, oder setze zwei weitere Steine und gib die Wahl zurück. Weiß zieht als Nächstes.
swap2-place-two = Swap2: Setze Weiß, dann Schwarz. Danach wählt dein Gegenüber die Farbe. Jetzt: { $color }.
swap2-choose = Swap2: Wähle eine Farbe. Weiß zieht als Nächstes.
save-title = Kopie sichern
save-note = Die Kopie bleibt, wie sie jetzt ist, egal wie die Partie weitergeht.
game-title = Name

value-win = Sieg in { $moves }
value-draw = Remis
value-ranked = { $chance }, { $rank }. Wahl
value-loss = Verlust in { $moves }
value-proven-win = sicherer Sieg in { $moves }
analysis-waiting = Suche die besten Punkte …
analysis-show-line = Erwartete Zugfolge zeigen
threat-open-three = offener Dreier für { $color }
threat-four = Vierer für { $color }

board-label = Brett mit { $width } Spalten und { $height } Reihen
cell-place = Spalte { $column }, Reihe { $row }
cell-empty = leer
cell-last = letzter Zug
cell-winning = in der Gewinnreihe
cell-forbidden =
    für Schwarz verboten: { $foul ->
        [overline] sechs oder mehr in einer Reihe
        [double-four] zwei Vierer
       *[double-three] zwei offene Dreier
    }
spoken-disc = { $name }: Spalte { $column }, Reihe { $row }.
spoken-stone = { $name }: { $cell }.
spoken-action = { $name }: { $action }.
spoken-undone =
    { $count ->
        [one] Zug zurückgenommen.
       *[other] { $count } Züge zurückgenommen.
    }
spoken-game =
    { $count ->
        [0] Neue Partie.
        [one] Auf dem Brett ist eine Partie mit einem Zug.
       *[other] Auf dem Brett ist eine Partie mit { $count } Zügen.
    }

how-to-play = So geht’s
how-to-play-title = So geht’s: { $rules }
lesson-drop = Werft abwechselnd eine Scheibe in eine Spalte. Sie fällt ins unterste freie Loch. Rot beginnt.
lesson-four = Vier deiner Scheiben in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal. Ein volles Brett heißt Unentschieden.
lesson-block = Achte auch auf deinen Gegner. Hier hat Rot drei in einer Reihe, also muss Gelb blocken.
lesson-place = Setzt abwechselnd einen Stein auf einen freien Schnittpunkt. Steine werden nie bewegt. Schwarz beginnt.
lesson-five = Fünf deiner Steine in einer lückenlosen Reihe gewinnen: waagerecht, senkrecht oder diagonal.
lesson-six-wins = Auch sechs oder mehr in einer Reihe gewinnen.
lesson-six-idle = Es müssen genau fünf sein. Sechs oder mehr sind erlaubt, gewinnen aber nicht.
lesson-swap2 = Mit Swap2 könnt ihr fairer beginnen: Eine Seite setzt drei Steine. Die andere wählt eine Farbe, oder sie setzt zwei weitere Steine und gibt die Wahl zurück.
lesson-renju = Schwarz beginnt und braucht genau fünf in einer Reihe. Weiß gewinnt mit fünf oder mehr. Für Schwarz verbotene Punkte tragen ein Kreuz. Ein Zug, der genau fünf ergibt, ist immer erlaubt.
lesson-double-three = Schwarz darf mit einem Zug keine zwei offenen Dreier bilden.
lesson-double-four = Auch keine zwei Vierer mit einem Zug.
lesson-overline = Und keine Reihe aus sechs oder mehr Steinen.

result-replayed = Es zählt nur das erste Ergebnis dieser Partie.
result-star = Ein Stern: ganz ohne Hilfe
result-no-star = Einen Stern gibt es nur ohne Hilfe.
result-next = Weiter: { $name }
result-why = Woran lag es?
plays-you = Du hast { $color }.
plays-other = { $name } hat { $color }.
now-you = Du hast jetzt { $color }.
now-other = { $name } hat jetzt { $color }.
sentence = { $words }.
sentences = { $one } { $two }
opening-choosing = { $name } wählt eine Farbe.
opening-placing = { $name } setzt die ersten Steine.
did-take-first = { $name }: Schwarz gewählt
did-take-second = { $name }: Weiß gewählt
did-add-two = { $name }: zwei Steine dazu
did-pass = { $name }: gepasst
done-take-first = Schwarz gewählt
done-take-second = Weiß gewählt
done-add-two = Zwei Steine dazu
done-pass = Gepasst
look-title = Früherer Zug
look-at = Zug { $number } von { $count }
look-end = Zurück zur Partie
tap-again = Tippe noch einmal auf { $cell }
tap-again-point = Noch einmal tippen, um auf { $cell } zu zeigen
whole-board = Ganzes Brett
threat-three = drei in einer Linie für { $color }
