project('robot', 'c', default_options: ['default_library=static'])
library('robot', 'src/search.c', 'src/solution.c',
        include_directories: 'include', c_args: ['-O2', '-g'])
