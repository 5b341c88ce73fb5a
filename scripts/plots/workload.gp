# Time against size on one workload, both logarithmic. A point's place is the board's side.
# Also defined: smallest, largest, and the x tics.

if (in_page) {
    eval picture(480, 330)
    set margins 7.5, 1.5, 3, 0.8
} else {
    eval picture(680 + key_width, count > 12 ? 140 + 27 * count : 480)
}
edge = 1.08 * (largest / smallest)**0.02
set logscale xy
set xrange [smallest / edge : largest * edge]
set yrange [time_from : time_to]
eval 'set ytics ' . time_tics
unset mxtics
unset mytics
set grid xtics ytics linestyle 1000
set xlabel 'board size N' offset 0, 0.4 textcolor rgb faint

# Failures at one size are drawn side by side, so that no cross hides another.
aside(side, i) = side * (largest / smallest * 1.25)**(0.04 * (i - (count + 1) / 2.0) / count)

# With one size there are no curves to follow, so the contestants are drawn side by side.
place(side, i) = smallest == largest ? side * 1.1**((i - (count + 1) / 2.0) / count) : side

plot for [i = 1:count] $points index i - 1 using (place($1, i)):3:(0):($4 - $3) \
         with vectors nohead linestyle i dashtype solid notitle, \
     for [i = 1:count] $points index i - 1 using (place($1, i)):2 with linespoints \
         linestyle i pointsize (in_page ? 0.55 : 0.65) title name[i], \
     for [i = 1:count] $points index i - 1 \
         using (aside($1, i)):(failed(strcol(5)) ? beyond : NaN) with points \
         linestyle i pointtype 2 pointsize 1 notitle, \
     for [i = 1:count] $points index i - 1 \
         using 1:(failed(strcol(5)) ? beyond : NaN):5 \
         with labels offset 0, 0.8 font ',11' textcolor rgb faint notitle
