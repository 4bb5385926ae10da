## Buttons and hints that many screens share

back = Volver
choose = Elegir
level = Nivel { $level }
map = Mapa
options = Opciones
paused = Pausa
quit = Salir
resume = Seguir

## The title

tagline = Dos almas. Un cuerpo. Falta una palabra.
by-author = de
press-any-key = Pulsa una tecla o un botón
touch-anywhere = Toca la pantalla
continue = Continuar
new-game = Nueva partida
oni-trial = Prueba del Oni
rematch = Revancha
credits = Créditos

## Cartridges

cartridges = Cartuchos
built-in-game = Glyphbound
play-cartridge = Jugar
cartridges-shown = { $last } de { $count }
cartridge-playing = En juego
cartridge-refused = No se puede jugar. Elígelo para ver por qué.
cartridge-loading = Cargando...

## Difficulty

difficulty = Dificultad
easier = Más fácil
harder = Más difícil
difficulty-story = Historia
difficulty-story-help = Menos ataques, más aviso, y los hitos curan.
difficulty-normal = Normal
difficulty-normal-help = Combates que piden a los dos héroes.
difficulty-hard = Difícil
difficulty-hard-help = Otras oleadas, más campeones, jefes más crueles.

## Save slots

slot-empty = Vacía: un cuento por tejer
slot-unreadable = Esta partida no se puede leer.
slot-unreadable-why = Está dañada o es de una versión nueva.
slot-previous = Ilegible: esta es la anterior.
slot-finished = El cuento está tejido
slot-chapter = Capítulo { $chapter }
slot-no-waystone = Aún sin hito
erase-slot = ¿Borrar la ranura { $slot }?
erase-holds = Guarda una partida de nivel { $level } ({ $area }), con { $time } de juego.
erase-holds-unreadable = Guarda una partida que esta versión no sabe leer.
erase-no = Conservarla
erase-yes = Borrarla y empezar

## Pause

spend-runes = Gastar runas
spell-order = Hechizos
upgrade-tree = Mejoras
one-hero = Fang
both-heroes = Fang y Onimaru
health = Salud
l-energy = Energía L
damage-dealt = Daño causado
time-played = Tiempo de juego
deaths = Muertes
runes-kept = Runas: { $runes }
tools = Herramientas
tool-gif = GIF de 10 s
gif-plain = { $scale }x
gif-on-crt = { $scale }x CRT
tool-full-screen = Pantalla completa
tool-inspector = Inspector
key-crt = CRT
key-photo = Modo foto
key-gif = GIF
key-screenshot = Captura
leave-saved = Al salir se guarda. Seguirás desde el último hito con todo lo ganado.
leave-unsaved = Esta partida no se empezó en una ranura, así que no se guarda nada.
leave-to-title = Ir a la portada
leave-game = Salir del juego

## Two players

two-players = Dos jugadores
two-players-help = Un hilo de luz une a los héroes. El relevo los cambia de sitio, y cada uno puede reanimar al otro.
two-players-run-help = Juega con un amigo o con el bot. Un intento para dos tiene su propio código.
player-number = Jugador { $player }
join = Unirse
join-help = Juega con otro mando, o con el teclado junto a un mando. Mantén Start un segundo para unirte cuando sea.
share-keys = Compartir teclado
share-keys-help = El jugador 1 se queda con la mitad izquierda del teclado, y el 2, con la derecha.
bot-joins = Que juegue el bot
bot-joins-help = El bot lleva al segundo héroe y te sigue, hasta que un amigo mantenga Start.
trade = Cambiar de héroe
trade-help = Cada jugador se queda con el héroe del otro.
leave-seat = Retirarse
leave-seat-help = El nudo vuelve a apretarse, y un solo jugador sigue con los dos héroes.
controls-for-two-help = Cada mitad del teclado y cada mando tienen sus propios botones.
left-keys = Teclas 1
right-keys = Teclas 2
first-pad = Mando 1
second-pad = Mando 2
joining-help = Mantén para unirte
awaited-help = Pulsa un botón
pad-dropped = Jugador { $player }, sin mando
pad-dropped-help = Conecta uno
pad-wanted = Falta un mando
your-choice = Eliges tú
first-chooses = Elige el J1
bot-chooses = Le toca al bot
for-two = 2J

## Options and controls

options-controls = Controles...
options-controls-help = Asigna cada acción a otra tecla u otro botón.
assists = Ayudas
on = Sí
off = No
turn-on = Activar
turn-off = Desactivar
less = Menos
more = Más
controls = Controles
first-key = Tecla
second-key = Otra tecla
pad = Mando
unbound = nada
reset-bindings = Restablecer
change = Cambiar
listening = Pulsa...
bind-any-key = Pulsa la tecla nueva.
bind-key = Pulsa la tecla nueva. Esc cancela.
bind-key-from-pad = Pulsa la tecla nueva. Cualquier botón cancela.
bind-button-from-keys = Pulsa el botón nuevo. Cualquier tecla cancela.
bind-from-touch = Pulsa la tecla o el botón nuevos. Un toque cancela.
bind-button = Pulsa el botón nuevo, o mantén uno y pulsa otro.

## The map

travel = Viajar
travel-here = Viajar aquí
show-area = Ver esta zona

legend-you = Tú
legend-goal = Meta
legend-waystone = Hito
legend-rune = Runa
legend-spell = Hechizo
legend-orb = Orbe
legend-treasure = Tesoro
legend-shrine = Santuario
tally-secrets = Secretos

## Sentences

sentences = Frases
sentences-refused = En pleno combate no se escribe: las frases pueden esperar.
sentence-plain = { $when }, { $then }.
sentence-one-how = { $when }, { $then }, { $first }.
sentence-two-hows = { $when }, { $then }, { $first }, { $second }.
sentence-no-when = Cuando ______
sentence-no-then = _________
sentence-trying = Quedaría así:
sentence-rests = Reposa { $seconds } s
sentence-no-room = Falta encontrar sitio para más
kind-when = cuándo
kind-when-help = Lo que desencadena la frase.
kind-then = qué
kind-then-help = Lo que ocurre. Con un cuándo, ya es una frase.
kind-how = cómo
kind-how-help = Cambia la manera en que ocurre. La frase puede pasar sin él.
word-of-kind = es un { $kind }
tray-empty = Aún ninguno
take-out = Quitar
advice-when = Toma o arrastra un cuándo: dice qué desencadena la frase.
advice-then = Toma o arrastra un qué: dice lo que ocurre.
advice-put = Déjala en un hueco iluminado.
advice-how = ¡Funciona! Se cumple sola mientras juegas. Un cómo la cambia.
advice-done = ¡Funciona! Se cumple sola mientras juegas, y luego reposa.
advice-follows = La desencadena un «con». Si tiene un cuándo, también se cumple sola.
advice-find = Una frase necesita un cuándo y un qué. Hay más palabras por ahí.
advice-silenced = «{ $word }» está prestada o robada, y no hace nada hasta que vuelva.
misfit-idle = «{ $how }» no cambiaría nada en «{ $then }».
misfit-clash = «{ $first }» y «{ $second }» se niegan a compartir frase.
misfit-other = Ahí no va.

## Spells

spell-order-advice = Toma un hechizo, o arrástralo, para cambiarlo de sitio.
pick-up = Tomar
put-down = Dejar
spell-cost = Cuesta { $cost } S
spell-cost-held = { $cost } S por segundo
rune = Una runa
rune-advice = Elige qué hechizo mejorar.
raise = Mejorar
keep-runes = Guardarla
keep-runes-help = Las runas no caducan. Gástalas desde el menú de pausa, o resérvalas para un hechizo que aún no tengas.

lend = Prestar
take-word-back = Recuperarla
put-things-back = Reiniciar
no-word-to-lend = Pide un qué, y aún no tienes ninguno.

## Levels and the tree

choose-one = Elige una
choose-one-of-several = Elige una (y luego { $more } más)
take-it = Elegir
tree-taken = Elegida
tree-offered-key = Al próximo nivel
tree-offered = Se ofrece al próximo nivel
tree-waiting = Se ofrece después de otras
tree-needs-above = Requiere la de arriba
tree-needs-glyph = Requiere algún glifo

thick-weave = Trama tupida
thick-weave-blurb = Cada golpe te duele menos.
keen-edge = Filo fino
keen-edge-blurb = Cada ataque pega más fuerte.
mending = Zurcido
mending-blurb = Una barra a medias sana antes.
thrift = Ahorro
thrift-blurb = Gastas menos L en cada glifo.
long-thread = Hilo largo
long-thread-blurb = Una barra más, y ya llena.
quick-blurb = Corre, arrolla y burla balas.
reflect-blurb = Devuelve las balas a su dueño.
flay-blurb = Lluvia de tiros a tu alrededor.
time-blurb = Todo se frena menos tú.
comet-blurb = Un gran tiro que estalla.

damage-taken = Daño recibido
regeneration = Curación
glyph-cost = Costo en L
health-bars = Barras
seconds = Segundos
running-speed = Velocidad
shot-speed = Rapidez
bullets-miss = Balas erradas
bullets = Balas
shots = Tiros
damage-a-shot = Daño por tiro
direct-damage = Daño directo
area-damage = Daño de área
slows-by = Los frena un

## Over play

level-short = Nv
undone-by = Te ha deshecho
enemies-near = No con enemigos cerca
got-it = Entendido
skip-scene = OMITIR
scene-options = OPCIONES
hold-to-rewind = Mantén para rebobinar
rewinding = Suelta para seguir
rewind-ends = Aquí se acaba el hilo

## The credits

hurry = Mantén para acelerar
skip = Omitir
the-end = Fin
tally-time = Tiempo
tally-level = Nivel
tally-spells = Hechizos
tally-orbs = Orbes
tally-runes = Runas
tally-words = Palabras
tally-found = { $found } de { $all }
to-title = Portada

## Rematch

rematch-opened = La Revancha ya te espera en la portada.
rematch-advice = Los cuatro jefes seguidos. Morir solo cuesta tiempo.
rematch-best = Récord
rematch-untried = Aún sin marca
rematch-bout = Revancha: jefe { $bout } de { $bouts }
start-over = Reiniciar
leave-rematch = Este intento termina aquí, y su tiempo no se guarda.
rematch-won = Revancha ganada
rematch-deaths = { $deaths ->
    [0] sin morir
    [one] 1 muerte
   *[other] { $deaths } muertes
}
rematch-first = La primera marca en esta dificultad.
rematch-beaten = ¡Nuevo récord! El anterior era { $time }.
rematch-stands = El récord sigue en { $time }.
rematch-gifted = Un intento con regalos no se guarda.

## Photo mode

photo-now = Ahora
photo-ago = −{ $seconds },{ $tenths }{ $hundredths } s
photo-pan = Mover
photo-drag = Arrastra la foto
photo-zoom = Zoom
photo-size = Tamaño
photo-hide-bar = Sin barra
photo-show-bar = Con barra
photo-hide = Ocultar
photo-leave = Salir
photo-shoot = Foto
photo-show = Mostrar el panel
photo-click-to-show = Haz clic para ver el panel
photo-tap-to-show = Toca para ver el panel

## Messages at the foot of the window

problem = Problema
saving = Guardando...
picture-saved = Guardado: { $file }
making-gif = Creando un GIF de los últimos 10 segundos...
replay-ended = Fin de la repetición. Sigue jugando: no se guarda nada.
crt-needs-room = El CRT está activo, pero sus líneas piden una ventana más grande.
