# One target for each layer, so that the linker refuses a call in the wrong direction.
subdir('tables')
subdir('rules')
subdir('profile')
subdir('view')
subdir('ui')
subdir('screens')
subdir('app')
subdir('commands')
