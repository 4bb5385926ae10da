## The start screen

unwritten = Lo No Escrito
# The article is in unwritten.es.png.
unwritten-article = {""}
new-run = Nuevo intento
new-run-help = Cuatro pisos que nadie ha escrito. Elige puertas, junta palabras y arma frases que peleen. Solo tienes una vida.
daily-run = Reto del día
daily-run-help = El reto del { $day }. Trae todas las palabras y es igual para todos hasta la medianoche UTC.
enter-code = Usar un código
enter-code-help = Cada intento tiene su código. Usa el de un amigo y enséñale cómo se hacía.
best-runs = Récords
best-runs-help = Tus diez mejores intentos, cada uno con su repetición.
continue-run-help = Sigue desde el principio de la sala en que lo dejaste.
leave-lobby-help = La página no tiene prisa.
words-unlocked = Palabras ganadas
give-up-help = Termina este intento tal como está y cobra sus puntos. Luego podrás empezar otro.
give-up-asked = ¿Dejar este intento?
give-up-means = Termina aquí, y se puntúa tal como está.
give-up-no = Seguir escribiendo
give-up-yes = Soltar la pluma
leave-run-saved = Al salir se guarda. Seguirás desde el principio de esta sala, con tus heridas.
leave-run-unsaved = Este intento no se está guardando, así que termina aquí y sin puntos.

## Where a run is

run-place = { $area }, sala { $room } de { $rooms }
run-place-in-loop = Vuelta { $loop }: { $area }, sala { $room }
run-code = Código { $code }
run-daily = Reto del { $day }
watching = Repetición

## Doors and prizes

prize-first-words = Balbuceos
prize-word = Una palabra
prize-rune = Una runa
prize-spell = { $spell }
prize-orb-launch = Orbe lanzador
prize-orb-seek = Orbe buscador
prize-orb-reach = Orbe de alcance
prize-orb-punch = Orbe de pegada
prize-heart = Un corazón
prize-champion = Campeón
prize-shrine = Santuario
prize-bargain = Un trato
prize-smudged = Emborronada

prize-word-help = Elige una palabra nueva.
prize-rune-help = Mejora un hechizo de Onimaru.
prize-spell-help = Hechizo para Onimaru. { $does }
prize-orb-help = Cambia un arma de Fang.
prize-heart-help = Cura todas las heridas.
prize-champion-help = Lleva puesta «{ $word }». Gana una palabra y una runa.
prize-shrine-help = Un combate corto, y una prueba por una palabra y una runa.
prize-bargain-help = «{ $word }», a cambio de una maldición duradera: { $curse }.
prize-boss-help = Cumple con la fecha de entrega, o sudarás tinta.
prize-smudged-help = Podría ser cualquier cosa.

## Over play

first-words-help = Ve al libro por tus primeras palabras.
use-attack = Atacar
use-skill1 = Técnica 1
use-skill2 = Técnica 2
use-leap = Saltar
use-switch = Relevo
use-swap = Cambiar sitio
sentences-explained = Dos palabras hacen una frase, y la frase pelea por ti.
sentence-gained = Hay sitio para otra frase.
deadline-passed = ¡Tarde!

## Choosing a word

choose-word = Elige una palabra
choose-when = Primero, elige cuándo
choose-then = Ahora, elige qué ocurre
bargain = Un trato
bargain-curse = La letra pequeña
bargain-lasts = Hasta el final del intento.
bargain-take = Firmar aquí
bargain-refuse = Ni hablar

## Errata

errata = Fe de erratas
errata-help = Cada errata que dejes multiplica los puntos.
errata-multiplier = Puntos x{ $factor }
toggle = Poner o quitar
erratum-thin-paper = Papel cebolla
erratum-thin-paper-help = Las heridas calan más.
erratum-run-on = Sin comas
erratum-run-on-help = Las oleadas siguen y siguen.
erratum-bold-type = Negrita
erratum-bold-type-help = Los enemigos tienen más salud.
erratum-smudged = Tinta corrida
erratum-smudged-help = Las puertas ocultan su premio.
erratum-abridged = Abreviada
erratum-abridged-help = Solo dos palabras a elegir.
erratum-rush-job = Para ayer
erratum-rush-job-help = Los plazos vencen antes.
erratum-heartless = Sin corazón
erratum-heartless-help = Ninguna puerta da a un corazón.
erratum-second-edition = Segunda edición
erratum-second-edition-help = Jefes corregidos y aumentados.

## Entering a code

code-erase = Borrar
code-help = Doce letras y cifras.
code-good = Ese intento existe. Suerte.
code-short = { $missing ->
    [one] Falta una más.
   *[other] Faltan { $missing } más.
}
code-mistyped = Hay una letra mal, o dos cambiadas.
code-newer = Necesita una versión más nueva del juego.

## The best runs

run-reached = Hasta dónde
run-time = Tiempo
run-code-heading = Código
run-assisted = Ayudas: velocidad { $speed }%, daño { $damage }%{ $auto ->
    [1] , ataque automático
   *[other] {""}
}
run-unassisted = Sin ayudas

## The end of a run

run-lost = Aquí se acaba la página
run-won = Un cuento digno de contarse
run-route = Ruta
run-damage = Origen del daño
run-ranked = { $place ->
    [1] ¡Tu mejor intento!
   *[other] Tu { $place }.º mejor intento
}
run-unlocked = Para la próxima:
run-opens-errata = Ya hay fe de erratas.
run-gifted = Con regalos no cuenta.
same-run = Repetir este
source-sabre = Sable
source-rifle = Rifle
source-cannon = Cañón
source-emp = PEM
source-energy-blast = Onda
source-ultimate-fang = Estrella Fang
source-ultimate-onimaru = Estrella oni
source-returned = Devoluciones
source-thread = El hilo
source-room = La propia sala
source-rest = Todo lo demás
