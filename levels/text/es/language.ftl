### Spanish, translated by a language model. docs/languages.md says how a language is laid out, and has its glossary.

language-name = Español
language = Idioma
language-help = El idioma de la historia y de los menús.
previous = Anterior
next = Siguiente

thousands-mark = { "\u00A0" }
quoted = «{ $words }»

cap-space = Espacio
cap-enter = Intro
cap-esc = Esc
cap-tab = Tab
cap-bksp = Borrar
cap-shift = Mayús
cap-rshift = Mayús D
cap-ctrl = Ctrl
cap-rctrl = Ctrl D
cap-alt = Alt
cap-ralt = AltGr
cap-caps = BloqMay
cap-insert = Insert
cap-delete = Supr
cap-home = Inicio
cap-end = Fin
cap-pageup = RePág
cap-pagedown = AvPág
cap-menu = Menú
cap-pause = Pausa
cap-numenter = Intro N
cap-arrows = Flechas
cap-stick = Palanca
cap-d-pad = Cruceta
cap-hold = Mantén
cap-slide = Desliza

knob-scanlines = Líneas
knob-grille = Rejilla
knob-glow = Brillo
knob-curvature = Curvatura
knob-vignette = Viñeta

inspector-glyph = { $file } en { $column },{ $row }: glifo { $code }
