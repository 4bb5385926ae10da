### The words of the Unwritten, in Fluent (https://projectfluent.org).
### A line may be reworded freely, but keeps its name and can use only the { $variables } that it has here.

## The start screen. Its help has room for 4 lines of 36 letters.

unwritten = The Unwritten
unwritten-article = The
new-run = New run
new-run-help = Four floors that no one has written yet. Choose your doors, collect words, and make sentences that fight. You have one life.
daily-run = Daily run
daily-run-help = The run of { $day }. It has every word, and is the same for everyone until midnight UTC.
enter-code = Enter a code
enter-code-help = Every run has a code. Enter a friend's, and show them how it should have gone.
best-runs = Best runs
best-runs-help = Your ten best, each with its replay.
continue-run-help = Go on from the start of the room that you left.
leave-lobby-help = The page will keep.
words-unlocked = Words unlocked
give-up-help = End this run as it stands, and take its score. Another can then begin.
give-up-asked = Give up this run?
give-up-means = It ends here, and is scored as it stands.
give-up-no = Write on
give-up-yes = Put down the pen
leave-run-saved = Quitting saves. You go on from the start of this room, with your wounds.
leave-run-unsaved = This run is not being saved, so it ends here with no score.

## Where a run is

run-place = { $area }, room { $room } of { $rooms }
run-place-in-loop = Loop { $loop }: { $area }, room { $room }
run-code = Code { $code }
run-daily = Daily run of { $day }
watching = A replay

## Doors and prizes. A caption has room for 12 letters.

prize-first-words = First words
prize-word = A word
prize-rune = A rune
prize-spell = { $spell } spell
prize-orb-launch = Launch orb
prize-orb-seek = Seeking orb
prize-orb-reach = Reach orb
prize-orb-punch = Punch orb
prize-heart = A heart
prize-champion = Champion
prize-shrine = Shrine
prize-bargain = Bargain
prize-smudged = Smudged

## What a door says when a hero is near it

prize-word-help = Choose one new word.
prize-rune-help = Raise one of Onimaru's spells.
prize-spell-help = For Onimaru: { $does }
prize-orb-help = It changes one of Fang's weapons.
prize-heart-help = Heal every wound.
prize-champion-help = He wears "{ $word }". Win a word and a rune.
prize-shrine-help = A short fight, and a trial for a word and a rune.
prize-bargain-help = "{ $word }", for a lasting curse: { $curse }.
prize-boss-help = Beat the deadline, or bleed for it.
prize-smudged-help = It could be anything.

## Over play

first-words-help = Go to the book for your first words.
# What five buttons do, on one line in the first room. With two players, the last is use-swap.
use-attack = Attack
use-skill1 = Skill 1
use-skill2 = Skill 2
use-leap = Leap
use-switch = Switch hero
use-swap = Swap places
sentence-gained = There is room for another sentence.
deadline-passed = Overdue!

## Choosing a word

choose-word = Choose a word
choose-when = First, choose when
choose-then = Now choose what happens
sentences-explained = Two words make a sentence, and it fights for you.
bargain = A bargain
bargain-curse = The small print
bargain-lasts = For the rest of the run.
bargain-take = Sign here
bargain-refuse = Walk away

## Errata. A line of help has room for 34 letters.

errata = Errata
errata-help = Each mistake that you leave in multiplies the score.
errata-multiplier = Score x{ $factor }
toggle = On or off
erratum-thin-paper = Thin Paper
erratum-thin-paper-help = Wounds are deeper.
erratum-run-on = Run-on
erratum-run-on-help = The waves go on and on and on.
erratum-bold-type = Bold Type
erratum-bold-type-help = Enemies have more health.
erratum-smudged = Smudged
erratum-smudged-help = Doors do not show their prizes.
erratum-abridged = Abridged
erratum-abridged-help = Two words to choose from.
erratum-rush-job = Rush Job
erratum-rush-job-help = Deadlines come sooner.
erratum-heartless = Heartless
erratum-heartless-help = No door leads to a heart.
erratum-second-edition = Second Edition
erratum-second-edition-help = Bosses have revised their attacks.

## Entering a code. A line has room for 46 letters.

code-erase = Erase
code-help = Twelve letters and digits.
code-good = That is a run. Good luck.
code-short = There are { $missing } more to enter.
code-mistyped = A letter is wrong, or two are swapped.
code-newer = It needs a newer version of the game.

## The best runs

run-reached = Reached
run-time = Time
run-code-heading = Code
run-assisted = Assists: speed { $speed }%, damage { $damage }%{ $auto ->
    [1] , auto-fire
   *[other] {""}
}
run-unassisted = No assists

## The end of a run

run-lost = Here the page runs out
run-won = A tale worth telling
run-route = Route
run-damage = Damage by source
run-ranked = { $place ->
    [1] Your best run yet!
   *[other] Number { $place } of your best
}
run-unlocked = New for later runs:
run-opens-errata = Errata are unlocked.
run-gifted = Gifts: it is not kept.
same-run = Same run again
source-sabre = Sabre
source-rifle = Rifle
source-cannon = Cannon
source-emp = EMP
source-energy-blast = Energy blast
source-ultimate-fang = Fang's star
source-ultimate-onimaru = Onimaru's star
source-returned = Shots sent back
source-thread = The thread
source-room = The room itself
source-rest = All the rest
