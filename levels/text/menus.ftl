### The words of the menus and the screen, in Fluent (https://projectfluent.org).
### A line may be reworded freely, but keeps its name and can use only the { $variables } that it has here.

## Buttons and hints that many screens share

back = Back
choose = Choose
level = Level { $level }
map = Map
options = Options
paused = Paused
quit = Quit
resume = Resume

## The title

tagline = Two souls. One body. One missing word.
# It goes before the name of the author of a cartridge.
by-author = by
press-any-key = Press any key or button
touch-anywhere = Touch the screen
continue = Continue
new-game = New game
oni-trial = Oni Trial
rematch = Rematch
credits = Credits

## The shelf of cartridges

cartridges = Cartridges
built-in-game = Glyphbound
play-cartridge = Play
cartridges-shown = { $last } of { $count }
cartridge-playing = Now playing
cartridge-refused = This cannot be played. Choose it to see why.
cartridge-loading = Loading...

## Difficulty

difficulty = Difficulty
easier = Easier
harder = Harder
difficulty-story = Story
difficulty-story-help = Gentler fights, healing waystones, and rewind.
difficulty-normal = Normal
difficulty-normal-help = Fights that ask for both heroes.
difficulty-hard = Hard
difficulty-hard-help = Other waves, more champions, crueller bosses.

## Save slots

slot-empty = Empty: a tale not yet woven
slot-unreadable = This save cannot be read.
slot-unreadable-why = It is damaged, or from a newer version.
slot-previous = Unreadable: this is the save before it.
slot-finished = The tale is woven
slot-chapter = Chapter { $chapter }
slot-no-waystone = No waystone yet
erase-slot = Erase slot { $slot }?
erase-holds = It holds a level { $level } game in { $area }, played for { $time }.
erase-holds-unreadable = It holds a save that this version cannot read.
erase-no = Keep it
erase-yes = Erase it and begin

## Two players

two-players = Two players
two-players-help = A glowing thread joins the heroes. Switch swaps their places, and either can revive the other.
two-players-run-help = Play with a friend or the bot. A run for two has a code of its own.
player-number = Player { $player }
join = Join
join-help = Play on a second pad, or on the keyboard beside a pad. You can also join at any time by holding Start.
share-keys = Share the keyboard
share-keys-help = Player 1 takes the left half of the keyboard, and player 2 the right.
bot-joins = Let the bot play
bot-joins-help = The bot takes the second hero and follows your lead, until a friend holds Start.
trade = Trade heroes
trade-help = Each player takes the other's hero.
leave-seat = Leave
leave-seat-help = The knot draws tight again, and one player goes on with both heroes.
controls-for-two-help = Each half of the keyboard and each pad has buttons of its own.
left-keys = Keys 1
right-keys = Keys 2
first-pad = Pad 1
second-pad = Pad 2
joining-help = Hold to join
awaited-help = Press a button
pad-dropped = Player { $player } has no pad
pad-dropped-help = Plug one in
# In the status bar, as awaited-help also is. There is room for 14 letters.
pad-wanted = Plug a pad in
your-choice = Your choice
first-chooses = Player 1 picks
bot-chooses = The bot's turn
# Marks a score or a time that two players made.
for-two = 2P

## Pause

spend-runes = Spend runes
spell-order = Spell order
upgrade-tree = Upgrade tree
one-hero = Fang
both-heroes = Fang and Onimaru
health = Health
l-energy = L energy
damage-dealt = Damage dealt
time-played = Time played
deaths = Deaths
runes-kept = Runes kept: { $runes }
tools = Tools
tool-gif = GIF of 10 s
gif-plain = { $scale }x
gif-on-crt = { $scale }x CRT
tool-full-screen = Full screen
tool-inspector = Inspector
key-crt = CRT
key-photo = Photo mode
key-gif = GIF
key-screenshot = Screenshot
leave-saved = Quitting saves. You go on from the last waystone with all you earned.
leave-unsaved = This game was not begun in a save slot, so none of it is kept.
leave-to-title = Go to the title
leave-game = Quit the game

## Options and controls. The settings and the actions are named in rules.ftl.

options-controls = Controls...
options-controls-help = Bind any action to another key or button.
assists = Assists
on = On
off = Off
turn-on = Turn on
turn-off = Turn off
less = Less
more = More
controls = Controls
first-key = Key
second-key = Other key
pad = Pad
unbound = none
reset-bindings = Reset all
change = Change
listening = Press...
bind-any-key = Press the new key.
bind-key = Press the new key. Esc cancels.
bind-key-from-pad = Press the new key. Any button cancels.
bind-button-from-keys = Press the new button. Any key cancels.
bind-from-touch = Press the new key or button. A touch cancels.
bind-button = Press the new button, or hold one and press another.

## The map

travel = Travel
travel-here = Travel here
show-area = Show this area

## The map's legend. A line has room for 9 letters.

legend-you = You
legend-goal = Goal
legend-waystone = Waystone
legend-rune = Rune
legend-spell = Spell
legend-orb = Orb
legend-treasure = Treasure
legend-shrine = Shrine
tally-secrets = Secrets

## Sentences. The words themselves are in words.ftl. Advice has room for 70 letters, and a kind's help for 66.

sentences = Sentences
sentences-refused = No writing in a fight: sentences can wait until it is over.
sentence-plain = { $when }, { $then }.
sentence-one-how = { $when }, { $then }, { $first }.
sentence-two-hows = { $when }, { $then }, { $first }, { $second }.
sentence-no-when = When ______
sentence-no-then = _________
sentence-trying = It would read:
sentence-rests = Rests { $seconds } s
sentence-no-room = Room for more is yet to be found
kind-when = when
kind-when-help = What sets the sentence off.
kind-then = then
kind-then-help = What happens. With a when, that is already a sentence.
kind-how = how
kind-how-help = Changes how it happens. A sentence can do without.
word-of-kind = a { $kind } word
tray-empty = None found yet
take-out = Take out
advice-when = Pick up or drag a when word: it says what sets the sentence off.
advice-then = Pick up or drag a then word: it says what happens.
advice-put = Put it down in a slot that is lit.
advice-how = It works! It fires by itself as you play. A how word changes it.
advice-done = It works! It fires by itself as you play, and then rests.
advice-follows = An "and" sets this off. With a when, it fires by itself too.
advice-find = A sentence needs a when and a then. More words are out there.
advice-silenced = "{ $word }" is lent or taken, and does nothing until it is back.
misfit-idle = "{ $how }" would change nothing about "{ $then }".
misfit-clash = "{ $first }" and "{ $second }" will not share a sentence.
misfit-other = It does not go there.

## Spells

spell-order-advice = Pick up a spell, or drag it, to move it along the bar.
pick-up = Pick up
put-down = Put down
spell-cost = Costs { $cost } S
spell-cost-held = { $cost } S a second
rune = A rune
rune-advice = Choose a spell to raise.
raise = Raise
keep-runes = Keep for later
keep-runes-help = Runes keep. Spend them from the pause menu, or save them for a spell not found yet.

# A blank.
lend = Lend
take-word-back = Take it back
put-things-back = Start again
no-word-to-lend = It wants a then word, and you have none yet.

## Levels and the tree. A card has room for 13 letters in a line.

choose-one = Choose one
choose-one-of-several = Choose one ({ $more } more to come)
take-it = Take it
tree-taken = Taken
tree-offered-key = Offered next level
tree-offered = Offered at the next level
tree-waiting = Offered once others are taken
tree-needs-above = Needs the one above it
tree-needs-glyph = Needs any glyph

thick-weave = Thick Weave
thick-weave-blurb = Every hit hurts you less.
keen-edge = Keen Edge
keen-edge-blurb = Every attack hits harder.
mending = Mending
mending-blurb = A part-filled bar heals faster.
thrift = Thrift
thrift-blurb = Glyphs spend less L.
long-thread = Long Thread
long-thread-blurb = One more bar, already full.
quick-blurb = Run fast, ram foes, slip bullets.
reflect-blurb = Send bullets back where they began.
flay-blurb = A storm of shots, all round.
time-blurb = Everything slows but you.
comet-blurb = One heavy shot that bursts.

damage-taken = Damage taken
regeneration = Healing speed
glyph-cost = Glyph cost
health-bars = Health bars
seconds = Seconds
running-speed = Running speed
shot-speed = Shot speed
bullets-miss = Bullets miss
bullets = Bullets
shots = Shots
damage-a-shot = Damage a shot
direct-damage = Direct damage
area-damage = Burst damage
slows-by = Foes slow by

## Over play

level-short = Lv
undone-by = Undone by
hold-to-rewind = Hold to rewind
rewinding = Let go to play on
rewind-ends = The thread ends here
enemies-near = Not with enemies near
got-it = Got it
skip-scene = SKIP
scene-options = OPTIONS

## The credits

hurry = Hold to hurry
skip = Skip
the-end = The End
tally-time = Time
tally-level = Level
tally-spells = Spells
tally-orbs = Orbs
tally-runes = Runes
tally-words = Words
tally-found = { $found } of { $all }
to-title = Title

## Rematch

rematch-opened = Rematch is now open on the title.
rematch-advice = The four bosses in a row. A death costs only time.
rematch-best = Best
rematch-untried = No time yet
rematch-bout = Rematch: boss { $bout } of { $bouts }
start-over = Start over
leave-rematch = This run ends here, and its time is not kept.
rematch-won = Rematch won
rematch-deaths = { $deaths ->
    [0] no deaths
    [one] 1 death
   *[other] { $deaths } deaths
}
rematch-first = The first time on this difficulty.
rematch-beaten = A new best! The last was { $time }.
rematch-stands = The best is still { $time }.
rematch-gifted = A run that began with gifts is not kept.

## Photo mode

photo-now = Now
# How long ago the moment on show was. Each variable is one figure, but for 10 seconds.
photo-ago = −{ $seconds }.{ $tenths }{ $hundredths } s
photo-pan = Pan
photo-drag = Drag to pan
photo-zoom = Zoom
photo-size = Size
photo-hide-bar = Hide bar
photo-show-bar = Show bar
photo-hide = Hide
photo-leave = Leave
photo-shoot = Shoot
photo-show = Show the panel
photo-click-to-show = Click to show the panel
photo-tap-to-show = Tap to show the panel

## Messages at the foot of the window

problem = Problem
saving = Saving...
picture-saved = Saved { $file }
making-gif = Making a GIF of the last 10 seconds...
replay-ended = The replay has ended. Play on: nothing is saved.
crt-needs-room = The CRT is on, but its lines need a larger window, or full screen.
