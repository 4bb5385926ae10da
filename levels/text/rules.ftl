### The names of what the rules hold, each under its id. menus.ftl says how to edit them.

## Spells: the name, what it does, and what each of its three runes adds. A line has room for 30 letters.

spell-blast = Blast
    .does = A cheap energy shot
    .first-rune = Hold for a strong shot
    .second-rune = Knocks back
    .third-rune = A full charge homes

spell-slash = Slash
    .does = A wide flying blade
    .first-rune = Bigger, and spins
    .second-rune = Much faster, and pierces
    .third-rune = A tornado that hurls foes

spell-flame = Flame
    .does = A fireball that burns
    .first-rune = A stronger, longer burn
    .second-rune = The burn spreads by touch
    .third-rune = Explodes on impact

spell-bolt = Bolt
    .does = Hops and paralyses
    .first-rune = Stuns for a moment
    .second-rune = Loses less at each hop
    .third-rune = Hops farther

spell-splash = Splash
    .does = Soaks and puts out fire
    .first-rune = Longer and wider
    .second-rune = Wet lasts longer
    .third-rune = Knocks back harder

spell-frost = Frost
    .does = Hold to slow, then freeze
    .first-rune = Longer and wider
    .second-rune = Let go for a gust
    .third-rune = The gust freezes at once

spell-hex = Hex
    .does = A draining curse
    .first-rune = Hold for a ball that pierces
    .second-rune = Curses stack
    .third-rune = The big ball heals 25

spell-decoy = Decoy
    .does = A hologram that draws foes
    .first-rune = It fires Slash
    .second-rune = It turns to aim
    .third-rune = Its Slash is bigger

spell-shield = Shield
    .does = A bubble that takes hits
    .first-rune = Knocks attackers back
    .second-rune = Returns weak bullets
    .third-rune = Recast to refill it

spell-bounce = Bounce
    .does = Doubles at each bounce
    .first-rune = Explodes at the end
    .second-rune = Triples at each bounce
    .third-rune = Hold to split in four

## Enemies, and the dangers of the ground, as a death names them under "Undone by"

enemy-dummy = A Dummy
enemy-rambler = A Rambler
enemy-spitter = A Spitter
enemy-burrower = A Burrower
enemy-turret = A Turret
enemy-flyer = A Flyer
enemy-charger = A Charger
enemy-bulwark = A Bulwark
enemy-cinder = A Cinder
enemy-rime = A Rime
enemy-needle = A Needle
enemy-spinner = A Spinner
enemy-blot = A Blot
enemy-blotlet = A Blotlet
enemy-shear = The Redactor's shears
enemy-cocoon = A Cocoon
enemy-ladle = A Ladle
enemy-bellows = A Bellows
enemy-lodestone = A Lodestone
enemy-sort = A Sort
enemy-thimble = A Thimble
enemy-bobbin = A Bobbin
enemy-tangle = A Tangle
enemy-ditto = A Ditto
enemy-mothling = A Mothling

peril-laser = A laser
peril-fire_floor = The fire floor
peril-burning_grass = Burning grass
peril-lava = Lava
peril-gap = A long fall
peril-shock = Your own Bolt
peril-deadline = The deadline

## Bosses. An epithet goes under the name as each enters, and has room for 32 letters.

boss-big_charger = Big Charger
    .epithet = Who Lost Half His Name
boss-kiln = The Kiln
    .epithet = Melter of the Miscast
boss-moth_queen = The Moth Queen
    .epithet = Eater of Unused Words
boss-redactor = The Redactor
    .epithet = Who Leaves the Page Blank

## Actions

action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-attack = Attack
action-skill1 = Skill 1, back
action-skill2 = Skill 2
action-confirm = Confirm, leap
action-switch = Switch
action-ultimate = Ultimate
action-prev_spell = Previous spell
action-next_spell = Next spell
action-quick = Quick
action-reflect = Reflect
action-flay = Flay
action-time = Time Distortion
action-comet = Comet
action-map = Map
action-pause = Pause
action-click = Click
action-rewind = Rewind

## Settings

setting-music = Music
    .help = How loud the tunes are.
setting-effects = Effects
    .help = How loud everything else is.
setting-full_screen = Full screen
    .help = Leaves nothing on the screen but the game.
setting-whole_multiples = Whole multiples
    .help = Every pixel the same size, with borders.
setting-crt = CRT
    .help = The scan lines and glow of an old tube.
setting-shake = Screen shake
    .help = How hard big hits shake the view.
setting-flashes = Flashes
    .help = Bright flashes over the whole screen.
setting-rumble = Rumble
    .help = The pad shakes on hits.
setting-dead_zone = Dead zone
    .help = How far a stick tilts before it counts.
setting-timer = Speedrun timer
    .help = Shows the time played.
setting-speed = Game speed
    .help = Slows play down, but not menus or text.
setting-damage_taken = Damage taken
    .help = At 0% nothing hurts.
setting-auto_fire = Auto-fire
    .help = Attacks by itself while there is a target.
setting-rewind = Rewind
    .help = Undoes up to ten seconds. Always on in Story.

## The CRT's tubes

tube-monitor = Monitor
    .help = Sharp scan lines behind a fine grille.
tube-arcade = Arcade
    .help = Curved glass, a slot mask and a halo.
tube-television = Television
    .help = One cable: colours bleed and blend.
tube-amber = Amber
    .help = One phosphor, which is slow to fade.
