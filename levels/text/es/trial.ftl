## The hall

hall-heading = PRUEBA DEL ONI
begin = Empezar
how-to-play = Cómo se juega
best-scores = Récords
watch-replay = Ver la repetición
stop-replay = Parar la repetición
give-up = Rendirse
score = Total
grade = Rango
oni-felled = Oni
best-hit = Gran tajo
combo = Combo

grade-novice = Novato
grade-swordsman = Espadachín
grade-oni-hunter = Cazaonis
grade-master = Maestro
grade-moon-cutter = Cortalunas

## How to play

task-full = Vence a cinco onis, uno a uno, con todo el arte que puedas.
course-club = Prueba de la Maza
task-club = Vence a Aka y gana una runa. Perder no cuesta nada.
course-spear = Prueba de la Lanza
task-spear = Vence a Ao con { $target } puntos y gana una runa. Perder es gratis.
course-storm = Prueba de la Tormenta
task-storm = Vence a Kaze y Rai con { $target } puntos y gana una runa. Perder es gratis.

lesson-move = { KEY("left") } { KEY("right") } andan, { KEY("confirm") } *salta*. Dos { KEY("down") } en el aire: caes rápido.
lesson-charge = *Mantén* { KEY("attack") } y suelta en el nivel 3. Si tardas, sale con nivel 2.
lesson-hover = Carga en el aire para *flotar*. Tras un buen tajo, salta y repite.
lesson-danger = El *rosa* marca su golpe. Su cuerpo no hace daño: crúzalo.
lesson-dash = { KEY("skill1") } o doble toque: *impulso*. El escudo te cubre en uno.
lesson-riichi = { KEY("up") } apuesta 5 000 a *Riichi*: acierta en 8 s y cobra mucho más.

## Scoring

scoring = Puntuación
scoring-sum = Un tajo vale la suma de sus yaku
scoring-times = por su carga
scoring-knock-back = El nivel 3 echa atrás al oni y le corta el ataque.
extra-lives = Vidas extra
extra-lives-when = a los { $first }, { $second } y { $third }
life-bonus = Bono de vidas
life-bonus-when = { $points } por cada vida que quede al final
dash-shield = Escudo
dash-shield-when = vuelve { $points } puntos después de romperse
riichi-when = vuelve { $points } puntos después de acabar
dash-speed = El impulso
dash-speed-when = dura en el salto si mantienes la dirección

yaku-base = Tajo base
yaku-base-when = siempre
yaku-air = Aéreo
yaku-air-when = desde el aire
yaku-clean = Limpio
yaku-clean-when = con la punta
yaku-wrong-way = ¡Al revés!
yaku-wrong-way-when = por la espalda
yaku-moving = Al vuelo
yaku-moving-when = mientras se mueve
yaku-counter = Contra
yaku-counter-when = mientras ataca
yaku-combo-when = cada tajo seguido
riichi = Riichi
in-riichi = en Riichi

## The fight

oni-aka = AKA
oni-aka-known-as = la Maza de Hierro
oni-ao = AO
oni-ao-known-as = la Lanza Larga
oni-kaze = KAZE
oni-kaze-known-as = las Dos Hoces
oni-rai = RAI
oni-rai-known-as = el Tambor del Trueno
oni-onimaru = ONIMARU
oni-onimaru-known-as = tal como fue escrito

goal = Meta
best = Tope
shield = Escudo
seconds-left = { $seconds }s
in-a-row = seguidos
perfect-cut = CORTE PERFECTO
riichi-declared = ¡Riichi!
combo-ended = Fin del combo
life-gained = ¡Vida extra!
shield-broke = Escudo roto
shield-returned = Escudo repuesto

## Results

trial-passed = Prueba superada
trial-failed = Prueba fallida
lives-left = Vidas restantes
longest-combo = Combo más largo
try-again = Otra vez
leave-trial = Irse
shrine-won = El santuario entrega su runa.
shrine-asks = El santuario pide { $target }.
shrine-waits = El santuario esperará.
nothing-lost = No se pierde nada.
new-best = { $grade }, ¡y nuevo récord!
in-the-table = { $grade }, puesto { $place } de la tabla
next-grade = { $grade } exige { $points }.
highest-grade = No hay rango más alto.
