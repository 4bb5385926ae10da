# The two lines of the menus that name the heroes.
one-hero = Tatter
both-heroes = Tatter and Wick
