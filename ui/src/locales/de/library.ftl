# Machine-made translation of ../en/library.ftl.

library-shelf = Anzeigen
shelf-all = Alle
shelf-saved = Gesichert
shelf-unfinished = Laufend
shelf-finished = Beendet
shelf-deleted = Gelöscht
library-search = Suchen
library-reading = Deine Partien werden geladen …
library-current = Auf dem Brett
library-empty-title = Noch keine Partien
library-empty-text = Jede deiner Partien landet von selbst hier, ob beendet oder nicht.
library-no-match-title = Nichts gefunden
library-no-match-text = Versuch einen Namen, eine Stufe oder ein Datum, oder lass dir alle Partien zeigen.
library-deleted-about = Die letzten 100 gelöschten Partien kannst du zurückholen.
library-none-deleted = Hier warten die Partien, die du löschst.
tile-won = Du hast gewonnen
tile-lost = Du hast verloren
tile-decided = { $name } hat gewonnen
tile-drawn = Unentschieden
tile-unfinished = Laufend
tile-star = Stern
tile-star-about = Ganz ohne Hilfe gewonnen
tile-replayed = Zählt nicht
library-count =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
move-count =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
page-previous = Vorige Seite
page-next = Nächste Seite
page-of = Seite { $page } von { $pages }
rename = Umbenennen
delete = Löschen
undelete = Rückgängig
restore-game = Zurückholen
bring-back = Zurückholen

open = Öffnen
open-title = Partie öffnen
open-about = Inarow-Partien und -Backups, Zugfolgen, Links, psq, SGF, RenLib-Bibliotheken und Datenbanken wie die von RenjuNet. Die Regeln und die Größe unten gelten, wenn die Datei keine nennt.
open-paste = Züge oder Link einfügen
open-automatic = Automatisch
open-file = Datei wählen
open-text = Text öffnen
export = Exportieren
export-drawing = Das Bild wird gezeichnet …
format-json = Inarow-Datei
format-moves = Zugfolge
format-psq = psq
format-sgf = SGF
format-picture = Bild
format-about-json = Enthält alles.
format-about-moves = Nur die Züge, für eine Nachricht oder einen Online-Solver.
format-about-psq = Für Piskvork und Gomocup. Enthält Größe, Züge und Zeiten, aber nicht die Regeln.
format-about-sgf = Für die meisten Gomoku- und Renju-Programme. Enthält Regeln, Namen und Ergebnis.
format-about-picture = Die aktuelle Stellung als PNG.
lost = In diesem Format fehlt Folgendes: { $things }.
lost-rules = die Regeln
lost-size = die Brettgröße
lost-setup = der Unterschied zwischen aufgebauten Steinen und Zügen
lost-swap2 = die Swap2-Entscheidungen
lost-ending = die Art des Partieendes
lost-names = die Namen
lost-dates = die Datumsangaben
lost-time-of-day = die Uhrzeit
lost-move-times = die Zugzeiten
lost-details = Stufen, Tipps und Rücknahmen
note-rules-assumed = Angenommene Regeln: { $rules }.
note-size-assumed = Angenommene Brettgröße: { $width }×{ $height }.
note-stored-rules-kept = Es gelten die Regeln aus der Datei: { $rules }.
note-stored-size-kept = Es gilt die Größe aus der Datei: { $width }×{ $height }.
note-side-lines-left-out =
    { $count ->
        [one] 1 Nebenvariante wurde ausgelassen.
       *[other] { $count } Nebenvarianten wurden ausgelassen.
    }
note-result-left-out = Die Datei nennt das Ergebnis „{ $result }“, das aus den Zügen nicht hervorgeht.
note-lines-left-out = Der Text ab Zeile { $line } wurde ausgelassen.
note-may-be-cut-short = Die Datei ist vielleicht unvollständig.
note-game-left-out = Partie { $number } wurde ausgelassen. { $cause }
notes-more = Und { $count } mehr.

news-shelved = Deine offene Partie liegt in der Bibliothek.
news-shelved-copy = Du hast die geladene Partie verlassen.
news-saved = Als „{ $title }“ gesichert.
news-saved-untitled = Gesichert.
news-deleted = Partie gelöscht.
news-deleted-named = Gelöscht: { $title }
news-found =
    { $count ->
        [one] Eine Partie aus einer Datei in deinem Partienordner liegt in der Bibliothek.
       *[other] { $count } Partien aus einer Datei in deinem Partienordner liegen in der Bibliothek.
    }
news-set-aside =
    { $count ->
        [one] { $file } war beschädigt und liegt jetzt im Ordner „damaged“ neben deinen Partien.
       *[other] { $count } Dateien waren beschädigt, darunter { $file }. Sie liegen jetzt im Ordner „damaged“ neben deinen Partien.
    }
news-left-alone =
    { $count ->
        [one] { $file } bleibt unverändert. { $cause }
       *[other] { $count } Dateien bleiben unverändert, darunter { $file }. { $cause }
    }
news-opened =
    { $count ->
        [one] Partie geöffnet.
       *[other] { $count } Partien geöffnet. Die erste ist auf dem Brett, alle sind in der Bibliothek.
    }
news-not-opened = { $file } ließ sich nicht öffnen. { $cause }
news-no-room = Der Speicher ist voll, deshalb sind nicht alle Partien aus { $file } gespeichert. Schaff Platz und öffne die Datei noch einmal.
news-exported = Exportiert.
news-not-exported = Die Datei wurde nicht geschrieben. { $cause }
news-backed-up =
    { $count ->
        [one] Backup mit 1 Partie erstellt.
       *[other] Backup mit { $count } Partien erstellt.
    }
news-restored = Backup eingespielt. Neu: { $added }. Schon vorhanden: { $known }. Beschädigt: { $damaged }.
transfer-restoring = Backup wird eingespielt …
transfer-opening = Wird geöffnet …
transfer-backing-up = Backup wird erstellt …
news-unsaved = Deine letzten Änderungen sind nicht gesichert. { $cause } Schließe noch einmal, um sie zu verwerfen.
news-failed = { $cause }
not-saved = Nicht gesichert. { $cause } Neuer Versuch läuft …
