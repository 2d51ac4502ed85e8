## The site

language-switch = Language
site-tagline = Play { $games } on any phone. No account, and nobody peeks.
list-and = { $first } and { $last }
go-home = To the home page
skip-to-content = Skip to the content
site-places = The site
play-title = Play
learn-title = Learn
learn-guide = The rules, with an example
learn-more = More to learn
learn-together = Rooms, groups, events and dailies
guide-course = Learn it on a board instead
guide-many-title = A family, a class or a club
guide-dailies = Each game has a daily on the front page, the same for everyone. A dare is a link to a code or to puzzles that you have played, for friends to try.
guide-groups = its table adds up the members’ dailies and events, by the week, the month and all time.
guide-events = the same rounds for all, live or as homework, or a Swiss, a round robin or a league.
share-sms = Text
share-mail = E-mail
how-to-play = How to play
how-to-play-game = How to play { $game }
qr-label = QR code of the link
unnamed-player = Player
credits-title = Credits
credits-text = nopeek is free software, under the MIT or the Apache 2.0 licence. It carries the works below, each under its own terms. Its translations are made by a language model.

## Errors

error-title = That did not work
error-no-page = There is no such page.
error-no-table = There is no table with that code. It may have been closed. Check it, or ask for the link again.
error-no-game = There is no finished game at this link.
error-not-offered = This site does not offer that game.
error-cross-site = That form came from another site, so nothing was done.
error-too-large = That is too much to send. The limit is { $kilobytes } KB.
error-too-slow = The request did not arrive whole in time. Try again.
error-over-limit = { $cause } Try again in { $seconds } s.
limit-requests = Too many requests.
limit-new-tables = Too many new tables.
limit-wrong-codes = Too many wrong codes.
limit-passwords = Too many password attempts.
limit-guesses = This password has been tried too often.
limit-engine-work = Too many requests for advice and reviews.
limit-test-alerts = Too many test alerts.
error-busy = The engine is busy with other players. Try again in a moment.
error-full = The site is full just now. Try again in a few minutes.
error-not-saved = The server could not save that, so nothing has changed. Its disk may be full. Try again in a moment.
error-gone = That player or table was deleted a moment ago, so nothing has changed.
error-unreadable = The server cannot read what it has stored for this page. Other tables are not affected.
error-internal = Something failed on the server, and nothing has changed.
bad-name-empty = Type a name.
bad-name-long = A name can have at most { $most } characters.
bad-rule-number = { $rule }: choose a number from { $least } to { $most }, not “{ $typed }”.
bad-rule-choice = { $rule }: choose one of { $choices }, not “{ $typed }”.
refusal-with-typed = { $reason } You typed “{ $typed }”.
refusal-not-seated = You have no seat at this table.
refusal-not-host = Only the host can do that.
refusal-not-a-room = That cannot be done at a table that is played on one device, or by two who were paired.
refusal-not-hot-seat = Only games on one shared device have a curtain.
refusal-name-taken = That name is taken at this table. Choose another.
refusal-wrong-password = That name is taken, and that is not its password.
refusal-already-seated = This device already has a seat here.
refusal-full = The table is full.
refusal-no-such-seat = No seat is free, and none has that name. Check the spelling.
refusal-would-end-game = That change would end the running game at once, so nothing is saved yet.
refusal-two-moves = You entered two different moves. Which one do you mean?
refusal-nobody-there = Nobody is in that place.
refusal-not-a-person = That seat holds a robot.
refusal-player-count = { $most ->
    [2] This game takes 2 players.
   *[other] This game takes 2 to { $most } players.
}
refusal-game-running = A game is already running.
refusal-no-game-running = No game is running.
refusal-resent = The game has moved on since that page was drawn, so nothing was played again.
refusal-out-of-turn = It is not your turn.
refusal-already-out = You have already finished this game.
refusal-curtain-down = Lift the curtain first.
refusal-locked = The options are locked until this game ends.
refusal-solo-rules-fixed = The options of a solo game are fixed while it runs.
refusal-one-game-only = This table has one game, with the same options as everyone else’s.
refusal-needs-result = A tournament game cannot be called off. Its host can enter a result.
refusal-autopilot-off = The autopilot is off at this table.
refusal-not-awaited = The autopilot steps in for someone else only after { $seconds } seconds of waiting.
refusal-host-is-here = The host is still here.
refusal-timed-game = Nobody can be removed from a game with clocks. Their time will run out.
refusal-no-host = This table has no host. Its options and its seats are fixed.
refusal-rated-game = A rated game keeps its options and its players until it ends.
refusal-rated-lapsed = The options are saved, but the game has not started: it would not be rated. Agree again, or start it unrated.
refusal-in-another-game = One of you is in another live rated game. This one can start when that has ended.
refusal-no-time-to-give = Time can be given in a game of days a move, to an opponent whose turn it is, up to a month.
refusal-opponent-is-here = You can claim the win only in a live game, once your opponent has been gone for { $minutes } minutes on their turn.
refusal-too-many-reactions = You can say one thing every { $seconds } seconds, and { $most } in a game.
refusal-too-many-offers = You have offered that often enough in this game.

## Starting

start-solo = Play solo
start-against-computer = Play the computer
start-together = Play with friends
start-more-games = More games
start-when-paired = Start as soon as the other joins
game-resumed = You had this game going, so it is resumed, with the options that it began with.
saved = Saved.
no-cookies = Is this your game? This browser sent no cookie, so we cannot tell that it is you. Allow cookies for this site, and start again.
start-room = Open a room
start-room-hint = For up to { $most }, each on their own phone. You get a code to share.
start-hot-seat = Pass and play
start-hot-seat-hint = Type at least two names, and pass the device round.
start-game = Start the game
your-name = Your name
player-number = Player { $number }
password-optional = Seat password, if it has one
join-title = Join a room
join-code = Have a room code?
join-go = Join

## Rules

rules-title = Options
rules-save = Save the options
rules-this-game = This game
rules-next-game = The next game
rules-at-once = These apply at once
rules-from-next-game = These wait for the next game
rules-end-game = Save, and end the game
rules-lock = Lock the options
rules-lock-hint = A lock cannot be undone until the game has ended.
rules-locked = Locked until the game ends.
presets-hint = Or take a preset:
rule-game = Game
rule-mode = Way to play
rule-on = On
rule-off = Off
rule-clock = Clock
rule-level = Level
rule-clock-increment = { $minutes } min + { $seconds } s
rule-clock-days = { $days ->
    [one] 1 day a move
   *[other] { $days } days a move
}
bad-rule-clock = “{ $typed }” is no clock. Write off, or minutes and added seconds like 10m+5s (at most { $minutes } and { $seconds }), or days a move like 3d (at most { $days }).
rule-clock-guess = { $seconds } s a guess
bad-rule-guess-clock = “{ $typed }” is no clock. Write off, or seconds a guess like 30s (from { $least } to { $most }), or days a guess like 1d (at most { $days }).
rule-watch = Who may watch
watch-anyone = Anyone with the code
watch-approved = Those let in
watch-nobody = Nobody

## At a table

status-lobby = Waiting for the host to start
status-lobby-host = Your room is open
status-your-turn = Your turn
status-your-turn-named = Your turn, { $name }
status-waiting = Waiting for { $names }
status-next = { $name } is next
status-curtain = Pass the device to { $name }
status-you-win = You win!
status-winners = { $count ->
    [one] { $names } wins
   *[other] { $names } win
}
status-nobody-wins = Nobody wins
status-lost = Not this time
status-cancelled = The game is cancelled
refresh = Refresh
reconnecting = Connection lost. Reconnecting…
refresh-by-itself = This page is not updating. Tap to have it reload by itself.
sending = Sending…
not-sent = Not sent. It is still here: try again.
back-to-table = ← Back to the table
curtain-hint = Everyone else: look away.
curtain-clock = The clock is running for { $name }.
curtain-lift = I am { $name }: show my board
curtain-restored = This page is covered, since it may be another player's.
hand-over = Hand over to { $name }
play-again = Play again
rematch = Rematch
rematch-offer = Offer a rematch
rematch-offered = { $count ->
    [one] { $names } offers a rematch.
   *[other] { $names } offer a rematch.
}
ending-streak = Wins in a row: { $streak } · Best: { $best }
ending-practice = Practice: your streak stays at { $streak }.
next-level = Try level { $level }: { $name }
hint-ask = Hint
hint-try = Try { $play }.
hint-swap = Swap, and take the first stone.
hint-practice = Now practice, with no records.
status-practice = Practice
undo = Take back
review-practice = A practice game, with a hint or a take-back.
refusal-not-alone-with-robot = Hints and take-backs are for playing alone against the computer.
refusal-no-take-backs = Nothing is taken back in a game that hides something.
refusal-nothing-to-take-back = You have no move to take back.
ending-standing = You have won { $won } of { $played } here.
review-open = See the review
review-last = The last game’s review
review-title = Review
review-working = The engine is going through the moves…
review-not-yet-assessed = A game that has only just ended may be missing here. Look again in a moment.
dealt-in-next = You have a seat, and are dealt in from the next game.
you-are-watching = You are watching.
next-game = plays from the next game
unranked = Unranked: a game with a robot changes no standings or streaks.
players-title = Players
spectators = Watching: { $names }
badge-you = you
badge-host = host
badge-robot = robot
standings = Standings
standings-won = Won
standings-played = Played
clocks = Time left
clock-days = { $days } d { $hours } h
clock-hours = { $hours } h { $minutes } min
autopilot-for = 🤖 Autopilot for { $name }
take-host = The host is away: take over
tools-label = This table
resign = Give up
resign-cost = You lose this game.
resign-cost-streak = You lose this game, and your streak of { $streak } ends.
resign-cost-nothing = This game counts neither way, so your streak is safe.
resign-cost-contest = You lose this game, and it is your only try at this code.
resign-confirm = Yes, give up this game
lobby-needs-players = The game can start once someone joins, or you seat a robot.
lobby-starts-when-paired = The game starts as soon as the other joins. Save any change of options before you share the code.
invite-hint = Share this code or link:
invite-link-hint = Invite others with this link:
invite-qr = Show the QR code
invite-local-only = Only this computer can reach the server. To let phones in, start it like this, and open it by the computer’s network address:
robot-add = Seat a robot
robot-label = Robot
robot-hint = A robot sees only what a player in its seat would.
door-title = This table is private
door-take-seat = Take a seat
door-full = All seats are taken.
door-have-seat = One of the seats is mine
door-take-back = Take my seat back
door-no-watching = The host allows no spectators.
door-watch-as = Or just watch, as
door-ask-to-watch = Ask to watch
door-asked = You have asked to watch. Waiting for the host.
door-claim-hint = Is that your seat, from another device? Give its password, or ask the host.
door-claim = Ask the host for the seat of { $name }
door-claiming = You have asked for the seat of { $name }. Tell the host this number, so that they know it is you:
door-sit-or-return = Take a seat, or get yours back
door-sit-or-stop = Get a seat, or stop watching
door-stop-watching = Stop watching
door-refused = You were not given that seat.
door-barred = The host has sent you away from this table.
door-closed = The door is closed to newcomers. A seat’s password still opens it.
door-label = The door
door-close = Close the door to newcomers
door-open = Open the door
door-kept-out = Kept out: { $name }
door-let-back = Let back in
door-strike = Strike the name from the log
names-are-chosen = People choose their own names, so a name proves nothing.
door-withdraw = Never mind
request-watch = { $name } asks to watch.
request-seat = Someone asks for the seat of { $name }. Ask { $name } whether this number is on their screen:
request-owner-here = { $name } has this table open right now.
request-owner-away = { $name } has not been here in the last minute.
request-has-password = The seat has a password, which its owner could use instead.
request-no-password = The seat has no password.
request-cost = They will see all that { $name } sees, and whoever has the seat now loses it.
request-confirm = Yes, hand it over
request-let-in = Let in
request-hand-over = Hand it over
request-refuse = Refuse
seats-title = Seats and invitation
seat-label = Seat
seat-remove = Remove
seat-make-host = Make host
seat-remove-cost = They lose this game.
seat-remove-frees = They lose their seat.
seat-remove-confirm = Yes, remove them
seat-hand-over-hint = Someone who has lost their seat can join under the same name and ask you for it.
password-title = Seat password
password-hint = With a password, your name gets you this seat back on another device.
password-is-set = Your seat has a password. Save an empty one to remove it.
password-new = New password
password-save = Save the password
password-saved = Your seat’s password is saved.
password-removed = Your seat has no password now.
leave = Leave the table
leave-cost = Someone else may take your seat. If you come back, you keep your standing.
leave-confirm = Yes, give up my seat

## The log

log-title = Log
log-whole = The whole log
log-joined = { $by } took a seat.
log-robot-seated = { $by } seated { $about }.
log-left = { $by } left.
log-removed = { $by } removed { $about }.
log-let-in = { $by } let { $about } in to watch.
log-seat-taken-back = { $by } moved to another browser, by password.
log-seat-handed-over = { $by } handed the seat of { $about } to a new browser.
log-host-passed = { $by } made { $about } the host.
log-host-taken = { $by } took over as host.
log-rules-changed = { $by } changed the options. { $changes }.
log-from-next-game = { $change } (from the next game)
log-locked = { $by } locked the options.
log-started = Game { $number } began.
log-won = Game { $number } was won by { $names }.
log-nobody-won = Nobody won game { $number }.
log-called-off = Game { $number } was called off.
log-door-closed = { $by } closed the door to newcomers.
log-door-opened = { $by } opened the door.
log-was-removed = { $about } was removed.
log-rules-were-changed = The options were changed. { $changes }.
log-were-locked = The options were locked.
log-resigned = { $by } gave up.
log-rematch-declined = { $by } said no to a rematch.
log-timed-out = { $by } ran out of time.
log-agreed-to-call-off = The players agreed to call the game off.
log-no-first-move = { $by } made no first move in time.
log-adjudicated = The round ended with the game unfinished, and { $by } had used more time.
log-never-came = The round ended, and { $by } had not come.
log-rated-lapsed = The next game is no longer rated: the options, the players or a wish have changed.
log-time-given = { $by } gave { $about } a day more.
log-on-holiday = { $days ->
    [one] { $by } is on holiday for a day.
   *[other] { $by } is on holiday for { $days } days.
}
log-back-from-holiday = { $by } is back from holiday.
log-win-claimed = { $about } had left, and { $by } claimed the win.
log-autopilot = 🤖 Autopilot guessed for { $about }. { $by } pressed the button.

## Playing together

guide-together-title = Playing together
guide-hot-seat = On one device, you see the result of your move and hand over. Where anything is hidden, a curtain stands until the next player lifts it.
guide-room = In a room, each plays on their own phone. Share the code, the link or the QR code. The host starts the first game, and anyone can offer a rematch. Whoever comes late is dealt in from the next game, and whoever finds the seats taken may watch if the host allows it.
guide-lobby = With nobody to ask, choose “Find an opponent”. Those games always have a clock, and with a handle they can be rated.
guide-seat = Your seat is yours on every device that you add in “Me”. If you have lost them all, join under the same name with your seat password, or ask the host to hand it to you.
guide-clock = A clock gives minutes for the game and adds seconds after each turn, or gives days for each move. It runs even while you are away, and you lose if it runs out. If that happens before both have moved, the game is called off.
guide-host = The host sets the options, and can remove a player, close the door or pass the role on. If the host is gone for 3 minutes, or lets play stand still for 5, another player can take over.
guide-play = Play

## Opening a file

import-file = File
import-paste = Or paste its text
import-go = Show the game
import-choose = Choose a game
import-empty = There was nothing to read. Choose a file, or paste its text.
import-line = Line { $line }: { $cause }
import-too-large = The file is larger than 1 MB.

## Your games

games-title = My games
inbox-title = Waiting for you
prompt-round = Round { $round } has begun
prompt-paired = Your game has begun
prompt-league-ends = Ends { $time }. Games left: { $count }
prompt-call-off = Offers to call it off
prompt-request = Someone is at the door
prompt-start = Ready for you to start
prompt-rematch = Offers a rematch
prompt-result = Over: see how it ended
prompt-challenge = { $name } invites you
games-waiting = { $count ->
    [one] 1 game waits for you
   *[other] { $count } games wait for you
}
games-their-move = Waiting for others
games-not-begun = Not started yet
games-between = Between games
games-none = You have no game going.
games-more = And { $count } more
games-next = Next game
games-all = All
games-against = against
games-won = Won
games-shared-win = Shared win
games-lost = Lost
games-place = Place { $place } of { $count }
games-called-off = Called off
games-by-resignation = by resignation
games-by-removal = by removal
games-on-time = on time
games-by-forfeit = by forfeit
lost-by-forfeit = Lost by forfeit
games-practice = practice

## The record

record-title = Me
record-games = Finished games
record-no-games = None yet. Each game that you finish is kept here, with its review.
record-older = Older games
record-download = Download my games
record-delete = Delete my data
record-delete-hint = This deletes your streaks, your handle and the games that you played alone or on one device. It takes you from your rooms, removes your name from games with others, ends your links and signs out every device. It cannot be undone.
record-delete-confirm = Yes, delete it all
record-deleted-title = Your data is deleted
record-deleted = Your links have ended, and every device is signed out.
record-deleted-earlier = This device has other games, which were not deleted:

## Devices, links and handles

devices-title = Your devices
devices-only-this = Your games are on this device only. Add another, and either can take your turn.
devices-this = This device
devices-unknown = Another device
devices-seen = last seen
devices-shared = shared
devices-shared-now = { $name } is signed in on this shared device, until the browser closes or it is left for { $hours } hours.
devices-add = Add a device
devices-guest = This device’s guest
devices-guest-hint = These games were played here without signing in. Their clocks keep running, and they are back when you sign out.
devices-guest-has-seat = This device’s guest has a seat here. Sign out to play it.
devices-sign-out = Sign out
devices-sign-out-this = Sign out this device
devices-sign-out-others = Sign out all the others
devices-sign-out-others-hint = Signing out the others also ends every link that you have shared.
devices-last-way-in = This device is the only way to your games. Choose a handle or add a device first, or you lose your seats, streaks and finished games.
devices-signed-out = This device is signed out.
devices-others-signed-out = All other devices are signed out, and your links have ended.
link-how = On the other device, scan this code or open the link.
link-care = It works once, within { $hours } hours. Whoever uses it plays as you, so give it to nobody else.
link-done = Done
link-empty = This link holds nothing, so nothing has changed. It may be mistyped, used or too old. Get a new one from “Me” on the other device.
link-unnamed = A player with no name
link-finished = { $count ->
    [one] 1 finished game
   *[other] { $count } finished games
}
link-tables = { $count ->
    [one] 1 table
   *[other] { $count } tables
}
link-sign-in-title = Sign in as this player?
link-sign-in-hint = This device then has their seats, games and streaks. Go on only if that is you.
link-own-title = Already signed in
link-own = This link is for the player that this device already is.
old-link-title = Copy these games?
old-link-hint = You get your own copy of their streaks, finished games, drills and word book, added to what you have. It carries no seats, handle or ratings, and changes nothing for them.
old-link-copy = Copy them to me
old-link-copied = The games are copied, and are now yours too.
old-link-too-many = Those games have been copied to as many players as they can be, so nothing has changed.
handle-title = Choose a handle and password
handle-change = Change handle or password
handle-hint = A handle is optional. With one you can play rated games, and sign in on any device, even if you lose this one. The password needs { $least } characters or more, and we cannot send you a new one.
handle-public = Your handle becomes public: in standings, when you look for an opponent, and on a profile with your ratings and rated games. Anyone can open the review of a rated game that was not played in a room. Your other games stay private.
handle-label = Handle
handle-password = Password
handle-current-password = Your current password
handle-new-password = New password, if you want one
handle-change-hint = A new password signs your other devices out. Nobody else can take your old handle for { $days } days. If you have forgotten your password, the site’s admin can reset it.
handle-save = Save
handle-saved = Your handle and password are saved.
handle-password-changed = Your new password is saved, and your other devices are signed out.
handle-wrong-password = That is not your current password, so nothing has changed.
handle-taken = That handle is taken, or looks like one that is. Choose another.
handle-resting = Someone gave up that handle, or one like it, in the last { $days } days. Choose another.
handle-bad-length = A handle has { $least } to { $most } characters.
handle-bad-space = A handle has no spaces. Use - or _ instead.
handle-bad-character = A handle has only letters, digits, - and _, and not “{ $symbol }”.
handle-short-password = The password needs at least { $least } characters.
sign-in = Sign in
sign-in-invitation = Have games on another device?
sign-in-without = No handle, or no password? On the device that has your games, open “Me” and tap “Add a device”.
sign-in-shared = This is a shared device
sign-in-shared-hint = You are then signed out when the browser closes, or is left for { $hours } hours.
sign-in-bring = Bring along the games played here
sign-in-bring-hint = You get a copy of the streaks and games, but not the seats. The guest is back when you sign out.
sign-in-replaces = This signs { $name } out of this device.
sign-in-wrong = That handle and that password do not go together.
sign-in-done = This device is signed in.

## Streaks

tally-streak = Wins in a row
tally-best = Best
tally-played = Played
tally-lost = Lost
tally-chart = Guesses needed
tally-streak-line = Wins in a row: { $streak }

## Codebreaker

code-title = Codebreaker
code-tagline = Crack the hidden code of coloured pegs in as few guesses as you can.
# One letter for each colour, all different, in the order of the names below.
code-letters = RBGYPOCMLS
code-colours = red, blue, green, yellow, purple, orange, cyan, magenta, lime, silver
code-answer = { $black } black, { $white } white
code-legend-black = right place
code-legend-white = right colour, wrong place
code-robot = Ole, { $age } years
code-setup = { $pegs } pegs, { $colours } colours, { $guesses } guesses
code-setup-no-repeats = { $pegs } pegs, { $colours } colours, no repeats, { $guesses } guesses
code-no-repeats = no repeats
code-at-most = at most { $guesses } guesses
code-rule-pegs = Pegs
code-rule-colours = Colours
code-rule-repeats = Repeats
code-rule-guesses = Guesses
code-rule-pace = Pace
code-rule-autopilot = Autopilot
code-rule-help = Help
code-rule-help-seat = Help for seat { $seat }
code-rule-preset = Preset
code-pace-turns = In turn
code-pace-together = All together
code-help-none = None
code-help-guard = Guard
code-help-count = Codes left
code-help-advice = Advice
code-help-as-all = As all ({ $level })
code-preset-classic = Classic 4×6
code-preset-super = Super 5×8
code-preset-bulls = Bulls and Cows
code-bad-length = A guess has { $wanted } pegs, and this one has { $got }.
code-bad-colour = “{ $symbol }” is not a colour in this game. Use the letters { $letters } or the digits { $digits }.
code-bad-repeat = Colours may not repeat in this game, and { $colour } stands twice.
code-bad-too-few-colours = Without repeats, { $pegs } pegs need at least { $pegs } colours, not { $colours }.
code-bad-guesses-used = Someone has already used { $used } guesses, so the limit cannot be lower.
code-secret-hidden = The hidden code
code-secret-was = The code was
code-guess-of = Guess { $number } of { $limit }
code-last-guess = Last guess
code-your-rows = Your guesses
code-first-hint = Tap colours to fill the row, and tap a peg to take it out. Colours may repeat.
code-first-hint-no-repeats = Tap colours to fill the row, and tap a peg to take it out. No colour repeats.
code-spectator-hint = The rows stay hidden until the game ends.
code-hole = Peg { $number }:
code-hole-empty = empty
code-hole-untouched = not chosen
code-type-label = Type a guess
code-type-example = or type { $example }
code-from-last-row = Last row
code-guess = Guess
code-guard = { $guess } cannot be the code: row { $row } would then have got { $would }, but it got { $got }.
code-guard-change = Change
code-guard-anyway = Guess anyway
code-possible = { $count ->
    [one] 1 code possible.
   *[other] { $count } codes possible.
}
code-practice = Practice game: with advice, it counts neither way.
code-you-cracked = You cracked it! The others play out the round.
code-you-are-out = You are out of this game. The code is shown when it ends.
code-someone-cracked = Cracked by { $names }. This is the last round.
code-progress-guessing = { $used ->
    [one] 1 guess
   *[other] { $used } guesses
}
code-progress-cracked = ✓ cracked it in { $used }
code-progress-resigned = gave up after { $used }
code-progress-removed = removed after { $used }
code-progress-timed-out = out of time after { $used }
code-by-autopilot = Autopilot
code-by-advice = From advice
code-mark-sound = Good
code-mark-inaccuracy = Inaccuracy
code-mark-mistake = Mistake
code-mark-blunder = Blunder
code-guide-aim = The server draws a secret code, by default 4 pegs from 6 colours, and you have 10 guesses to find it. Each guess is answered with a black key for each peg of the right colour in the right place, and a white key for each peg of the right colour in the wrong place. The answer never says which pegs.
code-guide-example = Here the code is at the top. The first red is in its place, so it earns a black key. The code has one blue, but elsewhere, so the two blues earn one white key between them.
code-guide-input = Tap a colour to put it in the leftmost free hole, and tap a peg to take it out. “Last row” starts from your last guess. You can also type letters or digits:
code-guide-together = With others, all guess at the same code, and each sees only their own rows. The round in which it is first cracked is played out, and all who crack it in that round win. If the guesses run out, nobody does.
code-guide-clock = The clock is a time for each guess, after which you are out.
code-guide-solo = Solo games build a streak, kept apart for each setup. Giving up after a guess is a loss. With help at level 3 a game is practice, and counts neither way.
code-guide-help-0 = No help.
code-guide-help-1 = The guard. Before it takes a guess that cannot be the code, it names the row that rules it out. You can guess anyway, which is sometimes wise, and nobody else is told.
code-guide-help-2 = You also see how many codes are still possible, but not which.
code-guide-help-3 = You can also ask for the best guess, by five criteria. With three guesses left or fewer, you also get the gamble: the guess with the best chance of cracking the code in time.
code-guide-autopilot = Where the autopilot is on, it can guess for you, or for a player who has been awaited for 45 seconds. It picks any code that is still possible, on purpose not the best, and whoever pressed the button sees nothing of the row.
code-guide-robots = The host of a room can seat robots. Ole at 5 guesses any possible code, at 8 he thinks on half his turns, and at 12 he always plays minimax.
code-guide-engine = The engine is never told the code, or anyone else’s rows. It sees your rows and nothing more, and takes each code that fits them as equally likely. So the best guess is best on average, and can turn out worse than a lucky one. It does not know how close the others are. On the largest boards it may run out of its two seconds, and then it says what it left out.
code-lesson-no-keys = No keys
code-lesson-no-keys-text = This code has two pegs. The guess got no key at all, so neither of its colours is in the code. What is the code?
code-lesson-white-keys = White keys
code-lesson-white-keys-text = A white key is a right colour in the wrong place. Here there are two. What is the code?
code-lesson-black-keys = Black keys
code-lesson-black-keys-text = A black key is a right colour in the right place, but it does not say which. Use both rows to find the code.
code-lesson-counting = Counting colours
code-lesson-counting-text = Each peg of the code earns one key at most, so a row of one colour counts that colour. The last row tells you the order.
code-lesson-every-row = Every row counts
code-lesson-every-row-text = Before you guess, ask of each row: would it have got these keys if my guess were the code? Only one code passes here.
code-lesson-opening = The first guess
code-lesson-opening-text = All 1,296 codes are possible, and the answer will leave only some of them. Find an opening that leaves few, whatever the answer.
code-lesson-splitting = Splitting evenly
code-lesson-splitting-text = A guess sorts the possible codes into piles, one for each answer. Find a guess that makes many small piles.
code-lesson-cannot-win = A guess that cannot win
code-lesson-cannot-win-text = Only the last peg is unknown, and trying its four colours in turn can take four guesses. Find a guess that cannot be the code, but tells them apart.
code-grid-consistent = The star says that every guess could have been the code.
split-title = How a guess splits the codes
split-hint = Each bar is the codes that would be left after that answer. Short, even bars tell the most.
split-answer = Answer
split-most = Left at worst
split-mean = On average
split-bits = Bits
split-guess = Guess { $number }
split-compare = Compare
split-others = Show it large, or compare other guesses
split-large = Show it large
solver-method = How the advice is chosen

## Codebreaker's advice

advice-ask = Ask for advice
advice-not-allowed = Advice is for players who are still guessing, with help at level 3.
advice-criterion = Criterion
advice-play = Play it
advice-others = Other criteria
advice-optimal = Optimal
advice-optimal-asks = Which guess needs the fewest guesses in all, on average?
advice-minimax = Minimax
advice-minimax-asks = Which guess leaves the fewest codes after its worst answer?
advice-entropy = Entropy
advice-entropy-asks = Which guess gets the most information from its answer?
advice-expected = Expected size
advice-expected-asks = Which guess leaves the fewest codes on average?
advice-parts = Most parts
advice-parts-asks = Which guess can get the most different answers?
advice-total = { $average } more guesses on average.
advice-worst = Codes left, at most: { $count }.
advice-bits = { $bits } bits.
advice-left = Codes left, on average: { $left }.
advice-answers = { $count ->
    [one] 1 answer.
   *[other] { $count } different answers.
}
advice-partial = Time ran out: this searched only { $searched } of { $of } codes.
advice-unproved = Time ran out: this average can be reached, but another guess may do better.
advice-out-of-reach = Optimal play is out of reach here, so this is the guess by expected size.
advice-gamble = The gamble
advice-gamble-chance = { $within ->
    [one] The best chance with your last guess:
   *[other] The best chance within { $within } guesses:
} { $chance }% ({ $cracked } of { $count } codes).
advice-gamble-unproved = Time ran out: the chance is at least this, and another guess may do better.
advice-sure-loss = This cannot be the code, so it would lose with your last guess.
solver-title = Advice for a real board
solver-hint = Enter each guess with the answer that it got.
solver-black = Black keys
solver-white = White keys
solver-within = Guesses left after it
solver-within-more = More than 3
solver-add = Add the row
solver-use = Use it
solver-edit = Change row { $row }
solver-edit-hint = Tap a row to change it.
solver-empty-row = No row was added, since it had no pegs.
solver-remove = Remove row { $row }
solver-removed = Row { $row } is removed.
solver-undo = Put it back
solver-new = Start again, or change the board
solver-start = Start again
solver-solved = That is the code.
solver-out-of-guesses = No guess is left.
solver-too-many = The board holds at most { $most } rows.
solver-bad-row = Row { $row }: { $cause }
solver-bad-form = Write a row like 1122=1,0: the guess, then the black and the white keys.
solver-bad-answer = No guess of { $pegs } pegs can get { $answer }.
solver-contradiction = { $count ->
    [one] No code gives the answer in row { $rows }. Check it.
   *[other] The answers in rows { $rows } contradict each other: no code fits them all. Check them.
}

## Codebreaker in chat

chat-help =
    Codebreaker: I pick a secret code of 4 digits from 1 to 6, repeats allowed, and you have 10 guesses.
    Each guess gets an `x` for each right digit in the right place, then an `o` for each right digit in a wrong place. They never say which digits.
    `!mm start` begins a game. Restarting after a guess is a loss.
    `!mm g 1234` guesses, and so does `!mm 1234`.
    `!mm daily` plays today’s code, in a direct message or with `/mm daily`.
    `!mm giveup` shows the code, and the computer wins.
    `!mm score` shows your score and streak on this server.
    `!mm top` shows this server's top ten.
    `!mm hint` gives the codes still possible and the best guess. It ends your streak.
    `!mm review` marks your last game.
    `!mm delete` deletes all that is stored of you, after asking.
    `!mm help` shows this. In Discord you can also use `/mm`, mention me, or send me a direct message.
chat-unknown = I do not know that command. `!mm help` lists them.
chat-delete-ask = This deletes all that is stored of you, on every server: your games, scores, streaks, daily codes and name. It cannot be undone. To go ahead, say `!mm delete confirm` (`/mm delete confirm`).
chat-deleted = All that I stored of you is deleted. Messages in the chat stay where they are.
chat-started = A new game has begun: 4 digits from 1 to 6, repeats allowed, 10 guesses. Guess like this: `!mm g 1234`
chat-daily = The daily code of { $date }: 4 digits from 1 to 6, 10 guesses, one attempt. Only you see this. Guess with `/mm 1234`, or in a direct message with `1234`.
chat-daily-played = You have played the daily code of { $date }. A new one comes at midnight.
chat-daily-private = The daily code is played where nobody else can see it: use `/mm daily`, or send me `daily` in a direct message.
chat-daily-full = Today’s code has as many players as it can take.
chat-daily-no-hints = The daily code has no hints.
chat-bad-length = A guess has { $wanted } digits, and that one has { $got }. No guess was used.
chat-bad-digit = “{ $symbol }” is not a digit from 1 to 6. No guess was used.
chat-no-game = You have no game here. `!mm start` begins one.
chat-nothing-to-review = You have not finished a game here yet.
chat-score =
    You { $won } : { $lost } Computer
    Streak: { $streak }
chat-leader = { $won ->
    [one] { $place }. { $name }: 1 win
   *[other] { $place }. { $name }: { $won } wins
}
chat-no-leaders = Nobody has won here yet.
chat-hint = { $possible } The best guess is { $guess }. Asking has ended your streak.
chat-hint-unproved = { $possible } The best guess that I found in time is { $guess }. Asking has ended your streak.
chat-best-was = best { $guess }
chat-full-review = The full review: { $link }
chat-slash = Play Codebreaker against the computer
chat-slash-option = start, daily, a guess such as 1234, giveup, score, top, hint, review or help

## Codebreaker's review

review-no-guesses = No guess was made.
review-you-took = You took { $count }.
review-took = { $name } took { $count }.
review-you-missed = You did not crack it in { $count }.
review-missed = { $name } did not crack it in { $count }.
review-your-par = Par is { $par }: your choices cost { $lost } and luck { $luck }.
review-your-par-lucky = Par is { $par }: your choices cost { $lost }, and luck saved { $luck }.
review-par = Par is { $par }: choices cost { $lost } and luck { $luck }.
review-par-lucky = Par is { $par }: choices cost { $lost }, and luck saved { $luck }.
review-good-guesses = Good guesses: { $good } of { $count }.
review-played-best = Played best
review-luckiest = Luckiest
review-mattered = Guess { $number } mattered most
review-mattered-cost = It cost { $lost } guesses against optimal play.
review-mattered-loss = It left { $loss } more of the codes than the best guess, on average.
review-mattered-last = { $count ->
    [one] It was the last guess, and threw away a sure win.
   *[other] It was the last guess, and threw away a chance of 1 in { $count }.
}
review-mattered-lucky = No guess cost much, and this one had the kindest answer.
review-mattered-unlucky = No guess cost much, but this one had the hardest answer.
review-every-guess = Every guess
review-par-from-here = Par from here: { $par } guesses.
review-could-win = Could win
review-method-par = Par is the guesses that optimal play needs on average. A guess wastes as many guesses as it adds to that average, and its answer is lucky by as many as it takes off. So a win takes par, plus what was wasted, less the luck. With others, the best player is the one who wasted least a guess.
review-before = Before
review-could-not-win = This guess could not be the code.
review-leaves = Leaves { $left } codes on average, where the best guess leaves { $best }: a waste of { $loss }% of the possible codes.
review-skill = Skill
review-last-allowed = As the last allowed guess, it is marked only by whether it could win.
review-cost = True cost
review-guesses-lost = { $lost } guesses, against optimal play.
review-luck = Luck
review-answer-left = { $count ->
    [one] The answer left 1 code.
   *[other] The answer left { $count } codes.
}
review-even = That is about the average.
review-answer-cracked = It cracked the code.
review-lucky = That was lucky: under the average by { $share } of the codes.
review-unlucky = That was unlucky: over the average by { $share } of the codes.
review-luck-saved = That was lucky, and saved { $guesses } guesses.
review-luck-cost = That was unlucky, and cost { $guesses } guesses.
review-try-again = Try again from here
review-show-best = Show the best guess
review-try-title = Try guess { $number } again
review-your-try = Your try
review-judge = Judge this guess
review-curve = Codes possible after each answer, on a log scale
review-share = Share
review-share-grid = This grid gives nothing away. One tap selects it:
review-share-link = This link shows the code and all rows. If you dare friends to this code, they play it first:
review-method-title = How guesses are marked
review-method = A mark goes by what was known before the guess, never by its answer. Its waste is how many more codes it leaves on average than the best guess, as a share of the codes possible: 5% is an inaccuracy, 10% a mistake and 25% a blunder. A guess that is as good as optimal is always good, and a last guess that cannot win is a blunder.
lesson-ruled-out = Row { $row } ruled this guess out: it got { $got }, and with this code it would have got { $would }.
lesson-absent = { $count ->
    [one] Row { $rows } rules out { $colours }.
   *[other] Rows { $rows } rule out { $colours }.
}
lesson-placed = Peg { $peg } had to be { $colour }.
lesson-codes-left = { $count ->
    [one] One code was left:
   *[other] These { $count } codes were left:
}
skill-percent = { $percent }%
skill-guesses-lost = Guesses wasted
skill-one-step = One-step waste
skill-luck = Luck { $luck }
skill-one-step-note = Optimal play is out of reach on this board, so ties go to the smaller waste, looking one guess ahead.
trend-guesses = Average guesses
trend-lost = { $measure } a game
trend-better = You are playing better.
trend-worse = You have wasted more lately.
trend-level = No change beyond what chance could give.
trend-how = The arrows go from the earlier half of your last { $count } games to the later, and each bar is what one game wasted.
trend-too-few = After { $least } games you see your trend.

## Drills

drills-title = Drills
drills-hint = A position where you slipped comes back as a puzzle the next day, and then at longer gaps while you get it right.
drills-tagline = Short puzzles from your own games
drills-due = { $count ->
    [one] 1 drill is due
   *[other] { $count } drills are due
}
drills-later = Coming back later: { $count }
drills-none = No drill is due. They come from the games that you play.
drill-fit = { $count ->
    [one] One code fits: find it
   *[other] { $count } codes fit: find one
}
drill-best = Find a guess as good as the best
drill-check = Check
drill-right = Right!
drill-wrong = Not that one. Try again.
drill-comes-back = It comes back on
drill-next = Next drill
drill-link = Anyone can try this drill by its link:
drills-endless = Endless puzzles
drills-level = Level { $level } of { $most }. It follows your answers.
review-drills = These moves became drills
review-drill-move = Move { $number }
course = Course
course-of = Learn { $game }
course-tagline = { $count } short lessons, with a board to tap
course-done = { $done } of { $count } lessons done
course-begin = To lesson { $number }
course-play = Now play a game
lesson-done = Done
lesson-next = Next lesson
lesson-skip = Skip this lesson
puzzles-title = Puzzles
puzzle-no-answer = That was no answer. Make a move on the board, or type one.
puzzle-result = You scored { $score }
puzzle-missed = No points
puzzle-points = { $points } points of { $top }
puzzle-progress = { $count } answered
puzzle-share-missed = Missed
puzzle-ranking = The highest score comes first. All had the same positions, so luck plays no part.
puzzle-mean = The average is { $score }.
puzzle-solved-by = No. { $number }: { $solved } of { $count } found it
puzzle-daily-play = Play today’s puzzles
puzzle-daily-play-earlier = Play this day’s puzzles
puzzle-daily-late-hint = Puzzles that are begun after their day count for neither your streak nor the standings.
puzzle-daily-to-today = To today’s puzzles
puzzle-daily-next = Next puzzles in
puzzle-daily-nobody = Nobody finished these puzzles on their day.
puzzle-calendar-hint = Any points keep your streak going. Tap an earlier day to play it, outside your streak.
puzzle-challenge-title = Try my puzzles
puzzle-challenge-offer = Play a new set of puzzles, and then dare friends to beat your score.
puzzle-challenge-link = Whoever opens this link plays the same puzzles:
puzzle-event-format = Same puzzles
puzzle-event-tagline = Up to { $most } people solve the same puzzles on their own phones, against one timer.
puzzle-event-stop-cost = Those who are still solving keep only the points that they have.

## Contests

contests-own = Events and dares
contest-players = { $count ->
    [one] 1 player
   *[other] { $count } players
}
contest-go-on = Go on with your game
contest-you-cracked = You cracked it in { $used }.
progress-not-begun = did not play
progress-missed = not cracked
standings-place = Place
standings-points = Points
standings-anonymous = Anonymous
standings-by-points = By points
standings-spread = Spread
standings-buchholz = Buchholz
denied-no-peeking = No peeking
denied-no-contest = There is no such day, dare or event. Check the link or the code.
denied-not-played = You can still play this one yourself, so the game stays hidden until you have.
denied-round-not-over = This game stays hidden until its round is over.
denied-no-challenge = Only your own solo game of Codebreaker can become a dare, and not a daily code or a round of an event.
denied-no-daily = There is no daily for that game, or for those tiles.
denied-no-puzzles = This site has no puzzles for that game, or no word list for those tiles.
denied-deal-not-ready = The puzzles are still being made. Try again in a moment.
denied-round-fixed = Only a round that has not begun can get other options.
denied-game-running = Finish the game first.
denied-full = It is full: { $most } can take part.
denied-name-taken = That name is taken here. Choose another.
denied-door-closed = The door is closed to newcomers.
denied-barred = The host has removed you from this event.
denied-not-entered = Join the event first.
denied-round-running = A round is still running. End it first.
denied-no-round = No round is running.
denied-event-running = This event is not over yet.
denied-members-only = This event is for the members of a group. Ask one of them for the group’s link.
denied-not-group-admin = Only the group’s admins can enter a member. Ask them to join on their own device.
denied-too-few = A round needs at least two who play.
denied-schedule-fixed = This round robin has begun, and has no free place. A Swiss or a league takes latecomers at any time.
denied-no-round-to-sit-out = There is no coming round to sit out.
denied-no-pairing = There is no such game between two in this event.
denied-impossible-scores = No game ends with those two scores. Check them.
denied-unusual-scores = One of those scores is very unusual, so it is not saved yet. Is it right?
denied-already-in = That device has a place here already.
denied-which-claim = Several ask for that place. Answer the one whose number is on their screen.
denied-rated-seat = That place is in a rated game, and can be handed over only once it has ended.
denied-host-is-here = The host has done something in the last { $minutes } minutes.

## The daily code

daily-title = Daily code
daily-tagline = One code a day for everyone, and one try each.
daily-waits = Today’s is waiting
daily-play = Play today’s code
daily-play-earlier = Play this day’s code
daily-late-hint = A code that is begun after its day counts for neither your streak nor the standings.
daily-to-today = To today’s code
daily-next = Next code in
daily-streak = Days in a row
daily-streak-line = { $days ->
    [one] 1 day in a row
   *[other] { $days } days in a row
}
daily-see-standings = See the day’s standings
daily-standings-hidden = How the others did would be a hint, so you see it once you have played.
daily-nobody = Nobody finished this code on its day.
daily-by-guesses = By guesses
daily-by-skill = Without luck
daily-rule = Fewest guesses first, and then fewest guesses wasted against optimal play.
daily-rule-skill = Those who cracked it, by guesses wasted against optimal play alone.
daily-spread = Guesses that everyone needed
daily-honour = A second browser could cheat, so the standings rest on honour.
daily-handles = Only players with a handle are named.
daily-choose-handle = Choose a handle
calendar-months = January, February, March, April, May, June, July, August, September, October, November, December
calendar-weekdays = Mo, Tu, We, Th, Fr, Sa, Su
calendar-date = { $day } { $month } { $year }
calendar-hint = Tap an earlier day to play its code, outside your streak.

## Challenges

challenge-title = Dare
challenge-make = Try my code
challenge-hint = Dare friends to crack the same code, and compare rows afterwards.
challenge-own = Your dare
challenge-by = { $name } dares you
challenge-play-first = That game has become a dare. Play it first, and then its review opens.
challenge-invitation = Crack the same code with the same options, and then see everyone’s rows side by side.
challenge-link = Whoever opens this link plays the same code:
challenge-compare = Compare with the others
challenge-nobody-yet = Nobody else has finished yet. This page is listed under “My games”.
challenge-own-code = Play a new code

## Events

event-host = Host an event
event-tagline = Up to { $most } people crack the same codes on their own phones, against one timer.
event-host-hint = You get a code to share and a page for the projector. You start each round, and need not play.
event-rounds = Rounds
event-minutes = Minutes a round
event-seconds = Seconds a round
event-open = Open the event
event-named = Event { $code }
event-join = Join
event-play-too = Play along myself
event-waiting = Starting soon
event-round = Round { $round } of { $rounds }
event-round-short = Round { $round }
event-round-over = Round { $round } of { $rounds } is over
event-round-ended = Round { $round } is over
event-over = The event is over
event-moves-on = This page moves on by itself.
event-to-board = To your board
event-back = Back to the event
event-awaits-round = The code and your review come when the round ends.
event-start = Start round { $round }
event-stop = End the round now
event-stop-cost = Those who are still guessing get no points for it.
event-stop-confirm = Yes, end it
event-projector = Projector
event-people = People, door
event-download = Download the standings (CSV)
event-done = Finished: { $done } of { $count }
event-reviews = Your reviews
event-plan = { $rounds ->
    [one] One round of { $time } min.
   *[other] { $rounds } rounds of { $time } min.
}
event-rule = A code cracked at the first guess gives { $most } points, and each further guess one less. One not cracked gives 0.
event-ties = Ties go to fewer guesses wasted against optimal play, in the rounds cracked.
event-way-in = Scan this, or go to { $site } and type the room code:
event-best-game = Best played:
event-first-guesses = First guesses
event-shape = Shaped like
event-best-by-one-step = Best, looking one guess ahead
event-door-open = Anyone with the code can join, also in the middle of a round.
event-new-name = New name
event-rename = Rename
event-remove-cost = They leave the standings and lose any game in hand. You can let them back in. To keep out another browser of theirs, close the door.
event-format = Format
event-where = Where it is played
event-days = Days
event-on-boards = On real boards
event-on-phones = On phones
event-on-boards-hint = You add the players and enter their results. Nobody needs a device.
event-rated-label = Rated, between players with handles
event-join-as = Join as { $name }
event-invite-late = Invite latecomers
event-state-running = Under way
event-state-over = Over
event-all-games = All games and rounds
event-download-moves = Download every move (CSV)
event-again = Again with the same people
event-to-sequel = On to the next event
event-finish = End the event here
event-finish-cost = No more rounds are played, and the standings are final.
event-cancel = Cancel the event
event-cancel-cost = It is deleted, and its code stops working.
event-add-people = Add people
event-add-title = Add people who have no device
event-add-names = Names, one on each line
event-add = Add them
event-rest = Sit the next round out
event-you-rest = You sit the next round out.
event-you-left = You have left this event. Your results stand.
event-come-back = Play on after all
event-withdraw = Leave the event
event-withdraw-cost = No more rounds, but the results so far stand. Coming back is possible.
event-withdraw-confirm = Yes, withdraw
event-host-gone = Has the host gone?
event-host-gone-hint = The host has done nothing for { $minutes } minutes. If { $needed } of you ask, any of you can start rounds and enter missing results. So far: { $votes }.
event-go-on = Go on without the host
event-standing-in = The host is gone, so any of you can go on.
entrant-rest = Let them sit the next round out
entrant-withdraw = They have left
entrant-rests = sits out
entrant-left = left
entrant-removed = removed
entrant-no-device = no device
bad-plan-days-and-seconds = Give days or seconds, and not both.
bad-plan-days = A Swiss cannot be open for a number of days. Choose a league, or homework.
bad-plan-needs-pairs = Only a Swiss or a round robin can be rated, or played on real boards.
bad-plan-rounds = A round robin’s rounds follow from its entrants, so give no number of rounds.
bad-plan-rated-on-boards = Games on real boards cannot be rated, since their results are typed in.
bad-plan-live-league = All of a league’s games are open at once, so its clock must be off or count days.

## Getting a place back

claim-title = I have been here on another device
claim-name = Your name here
claim-ask = Ask for my place back
claim-offer = I am { $name }: ask for my place back
claim-waiting = You have asked for the place of { $name }. Tell whoever is in charge this number, so that they know it is you:
claim-request = Someone asks for the place of { $name }, with its points. Their screen shows { $number }.
claim-grant = It is them
claim-refuse = Refuse

## Tournaments

format-same-deal = Same for all
format-same-code = Same code
format-homework = Homework
homework-tagline = Up to { $most } people play the same rounds at their own pace, within so many days.
homework-plan = Rounds: { $rounds }. Days to play them in: { $days }. You see the standings once you have played them all.
homework-start = Hand out the homework
homework-stop = End the homework now
homework-play = Play round { $round } of { $rounds }
homework-done = You have done it all.
event-round-rules = Options for each round
event-round-rules-hint = A round that has not begun can have other options. They hold from that round on, until a later one has its own.
event-round-rules-save = Use from round { $round }
event-rules-from = From round { $round }: { $rules }
format-swiss = Swiss
format-round-robin = Round robin
format-league = League
swiss-tagline = A club night for up to { $most }. Each round pairs those with equal points, and nobody is knocked out.
round-robin-tagline = Up to { $most } people each meet all the others once, round by round.
league-tagline = Up to { $most } people each meet all the others once, at their own pace. All games are open from the start.
tournament-points = A win or a bye is 1 point, and a draw ½.
tournament-ties-spread = Ties go by spread, the sum of the margins. A bye or a forfeit counts { $spread }.
tournament-ties-buchholz = Ties go by Buchholz, the sum of the opponents’ points.
tournament-round-time = Minutes for a round: { $time }.
tournament-no-show = Whoever makes no first move in { $minutes } minutes, or before their clock runs out, loses.
tournament-unfinished = A game that is unfinished at the end is lost by whoever never came to it, or else by whoever has used more time.
tournament-unplayed-on-boards = A game that has no result at the end is lost by both, until the host corrects it.
tournament-rated = Games between two who have handles are rated.
tournament-your-games = Your games
tournament-drawn = Drawn
tournament-their-move = Their move
tournament-you-start = You start
tournament-they-start = They start
code-skill-note = Guesses wasted are against optimal play, on average for a game.
words-skill-note = Brilliance is the share of the top plays’ points that a player found, whatever tiles they drew.
hex-skill-heading = Chance lost
hex-skill-note = Chance lost is how much of the chance of winning a move gave away on average, by the review.
league-start = Start the league
league-stop = End the league now
league-open-until = Open until { $time }
league-days = Days to play in: { $days }.
league-calendar = Add to my calendar
league-ends = { $name } ends
league-withdraw-cost = Every unfinished game is lost. The results so far stand.
pairings-title = Pairings
pairings-none = This round has not been paired yet.
pairings-who-starts = The first name starts.
pairings-bye = Bye
pairings-bye-point = A free point
pairings-watch = Watch
pairings-your-board = You play on board { $board }.
results-enter = Enter the results
results-correct = Correct
results-decide = Stop it and enter a result
results-won = { $name } won
results-save = Save
results-save-anyway = Yes, save it as it is
results-tries-hint = The guesses that each needed, or 0 for a code not cracked.
results-absent = Did not come
results-both-absent = Both
results-no-number = A score is a whole number, and “{ $typed }” is not.
crosstable-title = Crosstable
crosstable-hint-swiss = Each round’s points, and in small the opponent’s row.
crosstable-hint-round-robin = Each row’s points against the player with that number.
crosstable-hint-same-deal = A round’s number leads to its projector page.
crosstable-hint-reviews = Tap a result for its review.

## Groups

group-noun = Group
groups-own = Your groups
group-found = Start a group
group-tagline = For a family, a class or a club. See who has played today and who leads the week, and hold events together.
group-limits = Others join by a link, with only a name. A group holds { $members } people, and you can be in { $groups } groups.
group-title = The group’s title
bad-title-empty = Give the group a title.
bad-title-long = A title has at most { $most } characters.
group-ask = Ask to join
group-asked = You have asked to join. An admin will answer.
group-join-hint = Members will see your name, your points and whether you have played today, and can watch your games.
group-asks = { $name } asks to join.
group-let-in = Let in
group-whats-on = What is on
group-earlier-events = Earlier events
group-period = Period
group-week = Week
group-month = Month
group-all-time = All time
group-by-results = By results
group-today = Today
group-no-leader = Nobody has points yet
group-members = { $count ->
    [one] 1 member
   *[other] { $count } members
}
group-leads-week = { $count ->
    [one] { $names } leads the week
   *[other] { $names } lead the week
}
group-leads-month = { $count ->
    [one] { $names } leads the month
   *[other] { $names } lead the month
}
group-leads-all = { $count ->
    [one] { $names } leads of all time
   *[other] { $names } lead of all time
}
group-won-week = { $names } won last week.
group-won-month = { $names } won last month.
group-played-today = Played today: { $played } of { $count }
group-today-hidden = Today’s points are added once you have played.
group-rule = In each daily and each of the group’s events, you get 1 point for playing and 1 for every member whom you beat.
group-rule-skill = Here you beat those whom our reviews find that you played better than.
group-your-score = You against them:
group-play = Play
group-play-with = Play with { $name }
group-head-to-head = Against the others
group-no-games = No game against another member yet.
group-download = Download the group’s games
group-leave = Leave the group
group-leave-cost = Your points here are deleted. The group goes on for as long as it has a member.
group-leave-confirm = Yes, leave
group-admin = admin
group-make-admin = Make them an admin
group-unmake-admin = No longer an admin
group-share-role = Make a second admin, who can give you your place back if you lose this device.
group-admins-away = No admin has been here for { $days } days.
group-take-over = Become an admin
group-remove-cost = They can no longer see the group. You can let them back in, with their points.
group-retitle = Change the title
group-door = Who can join by the link
group-door-open = Anyone
group-door-approved = If approved
group-door-closed = Nobody
group-none = There is no such group. Check the link.
group-members-only = Only the group’s members can do that.
group-admins-only = Only the group’s admins can do that.
group-barred = An admin has removed you from this group, or refused you.
group-too-many = A player can be in { $most } groups. Leave one first.
group-nobody = The group has nobody of that name.
group-last-admin = A group needs an admin. Make someone else one first.
group-admin-is-here = An admin has been here in the last { $days } days.

## Hex

hex-title = Dark Hex
hex-tagline = Join your two edges, without seeing the other player’s stones.
hex-tagline-abrupt = In the dark, and a hit ends your turn.
hex-tagline-open = Join your two edges before the other does.
hex-tagline-rex = Whoever joins their own edges loses.
hex-variant-abrupt = Abrupt Dark Hex
hex-variant-open = Open Hex
hex-variant-rex = Rex
hex-red = Red
hex-blue = Blue
hex-robot-low = Pebble
hex-robot-middle = Flint
hex-robot-top = Granite
hex-rule-variant = Game
hex-rule-size = Board
hex-rule-swap = Swap (Hex and Rex)
hex-rule-first = Who starts
hex-size-learners = { $size } (learners)
hex-first-random = By lot
hex-first-you = You
hex-first-computer = The computer
hex-first-host = The host
hex-first-guest = The guest
hex-aim-red = You are Red: join top to bottom.
hex-aim-blue = You are Blue: join left to right.
hex-aim-red-rex = You are Red: do not join top to bottom.
hex-aim-blue-rex = You are Blue: do not join left to right.
hex-board = The board
hex-free-cells = Cells that look free
hex-cells = Cells
hex-words-size = The cells run from a1 at the top left to { $last }.
hex-legend-last = Last move seen
hex-legend-found = Found by a hit
hex-legend-chain = The chain
hex-type = Type a cell, such as c3
hex-type-short = or type c3
hex-confirm = Place stone
hex-drag = If the board does not fit, drag it.
hex-swap-short = Swap
hex-swap = Swap: take over Red’s stone
hex-counts = stones { $stones }, hits { $hits }
hex-stone-count = { $count ->
    [one] 1 stone
   *[other] { $count } stones
}
hex-played = { $by } played { $cell }.
hex-played-hidden = { $by } placed a hidden stone.
hex-hit = Hit! { $by } found a stone on { $cell }.
hex-hit-hidden = { $count ->
    [one] { $by } hit a stone.
   *[other] { $by } hit { $count } stones.
}
hex-swapped = { $by } swapped, and took over the first stone.
hex-spectator-dark = Spectators see no stones while the game runs.
hex-still-covered = The hidden stones are shown in the replay.
hex-end-joined = { $winner }’s chain joins its edges.
hex-end-joined-rex = { $loser }’s chain joins its edges, and so loses.
hex-end-resigned = { $loser } resigned.
hex-end-time = { $loser } ran out of time.
hex-end-forfeit = { $loser } lost by forfeit.
hex-end-removed = { $loser } was removed from the game.
hex-end-declared = { $winner } won.
hex-end-none = The file stops before the game is decided.
hex-end-cancelled = The game was called off before both had moved.
hex-end-called-off = The game was called off.
hex-out-of-turn = It is the other player’s turn.
hex-over = The game is already over.
hex-bad-cell = Tap a cell first, or type its letter and number, such as c3.
hex-off-board = { $cell } is off the board, which runs from a1 to { $last }.
hex-taken = There is already a stone on { $cell }.
hex-no-swap = This game has no swap.
hex-late-swap = A swap can only be the answer to the first stone.
hex-replay-title = { $variant }: replay
hex-steps = Step through the game
hex-step-first = Start
step-back = Previous move
step-on = Next move
hex-step-last = End
hex-step-count = Move { $ply } of { $plies }.
hex-eyes-of = As { $colour }
hex-eyes-all = All shown
hex-jump = Go to move
hex-jump-go = Show
hex-winner = winner
hex-download = Download as SGF
hex-notes-title = Comments and variations
hex-notes-here = From the file
hex-notes-instead = Instead of move { $number }:
hex-notes-abridged = Some of the file’s comments or variations were left out, here and in the download. They did not fit in a link, or could not be played as other moves of this game. Keep the original file.
hex-new-game = New game
hex-graph-title = Winning chances
hex-graph-label = Red’s chance of winning, move by move
hex-chance-now = Here: Red { $red }%, Blue { $blue }%.
hex-swing-move = Move { $number }
hex-swing = That cost { $points } points; the computer prefers { $better }.
hex-swing-invites-swap = A first stone that strong can be swapped.
hex-headline-dark = Hidden stones that you found: { $hits } of { $stones }.
hex-headline-swing = Move { $number } cost you most. The computer prefers { $better }.
hex-headline-invites-swap = Your first stone cost you most: one that strong can be swapped. The computer prefers { $better }.
hex-headline-steady = None of the game’s largest slips was yours.
hex-graph-hint = These are the computer’s quick estimates.
hex-graph-no-swap = The game is reviewed without the swap rule.
hex-graph-hurried = Time was short, so they are rougher than usual.
hex-dark-title = What each could know
hex-dark-graph-label = Each player’s chance of winning at their own moves, as they could reckon it
hex-dark-hint = The lines are each player’s chance of winning, from their own view. A move is graded on what could be known, and luck is counted apart. These are rough estimates. Step back to see each move.
hex-heat = The shading is where { $other } probably had stones, by what { $own } knew.
hex-heat-robot = The shading is where { $name } thought that { $other } had stones.
hex-ghosts = The rings are where they really were.
hex-try-chance = The chance of winning was { $chance }%.
hex-try-preferred = It is the computer’s own choice.
hex-try-as-good = The computer prefers { $better }, which is about as good.
hex-luck-hit = The cell was taken, which was { $chance }% likely. Luck, in points: { $luck }.
hex-luck-free = The cell was free, which was { $chance }% likely. Luck, in points: { $luck }.
hex-choices-good = Every try was well chosen.
hex-choices-slips = { $count ->
    [one] One try could have been better chosen.
   *[other] { $count } tries could have been better chosen.
}
hex-luck-good = On the whole, luck helped.
hex-luck-even = Luck made little difference.
hex-luck-bad = On the whole, luck was bad.
hex-worst-choices = Worst choices
hex-worst-luck = Worst luck
hex-unlucky-hit = A stone lay there
hex-unlucky-free = A hit would have been better
hex-points = ({ $points } points)
hex-passed = { $by } passed.
hex-dark-pass = A dark game has no passes.
hex-too-long = A game has at most { $most } moves, passes included.
hex-swapped-sides = The players changed colours after the first stone.
hex-study = Study board
hex-study-tagline = Try lines, with the computer’s best moves
hex-study-title = Study: { $variant }
hex-study-here = Study this position
hex-study-to-move = Tap a cell for { $colour }.
hex-study-pass = Pass
hex-study-best = The computer’s moves
hex-study-proved = Proved: { $colour } wins with best play.
hex-study-wins = wins, proved
hex-study-loses = loses, but holds out
hex-study-chance = wins { $chance }%
hex-study-hint = The figures on the board are the mover’s chances. They are quick estimates, and take no account of a swap.
hex-study-play-on = Play on as { $colour } against
hex-study-new = An empty board
hex-study-numbers = Numbers
hex-study-set-up = Set up
hex-study-placing = Place stones for { $colour }.
hex-study-clearing = Tap stones to remove them.
hex-study-next-mover = { $colour } moves next.
hex-study-clear = Remove
hex-study-give-turn = Let { $colour } move
hex-study-done = Done
hex-study-main-line = Expected line
hex-study-swap = If the swap rule holds, a swap is better than any of these.
hex-study-winning-cells = { $colour } needs only the shaded cells, and wins even if { $other } is given all the rest.
hex-study-connections = Connections
hex-study-connections-hint = A line joins what cannot be cut apart, as long as its owner answers any move on its dots.
hex-study-no-connections = No connection is proved here yet.
hex-study-moves = Moves and variations
hex-study-forks = Goes on with:
hex-study-promote = Make this the main line
hex-study-remove = Delete from this move
hex-study-keep = Keep this study
hex-study-keep-hint = The page’s address holds all its variations and comments, so a bookmark keeps them. The browser’s Back button undoes any change.
hex-study-cut-link = This link is damaged, or was cut short. Copy all of it, or open the study’s SGF file.
hex-step-set-up = Set-up
hex-step-forfeit = Gives up
hex-comment = Comment
hex-comment-add = Add a comment
hex-comment-change = Change the comment
hex-comment-save = Save the comment
hex-notes-more = The study board has more variations from here.
hex-full-steps = There is room for { $most } moves and set-up stones in all.
hex-full-variations = There is room for { $most } variations. Delete one first.
hex-full-comments = There is room for about { $most } letters of comments in all. Shorten this one, or another.
hex-first-stones = Which first stones to swap
hex-first-stones-tagline = A map for every size of board
hex-first-stones-hint = Under the swap rule, take over a first stone that is dark here, and open with one near 50 yourself. Tap a cell to study it.
hex-first-stones-all-behind = On this board every first stone leaves its owner behind, so never swap, and open with the highest figure yourself. Tap a cell to study it.
hex-first-stones-solved = This board has been solved, and the dark stones are those that win with perfect play. With a low figure, the win is hard to find.
hex-first-stones-figures = A figure is the computer’s estimate of the chance of whoever ends up with that stone, and ✓ and ✗ are proved. Between strong players a stone matters more than the figures say, most of all on a large board.
hex-first-swap = Swap
hex-first-even = Even
hex-first-leave = Leave it
hex-record-won = Your latest games: { $won } won of { $count }.
hex-record-against = Against
hex-record-people = People
hex-record-lately = Lately
hex-record-lost = On average, a move of yours lowers your chance of winning by { $points } percentage points.
hex-record-bars = Each bar is that loss in one game, and lower is better.
hex-hexworld = Open at HexWorld
hex-line-size = That names no square board from 3×3 to 19×19.
hex-line-commas = That link has more than two commas, so it is not a line of moves.
hex-line-bad-cell = A cell is a letter and a number, such as c3.
hex-line-move = Move { $number }: { $cause }
hex-list-bad-move = “{ $text }” is not a cell such as c3, nor “swap”, “pass” or “resign”.
hex-list-misnumbered = The number { $found } stands where { $expected } should. Is a move missing?
hex-list-needs-size = For another board, start the list with its size, such as 13x13.
hex-from-unfit = Only an open game against the computer can start from a position, and only from one that is not yet won.
hex-drill = Find the win for { $colour }
hex-daily-title = Hex of the day
hex-puzzles = Hex puzzles
hex-puzzles-tagline = Find the winning move in three positions, the last of them in the dark. You get one try at each, and a point for each win.
hex-puzzle-task = It must beat every defence.
hex-puzzle-task-dark = { $count ->
    [one] One stone is hidden. Win wherever it lies. After a hit you try again.
   *[other] { $count } stones are hidden. Win wherever they lie. After a hit you try again.
}
hex-puzzle-next = Next position
hex-puzzle-again = Try again
hex-puzzle-swap = The swap
hex-puzzle-wins = { $answer } wins.
hex-puzzle-wins-dark = { $answer } wins, whatever is hidden.
hex-puzzle-good = { $answer } is among the computer’s best moves.
hex-puzzle-loses = { $answer } loses: { $by } answers { $reply }.
hex-puzzle-loses-dark = { $answer } loses if the hidden { $count ->
    [one] stone is
   *[other] stones are
} on { $hidden }: { $by } answers { $reply }.
hex-puzzle-worse = { $answer } is weaker: { $by } can answer { $reply }.
hex-puzzle-right = { $count ->
    [one] The right move is { $answers }, in green.
   *[other] The right moves are in green: { $answers }.
}
hex-puzzle-also = Also right: { $answers }.
hex-puzzle-unproved = This position is too large to prove. Any move that the computer holds near its best counts as right.
hex-lesson-edges = Join your edges
hex-lesson-edges-text = You are Red, and win with a chain of touching stones between the two red edges. Tap the cell that completes yours.
hex-lesson-edges-why = Look for the cell that touches both parts of your chain.
hex-lesson-blocking = Blocking
hex-lesson-blocking-text = Now you are Blue, and Red is one stone from winning. Only one chain can cross the board, so a good block also builds yours.
hex-lesson-blocking-why = Take the cell that Red needs.
hex-lesson-bridges = Bridges
hex-lesson-bridges-text = Two stones that share two free neighbours form a bridge: if one is taken, you take the other. As Red, make two bridges with one stone.
hex-lesson-bridges-why = Find the cell that is a bridge away from both your stones.
hex-lesson-saving = Saving a bridge
hex-lesson-saving-text = Blue has just stepped into your bridge from d2 to c4. It holds only if you answer at once.
hex-lesson-saving-why = With both its cells, Blue cuts the bridge.
hex-lesson-ladders = Ladders
hex-lesson-ladders-text = When you run along an edge and Blue blocks each step, that is a ladder. It wins if it runs into a stone of yours, as on f5. Push on, as Red.
hex-lesson-ladders-why = Each step must touch your chain and threaten the edge.
hex-lesson-templates = Edge templates
hex-lesson-templates-text = A stone on the third row cannot be kept from the edge while these dotted cells and c6 are free. Blue has tried c6. Keep d4 joined, as Red.
hex-lesson-templates-why = Look for a bridge from d4 that is also a bridge to the edge.
hex-lesson-swap = The swap
hex-lesson-swap-text = Starting is an advantage, so Blue may take over the first stone in place of moving. You are Blue, and Red has begun in the centre.
hex-lesson-swap-why = The centre wins for whoever has it.
hex-lesson-hits = Hits
hex-lesson-hits-text = In Dark Hex you see only the stones that you have hit, and after a hit you try again. Blue has one stone hidden. Win as Red, wherever it lies.
hex-lesson-hits-why = Close your bridge now: one stone cannot block both its cells.
hex-lesson-dark = Playing in the dark
hex-lesson-dark-text = Each stone that you place lets Blue hide one more, so close your narrowest gap first. Blue has one stone hidden. Win as Red, wherever it lies.
hex-lesson-dark-why = Two stones can cut a bridge, but not your three ways to the edge.
hex-import-title = Open a file or link
hex-import-tagline = Replay a game from another site
hex-import-hint = An SGF file of at most 1 MB from HexGui, Little Golem, PlayHex or this site, a link to HexWorld or the study board, or a list of moves such as “11x11 c3 swap d2”. It is not stored: the replay’s link holds the moves.
hex-import-no-game = This is not SGF, a link or a list of moves such as “c3 swap d2”.
hex-import-other-link = Only a link to HexWorld or to the study board can be read. Download this game as SGF, and open that.
hex-import-chess = This looks like a game of chess, not of Hex.
hex-import-words = This looks like a game of Words, not of Hex.
hex-sgf-too-many = Only the first { $most } games of a file are read. Save the rest in another.
hex-sgf-go = This looks like Go. A game of Hex says GM[11].
hex-sgf-dark-setup = Stones cannot be set up in a dark game.
hex-sgf-too-deep = Variations are nested more than { $most } deep.
hex-sgf-not-sgf = This is not SGF, in which a game starts with “(;”.
hex-sgf-unclosed = The file ends before a closing “{ $bracket }”.
hex-sgf-unexpected = “{ $text }” does not belong here.
hex-sgf-other-game = GM[{ $text }] is another game. Hex is GM[11].
hex-sgf-other-event = This is a game of { $game }, not of Hex.
hex-sgf-bad-size = SZ[{ $text }] is not a board from 3×3 to 19×19.
hex-sgf-bad-cell = “{ $text }” is not a cell.
hex-sgf-bad-player = PL[{ $text }] names neither B nor W.
hex-sgf-bad-swap-rule = SW[{ $text }] says neither “on” nor “off”.
hex-sgf-false-hit = { $cell } is written as a hit, but no hidden stone is there.
hex-guide-aim = Two players take turns to place a stone. Red starts, and wants a chain from top to bottom; Blue wants one from left to right. A corner belongs to both its edges. Stones never move, and there are no draws.
hex-guide-example = Red has won, with a chain between the two red edges. Red’s stones have a spot, and Blue’s a ring.
hex-guide-move = Tap a cell and confirm, or type its name, such as c3. A large board can be dragged.
hex-guide-dark = You cannot see the other player’s stones. Try any cell that looks free. If a stone is there, that is a hit: you see it from then on, and try again. Its owner learns that you hit a stone, but not which.
hex-guide-abrupt = The same, but a hit ends your turn.
hex-guide-open = Everyone sees every stone. Starting is an advantage, so Blue may answer the first stone with a swap: it is mirrored in the long diagonal and turns blue, and Red moves again.
hex-guide-rex = Open Hex turned round: whoever joins their own edges loses.

## Words

words-title = Words
words-with-tiles = Words ({ $set } tiles)
words-tagline = A crossword tile game that reviews every move.
words-robot-low = Pupil
words-robot-middle = Bookworm
words-robot-top = Professor
words-rule-tiles = Tiles
words-tiles-en = English
words-tiles-nb = Norwegian
words-tiles-sv = Swedish
words-tiles-da = Danish
words-rule-unknown = Unknown word
words-unknown-retry = Try again
words-unknown-lose-turn = Costs the turn
words-challenge-single = Can be challenged, at no risk
words-challenge-points = Can be challenged, risking { $points } points
words-challenge-per-word = Can be challenged, risking { $points } points a word
words-challenge-own-points = Can be challenged, risking { $points } of your own points
words-challenge-double = Can be challenged, risking the turn
words-rule-overtime = Overtime, at 10 points a minute
words-tournament-options = Tournament options
words-preset-tournament = Tournament: 25 min
words-challenge = Challenge { $words }
words-challenge-confirm = Yes, challenge
words-challenge-is-free = If a word is unknown, the play comes off. If you are wrong, it costs you nothing.
words-challenge-costs-points = If a word is unknown, the play comes off. If you are wrong, its player gets { $points } points.
words-challenge-costs-own = If a word is unknown, the play comes off. If you are wrong, you lose { $points } points.
words-challenge-costs-turn = If a word is unknown, the play comes off. If you are wrong, you lose your turn.
words-accept = Accept { $word }, and end the game
words-nothing-to-challenge = There is no play that can be challenged.
words-must-answer = The last play ends the game. Accept it or challenge it.
words-awaits-answer = The last play ends the game once { $name } accepts it. It may be challenged instead.
words-overtime-so-far = (time −{ $points })
words-no-list = This server has no word list for these tiles.
words-list-built-in = Word list: the built-in English one, from Wordnik and SCOWL.
words-list-supplied = Word list: { $name } ({ $set }).
words-list-unfit = Most of this game’s words are not in that list. If it was played in another language, its ratings mean nothing.
words-no-list-remedy = Whoever runs it can add one with --word-list { $key }=FILE.
words-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
words-tile-count = { $count ->
    [one] { $count } tile
   *[other] { $count } tiles
}
words-has-left = out of the game
words-bag = Bag
words-blank = blank
words-mark-letter = { $times }L
words-mark-word = { $times }W
words-double-letter = double letter
words-triple-letter = triple letter
words-double-word = double word
words-triple-word = triple word
words-board-empty = The board is empty.
words-board-holds = The board: { $words }.
words-rack-holds = The rack: { $tiles }.
words-start-square = The square where the word starts
words-across = Across
words-down = Down
words-word = Tap tiles, or type
words-word-label = The whole word. Or its square too: 8H WORD across, H8 WORD down
words-entry-hint = Tap a square, and then your tiles. Tap the square again to turn.
words-show = Show
words-either-way = Whichever way fits
words-no-square = No square
words-tap-a-square = Tap the square for the first tile.
words-bare-blank = Choose a letter for the blank.
words-clear = Take back
words-move = Move word
words-arrange = Rack them so
words-try-out = Try out a play while you wait
words-bingo-bonus = bingo { $points }
words-blanks = { $count ->
    [one] a blank
   *[other] { $count } blanks
}
words-too-few = That takes { $needed } × { $tile }, and the rack has { $held }.
words-shuffle = Shuffle the rack
words-confirm = Play { $word } for { $points }
words-would-score = { $word } would score { $points }.
words-choose-blank = Choose where the blank goes
words-exchange-or-pass = Exchange or pass
words-exchange-hint = Tap the tiles to give back. It takes your turn.
words-exchange = Exchange these tiles
words-pass = Pass
words-pass-cost = You score nothing this turn.
words-pass-ends-game = This pass ends the game, and the tiles on each rack count against its player.
words-pass-confirm = Yes, pass
words-headline = You scored { $share }% of what the best plays would have.
words-unseen = Tiles you have not seen
words-unseen-hint = In the bag and on other racks: { $count }. Vowels: { $vowels }. ? is a blank.
words-moves = Moves
words-news-played = { $name } played { $word } at { $square } for { $points }.
words-news-lost-turn = { $name } lost a turn to an unknown word.
words-news-exchanged = { $count ->
    [one] { $name } exchanged one tile.
   *[other] { $name } exchanged { $count } tiles.
}
words-news-passed = { $name } passed.
words-news-taken-off = { $word } was challenged and came off, so { $name } lost that turn.
words-news-upheld = The play by { $name } was challenged, and stands.
words-news-bonus = The play by { $name } was challenged, and stands: { $points } points more.
words-news-lost-challenge = { $name } challenged a good play, and lost the turn.
words-news-challenge-penalty = { $name } challenged a good play, and lost { $points } points.
words-act-lost-challenge = Wrong challenge
words-news-left = { $name } is out of the game.
words-unknown = { $count ->
    [one] { $words } is not in the word list.
   *[other] { $words } are not in the word list.
}
words-cost-the-turn = That cost you the turn.
words-challenged-off = Your play was challenged and came off.
words-nothing-to-exchange = Choose at least one tile to exchange.
words-bag-too-low = Tiles can be exchanged only while the bag holds at least 7.
words-unreadable = Tap the square where the word starts, or type it too: 8H WORD goes across, and H8 WORD down.
words-no-such-letter = “{ $letter }” is not a letter of these tiles.
words-off-board = The word runs off the board.
words-clash = { $square } already holds { $letter }. Type the whole word, with the letters on the board.
words-nothing-at = A dot stands for a tile on the board, but { $square } is empty.
words-no-tile = That puts no new tile on the board.
words-too-many-tiles = That takes more than 7 tiles.
words-one-letter = A word has at least two letters.
words-off-centre = The first word must cover the star, H8.
words-apart = The word must touch a tile on the board.
words-not-on-rack = The rack lacks { $tiles }.
words-look-up = Look it up in { $dictionary }

## The review of Words

words-brilliance = Brilliance
words-brilliant = Brilliant
words-strong = Strong
words-solid = Solid
words-fair = Fair
words-missed = Missed chance
words-oversight = Oversight
words-unrated = Unrated
words-statistics = Statistics
words-graph = The scores after each move. The list of moves has the figures.
words-turning-point = The move that mattered
words-chances-graph = The chance of winning after each move. Each move’s own page has the figure.
words-chance-of = The chance that { $name } wins
words-costly = What cost the most
words-cost = The move left the chance of winning at { $made }%, and the best one at { $best }%.
words-none-costly = No move gave away much of its player’s chance.
words-cost-little = It makes little difference to the chance of winning, which is { $chance }%.
words-looking-ahead = Looking ahead
words-engine-agrees = The engine found nothing clearly better. The chance of winning is { $chance }%.
words-step-through = Step through the right endgame
words-right-line = The right endgame from move { $number }
words-ends-won = a win by { $points }
words-ends-drawn = a draw
words-ends-lost = a loss by { $points }
words-best-line-ends = With the best play by both, it is { $outcome }.
words-made-line-ends = After this move it is { $outcome }.
words-not-proved = The search ran out before it could prove that.
words-best-choice = Best choice
words-verdict-costly = Costly
words-verdict-decisive = Cost the game
words-verdict-phony = Not in the list
words-verdict-spread = Lost points
words-coach-spread = With best play to the end, { $play } was { $points } better.
words-result-stands = The move does not change who wins, only by how much.
words-coach-better = Looking ahead, { $play } was better: it left the chance of winning at { $best }%, and this move at { $made }%.
words-best-move = The best move
words-best-listed-play = The highest score with words of our list
words-show-on-board = Show on the board
words-not-played-out = The game was not played out. After its last move, the chance that { $name } wins was { $chance }%.
words-by-skill = { $name } came out ahead mostly by skill.
words-by-luck = { $name } came out ahead mostly by luck.
words-by-both = { $name } came out ahead by skill and luck alike.
words-swing-parts = The players’ choices moved the chance that { $name } wins by { $choices } points, and the tiles that they drew by { $draws }.
words-swing-unstudied = { $count ->
    [one] One move could not be studied, and counts with the tiles.
   *[other] { $count } moves could not be studied, and count with the tiles.
}
words-line-start = Before
words-line-end = Final score
words-study = Analysis board
words-study-tagline = The best plays in any position
words-study-here = Analyse this position
words-study-last = Analyse the last position
words-study-standing = Scores: { $scores }. In the bag: { $bag }.
words-study-move = Move
words-study-score = Score
words-study-equity = Equity
words-study-chance = Wins
think-longer = Think longer
words-study-hint = Equity is the score plus what the kept tiles are worth. A chance with ~ is an estimate. Enter any play to have it weighed, -ABC for an exchange, or - for a pass.
words-study-weighed = Score { $score }, equity { $equity }. It wins { $chance }%, and the best move { $best }%.
words-study-bad-exchange = An exchange names tiles of the rack, and needs seven in the bag.
words-study-next = Make this move, and go on
words-study-play-on = Play on against a robot
words-study-play-on-hint = You take this rack. The game is practice.
words-study-edit = Change the position
words-from-unfit = Only a position of two players can be played on, and only against a robot.
words-cgp-rows = A board has 15 rows joined by /, and this has { $count }.
words-cgp-row-length = Row { $row } does not have 15 squares.
words-cgp-letter = “{ $letter }” is not a letter of these tiles.
words-cgp-no-rack = Each player needs tiles. Enter the rack of the player to move.
words-cgp-long-rack = A rack has at most 7 tiles.
words-cgp-too-many = The board and the rack hold more of { $tile } than the game has.
words-cgp-players = After the board come the racks and the scores of 2 to 4 players, like AEINRS?/ 310/295.
words-cgp-stray = The tile at { $square } is not joined to a word through the centre.
words-entry-word = Tap a square, or type 8D WORD
words-entry-by-taps = Tap the letters instead
words-entry-taps-hint = A letter joins the word if a square is chosen, and else the rack. A second tap on the square turns the word. Type a blank as a small letter among capitals.
words-edit-lay = Lay
words-edit-rack = The rack to move, with ? for a blank
words-edit-needs-rack = Enter the tiles of the player who moves now.
words-edit-own-score = That player’s score
words-edit-other-score = The opponent’s score
words-edit-remove = Take the chosen tile off
words-edit-no-square = Tap the tile on the board first.
words-edit-paste = Or paste a position as CGP
words-sheet-title = Enter a score sheet
words-sheet-tagline = Review a game from a real board
words-sheet-add = Add
words-sheet-rack = The rack before it, if it is known
words-sheet-hint = Write -ABC or -3 for an exchange, and - for a pass. The page’s address holds the game so far.
words-sheet-undo = Take the last move back
words-sheet-withdraw = The last play was challenged off
words-sheet-over = This game has no room for another move.
words-look-up-title = Look a word up
words-look-up-tagline = Judge a challenge, or find hooks and anagrams
words-look-up-label = One word or several, with ? for a blank
words-look-up-go = Look up
words-ruling-valid = All are words, so the play stands.
words-ruling-invalid = Not all are words, so the play comes off.
words-look-up-too-much = Give at most { $words } words, each of at most 15 letters and { $blanks } blanks.
words-look-up-no-list = This server has no word list for a language with the letter { $letter }.
words-valid = Valid
words-hooks-front = Hooks in front
words-hooks-back = Hooks behind
words-anagrams = Anagrams
words-drill-anagram = Make one word of all these
words-anagram-other-letters = Use each of these letters once, and no others.
words-anagram-show = Show the answer
words-anagram-label = The word
words-keep-title = Was this your game?
words-keep-hint = Keep it, and it counts in your averages.
words-keep-as = I was { $name }
words-keep-no-player = Choose which of the game’s players you were.
words-keep-full = You keep { $most } games already. Remove one first.
words-keep-forget = Remove
words-keep-download = Download the games that you have kept
words-forget-cost = The game leaves your averages. Its link still works.
words-progress-title = Your averages
words-progress-hint = From your last { $count } games here that were played to the end, and the uploaded ones that you have kept. Practice is left out.
words-mean-score = Your score
words-mean-against = The opponent’s score
words-mean-bingos = Bingos a game
words-mean-equity = Equity lost a turn
words-equity-lost = Equity lost a turn: { $lost }.
words-equity-trend = How far a turn’s score plus kept tiles fell short of the best, from your first game to your latest. Lower is better.
words-rests-on = from { $rated } of { $moves } turns
words-too-few-rated = Too few turns could be rated.
words-coach-wise-ahead = Looking ahead, giving up { $points } was the best choice.
words-drill-bingo = Find a bingo
words-drill-endgame = Find the move that saves the endgame
words-drill-standing = Your lead is { $lead }. The bag is empty, and the other rack holds { $tiles }.
words-swing = No choice decided the game, but this rack did most: it took the chance that { $name } wins from { $before }% to { $after }%.
words-swing-unexplained = The chance that { $name } wins rose most here, from { $before }% to { $after }%.
words-too-few-racks = Too few racks are known to tell skill from luck: { $known } of { $count }.
words-feat-best = Best word: { $word } for { $points }.
words-feat-bingos = Bingos: { $count }.
words-feat-bingo-run = Bingos: { $count }, with { $run } in a row.
words-feat-gained = Gained { $points } from the leftover { $tiles }.
words-feat-lost = The leftover { $tiles } cost { $points }.
words-act-withdrawn = { $play }, withdrawn
words-act-exchange = Exchange { $tiles }
words-act-pass = Pass
words-act-timed-out = Out of time
words-act-left = Left the game
words-act-leftover = Left over: { $tiles }
words-act-challenge = Challenge bonus
words-act-overtime = Time penalty
words-move-title = Move { $number }: { $name }
words-best-equity-play = The best by score plus kept tiles
words-best-play = The highest score
words-share-hint = The link to this page lasts, and shows every rack. Tap the picture at the top to save it.
words-keeps = keeps { $tiles }
words-keeps-none = keeps no tile
words-find-it = There was a play for { $points }. Can you find it?
words-try = Try
words-hint = Hint: { $play }
words-try-found = You found it: { $points } points!
words-try-scored = Your try scores { $points }, and the best play { $top }.
words-show-best = Show the best play
words-drill-top = Find the top play
words-daily-title = Daily Words
words-duplicate-five-racks = Duplicate Words, five racks
words-duplicate-whole-game = Duplicate Words, a whole game
words-duplicate-tagline = Everyone gets the same racks. Score as much as you can with each, and then see the top play laid. Your result is your share of the top plays’ points.
words-duplicate-task = Score as much as you can with this rack.
words-rule-length = Length
words-length-five-racks = Five racks
words-length-whole-game = A whole game
words-percent = { $percent }%
words-pass-rack = You score nothing for this rack, and see its top play.
words-not-in-old-list = That play was not allowed by the word list that this puzzle was made with.
words-top-play = Top play: { $word } for { $points }.
words-answer-top = You matched it!
words-answer-scored = Your { $word } scored { $points }.
words-answer-passed = You passed.
words-show-answer = Show an answer
words-play-scores = { $word } scores { $points }.
words-lesson-first-play = The first play
words-lesson-first-play-text = The first word covers the star. Tap the star, and then the tiles of any word, such as HORN.
words-lesson-crossing = Crossing
words-lesson-crossing-text = Every later word must touch the tiles on the board. Play one downwards through a letter of HORN, which it uses for free.
words-lesson-hooks = Hooks
words-lesson-hooks-text = A hook is one letter that makes a new word of an old one. Play a word downwards whose S makes HORNS, and both words score.
words-lesson-premiums = Premium squares
words-lesson-premiums-text = A blue square multiplies the tile on it, and a red one the whole word. Put your Z on a dark blue one, for { $points } or more.
words-lesson-twos = The twos
words-lesson-twos-text = Two-letter words such as HE, ON and AH let a word lie alongside another. Play above or below HORN, to make three words at once.
words-lesson-leaves = Leaves
words-lesson-leaves-text = The tiles that you keep, your leave, can be worth more than points now. Be rid of V and W, and keep A, E, R, S and T.
words-lesson-bingos = Bingos
words-lesson-bingos-text = All seven tiles at once score { $points } extra. Set an ending such as ING aside, and then find a letter that hooks HORN.
words-lesson-endgame = The endgame
words-lesson-endgame-text = You are 30 behind, the bag is empty, and the other rack holds I, J and Q. Play all your tiles: that ends the game, and those points count twice.
words-mistake-not-crossing = That is legal, but does not cross. Start above HORN, and go down through one of its letters.
words-mistake-no-hook = That does not both lengthen HORN and make a word downwards. Try a word down column J, with its S right after the N.
words-mistake-few-points = That scores only { $points }. The Z counts 30 on F6, two squares above the R.
words-mistake-few-words = { $count ->
    [one] That makes only one word.
   *[other] That makes only { $count } words.
} Go across in row 9, with an E under the H and an N under the O.
words-mistake-keeps = That keeps { $tiles }, which fits few long words. The O on the board helps you play both V and W.
words-mistake-spends = That uses up { $tiles }. A, E, R, S and T together often make a bingo next turn.
words-mistake-no-bingo = That leaves { $tiles }, so there is no bonus. A word of P, L, A, Y and ING can make HORN longer too.
words-mistake-not-out = That leaves { $tiles }, so the other player moves again, and you lose. All four tiles fit above the Y of FLY.
words-placed = { $word } at { $square }
words-coach-unknown-rack = The whole rack is not known, so there is nothing to compare with.
words-coach-no-play = The rack had no play in our word list.
words-coach-lost-challenge = A wrong challenge cost this turn.
words-coach-top = Nothing on this rack scored more.
words-coach-missed-bingo = There was a bingo: { $play }, for { $points }.
words-coach-wise = Giving up { $points } to keep { $tiles } was the best choice.
words-coach-wise-out = Giving up { $points } to empty the rack was the best choice.
words-coach-same-tiles = The very same tiles would have made { $points } as { $play }.
words-coach-missed-premium = { $play } would have made { $points } by reaching { $square } ({ $premium }).
words-coach-overlap = { $play } would have made { $count } words at once, for { $points }.
words-coach-outscored = { $play } would have made more, { $points }.
words-coach-went-out = The move used the last tiles and ended the game.
words-coach-blocked = The move blocked the player’s own best lane: the next rack had { $play }, for { $points }.
words-coach-opened = The move opened the triple-word square at { $square }.
words-coach-spent-blank = The move spent a blank on a small score.
words-coach-vowels = The move kept { $count } vowels.
words-coach-consonants = The move kept { $count } consonants and no vowel.
words-coach-poor-tiles = The move kept { $tiles }, which will be hard to play.
words-coach-good-tiles = The move kept { $tiles }, a good start for the next turn.
words-coach-took-premium = The move took { $square } ({ $premium }).
words-coach-bingo = The move used all seven tiles, for 50 extra.
words-card-save = Save the picture of this game
words-card-best = Best word: { $points } points
words-export = Download as GCG
words-method = How moves are rated
words-import-title = Review a GCG file
words-import-tagline = A game from a club or another site
words-import-hint = One game from Woogles, Quackle, Elise or this site, of at most 1 MB. It is not stored unless you keep it: the review’s link holds the moves.
words-import-tiles = Tiles, unless the file names its own
words-gcg-too-long = The game has more than { $most } turns.
words-gcg-not-gcg = This is not GCG, in which a line starts with # or >.
words-gcg-no-game = The file holds no game.
words-gcg-second-game = A second game starts here. Save each game in a file of its own.
words-gcg-other-game = “{ $name }” is not the standard game or one of our tile sets.
words-gcg-unknown-player = “{ $name }” is not one of the players.
words-gcg-bad-move = A move is written like >nick: RACK 8D WORD +score total.
words-gcg-nothing-to-withdraw = There is no play of this player’s to withdraw.
words-gcg-missing-play = A play seems to be missing: the total is written as { $written }, but the scores add up to { $sum }.
words-doubts = { $count ->
    [one] One thing in the file is doubtful
   *[other] { $count } things in the file are doubtful
}
words-doubt-player = The line says “{ $written }”, but it was this player’s turn.
words-doubt-rack = The rack “{ $written }” cannot be right, so the move is unrated.
words-doubt-tiles = The tiles “{ $written }” cannot be right, so they count as unknown.
words-doubt-score = The score is written as “{ $written }”. It counts as { $score }.
words-doubt-count = It was scored as { $written }, which stands, though the board gives { $due }.
words-doubt-total = The total is written as { $written }, but the scores add up to { $sum }.
words-doubt-line = The next line holds no move, and is left out: “{ $written }”
words-book-title = Your word book
words-book-tagline = Every word that you have played
words-book-hint = Each word that you play for the first time is saved here, with its board.
words-book-count = So far: { $count }.
words-book-from = Start at
words-book-more = More words
words-records = Your records in Words
words-record-word = Best word
words-record-score = Highest score
words-record-run = Bingos in a row
words-record-new = set in this game

## How to play Words

words-guide-goal = Two to four players take turns to lay a word on the board, across or down, from a rack of 7 tiles. The first word covers the star. Every later one touches a tile that is there, and all the words that it makes must be in the word list. The highest score wins.
words-guide-scoring-title = Scoring
words-guide-scoring = Each new word scores the points on its tiles. A blank stands for any letter and scores 0. All seven tiles at once are a bingo, and score 50 more. A coloured square counts only in the turn when it is covered:
words-guide-example = PASTE also makes HORNS, and its P and E count three times: { $points } points in all.
words-guide-turns-title = Turns and the end
words-guide-turns = Instead of playing you may pass, or exchange tiles while the bag holds at least 7. An unknown word is refused and you try again, unless the options make it cost the turn.
words-guide-end = The game ends when the bag is empty and someone plays their last tile, or after three rounds with no score. Each loses the points left on their rack, and a player who went out gains them. Equal scores share the win. With three or four, play goes on without a player who gives up or runs out of time.
words-guide-list = The English word list is an open one, with slurs left out. It is close to the tournament lists, but not the same. Whoever runs the server can supply another, also for Norwegian, Swedish or Danish tiles.
words-guide-tournament-title = Tournament rules
words-guide-challenge = With challenges, a play goes down unchecked, and the next player may challenge it before moving. If one of its words is unknown, it comes off, the tiles drawn go back, and its turn is lost. The options say what a wrong challenge costs: nothing; 5 points, 5 for each word or 10 to the other player; 10 of your own; or the turn. A play that ends the game must be accepted or challenged. Robots challenge every unknown word, and never bluff.
words-guide-overtime = With overtime, a clock that runs out gets another minute for 10 points, up to ten times. After that the game is lost. The Tournament preset is 25 minutes each, with overtime and challenges for 5 points a word.
words-guide-review = After the game, each move is set beside the highest score that its rack had. Brilliance is your points as a share of those best plays, from 0 to 100. A pass or an exchange scores 0, and a turn with no play is left out. A move gets the first rating that fits:
words-guide-brilliant = within 1 point of the best play, or at least 97% of it
words-guide-oversight = a bingo was there, and the move made less than a third of the best
words-guide-missed = 30 points or more left behind
words-guide-share = at least { $percent }% of the best play
words-guide-fair = all the rest
words-guide-limits = Ratings go by points alone. Strong players give up points to keep good tiles, so a move that did that and was best says so first. The engine then looks ahead from each move, knowing only what its player knew, and tells what it did to the chance of winning. Bingos that you missed and endgames that you threw come back as drills.

## The lobby and ratings

lobby-title = Find an opponent
lobby-tagline = Live, or days a move
lobby-someone-waits = Someone is waiting to play { $game }
lobby-name = Your name, for your opponent (optional)
lobby-rated = Rated: it counts on your public profile
lobby-get-handle = Choose a handle
lobby-guest = A guest
lobby-open = Waiting now
lobby-nobody = Nobody else is waiting. Choose a game, and the next to come will see it.
lobby-more = More are waiting. Choose a game, and you meet whoever wants the same.
lobby-own = You are looking for
lobby-challenges = You are invited
lobby-meanwhile = Play something else here meanwhile. You are called when someone comes.
lobby-meanwhile-plain = Without JavaScript, only this page calls you by itself. On another, a minute with no tap ends the search.
lobby-meanwhile-days = You may leave: it stands for { $days } days, and the game will be under “My games”.
lobby-how = How it works
lobby-how-seeks = You meet someone who wants the same game, the nearest in rating. A search for a live game ends a minute after you leave the site, and one for days a move after { $days } days.
lobby-how-games = The game starts at once. It is called off if someone makes no first move within { $seconds } seconds, or { $days } days with days a move. If your opponent has been gone for { $minutes } minutes on their turn in a live game, you can claim the win.
lobby-how-aborts = Whoever gives up a rated game before both have moved, or makes no first move, loses rating as for a loss. The other gains none. After { $free } such games in a week, rated or not, you must wait before meeting a stranger again.
lobby-how-ratings = Each game has its own rating, which starts at 1500. A shared win is a draw. Without a handle you are listed as a guest, and only your opponent sees your name.
call-seeking = Looking for an opponent
call-paired = Your opponent is here
seek-custom = Other options
seek-post = Look for this game
seek-accept = Play
seek-decline = No, thanks
seek-withdraw = Stop looking
seek-dismiss = OK
seek-sent = Open to anyone
seek-sent-to = Sent to { $name }
seek-declined = { $name } said no
seek-challenge = Invite to a game
seek-challenge-title = Invite { $name }
seek-challenge-send = Send the invitation
seek-taken = That game is taken, or its player has left. Choose another.
seek-kept-apart = You cannot be paired with that player.
seek-needs-handle = Rated games and a profile need a handle.
seek-opponent-needs-handle = That player cannot play rated games. Send it unrated.
seek-needs-clock = A game from the lobby always has a clock.
seek-too-many = You are looking for { $most } games already, which is the most. Stop looking for one first.
seek-too-many-from-address = Too many games from your network are waiting already. Accept one, or try again later.
seek-crowded = Too many games are waiting there already. Accept one, or try again later.
seek-in-another-game = You are in a live rated game. Finish it first: it is under “My games”.
seek-paused = You have left several games before they began. You can meet a stranger again in { $minutes } min. Friends and robots will play you now.
block = Block this player
block-cost = You are never paired with a blocked player, and they cannot invite you. They are not told.
block-confirm = Yes, block
block-stands = You have blocked this player.
block-lift = Unblock
block-too-many = You have blocked { $most } players, which is the most. Unblock one first.
blocks-title = Blocked players
blocks-none = You have blocked nobody.
opponent-title = Opponent
opponent-unproved = Outside rated games, people choose any name they like.
watching-own-game = Is it your game? Sign in.
first-move-yours = Your first move is due in
first-move-theirs = Called off unless they move in
first-move-theirs-or-loss = They lose unless they move in
round-ends-in = The round ends in
claim-hint = Your opponent seems to have left. You can wait, or take the win.
claim-win = Claim the win
give-time = Give more time
give-time-cost = Your opponent gets one day more for this move.
give-time-confirm = Yes, give a day
holiday-link = Going away?
holiday-title = Holiday
holiday-hint = On holiday you lose no game of days a move on time, and you have a day to move once you are back. You can still play, and your opponents see that you are away. If you end it early, you keep the days that have not begun.
holiday-left = Days left this year: { $left } of { $days }.
holiday-length = Away from now for
holiday-days = { $days ->
    [one] 1 day
   *[other] { $days } days
}
holiday-start = Start the holiday
holiday-extend = Stay away longer
holiday-end = End the holiday now
holiday-until = You are on holiday until
holiday-too-long = You do not have that many days left this year.
call-off = Offer to call it off
call-off-cost = If all agree, the game ends and counts for nobody.
call-off-confirm = Yes, offer it
call-off-waiting = You have offered to call the game off.
call-off-withdraw = Take the offer back
call-off-offered = { $count ->
    [one] { $names } offers
   *[other] { $names } offer
} to call the game off. It would count for nobody.
call-off-agree = Call it off
call-off-decline = Play on
react = Say something
react-muted = Reactions are muted
react-mute = Mute the others
react-unmute = Hear the others
react-none = Choose what to say.
react-good-luck = Good luck
react-nice-one = Nice one
react-oops = Oops
react-thanks = Thanks
react-good-game = Good game
rated = Rated
casual = Casual
rated-impossible = A rated game needs two people with handles, on their own devices, and fair options. Codebreaker: at least 4 pegs, 6 colours and 6 guesses, no autopilot, and the same help for both, at most the guard. Hex: at least 7×7, with the swap unless it is dark.
rated-question = Play a rated game?
rated-asked = You have asked for a rated game
rated-asked-by = { $name } asks for a rated game
rated-agreed = The next game is rated
rated-room-hint = Both must agree, and have handles. The result stands on your profiles, and the room stays private. After a change of options you must agree again.
rated-ask = Ask for it
rated-agree = Agree
rated-withdraw = Play unrated
rating-yours = Your rating:
rating-damped = It counted for less, since the two of you have played more than { $games } rated games in a day.
rating-too-early = Your rating is unchanged, since the game ended before both had moved.
rating-aborted = A rated game that you give up before both have moved counts as your loss.
rating-provisional = provisional
rating-provisional-hint = A rating with ? is provisional: it rests on few games, or on old ones.
rating-basis = { $games ->
    [one] One game
   *[other] { $games } games
}, give or take { $deviation } points
rating-graph = The rating over the latest games, between { $lowest } and { $highest }
profile-none = There is no such player.
profile-section = Other players
profile-yours = Your profile and ratings
profile-open = See their profile
profile-own = This is your profile, as anyone can see it.
profile-score = In rated games against them you have won { $won }, drawn { $drawn } and lost { $lost }.
profile-games = Latest rated games
profile-no-games = None yet.
profile-drawn = Drawn
leaders-title = Leaderboards
leaders-hint = Players whose rating is no longer provisional, and who have played in the last { $days } days.
leaders-none = Nobody is there yet. It takes a dozen rated games or so.

## Turn alerts

alerts-title = Turn alerts
alerts-invitation = Get an alert on your phone
alerts-hint = The free ntfy app can tell you when a game waits for you and you are not looking: your move, its end, an offer or an invitation. It also warns when { $hours } hours are left on a clock of days.
alerts-privacy = An alert holds your opponent’s name and a link to the table, and goes through { $server }.
alerts-on = Turn alerts on
alerts-subscribe = Alerts are on. Subscribe to this address in the ntfy app, or open it in a browser:
alerts-secret = Keep it to yourself: whoever has it can read your alerts.
alerts-test = Send a test
alerts-sending = The test is on its way.
alerts-sent = The test has been sent. If nothing came, check your subscription.
alerts-failing = The ntfy server did not take the last alert, so yours may be late or lost.
alerts-reserve-only = This site has nearly used up today’s alerts. Until midnight UTC, only warnings about clocks are sent.
alerts-quota-spent = This site has used up today’s alerts. None is sent until midnight UTC.
alerts-no-more-tests = No more tests can be sent today. Try again after midnight UTC.
alerts-iphone = If alerts come late on an iPhone, ask the site’s admin to set “upstream-base-url” on the ntfy server.
alerts-off = Turn alerts off
alerts-off-cost = This address ends. If you turn them on again, you get a new one.
alerts-off-confirm = Yes, turn them off
alert-opponent = your opponent
alert-your-move = It is your move against { $names }.
alert-paired = Your game against { $names } has begun.
alert-league-ends = Your league ends soon, and you have a game to finish.
alert-call-off = You have an offer to call off the game against { $names }.
alert-request = Someone is at the door of your room.
alert-start = You can start the game with { $names }.
alert-rematch = You are offered a rematch against { $names }.
alert-result = Your game against { $names } is over.
alert-challenged = You are invited to a game.
alert-at-the-door = Someone asks to join, or for their place back.
alert-round = A new round has begun.
alert-little-time = You have less than { $hours } hours left to move against { $names }.
alert-test = Your alerts work.

## Privacy and reports

contact = Contact:
error-banned = The site’s admin has banned you. You can still read, download your games and delete them.
error-position-in-play = This is too much like a rated game that you are playing. The engine will look at it once that game is over.
privacy-short = Privacy
privacy-title = What { $site } stores
privacy-cookie = A cookie remembers who you are, for 400 days after your last visit. No account is needed, and there is no tracking and no request to other sites. Nothing is stored until you play.
privacy-until-deleted = Until you delete it
privacy-games = Your games, with the names that you gave, and your streaks, ratings, holidays, drills, lessons, word book and the uploaded games that you keep. A game with others outlasts your deletion, without your name.
privacy-handle = Your handle if you have one, a hash of its password, and whom you have blocked or reported.
privacy-groups = Your name and points in each of your groups, and your scores against its members. They see those, whether you have played today, and your games with members alone, unless the table keeps spectators out.
privacy-devices = For each device, the names of its browser and system, and when it was last here.
privacy-alerts = The address of your turn alerts, while they are on.
privacy-reports = A report outlasts your deletion, with no trace of who sent it.
privacy-test-alerts = If you send a test alert, it stays in memory for that day.
privacy-discord-title = If you play in Discord
privacy-discord = The bot stores your Discord id and display name, the ids of the servers and channels where you play, and your games, scores and daily codes. It stores none of your messages. Others on a server see your name in its top ten, and so does anyone with the link to a review of your game. The admin can find your id and names.
privacy-discord-delete = It is kept until you tell the bot “/mm delete”, or ask the admin to delete it.
privacy-discord-ask = The bot is not running now. Ask the admin to delete what it stored of you.
privacy-for-a-time = For a time
privacy-tables = A table and its log, for { $resting } days after its last game, or { $unfinished } days after the last move of an unfinished one. One from the lobby, or where hardly anyone moved, goes after { $empty } days, as does the note that you left a lobby game before it began.
privacy-address = Your network address, in memory for up to a day, to limit abuse. It is written to the server’s log only if it goes over a limit.
privacy-resting-handle = A handle that you give up or delete, as a hash, for { $days } days, so that nobody can pose as you.
privacy-traces = Traces of a deleted name in the database’s file, for up to a day.
privacy-daily-backups = The last { $days } daily backups are kept.
privacy-backups = What you delete stays in earlier backups for as long as they are kept.
privacy-who = Who sees it
privacy-admin = Others see your name where you play with them. A handle and its ratings are public. The admin can find your names and tables, and the site shows them no more of a running game than a spectator.
privacy-take-or-delete = Download or delete your games
privacy-take-absences = Download your holidays and aborted games
report-title = Report a name
report-hint = The site’s admin will see the name, but not who reported it.
report-none = Nobody else has a name here.
report-not-there = Choose one of the names below. That one is no longer here.
report-send = Report it
report-sent = Thank you. The name has been reported.
report-back = Back

## The admin

admin-title = Admin
admin-keep-out = This is for the site’s admin. A link from “nopeek admin-link” on the server lets one browser in, once.
admin-enter-title = Sign in as admin?
admin-enter-hint = This browser gets the admin’s pages for { $hours } hours, and the link is used up.
admin-done = Done.
admin-sign-out = Sign out all admins
admin-find = Find
admin-find-label = A name, a group’s title or link, or a table’s code
admin-found-none = No player has such a name, and no table or event has that code.
admin-reports = Reported names
admin-reporters = Reports: { $count }
admin-players = Players
admin-running = Running games
admin-games-a-day = Games a day
admin-games-graph = Finished games
admin-players-graph = New players
admin-graph-sums = { $all } in { $days } days, and at most { $highest } in one
admin-version = Version
admin-database = Database
admin-size = { $megabytes } MB, format { $format }
admin-backup = Last backup
admin-no-backup = None
admin-notice = Notice
admin-notice-hint = It stands at the top of every page.
admin-notice-post = Post it
admin-notice-remove = Take it down
admin-notice-long = A notice has at most { $most } characters.
admin-log = What admins have done
admin-visit = Open it as a visitor
admin-close = Close it
admin-close-confirm = Yes, close it for good
admin-close-table-cost = A running game is called off, and counts for nobody. The code stops working. Finished games stay with their players.
admin-close-event-cost = A running round ends, the standings are deleted, and the code stops working. Finished games stay with their players.
admin-close-group-cost = Its members, points and events are deleted, and its link stops working. Finished games stay with their players.
admin-names = Names
admin-since = Here since
admin-is-running = A game is running
admin-rename-label = New name
admin-rename-hint = It replaces every name that they have used, and their handle.
admin-dismiss = Dismiss the reports
admin-reset = Reset the password
admin-reset-cost = The password stops working, and you get a link that signs its holder in as this player. Be sure of who is asking.
admin-reset-link = Give the player this link. It signs them in once, within { $hours } hours, and they can then choose a password under “Me”.
admin-reset-playing = They are in a running game with someone, and the link would show their side of it. Wait for it to end, or close its table below.
admin-ban = Ban
admin-ban-cost = They lose their running games with others, can no longer move, join, seek or be invited, and leave the leaderboards. Their name stays unless you change it. A new browser is a new player.
admin-is-banned = Banned
admin-unban = Lift the ban
admin-clear-seeks = Clear the lobby
admin-clear-seeks-cost = Every search for an opponent ends. Invitations and games stay.
admin-delete = Delete the player
admin-delete-cost = Their names, handle, ratings and own games go for good, and they give up any running game.
admin-chat-id = Discord id
admin-chat-games = Games
admin-chat-delete-cost = Their names, games, scores and daily codes go for good, on every server.
admin-alerts-quota = ntfy’s messages left today: { $remaining } of { $limit }.
admin-alerts-remedy = For more, run your own ntfy server, or use the token of a paid account.
admin-alerts-failing = ntfy did not take the last alert. The server’s log says why.
deed-signed-in = Signed in
deed-signed-out = Signed out
deed-renamed = Renamed
deed-banned = Banned
deed-unbanned = Lifted the ban on
deed-deleted = Deleted
deed-deleted-chat-user = Deleted a Discord user
deed-reset = Reset the password of
deed-dismissed = Dismissed the reports of
deed-closed-table = Closed table
deed-closed-event = Closed event
deed-closed-group = Closed a group
deed-posted = Posted a notice
deed-removed = Took the notice down
deed-cleared-seeks = Cleared the lobby
