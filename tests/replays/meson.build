# It needs no SDL, so that .ci/run can afford to build it with each compiler and optimisation.
test('recorded games', executable('verify_all', 'verify_all.c', dependencies: starwake_replays),
  args: [meson.project_source_root(), meson.current_source_dir()],
  suite: 'replays', protocol: 'tap', timeout: 300)
