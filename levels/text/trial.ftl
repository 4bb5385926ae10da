### The words of the Oni Trial. menus.ftl says how to edit them.

## The hall

hall-heading = THE ONI TRIAL
begin = Begin
how-to-play = How to play
best-scores = Best scores
watch-replay = Watch the replay
stop-replay = Stop the replay
give-up = Give up
score = Score
grade = Grade
oni-felled = Oni
best-hit = Best hit
combo = Combo

grade-novice = Novice
grade-swordsman = Swordsman
grade-oni-hunter = Oni Hunter
grade-master = Master
grade-moon-cutter = Moon Cutter

## How to play. A card has room for three lines of 22 letters.

task-full = Fell five oni in turn, as finely as you can.
course-club = Trial of the Club
task-club = Fell Aka to win a rune. Losing costs nothing.
course-spear = Trial of the Spear
task-spear = Fell Ao and score { $target } for a rune. Losing costs nothing.
course-storm = Trial of the Storm
task-storm = Fell Kaze and Rai and score { $target } for a rune. Losing costs nothing.

lesson-move = { KEY("left") } { KEY("right") } move and { KEY("confirm") } *jumps*. { KEY("down") } twice in the air falls fast.
lesson-charge = *Hold* { KEY("attack") }, and let go at level 3. Too long, and it goes off at 2.
lesson-hover = Charge in the air to *hover*. After a strong hit, jump and repeat.
lesson-danger = *Pink* shows where he strikes. His body is harmless: slip past.
lesson-dash = { KEY("skill1") } or a double tap *dashes*. The shield guards one dash.
lesson-riichi = { KEY("up") } bets 5,000 on *Riichi*: your next hit in 8 s pays far more.

## Scoring

scoring = Scoring
scoring-sum = A hit scores the sum of its yaku
scoring-times = times its charge
scoring-knock-back = Level 3 knocks an oni back, out of his attack.
extra-lives = Extra lives
extra-lives-when = at { $first }, { $second } and { $third }
life-bonus = Life bonus
life-bonus-when = { $points } for each life left at the end
dash-shield = Dash shield
dash-shield-when = returns { $points } points after it breaks
riichi-when = returns { $points } points after it ends
dash-speed = Dash speed
dash-speed-when = is kept in a jump while you hold left or right

yaku-base = Base hit
yaku-base-when = always
yaku-air = Air hit
yaku-air-when = from the air
yaku-clean = Clean hit
yaku-clean-when = with the tip
yaku-wrong-way = Wrong way!
yaku-wrong-way-when = from behind
yaku-moving = Moving
yaku-moving-when = as he moves
yaku-counter = Counter
yaku-counter-when = as he attacks
yaku-combo-when = each hit in a row
riichi = Riichi
in-riichi = in Riichi

## The fight

oni-aka = AKA
oni-aka-known-as = the Iron Club
oni-ao = AO
oni-ao-known-as = the Long Spear
oni-kaze = KAZE
oni-kaze-known-as = the Two Sickles
oni-rai = RAI
oni-rai-known-as = the Thunder Drum
oni-onimaru = ONIMARU
oni-onimaru-known-as = as first written

goal = Goal
best = Best
shield = Shield
seconds-left = { $seconds }s
in-a-row = in a row
perfect-cut = PERFECT CUT
riichi-declared = Riichi!
combo-ended = Combo ended
life-gained = Extra life!
shield-broke = Dash shield broken
shield-returned = Dash shield restored

## Results

trial-passed = Trial passed
trial-failed = Trial failed
lives-left = Lives left
longest-combo = Longest combo
try-again = Try again
leave-trial = Leave
shrine-won = The shrine gives up its rune.
shrine-asks = The shrine asks for { $target }.
shrine-waits = The shrine will wait.
nothing-lost = Nothing is lost.
new-best = { $grade }, and a new best!
in-the-table = { $grade }, number { $place } in the table
next-grade = { $grade } takes { $points }.
highest-grade = There is no higher grade.
