## The first screen

lobby-footer = Arrows move   Enter chooses   ? help
    .touch = Tap to choose
quick-match = Quick match
open-a-room = Open a room
open-the-room = Open the room
play-alone = Play alone
lobby-scores = Scores
lobby-settings = Settings
lobby-quit = Quit
lobby-rooms = Rooms
room-row = Room { $number }: { $mode }
room-members =
    { $others ->
        [0] { $first }
       *[other] { $first } +{ $others }
    }
here-now = Here now: { $count }
and-more = and { $count } more
place-lobby = lobby
place-alone = alone
place-room = room { $number }
welcome-remembered =
    { $by ->
        [browser] Welcome, { $name }. The server will remember this browser.
       *[ssh] Welcome, { $name }. You are known by your key.
    }
welcome-keyless =
    { $by ->
        [browser] Welcome, { $name }. You are a visitor, since this browser lets the page store nothing.
       *[ssh] Welcome, { $name }. You are a visitor: come with an SSH key to keep your name, settings and saved rounds.
    }
welcome-key-in-use =
    { $by ->
        [browser] Welcome, { $name }. You are a visitor, since { $owner } is playing in another tab.
       *[ssh] Welcome, { $name }. You are a visitor, since { $owner } is here with the same key.
    }
welcome-no-room-on-disk =
    { $by ->
        [browser] Welcome, { $name }. You are a visitor, since this server has no room to remember you.
       *[ssh] Welcome, { $name }. You are a visitor, since this server has no room for your key.
    }
files-failed = The server could not read or write one of its files. The host has been told.

## Hosting from the main menu

entry-friends = Play with friends
hosting-footer = Arrows move   Enter chooses   Esc goes back
who-can-come = Friends join by a link or with ssh, and need install nothing. Only those who have your invitation get in. Where may they come from?
only-this-computer = Only this computer
friends-on-network = The network on { $network }
already-serving = Another ecsnake of yours is serving already. Join it with ssh, or stop it first.
cannot-host = The game cannot host: { $reason }
welcome-host = Send your friends this invitation:
invitation-link = Send your friends this link:
invitation-or-ssh = Or they can come by ssh:
qr-code = QR code
invitation-code = Code: { $code }
invitation-key = Host key: { $key }
put-someone-out = Put someone out
nobody-has-come = Nobody has come yet.
put-out-question = Put { $name } out?
let-them-stay = Let them stay
put-them-out = Put them out
is-put-out = { $name } is put out. They know the code, so the invitation has a new one.
not-put-out = { $name } has left already.
stop-hosting = Stop hosting
stop-question = Stop hosting?
go-on-hosting = Go on hosting
stop-for-all = Stop, and end everyone's game

## Rooms

too-many-rooms = Every room is in use: this server has at most { $most }. Join one, or try again later.
room-failed = The server could not open a room.
room-full = That room is full, or has closed.
room-closed = The room has closed, because something went wrong in its round.
room-needs-snakes = A room needs a mode with 2 to { $most } snakes.
board-too-large = A room's board has at most { $most } cells, and { $size } has more.
you-are = You are snake { $number }
you-are-out = You are out until the next round
you-watch = You are watching
you-watch-for-now = You play in the next round
starts-in = Starts in { $seconds }
delay = Delay { $millis } ms
next-round-soon = Next round in a moment
yours-in = Snake { $number } is yours in { $seconds }
away = { $name } (bot)
next-match-soon = Next match in a moment
place-room-title = Room { $number }
leave-question = Leave the server?
play-on = Play on
room-rules = The room's rules
use-these-rules = Use these rules
match-has-begun = A match has begun meanwhile, so the rules stay as they are.
start-the-match = Start the match
change-the-rules = Change the rules
i-am-ready = I am ready
not-ready-after-all = Wait for me
starts-it = starts the match
ready = ready
will-watch = waits for a seat
back-to-room-soon = Back to the room in a moment
not-ready = not ready
matches-won = Matches won
says = { $name }: { $phrase }
phrase-again = Again?
phrase-well-played = Well played
phrase-oops = Oops
phrase-goodbye = Last one for me
room-does-say = Say "{ $phrase }"
room-does-steer = Turn your snake
room-does-leave = Leave the room
button-leave = Leave
button-rules = Rules

## Once the terminal has been given back

goodbye-quit = Thanks for playing.
goodbye-link-lost = The connection has ended.
goodbye-replaced = This connection stopped answering, and a new one has taken its place.
goodbye-idle = You pressed no key for a long time, so your place has been freed.
    .touch = You did nothing for a long time, so your place has been freed.
goodbye-flooded = You sent too many keys at once, so the connection has ended.
goodbye-put-out = The host has put you out.
goodbye-server-stopped = The server has stopped. Thanks for playing.
goodbye-panicked = Something went wrong in your game, so it has ended. The host has been told.

## The page that a browser gets

page-name = Your name
page-code = Invitation code
page-join = Play
page-join-again = Join again
page-accept = OK
page-connecting = Connecting…
page-lost = The connection is lost. Trying again…
page-refused-busy = Too many are connecting at once. Try again in a minute.
page-refused-too-slow = The time to log in ran out.
page-refused-wrong-code = That is not the invitation code. Ask the host for a new link.
page-refused-no-code = This link has no invitation code. Type the one that the host gave you.
page-refused-put-out = The host has put you out.
page-refused-full = The server is full. Try again later.
page-refused-address-full = Too many guests are here from your address.
page-refused-name-taken = That name is another guest's. Choose another.
page-refused-not-private = This server takes plain HTTP only from its own network. Ask the host for an https link.
page-refused-unknown-address = The server does not go by this address. Use the host's link, or ask the host to look at the log.
page-refused-bad-request = This server has only the game. Use the host's link.
page-refused-failed = The server could not start a game. The host has been told.
