# One implementation of the seam. page/ is not compiled: tools/web copies it into a site.
platform_sources = (in_browser
  ? files('browser.c', 'browser_files.c', 'browser_screen.c', 'browser_speaker.c')
  : files('desktop.c', 'desktop_screen.c', 'desktop_speaker.c'))
if on_windows
  platform_sources += files('system_windows.c')
endif
