// Gives the board on standard input to a Go solution: `func solution(board [][]int) int`, in
// package main.
//
//	cp PATH/TO/wrapper.go . && go build -o mine wrapper.go solution.go
//	pivot check cmd:./mine
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Scan() // the size, which the rows show too
	var board [][]int
	for lines.Scan() {
		var row []int
		for _, word := range strings.Fields(lines.Text()) {
			cell, err := strconv.Atoi(word)
			if err != nil {
				panic(err)
			}
			row = append(row, cell)
		}
		if len(row) > 0 {
			board = append(board, row[:len(row):len(row)])
		}
	}
	fmt.Printf("\n%d\n", solution(board))
}
