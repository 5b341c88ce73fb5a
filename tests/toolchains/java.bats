#!/usr/bin/env bats
# Java files with unit tests in them, or with helper classes in other files.

load ../cli/common
load ../cli/languages

@test "the tests of JUnit 3, 4 and 5 are left out" {
    write three.java <<'END'
import junit.framework.TestCase;
public class Blocks extends TestCase {
    @Override protected void setUp() throws Exception { super.setUp(); }
    public void testOpen() { assertEquals(7, solution(new int[5][5])); }
    int solution(int[][] board) { return Moves.least(board); }
}
END
    write four.java <<'END'
import static org.hamcrest.CoreMatchers.is;
import static org.junit.Assert.*;
import org.junit.*;
import org.junit.rules.Timeout;
@org.junit.runner.RunWith(org.junit.runners.JUnit4.class)
public class Blocks {
    @Rule public Timeout limit = Timeout.seconds(1);
    private Blocks subject;
    @Before public void init() { subject = new Blocks(); }
    @Test(timeout = 100) public void 정답() { assertThat(subject.solution(null), is(7)); }
    public static void main(String[] words) { Assert.assertEquals(7, solution(null)); }
    static int solution(int[][] board) { return Moves.least(board); }
}
END
    write five.java <<'END'
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;
class Solution {
    SoftAssertions softly = new SoftAssertions();
    void init() {}
    @Test int solution(int[][] board) { init(); return Moves.least(board); }
    @Nested class Small { @Test void open(TestInfo info) { softly.assertAll(); } }
}
class SolutionTest extends BaseTest {
    @BeforeEach void init() { Assumptions.assumeTrue(true); }
    static Stream<Arguments> cases() { return Stream.of(Arguments.of(new int[5][5], 7)); }
    @ParameterizedTest @MethodSource("cases") void solution(int[][] board, int moves) { cases(); }
}
END
    write qualified.java <<<'class A { @org.junit.Test public void t() { org.junit.Assert.fail(); }
        int solution(int[][] board) { return Moves.least(board); } }'
    echo 'class Test { broken' >Test.java
    all_ok three.java four.java five.java qualified.java
}

@test "an error in code that the solution may run is never left out" {
    local start='import org.junit.*; import static org.junit.Assert.*;
        class A { @Test public void t() { fail(); }'
    write asserts.java <<<"$start
        int solution(int[][] b) { assertTrue(b.length > 0); return Moves.least(b); } }"
    write equals.java <<<"$start static class P { public boolean equals(Object o) { return tru; } }
        int solution(int[][] b) { java.util.Set.of(new P()); return Moves.least(b); } }"
    write field.java <<<"$start static int unused = prepar();
        int solution(int[][] b) { return Moves.least(b); } }"
    write inherited.java <<<"$start static class L extends java.util.HashSet<L> {
        public int size() { return zer; } } int solution(int[][] b) { return (\"\" + new L()).length(); } }"
    write untested.java <<<'class A { void unused() { oops(); }
        int solution(int[][] b) { return Moves.least(b); } }'
    check 1 ./*.java
    found asserts.java build-error '(?s)uses the test library.*asserts.java:3:'
    found equals.java build-error 'equals.java:2:'
    found field.java build-error prepar
    found inherited.java build-error zer
    found untested.java build-error oops
}

@test "helpers are found by class name and by package, and may need helpers themselves" {
    mkdir -p 소스/kakao/blind 소스/util
    { echo 'package util;' && sed 's/^final/public &/; s/ static int least/ public&/' \
        "$FIXTURES/languages/Moves.java"; } >소스/util/Moves.java
    echo 'package kakao.blind; import util.*; class Search {
        static int run(int[][] b) { return Moves.least(b); } }' >소스/kakao/blind/Parts.java
    echo 'package kakao.blind; class Search {} class Solution { int solution(int[][] b) { return 0; } }' \
        >소스/kakao/blind/Other.java
    echo 'package kakao.blind; class Queue { broken' >소스/kakao/blind/Queue.java
    echo 'package kakao.blind; import java.util.*; class Mine { Queue<Search> q;
        int solution(int[][] b) { return Search.run(b); } }' >소스/kakao/blind/Mine.java
    all_ok 소스/kakao/blind/Mine.java

    echo 'package kakao.blind; class Search {}' >소스/kakao/blind/Second.java
    check 1 소스/kakao/blind/Mine.java
    found Mine.java build-error 'both Parts.java and Second.java'
}

@test "a helper's solution method is not the contestant's, and a fault in a helper names its file" {
    write Solution.java <<<'class Solution { int solution(int[][] b) { return b[77][0]; } }'
    echo 'class A { Solution s; int solution(int[][] b) { return Moves.least(b); } }' >a.java
    echo 'class B { int solution(int[][] b) { return new Solution().solution(b); } }' >b.java
    echo 'class C { Solution s; }' >c.java
    check 1 a.java b.java c.java
    found a.java ok
    found b.java crash 'at line 1 of Solution.java: .*77'
    found c.java build-error 'no class in it has a method'
}

@test "an own Queue is used where java.util's does not fit, and a missing class or import is named" {
    echo 'class Queue { int zero() { return 0; } }' >Queue.java
    write own.java <<<'import java.util.*;
        class A { int solution(int[][] b) { return new Queue().zero() + Moves.least(b); } }'
    write import.java <<<'class A { int solution(int[][] b) { return new ArrayDeque<A>().size(); } }'
    write missing.java <<<'class A { int solution(int[][] b) { return Grid.size(b); } }'
    check 1 own.java import.java missing.java
    found own.java ok
    found import.java build-error 'add `import java.util'
    found missing.java build-error 'no Grid.java'
}

@test "the gate's old side has the commit's helper" {
    git init -q .
    cp "$FIXTURES/languages/Moves.java" .
    echo 'class A { int solution(int[][] b) { return Moves.least(b); } }' >A.java
    local gate=(pivot gate --base HEAD A.java --quick --sizes 6 --workloads open --json)
    git add A.java && git -c user.name=a -c user.email=a@example.org commit -qm 'No helper'
    run -2 "${gate[@]}"
    says "needs Moves.java"

    sed -i 's/^ *int key = .*/& key \/= 0;/' Moves.java
    git add Moves.java && git -c user.name=a -c user.email=a@example.org commit -qm 'A helper that fails'
    cp "$FIXTURES/languages/Moves.java" .
    run --separate-stderr "${gate[@]}"
    holds '.[0].verdict == "base-failed" and (.[0].detail | test("ArithmeticException"))'
}

@test "a special space from a web page is named as the cause" {
    printf 'class A {\n\xc2\xa0int solution(int[][] b) { return 0; } }\n' >space.java
    check 1 space.java
    found space.java build-error "^cause: it has a special space"
}
