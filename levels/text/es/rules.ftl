## Spells

spell-blast = Dardo
    .does = Un tiro de energía barato
    .first-rune = Mantén para un tiro fuerte
    .second-rune = Hace retroceder
    .third-rune = Con carga llena, persigue
spell-slash = Tajo
    .does = Una ancha hoja voladora
    .first-rune = Más grande, y gira
    .second-rune = Mucho más veloz, y atraviesa
    .third-rune = Un tornado que los zarandea
spell-flame = Llama
    .does = Una bola de fuego que quema
    .first-rune = Quema más, y más tiempo
    .second-rune = El fuego se pega al tocarse
    .third-rune = Explota al impactar
spell-bolt = Rayo
    .does = Salta y paraliza
    .first-rune = Aturde un instante
    .second-rune = Pierde menos en cada salto
    .third-rune = Salta más lejos
spell-splash = Chorro
    .does = Empapa y apaga el fuego
    .first-rune = Más largo y más ancho
    .second-rune = Tardan más en secarse
    .third-rune = Empuja más fuerte
spell-frost = Escarcha
    .does = Mantén: frena y luego congela
    .first-rune = Más larga y más ancha
    .second-rune = Al soltar, una ventisca
    .third-rune = La ventisca congela al acto
spell-hex = Maleficio
    .does = Una maldición que consume
    .first-rune = Mantén: bola que atraviesa
    .second-rune = Las maldiciones se suman
    .third-rune = La bola grande cura 25
spell-decoy = Señuelo
    .does = Un holograma que los atrae
    .first-rune = Lanza Tajo
    .second-rune = Se gira para apuntar
    .third-rune = Su Tajo es más grande
spell-shield = Escudo
    .does = Una burbuja que para golpes
    .first-rune = Repele a quien ataca
    .second-rune = Devuelve las balas débiles
    .third-rune = Relánzalo para recargarlo
spell-bounce = Rebote
    .does = Se duplica en cada rebote
    .first-rune = Explota al final
    .second-rune = Se triplica en cada rebote
    .third-rune = Mantén: se parte en cuatro

## Enemies and dangers, as a death names them under "Te ha deshecho"

enemy-dummy = Un Muñeco
enemy-rambler = Un Andarín
enemy-spitter = Una Escupidora
enemy-burrower = Un Zapador
enemy-turret = Una Torreta
enemy-flyer = Un Volantón
enemy-charger = Un Embestidor
enemy-bulwark = Un Baluarte
enemy-cinder = Un Ascua
enemy-rime = Un Carámbano
enemy-needle = Una Aguja
enemy-spinner = Una Hilandera
enemy-blot = Un Manchón
enemy-blotlet = Una Manchita
enemy-shear = La tijera del Corrector
enemy-cocoon = Un Capullo
enemy-ladle = Un Cucharón
enemy-bellows = Un Fuelle
enemy-lodestone = Un Imán
enemy-sort = Un Tipo
enemy-thimble = Un Dedal
enemy-bobbin = Una Bobina
enemy-tangle = Una Maraña
enemy-ditto = Un Ídem
enemy-mothling = Una Polillita

peril-laser = Un láser
peril-fire_floor = El suelo de fuego
peril-burning_grass = La hierba en llamas
peril-lava = La lava
peril-gap = Una larga caída
peril-shock = Tu propio Rayo
peril-deadline = La fecha de entrega

## Bosses

boss-big_charger = El Gran Jabalí
    .epithet = Que perdió medio nombre
boss-kiln = El Horno
    .epithet = Que refunde lo mal fundido
boss-moth_queen = La Reina Polilla
    .epithet = Que come palabras sin usar
boss-redactor = El Corrector
    .epithet = Que deja la página en blanco

## Actions

action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-attack = Atacar
action-skill1 = Técnica 1, atrás
action-skill2 = Técnica 2
action-confirm = Aceptar, saltar
action-switch = Relevo
action-ultimate = Definitiva
action-prev_spell = Hechizo anterior
action-next_spell = Otro hechizo
action-quick = Prisa
action-reflect = Reflejo
action-flay = Azote
action-time = Distorsión
action-comet = Cometa
action-map = Mapa
action-pause = Pausa
action-click = Clic
action-rewind = Rebobinar

## Settings

setting-music = Música
    .help = El volumen de las melodías.
setting-effects = Efectos
    .help = El volumen de todo lo demás.
setting-full_screen = Pantalla completa
    .help = No deja en pantalla más que el juego.
setting-whole_multiples = Escala entera
    .help = Todos los píxeles iguales, con bordes.
setting-crt = CRT
    .help = Las líneas y el brillo de un viejo tubo.
setting-shake = Temblor
    .help = Cuánto sacuden la vista los golpes fuertes.
setting-flashes = Destellos
    .help = Destellos intensos en toda la pantalla.
setting-rumble = Vibración
    .help = El mando vibra con los golpes.
setting-dead_zone = Zona muerta
    .help = Cuánto se inclina la palanca antes de contar.
setting-timer = Cronómetro
    .help = Muestra el tiempo de juego.
setting-speed = Velocidad
    .help = Frena el juego, pero no los menús ni el texto.
setting-damage_taken = Daño recibido
    .help = Al 0% nada duele.
setting-auto_fire = Ataque automático
    .help = Ataca solo mientras haya un blanco.
setting-rewind = Rebobinar
    .help = Deshace hasta diez segundos. Fijo en Historia.

tube-monitor = Monitor
    .help = Líneas nítidas tras una rejilla fina.
tube-arcade = Recreativa
    .help = Cristal curvo, máscara de ranuras y halo.
tube-television = Televisor
    .help = Un solo cable: los colores se mezclan.
tube-amber = Ámbar
    .help = Un solo fósforo, que tarda en apagarse.
