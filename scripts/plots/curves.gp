# Time or memory against size or density. A point's place is the board's side, or the density.
# Also defined: by_size, smallest, largest, and the x tics.

if (in_page) {
    eval picture(480, 340)
    set margins 8, 1.5, 3, 1.6
    set label 1 quantity at screen 0, graph 1 offset 1, 0.9 left textcolor rgb faint
} else {
    eval picture(680 + key_width, key_rows > 12 ? 140 + 27 * key_rows : 480)
}
set logscale y
if (by_size) {
    set logscale x
    edge = 1.08 * (largest / smallest)**0.02
    set xrange [smallest / edge : largest * edge]
} else {
    edge = 0.05 * (largest - smallest)
    set xrange [smallest - edge : largest + edge]
}
set yrange [value_from : value_to]
eval 'set ytics ' . value_tics
unset mxtics
unset mytics
set errorbars 0
set grid xtics ytics linestyle 1000
set xlabel (by_size ? 'board size N' : 'density of walls') offset 0, 0.4 textcolor rgb faint

# Failures at one place are drawn side by side, so that no cross hides another.
shift(i) = 0.04 * (i - (count + 1) / 2.0) / count
aside(x, i) = by_size ? x * (largest / smallest * 1.25)**shift(i) : x + (largest - smallest) * shift(i)

plot for [i = 1:count] '$marks' . i using (aside($1, i)):(beyond) with points \
         linestyle i pointtype 2 pointsize 1 notitle, \
     for [i = count:1:-1] '$line' . i using 1:2:3:4 with yerrorlines \
         linestyle i pointsize marker_size notitle, \
     $failures using 1:(beyond):2 with labels offset 0, 0.8 font ',11' textcolor rgb faint notitle, \
     for [i = 1:count] keyentry with linespoints linestyle i pointsize marker_size title name[i]
