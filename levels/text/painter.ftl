### The painter.

tool-painter = Painter

## Picking what to paint.

painter-prompt = Pick anything to paint it
painter-hint-open = Paint this
painter-hint-behind = What is behind

## The help for each button. There is room for one line of 75 letters.

painter-pencil = Pencil: draw in the colour in hand.
painter-eraser = Eraser: make pixels clear.
painter-fill = Fill: flood a patch, within the frame or selection.
painter-line-tool = Line: drag from one end to the other.
painter-picker = Picker: take a pixel's colour. So does a right click.
painter-select = Select: drag a box to copy, flip or fill within.
painter-undo = Undo the last change.
painter-redo = Redo what was undone.
painter-copy = Copy the selection, or else the whole frame.
painter-paste = Paste what was copied, here or on another picture.
painter-flip-across = Flip the selection or frame left to right.
painter-flip-down = Flip the selection or frame upside down.
painter-zoom-out = Zoom out. So does the wheel.
painter-zoom-in = Zoom in. So does the wheel.
painter-save = Save every picture that you have painted.
painter-original = Go back to the original picture.
painter-cartridge = Save, and make a cartridge of your work to share.
painter-pick-another = Pick something else in the game to paint.
painter-leave = Close the painter, and play on.

## The help for the rest of the screen.

painter-palette-help = The palette: choose a colour.
painter-mixer-help = Mix any colour: red, green, blue and opacity.
painter-page-help = Choose another part of the picture to work on.
painter-pasting = Move it into place, and put it down.
painter-other-end = Move to the other end, and press again.
painter-hint-paint = Paint
painter-hint-next = Colours and tools

## Headings, of at most 10 letters for the animation, and the initials of the mixer's bars.

painter-in-game = In the game
painter-in-motion = Moving
painter-still = Still
painter-page = On its page
painter-red = R
painter-green = G
painter-blue = B
painter-alpha = A
painter-unsaved-title = { $file } (not saved)

## Messages.

painter-copied = Copied.
painter-saved = Saved { $file }
painter-nothing-to-save = Everything is saved.
painter-save-first = Save what you have painted, or leave the painter, before changing games.
painter-restored = This is the original again. Save to keep it, or undo.
painter-is-original = This is the original.
painter-merged = Another editor has saved { $file }. Its changes are now under yours.
painter-clash = another editor has saved changes that clash with yours. They are left as they are, and your version is kept as { $copy }
# The title of a cartridge that is made of the built-in game.
painter-cartridge-title = My Glyphbound
painter-kept-unsaved = what was painted and not saved is kept as { $copy }

## Leaving with unsaved work.

painter-question =
    { $count ->
        [1] { $file } is not saved.
       *[other] { $count } pictures are not saved.
    }
painter-answer-save = Save
painter-answer-discard = Throw the changes away
painter-answer-stay = Keep painting
