// Gives the board on standard input to a Swift solution: `func solution(_ board: [[Int]]) -> Int`.
// Only main.swift may have statements at its top level, so the two files are joined into one.
//
//     cat solution.swift PATH/TO/wrapper.swift >main.swift && swiftc -O -o mine main.swift
//     pivot check cmd:./mine
func boardFromStandardInput() -> [[Int]] {
    _ = readLine() // the size, which the rows show too
    var board: [[Int]] = []
    while let line = readLine() {
        let row = line.split(separator: " ").map { Int($0)! }
        if !row.isEmpty { board.append(row) }
    }
    return board
}

print("\n\(solution(boardFromStandardInput()))")
