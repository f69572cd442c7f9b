# Each field alone takes too long for every run; docs/contributing.md gives the command.
if find_program('Xvfb', required: false).found()
  test('extremes', python, depends: starwake,
    args: ['-B', files('../rig/desktop.py'), python.full_path(), '-B',
      meson.current_source_dir() / 'extremes.py', starwake.full_path(), '--mixes', '2'],
    suite: 'extremes', protocol: 'tap', timeout: 180)
endif
