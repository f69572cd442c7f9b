# The python3 that comes first on the PATH may not be the one that the system's packages are for.
commands_python = python
if run_command(python, '-c', 'import jsonschema', check: false).returncode() != 0
  commands_python = find_program('/usr/bin/python3', 'python3')
endif

foreach name : ['bench', 'bulletml', 'campaign', 'check', 'conversion', 'docs', 'finale', 'journey', 'mods', 'pictures', 'places', 'replays', 'scripts', 'simulate', 'strings', 'tables', 'usage', 'warnings', 'zips']
  test(name, commands_python, args: ['-B', files('tap.py'), 'test_' + name],
    env: {'STARWAKE': starwake.full_path()}, depends: starwake,
    suite: 'commands', protocol: 'tap', timeout: 180)
endforeach
