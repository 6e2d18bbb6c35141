## The shelf

screen-studies = Studien
screen-study = Studie
studies-reading = Deine Studien werden gelesen…
studies-empty-title = Noch keine Studien
studies-empty-text = Eine Studie bewahrt Varianten und Kommentare. Beginne eine, oder öffne eine RenLib-Bibliothek, eine SGF-Datei oder eine Partiendatenbank.
study-new = Neue Studie
study-begin = Leeres Brett
study-untitled = Studie ohne Namen
study-this = Diese Stellung untersuchen
collections = Sammlungen
collections-about = Der Explorer durchsucht diese Partien. Sie zählen nicht als deine.
collection-partial = Nur ein Teil der Datei
collecting = { $title } wird importiert…
collecting-stop = Stopp

## The board

study-tabs = Zeigen
study-tab-tree = Züge
study-tab-notes = Notizen
study-tab-engine = Engine
study-tab-explorer = Explorer
study-how = Spiele auf dem Brett. Geh zurück und zieh anders, um eine Variante anzulegen.
study-start = Der Anfang
study-at-end = Diese Variante endet hier.
study-main-line = Hauptvariante
study-variation = Variante
study-has-comment = mit Kommentar
study-numbers = Zugnummern
study-undo = Rückgängig
study-redo = Erneut
study-done = Fertig
study-comment = Kommentar
study-comment-empty = Schreib einen Kommentar zu dieser Stellung…
study-tool = Was ein Tippen aufs Brett bewirkt
study-tool-move = Züge spielen
study-tool-label = Beschriftung
study-tool-triangle = Dreieck
study-tool-square = Quadrat
study-tool-circle = Kreis
study-tool-cross = Kreuz
study-label-text = Text der Beschriftung
keys-variation = In einer Studie die Variante wechseln

## Tools

study-tools = Mehr
study-from-here = Von dieser Stellung aus
study-whole = Die ganze Studie
study-play-on = Gegen den Computer
study-practise = Diese Varianten üben
study-promote = Zur Hauptvariante machen
study-cut = Ab hier löschen
study-cut-text = Das löscht { $count } Züge samt Kommentaren.
study-cut-many = Das löscht { $count } Züge oder mehr samt Kommentaren.
study-cut-undo = Du kannst das rückgängig machen, bis du die App schließt.
study-cut-done = Gelöschte Züge: { $count }.
study-set-up = Stellung aufbauen
study-merge = Studie einfügen
study-turn = Drehen
study-mirror = Spiegeln
study-shift-left = Nach links
study-shift-right = Nach rechts
study-shift-up = Nach oben
study-shift-down = Nach unten
merge-about = Ihre Varianten und Kommentare kommen in diese Studie. Beide brauchen dieselben Regeln und dieselbe Ausgangsstellung.
merge-none = Du hast keine andere Studie zu { $variant }.

## Setting up

setup-title = Stellung aufbauen
setup-brush = Setzen
setup-turn = Am Zug
setup-clear = Leeren
setup-how = Tippe auf einen Punkt, um einen Stein zu setzen, und noch einmal, um ihn wegzunehmen.
setup-how-new = Tippe, um Steine zu setzen oder wegzunehmen. Die Stellung beginnt eine neue Studie; diese bleibt erhalten.
setup-over = In dieser Stellung ist die Partie schon vorbei.
setup-other-turn = Mit diesen Steinen wäre in einer Partie nicht { $name } am Zug. Untersuchen kannst du sie trotzdem.
setup-uneven = { $one } hat { $first } und { $two } hat { $second }; dazu führt keine Partie. Untersuchen kannst du sie trotzdem.

## The engine

engine-off = Aus
engine-best = Beste Züge
engine-vcf = VCF
engine-vct = VCT
engine-about-four = Die Engine bewertet jede Spalte.
engine-about-five = VCF ist ein Sieg durch lauter Vierer. VCT darf auch Dreier und andere Drohungen nutzen.
engine-thinking = Denkt nach…
engine-seeking = Suche ein { $kind } für { $name }…
engine-found = { $name } hat ein { $kind }.
engine-none = Für { $name } wurde kein { $kind } gefunden.
engine-gave-up = Die Zeit für die Suche ist um. { $name } kann trotzdem ein { $kind } haben.
engine-add = Diese Variante in die Studie aufnehmen
study-line-added = Die Variante ist in der Studie.

## The explorer

explorer-no-games = Keine Partie hat diese Stellung erreicht.
explorer-total = Partien: { $games }. { $one } gewann { $first }, { $two } gewann { $second }, remis { $draws }.
explorer-studies = In deinen Studien
explorer-elsewhere = Anderswo in dieser Studie
explorer-unsearched = Zu große oder beschädigte Studien, die nicht durchsucht wurden: { $count }.
explorer-games = Partien
explorer-add = Die Züge dieser Partie in die Studie aufnehmen
explorer-search = Spieler oder Turnier
explorer-source = Partien aus
explorer-everything = Allen Quellen

## Practising

drill-open = Finde den Zug der Studie für { $name }.
drill-right = Richtig. Was spielt { $name } als Nächstes?
drill-wrong = Diesen Zug hat die Studie nicht. Versuch es noch einmal.
drill-done = Du hast das Ende der Variante erreicht. Fehlversuche: { $misses }.
drill-hints = Tipps: { $count }.
drill-again = Noch einmal

## In and out

study-format-json = Behält alles.
study-format-sgf = Für die meisten Gomoku- und Renju-Programme. Behält Varianten, Kommentare und Markierungen.
study-format-lib = Für RenLib, auf 15×15. Was es nicht fassen kann, wird danach genannt.
diagram-title = Diagramm zum Drucken
diagram-from = Ab Zug { $number }
diagram-unnumbered = Keine
diagram-restart = Ab 1 zählen
diagram-coordinates = Koordinaten
diagram-crop = Zuschneiden
diagram-save = { $format } speichern

## Notices

news-study-opened = Studie geöffnet: { $title }. Züge: { $size }.
news-study-kept = Die Varianten und Kommentare der Partie sind in einer Studie aufbewahrt.
news-study-left-out = Eine Studie wurde ausgelassen: { $title } { $cause }
news-study-deleted = Gelöscht: { $title }
news-merged = Eingefügt. Neue Züge: { $added }.
merged-lost = Ausgelassene Beschriftungen und Markierungen, deren Punkt schon eine hatte: { $lost }.
news-collected = Partien in der Sammlung { $title }: { $games }.
collected-skipped = Nicht lesbare Partien: { $skipped }.
collected-partial = Der Rest der Datei wurde nicht importiert.
study-show = Zeigen

## Errors

error-no-study = Auf dem Brett ist keine Studie.
error-study-not-found = Das ist nicht mehr in der Bibliothek.
error-at-start = Das ist der Anfang der Studie.
error-no-edit = Es gibt keine Änderung, die sich rückgängig machen lässt.
error-no-undone-edit = Es wurde keine Änderung rückgängig gemacht.
error-cannot-turn = Dieses Brett lässt sich nicht drehen.
error-nothing-to-practise = Die Studie hat von hier aus keine Züge.
error-move-refused = { $cause }
error-too-many-nodes = Eine Studie fasst höchstens { $max } Züge.
error-comment-too-long = Ein Kommentar fasst höchstens { $max } Bytes.
error-label-too-long = Eine Beschriftung fasst höchstens { $max } Zeichen.
error-leaves-board = Was auf { $cell } steht, läge außerhalb des Bretts.
error-other-start = Die beiden Studien beginnen nicht mit derselben Stellung und denselben Regeln.
error-line-does-not-fit = Die Variante passt nicht mehr an ihre Stelle.
