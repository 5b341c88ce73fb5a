#!/usr/bin/env bats
# Java files as people keep them. tests/toolchains/java.bats has the rarer cases.

load common
load languages

@test "a Java file runs without its tests and with its helpers, and its lines stay true" {
    skip_if_sanitized
    cp "$FIXTURES/languages/Moves.java" .
    echo 'class Solution { int solution(int[][] board) { return 0; } } class Moves {}' >Other.java
    echo 'class Unfinished { void' >Unfinished.java
    cat >Mine.java <<'END'
import static org.assertj.core.api.Assertions.*;
import org.junit.jupiter.api.*;

@DisplayName("blocks") class Solution {
    @Test void solution() {
        check(new int[5][5], 7);
    }
    private void check(int[][] board, int moves) { assertThat(solution(board)).isEqualTo(moves); }
    int solution(int[][] board) {
        if (board.length == 7) return board[77][0];
        return Moves.least(board);
    }
}
END
    check 1 Mine.java
    found Mine.java crash 'at line 10: .*77'
    holds '.[0].counterexample.board | length == 7'
    holds '.[0].also == []'

    sed -i 's/static int least(int\[\]\[\] board)$/& { return 1 + right(board); } static int right(int[][] board)/' Moves.java
    check 1 Mine.java
    found Mine.java wrong
}
