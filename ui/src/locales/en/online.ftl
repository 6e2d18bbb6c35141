## The ways to play online

online-host-title = Host on this network
online-host-about = A friend on the same Wi-Fi scans a code and plays in their browser, with nothing to install.
online-host = Host a game
online-join-title = Join a friend
online-join-about = Paste the link that they sent, or type their server and room code.
online-join = Join
online-server-title = Use a server
online-server-about = Open rooms, spectators and ratings, on a server that you or your club runs.
online-choose-server = Choose a server
online-other-server = Another server
online-connect = Connect
online-connect-to = Connect to { $server }
online-connecting = Connecting…
online-disconnect = Disconnect
online-link-or-server = Link, or server
online-server = Server
online-code = Room code
online-code-unless-link = Room code (not needed with a link)
online-resuming-title = Returning to your game
online-resuming-text = Your seat is kept. The game goes on as soon as the server answers.
online-give-up-seat = Give up the seat

## A server's rooms

online-as-guest = { $name }, as a guest
online-as-account = Logged in as { $name }
online-create = Create a room
online-join-by-code = Join by code
online-rooms = Open rooms
online-rooms-loading = Looking for rooms…
online-no-rooms-title = No open rooms yet
online-no-rooms-text = Create one and it appears here for everyone, or join a private room by its code.
online-room-of = { $name }’s room
online-guest-named = { $name } (guest)
online-watch = Watch

## Setting up a room

online-room-title = Title (optional)
online-room-description = Description (optional)
online-listed = List the room
online-listed-about = Otherwise only its link or code leads to it.
online-starter-host = Me
online-starter-opponent = Opponent
online-starter-random = Random
online-clock = Clock
online-no-clock = No clock
online-minutes = { $count } min
online-increment = Added each move
online-time-control = { $time } + { $increment } s
online-starts-random = Starter drawn by lot
online-starts-joiner = Whoever joins starts
online-starts-you = You start
online-starts = { $name } starts

## Inviting

online-invite = Invite a friend
online-invite-spectators = Invite spectators
online-waiting = Waiting for an opponent…
online-scan-hosted = On the same Wi-Fi, they scan this code or open the link. It works in any browser.
online-scan = They scan this code or open the link, in any browser or in Inarow.
online-qr = QR code of the link
online-copy = Copy link
online-copied = The link is copied.
online-copy-failed = The link could not be copied. It is selected, so that you can copy it yourself.
online-address = If the link does not open, try another address
online-no-network = This device is not on a network. Join a Wi-Fi network or start a hotspot.
online-close-room = Close the room
online-stop-hosting = Stop hosting

## In a room. The first four are in the action bar, where a label has room for about ten letters.

online-takeback = Take back
online-draw = Draw
online-resign = Resign
online-leave = Leave
online-guest = Guest
online-away = Reconnecting…
online-gone = Left
online-time-left = Time left
online-spectators = { $count } watching
online-watching = You are watching.
online-line-down = The connection is lost, and is being tried again.
online-seat-kept = Your seat is kept.
online-opponent-away = { $name } is reconnecting.
online-opponent-back = { $name } is back.
online-opponent-left = { $name } has left.
online-claim-in = { $name } is reconnecting. You can claim the win in { $time }.
online-claim-now = { $name } has not come back. You can wait, or claim the win.
online-claim = Claim the win
online-abandoned = { $name } left the game
online-offer-takeback = { $name } asks to take back a move.
online-offer-draw = { $name } offers a draw.
online-offer-rematch = { $name } wants a rematch.
online-offered-takeback = You asked to take back your move.
online-offered-draw = You offered a draw.
online-offered-rematch = You asked for a rematch.
online-accept = Accept
online-decline = Decline
online-withdraw = Withdraw
online-declined = { $name } declined.
news-draw-declined = The computer declines the draw.
online-offer-stands = An offer is waiting for its answer.
online-resign-title = Resign this game?
online-resign-text = { $name } wins. You can still ask for a rematch.
online-leave-title = Leave this game?
online-leave-text = Leaving now loses the game.
online-leave-hosting-text = Leaving now loses the game, and stops hosting.
online-keep-playing = Keep playing

## The account

online-account = Online account
online-account-about = An account on a server keeps your record and your ratings in four and five in a row. You can always play as a guest.
online-account-offline = Your record is on { $server }.
online-show-record = Show my record
online-account-busy = You are in a room that you host or joined by a link. Your account is here again once you leave it.
online-register = Register
online-log-in = Log in
online-log-out = Log out
online-change-password = Change password
online-delete-account = Delete account
online-delete-warning = This removes your account and ratings from the server for good. The games in your Library stay.
online-account-name = Name
online-password = Password
online-current-password = Current password
online-new-password = New password
online-show-password = Show the password
online-password-advice = At least { $min } characters. Only whoever runs the server can reset a forgotten password.
online-password-changed = The password is changed. Your other devices are logged out.
online-account-deleted = The account is deleted.
online-rating = Rating
online-deviation = ± { $deviation }
online-games = Games
online-wins = Wins
online-draws = Draws
online-rating-about = Ratings are Glicko-2. Only games between two accounts change them.
online-recent = Recent games
online-no-recent = The games that you finish on this server will be listed here.
online-against = Against { $name }
online-deleted-player = a deleted account
online-won = Won
online-lost = Lost
online-drawn = Drawn

## The page on which a friend plays in a browser

guest-invited = You’re invited to play
guest-name-missing = Type your name first.
guest-welcome = Join a game
guest-about = Pick a name and play, with nothing to install.
guest-play = Play
guest-play-here = Play here
guest-thanks = Thanks for playing

## What can go wrong

error-online = That did not work online.
error-cannot-host = Hosting could not start: { $detail }
error-seat-gone = The room has closed.
online-error-bad-address = That is not a link or the address of a server.
online-error-bad-room-code = A room code has eight letters and digits.
online-error-insecure-password = This server’s connection is not encrypted, so no password is sent to it. You can play as a guest.
online-error-request-too-long = That is too long to send.
online-error-offline = There is no connection just now.
online-error-unreachable = The server does not answer. Check the address, and that you are on the right network.
online-error-bad-certificate = The server’s certificate is not trusted.
online-error-bad-server = The server sent something that cannot be right, so the connection was closed.
online-error-unknown = The server refused that.
online-error-unsupported-protocol = The server and this version of Inarow do not match. One of them needs an update.
online-error-bad-opening = These rules do not have that opening.
online-error-too-fast = Too many attempts. Try again in { $seconds } s.
online-error-busy = The server is full. Try again later.
online-error-replaced = You have connected from another window or device.
online-error-bad-text =
    { $field ->
        [name] A name needs { $min } to { $max } characters, none of them invisible.
        [password] A password needs { $min } to { $max } characters, none of them invisible.
        [title] A title can have up to { $max } characters, none of them invisible.
       *[description] A description can have up to { $max } characters, none of them invisible.
    }
online-error-bad-clock = The server does not offer that clock.
online-error-no-such-room = No room has that code. It may have closed.
online-error-room-full = The room is full.
online-error-in-room = You are still in a room. Leave it first.
online-error-not-seated = Only the two players can do that.
online-error-not-your-turn = It’s not your turn.
online-error-stale-move = That move came too late.
online-error-cannot-offer = That cannot be offered again until the next move.
online-error-no-offer = That offer no longer stands.
online-error-cannot-claim = The win cannot be claimed yet.
online-error-guests-only = This server has no accounts: everyone plays as a guest.
online-error-name-taken = That name is taken.
online-error-wrong-password = The name or the password is wrong.
online-error-not-logged-in = Log in first.
online-error-token-revoked = You were logged out. Log in again to use your account.

## Finding a game

pairing-title = Find an opponent
pairing-looking = Looking for an opponent…
pairing-about = The game starts as soon as someone near your strength wants the same one.
guest-find = No code? Find a game
guest-needs-code = Here you need the room code. Ask whoever is hosting.
phrases-title = Say something
phrases-mute = Hide what others say
phrase-said = { $name }: { $phrase }
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-nice-move = Nice move!
phrase-oops = Oops!
phrase-good-game = Good game!
phrase-thanks = Thank you!

## Away from the board, and cut off from it

online-your-game = Online game
online-to-board = To the board
online-no-answer = No answer
online-stranded = The game may not go on. You can wait or leave.
online-resigned-offline = You resigned. It is sent when the connection is back.
online-plays-as-account = You are logged in on this server, so you play as { $name }.
error-password-unconfirmed = The connection broke, so the password may or may not have changed. If you are logged out, try the new one first.
online-error-code-without-server = That is a room code. Give its server too, or paste the whole link.
