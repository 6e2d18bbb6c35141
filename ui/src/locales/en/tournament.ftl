## Setting up

tournament = Tournament
tournament-organise = Organise a tournament
tournament-open = Open the tournament
tournament-system = Who plays whom
tournament-swiss = Swiss
tournament-round-robin = Round robin
tournament-about-swiss = Players meet others with the same points, for as many rounds as you have time for. Up to { $count } players.
tournament-about-round-robin = Everyone plays everyone once. Up to 32 players.

## How it stands

tournament-players = Players: { $count }
tournament-round = Round { $round }
tournament-round-over = Round { $round } is over
tournament-final = Final table
tournament-closed = The tournament has closed
tournament-your-place = Your place: { $place } of { $count }.
tournament-won = You have won the tournament!
tournament-corrected = The organiser has corrected one of your results. Your points: { $points }.
tournament-broken-off = The organiser has ended your game. Your points for it: { $points }.
tournament-unfinished = Your game was broken off, and does not count.
tournament-in-play = Games still being played: { $count }.
tournament-needs-two = Show the code. You can start once two players have joined.
tournament-rounds-advice = With this many players, { $rounds } rounds usually find a winner.
tournament-wait = Your board opens here when the next round starts.
tournament-bye-swiss = You rest this round, and get a point for it.
tournament-bye-round-robin = You rest this round.
tournament-not-playing = You are not in the next round.
tournament-removed = The organiser has taken you out of the tournament.

## The table and the boards. The first is in the action bar, which has room for about ten letters.

tournament-table = Table
tournament-to-table = See the table
tournament-place = Place
tournament-entrant = Name
tournament-points = Points
tournament-out = Out
tournament-away = Offline
tournament-released = Changing device
tournament-ties-swiss = A win is 1 point and a draw ½. Ties go by BH (Buchholz: the opponents’ points), then SB (Sonneborn–Berger: the points of those beaten, and half for a draw), then wins.
tournament-ties-round-robin = A win is 1 point and a draw ½. Ties go by SB (Sonneborn–Berger: the points of those beaten, and half for a draw), then wins.
tournament-boards = Games
tournament-byes = Resting: { $names }

## The organiser

tournament-start = Start round { $round }
tournament-enter = Play too
tournament-finish = Finish
tournament-finish-text = There will be no more rounds, and everyone sees the final table. You can still correct a result.
tournament-close = Close the tournament
tournament-close-text = This removes the tournament for everyone. Export the table first if you want to keep it.
tournament-leave = Leave the tournament
tournament-leave-text = The results so far stay in the table.
tournament-set-result = Set the result
tournament-stopped = Broken off
tournament-breaks-off = This game is still being played. A result breaks it off.
tournament-neither = No point for either
tournament-release = Move to another device
tournament-keep-device = Cancel the move
tournament-release-about = Whoever joins next under the name { $name } takes over these points and this game.
tournament-remove = Take out of the tournament
tournament-remove-about = The results so far stay in the table. A game under way goes on until it ends or you set its result.
tournament-restore = Take back in
tournament-projector = Projector
tournament-projector-link = For a projector on another computer:
tournament-export = Export the table

## What can go wrong

tournament-name-taken = Someone here has that name. Pick another. If it is you on a new device, ask the organiser to move you.
online-error-no-tournament = You are not in a tournament.
online-error-not-organiser = Only the organiser can do that.
online-error-tournament-full = The tournament is full.
online-error-tournament-over = The tournament is over.
online-error-round-unfinished = A game of this round has no result yet.
online-error-cannot-pair = No further round can be played with these players.
online-error-stale-order = The tournament has changed meanwhile.
