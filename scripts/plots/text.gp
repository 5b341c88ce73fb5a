# Time against size on one workload, in characters. A contestant is a letter, and a failure an X.
# Also defined: text_columns, letter[i], smallest, largest, and the x tics.

set terminal dumb nofeed noenhanced mono size text_columns, 24
set output file
set margins 9, 2, 2, 0
set logscale xy
set xrange [smallest / 1.08 : largest * 1.08]
set yrange [time_from : time_to]
eval 'set ytics ' . time_tics
set tics scale 0
unset mxtics
unset mytics

place(side, i) = smallest == largest ? side * 1.1**((i - (count + 1) / 2.0) / count) : side

# The fastest is drawn last, and so shows where two share a character.
plot for [i = 1:count] $points index i - 1 using (place($1, i)):2 with lines linetype 0, \
     for [i = count:1:-1] $points index i - 1 using (place($1, i)):2:(letter[i]) with labels, \
     for [i = 1:count] $points index i - 1 \
         using (place($1, i)):(failed(strcol(5)) ? beyond : NaN):('X') with labels
