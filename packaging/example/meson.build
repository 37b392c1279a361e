# meson setup build -Dpkg_config_path=PREFIX/lib/pkgconfig && meson compile -C build
# Add -Dprefer_static=true for the static library.
project('demo', 'c', meson_version: '>=0.63', default_options: ['warning_level=3', 'werror=true'])

sudoku = dependency('sudoku', version: '>=1.1')
executable('demo', '../../examples/c/demo.c', dependencies: sudoku, install: true)
