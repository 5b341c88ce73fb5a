#!/usr/bin/env bats
# Well-known causes of a build error in Python.

load common
load languages

@test "a special space from a web page, or mixed indentation, is named as the cause" {
    printf 'def solution(board):\n\xc2\xa0 return 0\n' >space.py
    printf 'def solution(board):\n        a = 0\n\treturn a\n' >tabs.py
    printf 'def solution(board): return (  # \xc2\xa0\n' >other.py
    check 1 ./*.py
    found space.py build-error "^cause: it has a special space"
    found tabs.py build-error "^cause: .*tabs"
    found other.py build-error "^(?!cause)"
}
