tool-painter = Taller de pintura
painter-prompt = Elige lo que quieras pintar
painter-hint-open = Pintar esto
painter-hint-behind = Lo de detrás

painter-pencil = Lápiz: dibuja con el color elegido.
painter-eraser = Goma: vuelve transparentes los píxeles.
painter-fill = Relleno: inunda una zona, dentro del cuadro o la selección.
painter-line-tool = Línea: arrastra de un extremo al otro.
painter-picker = Gotero: toma el color de un píxel. El clic derecho, también.
painter-select = Selección: marca un área para copiarla, voltearla o rellenarla.
painter-undo = Deshace el último cambio.
painter-redo = Rehace lo deshecho.
painter-copy = Copia la selección o, si no hay, el cuadro entero.
painter-paste = Pega lo copiado, aquí o en otra imagen.
painter-flip-across = Voltea la selección o el cuadro de izquierda a derecha.
painter-flip-down = Voltea la selección o el cuadro de arriba abajo.
painter-zoom-out = Aleja. La rueda, también.
painter-zoom-in = Acerca. La rueda, también.
painter-save = Guarda todas las imágenes que has pintado.
painter-original = Vuelve a la imagen original.
painter-cartridge = Guarda, y crea un cartucho con tu obra para compartirla.
painter-pick-another = Elige otra cosa del juego para pintarla.
painter-leave = Cierra el taller y sigue jugando.

painter-palette-help = La paleta: elige un color.
painter-mixer-help = Mezcla cualquier color: rojo, verde, azul y opacidad.
painter-page-help = Elige otra parte de la imagen en la que trabajar.
painter-pasting = Llévalo a su sitio, y suéltalo.
painter-other-end = Ve al otro extremo, y pulsa de nuevo.
painter-hint-paint = Pintar
painter-hint-next = Colores y útiles

painter-in-game = En el juego
painter-in-motion = Animado
painter-still = Quieto
painter-page = En su página
painter-red = R
painter-green = V
painter-blue = A
painter-alpha = O

painter-unsaved-title = { $file } (sin guardar)
painter-copied = Copiado.
painter-saved = Guardado: { $file }
painter-nothing-to-save = Todo está guardado.
painter-save-first = Guarda lo pintado, o sal del taller, antes de cambiar de juego.
painter-restored = Vuelve a ser el original. Guarda para dejarlo así, o deshaz.
painter-is-original = Este es el original.
painter-merged = Otro editor ha guardado { $file }. Sus cambios quedan bajo los tuyos.
painter-clash = otro editor ha guardado cambios que chocan con los tuyos. Se quedan como están, y tu versión se guarda como { $copy }
painter-cartridge-title = Mi Glyphbound
painter-kept-unsaved = lo pintado y no guardado se conserva como { $copy }

painter-question =
    { $count ->
        [1] { $file } no está guardado.
       *[other] Hay { $count } imágenes sin guardar.
    }
painter-answer-save = Guardar
painter-answer-discard = Descartar los cambios
painter-answer-stay = Seguir pintando
