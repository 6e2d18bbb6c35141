format-lib = RenLib
format-pos = pos
format-bdt = bdt
format-playok = PlayOK
format-rif = RenjuNet
format-sav = Yixin

error-link-holds-no-moves = Dieser Link enthält keine Züge. Lade die Partie von der Website herunter und öffne die Datei.
error-other-playok-game = Diese PlayOK-Partie ist kein Gomoku (Typ { $kind }).
error-tree-too-large = Die Varianten enthalten mehr als die erlaubten { $max } Züge.
error-too-many-annotations = Der Inhalt hat mehr als die erlaubten { $max } Kommentare, Beschriftungen und Markierungen.
error-not-written = In diesem Format ({ $format }) lässt sich keine Partie speichern.
error-cannot-hold-size = Dieses Format ({ $format }) unterstützt nur Bretter mit 15×15.
error-too-large-to-open = Die Datei wäre größer als die { $max } Bytes, die Inarow öffnet.
error-not-read =
    { $kind ->
        [gzip] Das ist ein gzip-Archiv. Entpacke es und öffne den Inhalt.
        [yixin-database] Inarow liest keine LZ4-Archive wie die Stellungsdatenbanken von Yixin und Rapfi.
        [linker-library] Diese .lib ist eine Programmierdatei und stammt nicht von RenLib.
        [newer-renlib] Inarow liest keine RenLib-Bibliotheken mit einer Version über 3.4.
        [piskvork-rec] Inarow liest Piskvorks .rec nicht. Speichere die Partie als psq.
        [connect-x] Inarow liest keine ConnectX-Episoden von Kaggle.
       *[uci-connect4] Inarow liest den UCI-Datensatz mit Stellungen von Vier in einer Reihe nicht.
    }

lost-side-lines = die Nebenvarianten
lost-moves-past-end = die Züge nach dem Partieende
lost-comments = die Kommentare
lost-labels = die Beschriftungen
lost-marks = die Markierungen, für die es kein Zeichen hat
lost-code-page = eine Form dieses Textes, die RenLib anzeigen kann (Inarow liest ihn weiterhin)

note-rules-read-as = Die Regeln „{ $name }“ wurden als { $rules } gelesen.
note-gravity-assumed = Jeder Stein liegt auf einem anderen oder ganz unten, also ist es Vier in einer Reihe.
note-letters-as-columns = Die Buchstaben wurden als Spalten von Vier in einer Reihe gelesen.
note-ending-assumed = Das Ergebnis nennt keinen Grund und gilt daher als Aufgabe, kampflose Wertung oder vereinbartes Remis.
note-encoding-guessed = Die Datei nennt keine Kodierung; ihr Text wurde als { $name } gelesen.
note-last-move-left-out = Der letzte Zug wurde ausgelassen. { $cause }
note-block-forbidden = Die Partie endet, weil die einzige Abwehr von Schwarz, { $cell }, verboten ist.
note-drawn-by-league = Der Schiedsrichter der Liga hat die Partie remis gegeben.
note-decided-off-board = Die Partie der Programme bricht ab, etwa auf Zeit oder durch einen Absturz. Die Datei nennt keinen Sieger.
note-moves-left-out = Die Partie endet mit Zug { $number }. Die Züge danach wurden ausgelassen.
note-play-goes-on = Die Hauptvariante geht nach dem Partieende in Zug { $number } weiter.
note-comments-left-out = Eine Partie enthält keine Kommentare, Beschriftungen oder Markierungen. Eine Studie behält sie.
note-remarks-left-out = Anmerkungen, Farbwechsel und angebotene fünfte Züge wurden ausgelassen.
note-details-left-out = Eine Studie behält keine Eröffnungsregel, Zugzeiten, Tipps oder Rücknahmen.
note-bad-lines-left-out = Wegen eines unmöglichen Zugs oder einer anderen Startstellung ausgelassene Varianten: { $count }.
note-annotations-cut = Gekürzte oder ausgelassene Kommentare, Beschriftungen oder Markierungen: { $count }.
note-properties-left-out = Diese SGF-Eigenschaften wurden ausgelassen: { $names }.
note-bytes-left-out = Ausgelassene Bytes nach dem Ende der Bibliothek: { $count }.
note-other-games-left-out = Nur die erste Partie wurde gelesen. Weitere in der Datei: { $count }.
