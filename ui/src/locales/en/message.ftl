## The Online screen and Settings

message-which-way = Play a faraway friend by message, a friend on your Wi-Fi by hosting, and a club on its server.
message-title = Play by message
message-about = Send each move through any messenger, whenever you have time. It needs no server and no account.
message-invite = Invite a friend
message-friend = Friend
message-friend-name = Friend’s name
message-address = Web address for links
message-address-about = Where Inarow runs in a browser. Without one, games by message are sent as codes.
message-address-bad = The address must begin with https:// or http://, have no spaces and be at most 200 characters long.

## At the board, on Home and in the Library

message-waiting = Waiting for you
message-not-sent = Not sent yet
message-send = Send
message-send-move = Now send it
message-or-undo = Or undo, if you slipped.
message-send-invitation = Invite your friend
message-friend-starts = They move first.
message-send-last = Send the last link, so your friend sees it too.
message-wait = Open their answer here.
message-link = Link
message-move-first = Make your move first.
message-paste = Paste
message-paste-title = Paste a message
message-paste-label = Your friend’s message, link or code
message-open = Open

## Sending

message-send-title = Send to your friend
message-share = Share this position
message-how = Send this through any messenger.
message-copy = Copy
message-copied = Copied. Now paste it into the chat with your friend.
message-copy-by-hand = It could not be copied. Select the text above and copy it.
message-done = Done
message-code-how = Paste this into Inarow:
message-text-position = Look at this position.
message-text =
    { $kind ->
        [invited] { $game }: will you play with me?
        [rematch] { $game }: a rematch?
        [resigned] { $game }: I resign. You win!
        [ended] { $game }: here is the last move.
       *[moved] { $game }: your move!
    }

## Links that are not the friend's next turn

news-link-opened =
    { $finding ->
        [own] That is your own link. Send it to your friend.
        [repeated] You have opened that link before. Here is the game.
        [old] That link is old. Here is the game as it is now.
        [ended] This game is already over. Send your friend your last link.
        [second-answer] Someone else answered your invitation too. Each has a game of their own.
       *[unknown] This game was not on this device, so it was added. If the link was not for you, delete the game.
    }
message-doubt-title = Did you play this?
message-doubt = This link plays move { $number } for you, and this device does not know that move. Take it only if you made it yourself, such as on another device.
message-doubt-accept = Yes, I did
message-doubt-keep = No, keep my game

## Refusals

error-message-game-on = The coach stays out of a game by message until it is over.
error-friends-turn = It’s your friend’s turn.
error-send-first = Send your link to your friend first.
error-already-sent = A move that has been sent cannot be taken back.
error-not-answered = Nobody has answered yet. You can delete the game in the Library.
error-not-by-message = The game on the board is not a game by message.
error-not-in-message-game = That is not possible in a game by message.
error-no-link = There is no Inarow link or code in that text.
error-link-damaged = That link is cut short or has been changed. Copy all of it, or ask your friend to send it again.
error-link-illegal = The game in that link breaks the rules. Nothing was changed.
error-link-newer = That link was made by a newer Inarow. Update the app to open it.
error-several-links = That text has more than one link. Paste only the newest.
error-link-for-another = That link belongs to another player’s game. If it is yours, delete your game from the same invitation and open the link again.
error-link-rewrites = That link changes move { $number }, which has already been played. Your game stays as it is.
error-link-game-unreadable = The file of that game cannot be read, so the link was not opened.
