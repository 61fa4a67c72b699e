extends: chses
#        ^^^^^ unknown-parent: Did you mean `chess`?
