# One implementation of the seam. page/ is not compiled: tools/web copies it into a site.
platform_sources = (host_machine.system() == 'emscripten' ? files('browser.c', 'browser_files.c')
                                                          : files('desktop.c'))
