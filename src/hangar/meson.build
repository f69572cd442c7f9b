# One target for each layer, so that the linker refuses a call in the wrong direction.
subdir('core')
subdir('entity')
subdir('table')
subdir('sdl')
