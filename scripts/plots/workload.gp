# Time against size on one workload, both logarithmic. A point's place is the board's side.
# Also defined: smallest, largest, and the x tics.

eval sprintf(terminal, 680 + key_width, count > 16 ? 140 + 21 * count : 480)
set logscale xy
set xrange [smallest / 1.12 : largest * 1.12]
set yrange [time_from : time_to]
eval 'set ytics ' . time_tics
unset mxtics
unset mytics
set grid xtics ytics linestyle 1000
set xlabel 'board size' textcolor rgb faint

# With one size there are no curves to follow, so the contestants stand side by side.
place(side, i) = smallest == largest ? side * 1.15**((i - (count + 1) / 2.0) / count) : side

plot for [i = 1:count] $points index i - 1 using (place($1, i)):3:(0):($4 - $3) \
         with vectors nohead linestyle i notitle, \
     for [i = 1:count] $points index i - 1 using (place($1, i)):2 with linespoints \
         linestyle i pointsize 0.65 title name[i], \
     for [i = 1:count] $points index i - 1 \
         using (place($1, i)):(failed(strcol(5)) ? beyond : NaN) with points \
         linestyle i pointtype 2 pointsize 1.2 notitle, \
     for [i = 1:count] $points index i - 1 \
         using (place($1, i)):(failed(strcol(5)) ? beyond : NaN):5 \
         with labels offset 0, 0.9 font ',11' textcolor rgb faint notitle
