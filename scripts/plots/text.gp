# Time against size, density or commit, in characters. A line is a letter, and a failure an X.
# Also defined: text_columns, letter[i], by_size, smallest, largest, and the x tics.

set terminal dumb nofeed noenhanced mono size text_columns, 24
set output file
set margins 9, 4, 2, 0
set logscale y
if (by_size) {
    set logscale x
    set xrange [smallest / 1.08 : largest * 1.08]
} else {
    edge = largest > smallest ? 0.03 * (largest - smallest) : 1
    set xrange [smallest - edge : largest + edge]
}
set yrange [value_from : value_to]
eval 'set ytics ' . value_tics
set tics scale 0
unset mxtics
unset mytics

# The fastest is drawn last, and so shows where two share a character.
plot for [i = 1:count] '$line' . i using 1:2 with lines linetype 0, \
     for [i = count:1:-1] '$line' . i using 1:2:(letter[i]) with labels, \
     $failures using 1:(beyond):('X') with labels
