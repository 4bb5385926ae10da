### What belongs to the language itself. menus.ftl says how to edit these.

## Its own name, as the options list it

language-name = English
language = Language
language-help = The language of the story and the menus.
previous = Previous
next = Next

## Figures and punctuation

thousands-mark = ,
quoted = "{ $words }"

## Key caps. A cap has room for 7 letters, or 11 narrow ones. A key with no line here keeps its label.

cap-space = Space
cap-enter = Enter
cap-esc = Esc
cap-tab = Tab
cap-bksp = Bksp
cap-shift = Shift
cap-rshift = RShift
cap-ctrl = Ctrl
cap-rctrl = RCtrl
cap-alt = Alt
cap-ralt = RAlt
cap-caps = Caps
cap-insert = Insert
cap-delete = Delete
cap-home = Home
cap-end = End
cap-pageup = PageUp
cap-pagedown = PageDown
cap-menu = Menu
cap-pause = Pause
cap-numenter = NumEnter
cap-arrows = Arrows
cap-stick = Stick
cap-d-pad = D-pad
cap-hold = Hold
cap-slide = Slide

## The CRT's knobs, in photo mode

knob-scanlines = Scanlines
knob-grille = Grille
knob-glow = Glow
knob-curvature = Curvature
knob-vignette = Vignette

## The inspector

inspector-glyph = { $file } at { $column },{ $row }: glyph { $code }
