# Machine-made translation of ../en/common.ftl.

close = Schließen
cancel = Abbrechen
dismiss = Ausblenden
menu = Menü
notices = Hinweise
seconds = { $count } s
screen-home = Start
screen-game = Partie
screen-library = Bibliothek
screen-settings = Einstellungen
screen-online = Online
screen-me = Ich

game-four = Vier in einer Reihe
game-five = Fünf in einer Reihe
game-about-four = Wirf Scheiben ein und bring vier in eine Reihe.
game-about-five = Gomoku und Renju auf dem Holzbrett.
rules = Regeln
rules-four = Vier in einer Reihe
rules-freestyle = Freistil
rules-standard = Standard
rules-renju = Renju
rules-about-freestyle = Fünf oder mehr in einer Reihe gewinnen.
rules-about-standard = Genau fünf gewinnen, sechs oder mehr nicht.
rules-about-renju = Auf 15×15. Verbotene Punkte für Schwarz gleichen die Chancen aus.
size = { $width }×{ $height }
variant = { $rules } { $width }×{ $height }
color-disc-first = Rot
color-disc-second = Gelb
color-stone-first = Schwarz
color-stone-second = Weiß

player-you = Du
player-computer = Computer
player-number = Spieler { $number }
player-at-level = { $name } (Stufe { $level })
versus = { $one } vs. { $two }
level = Spielstärke des Computers
level-number = Stufe { $level }

tagline = Bring sie in eine Reihe: zu zweit, gegen den Computer oder online.
resume = Partie fortsetzen

settings-look = Aussehen
settings-play = Spielen
settings-games = Deine Partien
setting-theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
setting-text-size = Textgröße
setting-language = Sprache
language-system = Wie das System
setting-contrast = Hoher Kontrast
setting-sound = Töne
setting-haptics = Vibration
setting-numbers = Zugnummern auf dem Brett
setting-threats = Drohungen markieren
setting-threats-about = Zeigt bei Fünf in einer Reihe Vierer und offene Dreier.
setting-think = Bedenkzeit auf Stufe 8
backup-about = Ein Backup enthält deine ganze Bibliothek in einer Datei. Beim Einspielen kommen fehlende Partien hinzu, alle anderen bleiben unverändert.
back-up = Backup erstellen
restore = Einspielen
about = Inarow ist freie Software, ohne Werbung, und baut nur Verbindungen auf, die du möchtest.
version = Version { $version }.

keys-title = Tastenkürzel
keys-move = Über das Brett bewegen
keys-play = Dort setzen
keys-column = In eine Spalte werfen
keys-paste = Partie einfügen
keys-review = Durch den Rückblick blättern
keys-list = Diese Liste
key-control = Strg
key-enter = Enter
