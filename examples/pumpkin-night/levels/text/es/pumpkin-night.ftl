# The two lines of the menus that name the heroes.
one-hero = Guiñapo
both-heroes = Guiñapo y Pabilo
