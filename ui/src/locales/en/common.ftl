## Words used throughout

close = Close
cancel = Cancel
dismiss = Dismiss
menu = Menu
places = Places
notices = Notices
notice = Notice
notice-read = Read the whole notice
seconds = { $count } s
screen-home = Play
screen-game = Game
screen-online = Online
screen-me = Me
screen-library = Library
screen-settings = Settings

## The games

game-four = Four in a row
game-five = Five in a row
game-about-four = Drop discs and line up four.
game-about-five = Gomoku and Renju, on a wooden board.
rules = Rules
rules-four = Four in a row
rules-freestyle = Freestyle
rules-standard = Standard
rules-renju = Renju
rules-about-freestyle = Five or more in a row win.
rules-about-standard = Exactly five win; six or more do not.
rules-about-renju = On 15×15. Black has forbidden points, which evens out the game.
size = { $width }×{ $height }
variant = { $rules } { $width }×{ $height }
color-disc-first = Red
color-disc-second = Yellow
color-stone-first = Black
color-stone-second = White

## Players

player-you = You
player-computer = Computer
player-number = Player { $number }
player-at-level = { $name } (level { $level })
versus = { $one } vs { $two }
level = The computer’s level
level-number = Level { $level }

## Home

tagline = Line them up: side by side, against the computer, or online.
resume = Continue your game

## Settings

settings-look = Appearance
settings-play = Playing
settings-games = Your games
setting-theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
setting-text-size = Text size
setting-language = Language
language-system = Same as the system
setting-contrast = High contrast
setting-sound = Sounds
setting-haptics = Vibration
setting-numbers = Move numbers on the board
setting-threats = Mark threats
setting-threats-about = Shows where a player is about to complete a line.
setting-think = Level 8’s thinking time
backup-about = A backup holds your games, studies, progress and settings in one file, but no collections. Restoring adds what is missing and loses nothing.
back-up = Back up
restore = Restore
about = Inarow is free software. It has no advertising, and connects only where you tell it to.
version = Version { $version }.

## The keyboard

keys-title = Keyboard shortcuts
keys-move = Move over the board
keys-play = Play there
keys-column = Drop into a column
keys-paste = Paste a game
keys-review = Step through a review
keys-ends = Go to its start or its end
keys-list = This list
key-control = Ctrl
key-enter = Enter
key-home = Home
key-end = End
